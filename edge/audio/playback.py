"""The echo canceller's far-end reference: the robot's sound, aligned with the microphones."""

import numpy as np

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, silence

_LEAD_SAMPLES = RATE_HZ // 50
"""The canceller needs the robot's sound before its echo, however late the report of it came."""
_MAX_SLIP_SAMPLES = RATE_HZ // 8
_STOP_SAMPLES = RATE_HZ // 20


class Playback:
    def __init__(self) -> None:
        self._now = self._start = 0
        self._samples = silence(0)
        self._stream_offset: int | None = None
        self.lines = 0
        self.is_unknown = False
        """The head is speaking in its own voice."""

    def start(self, samples: Samples, stream_s: float | None) -> None:
        self.lines += 1
        self._samples, self._start = samples, self._now - _LEAD_SAMPLES
        self.is_unknown = not len(samples)
        if stream_s is not None:
            # To the sample, so that what the canceller has learned holds from line to line.
            offset = self._start - round(stream_s * RATE_HZ)
            if self._stream_offset is None or abs(offset - self._stream_offset) > _MAX_SLIP_SAMPLES:
                self._stream_offset = offset
            self._start += self._stream_offset - offset

    def stop(self) -> None:
        self._samples = self._samples[: max(0, self._now + _STOP_SAMPLES - self._start)]
        self.is_unknown = False

    def next_frame(self) -> Samples:
        at, self._now = self._now - self._start, self._now + FRAME_SAMPLES
        part = self._samples[max(0, at) : max(0, at + FRAME_SAMPLES)]
        frame = np.zeros(FRAME_SAMPLES, np.float32)
        frame[max(0, -at) :][: len(part)] = part
        return frame
