"""Synthetic sounds for tests."""

from functools import cache

import numpy as np

from edge.audio.signal import RATE_HZ, silence
from edge.tts.espeak import Espeak
from models.recipes.material.splicing import room_tone


@cache
def said(text, voice="sv"):
    speech = Espeak(voice).render(text)
    return speech[: np.flatnonzero(np.abs(speech) > 0.005)[-1]] / 2


def track(*parts, seed=0):
    """Sounds, and numbers of seconds of silence, one after another in a quiet room."""
    joined = np.concatenate([silence(part) if np.isscalar(part) else part for part in parts])
    return joined + room_tone(len(joined), np.random.default_rng(seed))


def tone(seconds, *partials_hz, level=0.1):
    times_s = np.arange(round(seconds * RATE_HZ)) / RATE_HZ
    waves = [np.sin(2 * np.pi * hz * times_s) / number for number, hz in enumerate(partials_hz, 1)]
    return (level * np.sum(waves, axis=0)).astype(np.float32)


def cough():
    burst = np.random.default_rng(1).standard_normal(RATE_HZ // 3).astype(np.float32)
    return np.convolve(burst, np.hanning(8), "same").astype(np.float32) * np.geomspace(
        0.1, 0.003, len(burst), dtype=np.float32
    )
