"""Simulated recognition errors of other kinds than those that the selector is trained on.

Training's errors strike each word alike and independently, and put a random word in its place.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from edge.text import words_of

RATE = 0.41
_MEAN_RUN_WORDS = 3
_NEIGHBOURS = 3


class NearMisses:
    """Replaces words by those nearest in spelling, which are often real words of the same task."""

    def __init__(self, texts: Iterable[str], rng: Random) -> None:
        counts = Counter(word for text in texts for word in words_of(text))
        self._rng, self._vocabulary = rng, [word for word, _ in counts.most_common()]
        self._neighbours = cache(self._nearest)
        self._common: set[str] = set()
        tokens_left = (1 - RATE) * counts.total()
        for word, count in counts.most_common():
            if tokens_left > 0:
                self._common.add(word)
                tokens_left -= count

    def in_runs(self, text: str) -> str:
        """`RATE` of the words, in runs, as when a noise covers part of a turn."""
        ends = 1 / _MEAN_RUN_WORDS
        begins = ends * RATE / (1 - RATE)
        in_run = self._rng.random() < RATE

        def is_wrong(_: str) -> bool:
            nonlocal in_run
            in_run = self._rng.random() < (1 - ends if in_run else begins)
            return in_run

        return self._replace(text, is_wrong)

    def of_rare_words(self, text: str) -> str:
        """The rarest words that make up `RATE` of the texts, every time. They say the most."""
        return self._replace(text, lambda word: word not in self._common)

    def _replace(self, text: str, is_wrong: Callable[[str], bool]) -> str:
        def heard(word: re.Match[str]) -> str:
            return self._rng.choice(self._neighbours(word[0])) if is_wrong(word[0]) else word[0]

        return re.sub(r"[^\W_]+", heard, text.lower())

    def _nearest(self, word: str) -> list[str]:
        found = process.extract(
            word, self._vocabulary, scorer=Levenshtein.distance, limit=_NEIGHBOURS + 1
        )
        return [other for other, *_ in found if other != word][:_NEIGHBOURS]
