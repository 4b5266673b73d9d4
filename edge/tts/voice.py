"""The robot's lines as sound: rendered once, and ahead of when they are needed."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np

from edge.actions import Phrase
from edge.audio.signal import Samples, from_pcm16, silence, to_pcm16
from edge.model_store.cache import digest, load_cached, save_cached
from edge.swedish.respelling import for_the_voice

_SLOWER = 0.8
"""Each step of slowness multiplies the lesson's pace by this."""

_PHRASE_GAP_S = 0.3
_PHRASES_IN_MEMORY = 128


class Synthesiser(Protocol):
    """A TTS engine. Its name is part of the cache's keys."""

    @property
    def name(self) -> str: ...

    def render(self, text: str, pace: float = 1.0) -> Samples: ...


def _lower_priority() -> None:
    """A line for later must not slow the recognition of a turn. Only Linux has this per thread."""
    if sys.platform == "linux":
        os.nice(10)


class Voice:
    """Renders one lesson's phrases, with a cache in memory and, unless personal, on the disk."""

    def __init__(
        self,
        synthesiser: Synthesiser,
        pace: float,
        pronunciations: Mapping[str, str],
        cache: Path | None,
    ) -> None:
        """`pronunciations` respell a word, usually a name, so that the voice says it right."""
        self._synthesiser, self._pace, self._cache = synthesiser, pace, cache
        self._pronunciations = pronunciations
        self._rendered = lru_cache(_PHRASES_IN_MEMORY)(self._render)
        self._renderer = ThreadPoolExecutor(1, "voice", _lower_priority)
        self._pending: list[Future[Samples]] = []

    def say(self, phrases: Iterable[Phrase], slowness: int) -> Samples:
        self.prepare((), slowness)
        gap = silence(_PHRASE_GAP_S / self._speed(slowness))
        return np.concatenate(
            [part for p in phrases for part in (gap, self._rendered(p, slowness))][1:]
        )

    def prepare(self, phrases: Iterable[Phrase], slowness: int) -> None:
        """Render these in the background, instead of any that are still waiting."""
        for waiting in self._pending:
            waiting.cancel()
        self._pending = [
            self._renderer.submit(self._rendered, p, slowness) for p in dict.fromkeys(phrases)
        ]

    def respelt(self, text: str) -> str:
        for name, spelling in self._pronunciations.items():
            text = spelling.join(re.split(rf"(?<!\w){re.escape(name)}(?!\w)", text))
        return for_the_voice(text) or text

    def close(self) -> None:
        self._renderer.shutdown(cancel_futures=True)

    def _speed(self, slowness: int) -> float:
        return self._pace * _SLOWER**slowness

    def _render(self, phrase: Phrase, slowness: int) -> Samples:
        text, speed = self.respelt(phrase.text), self._speed(slowness)
        if phrase.personal or not self._cache:
            return self._synthesiser.render(text, speed)
        path = self._cache / "voice" / f"{digest((self._synthesiser.name, speed, text))}.npy"
        if (stored := load_cached(path)) is None:
            stored = np.frombuffer(to_pcm16(self._synthesiser.render(text, speed)), np.int16)
            save_cached(path, stored)
        return from_pcm16(stored.tobytes())
