"""Contextual biasing: rescoring doubtful words that are spelt nearly as an expected word.

A prompt, or a bonus at each step, makes Whisper worse. So it first writes freely, and an expected
word then comes in only if the sound supports it about as well as what was written. A name is
listened for in every turn and is seldom said, so it never takes the place of an ordinary word.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from edge import odds
from edge.swedish.wordlist import is_ordinary, is_place
from edge.swedish.words import as_sentence
from edge.text import words_of
from edge.transcript import Word

_SPARE_WORDS = 2
"""One word may be misheard as three."""
_MIN_LETTERS, _TELLING_LETTERS = 4, 12
_MIN_LIKENESS = 55
_SURE_WORD = 0.9
_MAX_RESCORED = 2
"""Each is one more step of the decoder."""
# A logistic regression on near misses in synthesised speech gives the odds that one was said.
_CONSTANT, _PER_LIKENESS, _PER_LETTER, _PER_LOG_SHARE, _PER_NAT = -2.1, 0.078, 0.355, 1.09, 0.37
_MIN_LOG_ODDS = 0.85
_BEST_SUPPORT_NATS = 1.0


class NearMiss(NamedTuple):
    first: int
    last: int
    """The indices of the first and last word that it would replace."""
    text: str
    log_odds: float
    """Before rescoring."""


class ContextualBiasing:
    """Replaces a near miss in Whisper's output by an expected word, if the sound supports it."""

    def __init__(self, shares: Mapping[str, float]) -> None:
        """Each expected word or phrase, with its share of the answers of its kind."""
        self._texts = list(shares)
        self._letters = [_letters(text) for text in shares]
        self._is_name = np.array([_is_name(text) for text in shares], bool)
        self._span_words = max((len(text.split()) for text in shares), default=0) + _SPARE_WORDS
        lengths = np.array([min(len(letters), _TELLING_LETTERS) for letters in self._letters])
        self._log_odds = _PER_LETTER * lengths + _PER_LOG_SHARE * np.log([*shares.values()])

    def rescore(self, words: list[Word], support: Callable[[NearMiss], float]) -> list[Word]:
        """`support` is the log likelihood of the expected text, less that of the written one."""
        rescored = [
            (miss.log_odds + _PER_NAT * support(miss), miss) for miss in self._misses(words)
        ]
        log_odds, miss = max(rescored, default=(0.0, None))
        if miss is None or log_odds < _MIN_LOG_ODDS:
            return words
        written = words[miss.last].text
        texts = f"{miss.text}{written[len(written.rstrip('.,?!')) :]}".split()
        found = [Word(text, float(odds.probability(log_odds))) for text in texts]
        return [*words[: miss.first], *found, *words[miss.last + 1 :]]

    def _misses(self, words: Sequence[Word]) -> list[NearMiss]:
        if not (words and self._texts):
            return []
        letters = [_letters(word.text) for word in words]
        spans = [
            slice(first, end)
            for first in range(len(words))
            for end in range(first + 1, min(first + self._span_words, len(words)) + 1)
        ]
        written = ["".join(letters[span]) for span in spans]
        likeness = process.cdist(written, self._letters, scorer=fuzz.ratio)
        is_expected = np.zeros(len(words), bool)
        for row, column in np.argwhere(likeness == 100):
            is_expected[spans[row]] |= len(words[spans[row]]) == len(self._texts[column].split())
        for row, span in enumerate(spans):
            is_sure = all(word.confidence >= _SURE_WORD for word in words[span])
            if is_sure or is_expected[span].any() or len(written[row]) < _MIN_LETTERS:
                likeness[row] = 0
            elif any(map(is_ordinary, letters[span])):
                likeness[row, self._is_name] = 0
        best = likeness.max(axis=0)
        log_odds = np.where(
            best >= _MIN_LIKENESS, _CONSTANT + self._log_odds + _PER_LIKENESS * best, -np.inf
        )
        misses = []
        for column in np.argsort(-log_odds)[:_MAX_RESCORED]:
            if log_odds[column] + _PER_NAT * _BEST_SUPPORT_NATS >= _MIN_LOG_ODDS:
                span, text = spans[likeness[:, column].argmax()], self._texts[column]
                if span.start == 0:
                    text = as_sentence(text)
                misses.append(NearMiss(span.start, span.stop - 1, text, float(log_odds[column])))
        return misses


def _is_name(text: str) -> bool:
    """A person's name, as against a place, a language or an interest."""
    words = words_of(text)
    return not all(map(is_ordinary if text.islower() else is_place, words))


def _letters(text: str) -> str:
    return "".join(words_of(text))
