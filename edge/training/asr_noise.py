"""Simulated recognition errors in text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import starmap
from random import Random

from edge.decisions import Situation
from edge.transcript import Transcript

WORD_ERROR_RATE = 0.41


class AsrNoise:
    """Each word, with probability `rate`, is replaced (60%), dropped (25%) or followed by one."""

    def __init__(self, texts: Iterable[str], rng: Random, rate: float = WORD_ERROR_RATE) -> None:
        self._words = [word for text in texts for word in text.split()]
        self._rng = rng
        self._chances = [1 - rate, rate * 0.6, rate * 0.25, rate * 0.15]

    def garble(self, text: str) -> str:
        heard: list[str] = []
        for word in text.split():
            stray = self._rng.choice(self._words)
            outcomes = [[word], [stray], [], [word, stray]]
            heard += self._rng.choices(outcomes, self._chances)[0]
        return " ".join(heard)


def with_asr_noise(
    situations: Sequence[Situation], rates: Iterable[float], rng: Random
) -> list[list[Situation]]:
    """A noisy copy at each rate. Half of the noisy turns get a lower confidence as well."""
    turns = [[(t.text, t.confidence) for t in (s.transcript, *s.earlier)] for s in situations]

    def at(rate: float) -> Iterator[Situation]:
        errors = AsrNoise((latest for (latest, _), *_ in turns), rng, rate)

        @cache
        def garbled(text: str, confidence: float) -> Transcript:
            return Transcript.typed(errors.garble(text), confidence * rng.choice([1, 1 - rate]))

        for situation, heard in zip(situations, turns, strict=True):
            latest, *earlier = starmap(garbled, heard)
            yield replace(situation, transcript=latest, earlier=tuple(earlier))

    return [list(at(rate)) for rate in rates]
