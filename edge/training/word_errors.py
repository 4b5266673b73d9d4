"""Simulated recognition errors in text."""

from collections.abc import Iterable
from random import Random

RATE = 0.41


class WordErrors:
    """Each word, with probability 0.41, is replaced (60%), dropped (25%) or followed by another."""

    def __init__(self, texts: Iterable[str], rng: Random) -> None:
        self._words = [word for text in texts for word in text.split()]
        self._rng = rng

    def garble(self, text: str) -> str:
        heard: list[str] = []
        for word in text.split():
            stray = self._rng.choice(self._words)
            outcomes = [[word], [stray], [], [word, stray]]
            heard += self._rng.choices(outcomes, [1 - RATE, RATE * 0.6, RATE * 0.25, RATE * 0.15])[
                0
            ]
        return " ".join(heard)
