"""Which words are ordinary Swedish, as against people's names and what a recogniser makes up."""

from functools import cache
from zlib import crc32

import numpy as np

from edge.swedish.weights import WORD_LIST


def word_hash(word: str) -> int:
    return crc32(word.encode())


def is_ordinary(word: str) -> bool:
    """Some are names as well, as "hans" and "dag" are."""
    return word_hash(word) in _hashes("ordinary")


def is_place(word: str) -> bool:
    return word_hash(word) in _hashes("places")


def is_finite_verb(word: str) -> bool:
    return word_hash(word) in _hashes("finite_verbs")


@cache
def _hashes(kind: str) -> frozenset[int]:
    with np.load(WORD_LIST) as lists:
        return frozenset(lists[kind].tolist())
