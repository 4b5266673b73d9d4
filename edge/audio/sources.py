"""Live audio, a frame at a time, and a recording played as if it were live."""

import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from edge.audio.files import read_blocks
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, pad_to_frames
from edge.errors import PrataError
from edge.settings import MAX_SEATS

Clock: TypeAlias = Callable[[], float]
"""Seconds since the lesson began."""


class AudioFrame(NamedTuple):
    end_s: float
    samples: Samples
    """A row per channel."""
    exhausted: bool = False
    """The source has nothing more to give, and this is silence."""
    is_deaf: bool = False
    """Every microphone has been lost, and this is silence."""


class AudioSource(Protocol):
    """Where a lesson's sound comes from: microphones, a recording or a simulation."""

    @property
    def channels(self) -> int: ...

    @property
    def hears_robot(self) -> bool:
        """Whether the robot's own voice may come back in it."""

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        """Endless. Each frame comes when its last sample has been heard."""


def frame_times(clock: Clock) -> Iterator[float]:
    """The end of each frame, as it comes."""
    for number in count(1):
        time.sleep(max(0.0, number * FRAME_S - clock()))
        yield number * FRAME_S


class FileSource:
    """Channel n is seat n, and the lesson's clock is the recording's."""

    hears_robot = False

    def __init__(self, sound: Samples | Path) -> None:
        """A file is read as it is played, so its length costs neither memory nor a wait."""
        self._sound = sound
        channels = len(next(self._blocks()))
        if channels > MAX_SEATS and any(block[MAX_SEATS:].any() for block in self._blocks()):
            raise PrataError(
                f"{sound} has sound in {channels} channels, and a lesson has {MAX_SEATS} seats; "
                "export just the learners' channels."
            )
        self.channels = min(channels, MAX_SEATS)

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        ends_s = frame_times(clock)
        for samples in self._cut_into_frames():
            yield AudioFrame(next(ends_s), samples)
        after_the_end = np.zeros((self.channels, FRAME_SAMPLES), np.float32)
        for end_s in ends_s:
            yield AudioFrame(end_s, after_the_end, exhausted=True)

    def _blocks(self) -> Iterator[Samples]:
        return read_blocks(self._sound) if isinstance(self._sound, Path) else iter([self._sound])

    def _cut_into_frames(self) -> Iterator[Samples]:
        left = np.zeros((self.channels, 0), np.float32)
        for block in self._blocks():
            left = np.hstack([left, block[: self.channels]])
            while left.shape[1] >= FRAME_SAMPLES:
                yield np.ascontiguousarray(left[:, :FRAME_SAMPLES])
                left = left[:, FRAME_SAMPLES:]
        if left.size:
            yield pad_to_frames(left)
