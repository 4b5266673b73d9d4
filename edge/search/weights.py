"""What the search has learned from real misrecognitions. The recipe `search` makes it."""

from functools import cache
from typing import NamedTuple

from safetensors.numpy import load_file

from edge.search.kernels import Floats
from edge.swedish.weights import SEARCH


class Weights(NamedTuple):
    confusions: Floats
    """For spelling and for sound: the log odds of hearing each symbol for each."""
    ranking: Floats
    """Of `Candidates.evidence`."""
    presence: Floats
    """Of `Candidates.signs`."""


@cache
def shipped_weights() -> Weights:
    return Weights(**load_file(SEARCH))
