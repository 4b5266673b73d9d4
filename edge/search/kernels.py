"""The search's inner loops, compiled: a shortlist by shared runs of sounds, then alignment."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.search.sounds import ENGLISH, SPELT, SWEDISH, Forms

MAX_SYMBOLS = 120
"""Of a key or a query. The rest is not looked at."""
BUCKETS = 1 << 19
GAP = 0
"""In a table of scores, the row of a symbol that was added and the column of one that was lost."""
VIEWS = (SPELT, SPELT), (ENGLISH, ENGLISH), (ENGLISH, SWEDISH), (SWEDISH, SWEDISH)
"""How a key is read, and how the query is."""
NO_KEY = -1

_RUNS = 3, 4
_STRAY_SYMBOL = -0.4
"""For each of the query's symbols before or after the key: "eh", "tack"."""
_UNFINISHED, _MIN_OPENING = -3.0, 4
"""For saying only "Harry Potter". It must be exact, or chance matches would abound."""

Ints: TypeAlias = NDArray[np.int32]
Floats: TypeAlias = NDArray[np.float32]
Symbols: TypeAlias = NDArray[np.uint8]


class Texts(NamedTuple):
    """Text n is `words[starts[n] : starts[n + 1]]`, which are numbers in `forms`."""

    forms: Forms
    words: Ints
    starts: Ints


class Postings(NamedTuple):
    """The keys that hold a run of bucket b are `keys[starts[b] : starts[b + 1]]`."""

    keys: Ints
    starts: NDArray[np.int64]
    sizes: Floats
    """Each key's number of runs."""


@njit(cache=True, nogil=True)
def write_out(texts: Texts, text: int, view: int, into: Symbols, length: int) -> int:
    """Adds the symbols after the first `length`, and returns the new length."""
    symbols, starts = texts.forms
    for position in range(texts.starts[text], texts.starts[text + 1]):
        word = texts.words[position]
        for at in range(starts[view, word], starts[view, word + 1]):
            if length < MAX_SYMBOLS:
                into[length] = symbols[at]
                length += 1
    return length


@njit(cache=True, nogil=True)
def _runs(texts: Texts, text: int, view: int, classes: Symbols, into: Ints, work: Symbols) -> int:
    """The buckets of the runs of like sounds, with the text's two ends as sounds of their own."""
    work[0] = 0
    length = write_out(texts, text, view, work, 1) + 1
    work[length - 1] = 0
    count = 0
    for size in _RUNS:
        for start in range(length - size + 1):
            code = size
            for at in range(start, start + size):
                code = code * 128 + classes[work[at]]
            into[count] = (code * 2654435761 >> 15) & (BUCKETS - 1)
            count += 1
    return count


@njit(cache=True, nogil=True)
def post(keys: Texts, classes: Symbols) -> Postings:
    """A counting sort: the first pass sizes the buckets, and the second fills them."""
    runs, work = np.empty(2 * MAX_SYMBOLS + 2, np.int32), np.empty(MAX_SYMBOLS + 1, np.uint8)
    sizes = np.zeros(len(keys.starts) - 1, np.float32)
    starts, posted = np.zeros(BUCKETS + 2, np.int64), np.empty(0, np.int32)
    for filling in False, True:
        latest = np.full(BUCKETS, NO_KEY, np.int32)
        for key in range(len(sizes)):
            for view in ENGLISH, SWEDISH:
                for bucket in runs[: _runs(keys, key, view, classes, runs, work)]:
                    if latest[bucket] != key:
                        latest[bucket] = key
                        if filling:
                            posted[starts[bucket + 1]] = key
                            sizes[key] += 1
                        starts[bucket + 2 - filling] += 1
        if not filling:
            starts = np.cumsum(starts)
            posted = np.empty(starts[-1], np.int32)
    return Postings(posted, starts, sizes)


@njit(cache=True, nogil=True)
def shortlist(
    postings: Postings, query: Texts, classes: Symbols, low: int, high: int, size: int, effort: int
) -> Ints:
    """The keys from `low` to `high` that share most with the query, rare runs counting most.

    The commonest runs are left out once `effort` postings are read, which bounds the time.
    """
    runs, work = np.empty(4 * MAX_SYMBOLS + 4, np.int32), np.empty(MAX_SYMBOLS + 1, np.uint8)
    count = _runs(query, 0, ENGLISH, classes, runs, work)
    count += _runs(query, 0, SWEDISH, classes, runs[count:], work)
    buckets = np.unique(runs[:count])
    lengths = postings.starts[buckets + 1] - postings.starts[buckets]
    shared = np.zeros(len(postings.sizes), np.float32)
    for n in np.argsort(lengths):
        if effort > 0 and lengths[n]:
            effort -= lengths[n]
            rarity = np.float32(np.log(1 + len(shared) / lengths[n]))
            for key in postings.keys[postings.starts[buckets[n]] : postings.starts[buckets[n] + 1]]:
                shared[key] += rarity
    # When the list is twice as long as wanted, its worse half is dropped and the bar is raised.
    kept, merits = np.empty(2 * size, np.int32), np.empty(2 * size, np.float32)
    count, bar, own_size = 0, np.float32(0), np.float32(2 * len(buckets))
    for key in range(low, high):
        if shared[key] > bar * (postings.sizes[key] + own_size):
            kept[count], merits[count] = key, shared[key] / (postings.sizes[key] + own_size)
            count += 1
            if count == len(kept):
                best = np.argsort(-merits)[:size]
                kept[:size], merits[:size] = kept[best], merits[best]
                count, bar = size, merits[size - 1]
    return np.asarray(kept[np.argsort(-merits[:count])[:size]])


@njit(cache=True, nogil=True, fastmath=True)
def align(key: Symbols, query: Symbols, scores: Floats, table: Floats) -> float:
    """The log odds of hearing `query` for `key`, against hearing it by chance, by the best path."""
    for column in range(len(query) + 1):
        table[0, column] = _STRAY_SYMBOL * column
    added = scores[GAP, GAP]  # the same for every symbol
    for row in range(len(key)):
        heard_as, above, here = scores[key[row]], table[row], table[row + 1]
        lost = heard_as[GAP]
        best = here[0] = above[0] + lost
        for column in range(len(query)):
            from_above = max(above[column] + heard_as[query[column]], above[column + 1] + lost)
            best = max(best + added, from_above)
            here[column + 1] = best
    total = -1e9
    if len(key) > len(query) >= _MIN_OPENING and (key[: len(query)] == query).all():
        total = table[len(query), len(query)] + _UNFINISHED
    for column in range(len(query) + 1):
        total = max(total, table[len(key), column] + _STRAY_SYMBOL * (len(query) - column))
    return float(total)


@njit(cache=True, nogil=True)
def compare(keys: Texts, pairs: Ints, query: Texts, scores: Floats, view: int) -> Floats:
    """`align` in one of `VIEWS`, for each pair of a key and another said after it, or `NO_KEY`."""
    said, heard = np.empty((2, MAX_SYMBOLS), np.uint8)
    table = np.empty((MAX_SYMBOLS + 1, MAX_SYMBOLS + 1), np.float32)
    key_view, query_view = VIEWS[view]
    heard = heard[: write_out(query, 0, query_view, heard, 0)]
    odds = np.empty(len(pairs), np.float32)
    for n in range(len(pairs)):
        length = write_out(keys, pairs[n, 0], key_view, said, 0)
        if pairs[n, 1] != NO_KEY:
            length = write_out(keys, pairs[n, 1], key_view, said, length)
        odds[n] = align(said[:length], heard, scores, table)
    return odds
