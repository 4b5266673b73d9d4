"""Live audio, a frame at a time, and a recording played as if it were live."""

import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from edge.audio.files import read_channels
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, pad_to_frames
from edge.errors import PrataError
from edge.settings import MAX_SEATS

Clock: TypeAlias = Callable[[], float]
"""Seconds since the lesson began."""


class Frame(NamedTuple):
    end_s: float
    samples: Samples
    """A row per channel."""
    exhausted: bool = False
    """The source has nothing more to give, and this is silence."""


class Source(Protocol):
    @property
    def channels(self) -> int: ...

    @property
    def hears_robot(self) -> bool:
        """Whether the robot's own voice may come back in it."""

    def frames(self, clock: Clock) -> Iterator[Frame]:
        """Endless. Each frame comes when its last sample has been heard."""


def frame_times(clock: Clock) -> Iterator[float]:
    """The end of each frame, as it comes."""
    for number in count(1):
        time.sleep(max(0.0, number * FRAME_S - clock()))
        yield number * FRAME_S


class Recording:
    """Channel n is seat n, and the lesson's clock is the recording's."""

    hears_robot = False

    def __init__(self, samples: Samples) -> None:
        self._samples = pad_to_frames(samples)
        self.channels = len(samples)

    @classmethod
    def read(cls, path: Path) -> "Recording":
        samples = read_channels(path)
        if samples[MAX_SEATS:].any():
            raise PrataError(
                f"{path} has sound in {len(samples)} channels, and a lesson has {MAX_SEATS} seats; "
                "export just the learners' channels."
            )
        return cls(samples[:MAX_SEATS])

    def frames(self, clock: Clock) -> Iterator[Frame]:
        after_the_end = np.zeros((self.channels, FRAME_SAMPLES), np.float32)
        for start, end_s in zip(count(0, FRAME_SAMPLES), frame_times(clock)):
            if start < self._samples.shape[1]:
                yield Frame(end_s, self._samples[:, start : start + FRAME_SAMPLES])
            else:
                yield Frame(end_s, after_the_end, exhausted=True)
