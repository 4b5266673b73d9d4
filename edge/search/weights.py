"""What the search has learned from real misrecognitions. The recipe `search` makes it."""

from functools import cache
from typing import NamedTuple

from safetensors.numpy import load_file

from edge import DATA_DIR
from edge.search.kernels import Floats

WEIGHTS = DATA_DIR / "weights" / "search.safetensors"


class Weights(NamedTuple):
    confusions: Floats
    """For spelling and for sound: the log odds of hearing each symbol for each."""
    ranking: Floats
    """Of `Candidates.evidence`."""
    presence: Floats
    """Of `Candidates.signs`."""


@cache
def shipped_weights() -> Weights:
    return Weights(**load_file(WEIGHTS))
