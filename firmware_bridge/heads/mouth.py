"""A mouth that follows the loudness of a line, for heads that have no lip-sync of their own."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

import numpy as np

from firmware_bridge.messages import Speak
from firmware_bridge.speaker import OnStart, Speaker

FRAME_S = 0.02
_RANGE_DB = 24.0
# Of a full-scale 32768. A line that is never louder than this holds only hiss.
_FAINTEST_PEAK_RMS = 500.0
_SYLLABLE_S = 0.24


@dataclass(frozen=True)
class LipSync:
    """A line that is being played."""

    openings: tuple[float, ...]
    """One for each `FRAME_S`, from 0 (shut) to 1."""
    began_s: float
    """On the monotonic clock."""

    def opening(self, now_s: float) -> float:
        frame = int((now_s - self.began_s) / FRAME_S)
        return self.openings[frame] if 0 <= frame < len(self.openings) else 0.0


def envelope(line: Speak) -> tuple[float, ...]:
    """Relative to the line's own peak, so that a quiet voice moves the mouth as much as a loud."""
    times_s = np.arange(0, line.duration_s, FRAME_S)
    if not line.pcm:
        return tuple((0.7 * np.sin(np.pi * times_s / _SYLLABLE_S) ** 2).tolist())
    power = np.frombuffer(line.pcm, "<i2").astype(float) ** 2
    frames = (np.arange(len(power)) / line.rate_hz / FRAME_S).astype(int)
    mean_power = np.bincount(frames, power) / np.bincount(frames)
    under_peak_db = 10 * np.log10(max(mean_power.max(), _FAINTEST_PEAK_RMS**2) / (mean_power + 1))
    return tuple(np.clip(1 - under_peak_db / _RANGE_DB, 0, 1).tolist())


def play_with_lip_sync(
    speaker: Speaker,
    line: Speak,
    started: OnStart,
    stop: Event,
    move: Callable[[LipSync | None], None],
) -> None:
    """`move` gets the `LipSync` as the sound begins, and None however the sound ends."""
    openings = envelope(line)

    def begin(stream_s: float | None = None) -> None:
        started(stream_s)
        move(LipSync(openings, time.monotonic()))

    try:
        speaker.play(line, begin, stop)
    finally:
        move(None)
