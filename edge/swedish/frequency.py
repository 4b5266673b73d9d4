"""How common a Swedish word is in film subtitles, which are close to everyday speech."""

from functools import cache

import numpy as np

from edge.swedish.weights import WORD_RANKS
from edge.swedish.wordlist import word_hash

UNRANKED = 1_000_000


def rank_of(word: str) -> int:
    return _ranks().get(word_hash(word), UNRANKED)


@cache
def _ranks() -> dict[int, int]:
    return {hashed: rank for rank, hashed in enumerate(np.load(WORD_RANKS).tolist(), 1)}
