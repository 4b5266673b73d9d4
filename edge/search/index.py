"""A catalogue made ready for search: from a garbled transcript to rows with probabilities."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from edge.search import kernels
from edge.search.candidates import Candidates, Weights, shipped_weights
from edge.search.catalogue import NUMBER, Catalogue, SearchResult
from edge.search.kernels import NO_KEY, VIEWS, Floats, Ints, Texts
from edge.search.keys import Keys, texts_of
from edge.search.numbers import NumberIndex
from edge.search.sounds import sound_classes
from edge.swedish.numerals import digits_in
from edge.text import words_of

RESULTS = 10
MAX_LETTERS = 400
"""Of a query. The rest is not read."""

_UNLIKELY, _UNLIKE = 0.05, 0.2
"""Among few rows even a poor match has a fair chance, so its likeness counts too."""
_SHORTLIST, _FINALISTS, _POSTINGS = 300, 30, 400_000
_QUICK_VIEWS = 0, 1
_PAIRED_KEYS, _PAIRED_ROWS = 6, 24
_SHORT_KEY_ODDS, _SAME_SPELLING_ODDS = -2.5, 1.5
_POPULAR_ROWS = 30
_EXACT = 0.95
_CLASSES = sound_classes()
_ITSELF = np.array([[0, NO_KEY]], np.int32)


def is_absent(results: Sequence[SearchResult]) -> bool:
    """What was asked for is not in the catalogue, or was garbled beyond recognition."""
    chance = sum(each.probability for each in results)
    return chance < _UNLIKELY or (chance < 0.5 and results[0].likeness < _UNLIKE)


class Index:
    """Shortlists keys by runs of sounds, aligns the finalists, and ranks them as learned."""

    def __init__(self, catalogue: Catalogue, weights: Weights | None = None) -> None:
        self._catalogue, self._weights = catalogue, weights or shipped_weights()
        self._keys = Keys(catalogue)
        self._postings = kernels.post(self._keys.texts, _CLASSES)

    def search(
        self, heard: str, field: str | None = None, expected: Mapping[int, float] | None = None
    ) -> list[SearchResult]:
        """As `SearchFunction` says. Without a field, digits alone may be a number too."""
        words, expected = words_of(heard[:MAX_LETTERS]), expected or {}
        number, other_words = digits_in(words, is_expected=field == NUMBER)
        if field == NUMBER:
            return self._numbers.search(number, expected)
        candidates = self.candidates(words, field, expected)
        found = self._rank(candidates) if candidates else []
        if field is None and number and not other_words:
            exact = [each for each in found if each.likeness > _EXACT]  # "1984" is a title first
            rest = 1 - sum(each.probability for each in exact)
            numbered = self._numbers.search(number, expected)
            found = (
                exact + [n._replace(probability=rest * n.probability) for n in numbered] or found
            )
        return sorted(found, key=lambda each: -each.probability)[:RESULTS]

    def warm_up(self) -> None:
        """Numba loads its kernels at the first call, which should not be a learner's."""
        self.search("1"), self.search(self._catalogue.text(0, self._keys.fields[0]))

    def candidates(
        self, words: Sequence[str], field: str | None, expected: Mapping[int, float]
    ) -> Candidates | None:
        keys, query = self._keys, texts_of([" ".join(words)])[0]
        first = keys.fields.index(field) if field in keys.fields else 0
        last = first + 1 if field in keys.fields else len(keys.fields)
        low, high = keys.firsts[first], keys.firsts[last]
        finalists = self._finalists(query, low, high)
        awaited = keys.by_row[first:last, :, list(expected)].ravel().tolist()
        singles = [(key, NO_KEY) for key in dict.fromkeys(finalists + awaited) if key != NO_KEY]
        if not (singles and words):
            return None
        pairs = np.array([*singles, *self._pairs(finalists)], np.int32)
        rows = [keys.rows(*pair) for pair in pairs.tolist()]
        evidence = self._evidence(keys.texts, pairs, query)
        perfect = self._evidence(query, _ITSELF, query)[0]
        is_short = (keys.is_short[pairs] & (pairs != NO_KEY)).any(axis=1)
        prior_odds = np.log([min(len(each), _POPULAR_ROWS) for each in rows]) / 2
        prior_odds += _SHORT_KEY_ODDS * is_short
        prior_odds += _SAME_SPELLING_ODDS * (evidence[:, 0] == perfect[0])
        if expected:
            chances = np.array([sum(expected.get(row, 0) for row in each) for each in rows])
            prior_odds += np.log(1 - sum(expected.values()) + (high - low) * chances)
        return Candidates(
            pairs,
            rows,
            evidence,
            perfect,
            prior_odds,
            high - low,
            sum(word in keys.vocabulary for word in words) / len(words),
        )

    @cached_property
    def _numbers(self) -> NumberIndex:
        return NumberIndex(self._catalogue.numbers)

    def _finalists(self, query: Texts, low: int, high: int) -> list[int]:
        keys = kernels.shortlist(self._postings, query, _CLASSES, low, high, _SHORTLIST, _POSTINGS)
        alone = np.stack([keys, np.full_like(keys, NO_KEY)], axis=1)
        odds = sum(self._compare(self._keys.texts, alone, query, view) for view in _QUICK_VIEWS)
        return list(keys[np.argsort(-odds, kind="stable")[:_FINALISTS]].tolist())

    def _pairs(self, finalists: list[int]) -> list[tuple[int, int]]:
        """A title may be said with its author, before or after it."""
        keys = self._keys
        if len(keys.fields) < 2:
            return []
        rows = [row for key in finalists[:_PAIRED_KEYS] for row in keys.rows(key)[:_PAIRED_ROWS]]
        names = keys.by_row[:2, :, rows[:_PAIRED_ROWS]].reshape(4, -1).T.tolist()
        pairs = (
            pair
            for title, short_title, author, surname in names
            for pair in [(title, author), (author, title), (short_title, author), (title, surname)]
        )
        return [pair for pair in dict.fromkeys(pairs) if NO_KEY not in pair]

    def _compare(self, keys: Texts, pairs: Ints, query: Texts, view: int) -> Floats:
        return kernels.compare(keys, pairs, query, self._weights.confusions[min(view, 1)], view)

    def _evidence(self, keys: Texts, pairs: Ints, query: Texts) -> Floats:
        spelt, *sounds = (self._compare(keys, pairs, query, view) for view in range(len(VIEWS)))
        return np.stack([spelt, np.max(sounds, axis=0), np.mean(sounds, axis=0)], axis=1)

    def _rank(self, candidates: Candidates) -> list[SearchResult]:
        """Different ways of naming the same rows are one result."""
        chances = candidates.probabilities(self._weights)
        likeness = candidates.likeness(self._weights.ranking)
        found: dict[tuple[int, ...], SearchResult] = {}
        for n in np.argsort(-chances, kind="stable")[: 2 * RESULTS].tolist():
            (key, other), rows = candidates.pairs[n], tuple(candidates.rows[n])
            field = self._keys.fields[self._keys.field(key) if other == NO_KEY else 0]
            same = found.get(rows, SearchResult(field, rows, 0.0, float(likeness[n])))
            found[rows] = same._replace(probability=same.probability + float(chances[n]))
        return list(found.values())
