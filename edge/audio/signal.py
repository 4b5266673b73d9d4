"""The one sample format, and small operations on it."""

from typing import TypeAlias

import numpy as np
import soxr
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]
"""Full scale is ±1. Time is the last axis."""

RATE_HZ = 16_000
FRAME_SAMPLES = 512
FRAME_S = FRAME_SAMPLES / RATE_HZ


def duration_s(samples: Samples) -> float:
    return float(samples.shape[-1] / RATE_HZ)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE_HZ), np.float32)


def resample(mono: Samples, rate_hz: float) -> Samples:
    return np.asarray(soxr.resample(mono, rate_hz, RATE_HZ), np.float32)


def to_pcm16(mono: Samples) -> bytes:
    return (np.clip(mono, -1, 1) * 32767).astype("<i2").tobytes()


def from_pcm16(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32767)


def pad_to_frames(samples: Samples) -> Samples:
    missing = -samples.shape[-1] % FRAME_SAMPLES
    return np.pad(samples, [(0, 0)] * (samples.ndim - 1) + [(0, missing)])


def add_noise(speech: Samples, noise: Samples, snr_db: float, rng: np.random.Generator) -> Samples:
    """Mix in a random stretch of `noise`, `snr_db` under the mean power of all of `speech`."""
    stretch = noise.take(np.arange(len(speech)) + rng.integers(len(noise)), mode="wrap")
    gain = np.sqrt(np.mean(speech**2) / np.mean(stretch**2) / 10 ** (snr_db / 10))
    return np.asarray(speech + gain * stretch, np.float32)
