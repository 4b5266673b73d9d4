"""Aligning what was heard with what was said, word by word, in the fewest edits."""

from collections.abc import Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.errors import PrataError

MAX_WORDS = 5000
"""The limit for each text. Time and memory go with the product of their lengths."""

_GAP, _WILDCARD = -1, 0
# One integer orders the paths by each of these in turn. The last keeps right words together.
_EDIT, _UNJUDGED, _ERROR, _SUBSTITUTION = 1 << 45, 1 << 30, 1 << 15, 1


def align(
    said: Sequence[str], heard: Sequence[str], wildcard: str | None = None
) -> list[tuple[str | None, str | None]]:
    """Pairs in order, with None opposite a word that was dropped or inserted.

    `wildcard` matches any word. Of equally short alignments, that which judges most words wins.
    """
    if max(len(said), len(heard)) > MAX_WORDS:
        raise PrataError(f"A text has over {MAX_WORDS:,} words to align; split the utterance.")
    numbers = {wildcard: _WILDCARD}
    rows, columns = (
        np.array([numbers.setdefault(word, len(numbers)) for word in words], np.int64)
        for words in (said, heard)
    )
    named = [*numbers, None]  # which makes _GAP stand for None
    return [(named[one], named[other]) for one, other in _path(rows, columns).tolist()]


@njit(cache=True, nogil=True)
def _cost(said: int, heard: int) -> int:
    has_gap = said == _GAP or heard == _GAP
    if said == _WILDCARD or heard == _WILDCARD:
        return _EDIT * has_gap + _UNJUDGED * (said != _GAP)
    return (_EDIT + _ERROR + _SUBSTITUTION * (not has_gap)) * (said != heard)


@njit(cache=True, nogil=True)
def _path(said: NDArray[np.int64], heard: NDArray[np.int64]) -> NDArray[np.int64]:
    """The pairs of the cheapest alignment."""
    costs = np.zeros((len(said) + 1, len(heard) + 1), np.int64)
    steps = np.zeros((*costs.shape, 2), np.int8)
    for row, column in np.ndindex(costs.shape):
        for down, right in (1, 1), (1, 0), (0, 1):
            if row >= down and column >= right:
                pair = said[row - 1] if down else _GAP, heard[column - 1] if right else _GAP
                cost = costs[row - down, column - right] + _cost(*pair)
                if not steps[row, column].any() or cost < costs[row, column]:
                    costs[row, column], steps[row, column] = cost, (down, right)
    row, column = len(said), len(heard)
    pairs, first = np.empty((row + column, 2), np.int64), row + column
    while row or column:
        down, right = steps[row, column]
        row, column, first = row - down, column - right, first - 1
        pairs[first] = said[row] if down else _GAP, heard[column] if right else _GAP
    return pairs[first:]
