"""Microphones by name, joined into one stream with a row per seat."""

import logging
import sys
import time
from collections.abc import Iterator, Sequence
from threading import Condition
from typing import IO

import numpy as np

from edge.audio import capture
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples
from edge.audio.sources import AudioFrame, Clock
from edge.errors import PrataError
from firmware_bridge.supervised_process import SupervisedProcess

log = logging.getLogger(__name__)

_OPEN_TIMEOUT_S = 10.0
_LOST_AFTER_S = 0.5
_HUNG_AFTER_S = 1.5
_MAX_BUFFERED_SAMPLES = 10 * RATE_HZ
# A device that has run this far ahead of the slowest one drops a sample a frame: up to 0.2%.
_MAX_LEAD_SAMPLES = FRAME_SAMPLES
_CLOCK_SLEW = 1.002


class Microphone:
    """Keeps a capture process running for one device, and buffers what it sends."""

    def __init__(self, name: str | None, max_channels: int, arrived: Condition) -> None:
        self.label = f'The microphone "{name}"' if name else "The default microphone"
        command = [sys.executable, "-m", capture.__name__, name or "", str(max_channels)]
        self.process = SupervisedProcess("microphone", command, self.read, self._note_failure)
        self._arrived = arrived
        self.received_at_s = -np.inf
        self._hung_at_s = np.inf
        self._failure: str | None = None
        self._buffer: Samples = np.zeros((0, 0), np.float32)
        self.channels = self.overflows = 0

    def open(self) -> None:
        self.process.start()
        with self._arrived:
            self._arrived.wait_for(lambda: self.channels or self._failure, _OPEN_TIMEOUT_S)
        if not self.channels:
            raise PrataError(
                f"{self.label} cannot be opened ({self._failure or 'it sends no sound'}); "
                "`prata devices` lists the names, and --input plays a file instead."
            )

    @property
    def is_live(self) -> bool:
        return time.monotonic() - self.received_at_s < _LOST_AFTER_S

    @property
    def is_hung(self) -> bool:
        """Its process runs, but has stopped sending or never began to."""
        return time.monotonic() > self._hung_at_s

    @property
    def buffered_samples(self) -> int:
        return int(self._buffer.shape[1])

    def discard(self) -> None:
        """What piled up while nobody was reading, such as when models load, is no loss."""
        self.overflows = 0
        self._buffer = self._buffer[:, :0]

    def take(self, skip: int) -> Samples:
        """The next frame, or silence if there is none."""
        frame = self._buffer[:, skip : skip + FRAME_SAMPLES]
        self._buffer = self._buffer[:, skip + FRAME_SAMPLES :]
        return np.pad(frame, [(0, 0), (0, FRAME_SAMPLES - frame.shape[1])])

    def _note_failure(self, reason: str) -> None:
        with self._arrived:
            self._failure, self.received_at_s, self._hung_at_s = reason, -np.inf, np.inf
            self._arrived.notify_all()

    def read(self, stream: IO[bytes]) -> None:
        """Buffer a capture process's output until it ends."""
        self._hung_at_s = time.monotonic() + _OPEN_TIMEOUT_S
        while len(header := stream.read(capture.HEADER.size)) == capture.HEADER.size:
            overflowed, channels, length = capture.HEADER.unpack(header)
            if len(data := stream.read(4 * channels * length)) < 4 * channels * length:
                return
            block = np.frombuffer(data, np.float32).reshape(length, channels).T
            with self._arrived:
                # The seats stay as they were first found, whatever is plugged in later.
                self.channels = self.channels or channels
                waiting = self._buffer.reshape(self.channels, self.buffered_samples)
                joined = np.hstack([waiting, np.resize(block, (self.channels, length))])
                self.overflows += overflowed or joined.shape[1] > _MAX_BUFFERED_SAMPLES
                self._buffer = joined[:, -_MAX_BUFFERED_SAMPLES:]
                self.received_at_s = time.monotonic()
                self._hung_at_s = self.received_at_s + _HUNG_AFTER_S
                self._arrived.notify_all()


class Microphones:
    """One stereo device, one device per seat, or one microphone that the learners share."""

    hears_robot = True

    def __init__(self, names: Sequence[str], seats: int) -> None:
        if len(names) > seats:
            raise PrataError(
                f"There are {len(names)} microphones for {seats} seats; name one per seat."
            )
        self._arrived = Condition()
        channels_each = seats if len(names) <= 1 else 1
        self.devices = [Microphone(name, channels_each, self._arrived) for name in names or [""]]
        self._lost: set[Microphone] = set()

    def __enter__(self) -> "Microphones":
        try:
            for device in self.devices:
                device.open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for device in self.devices:
            device.process.close()
            if device.overflows:
                log.warning(
                    "%s overflowed %d times, and lost some sound.", device.label, device.overflows
                )

    @property
    def channels(self) -> int:
        return sum(device.channels for device in self.devices)

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        with self._arrived:
            for device in self.devices:
                device.discard()
        return self._joined(clock)

    def _joined(self, clock: Clock) -> Iterator[AudioFrame]:
        end_s = clock()
        while True:
            with self._arrived:
                while not self._has_frame(overdue=clock() >= end_s + FRAME_S):
                    self._arrived.wait(FRAME_S / 4)
                buffered = [device.buffered_samples for device in self.devices if device.is_live]
                backlog = min(buffered, default=0)
                rows = [
                    d.take(skip=d.buffered_samples > backlog + _MAX_LEAD_SAMPLES)
                    for d in self.devices
                ]
            end_s = _frame_time(end_s, latest_s=clock() - max(0, backlog - FRAME_SAMPLES) / RATE_HZ)
            self._watch_health()
            samples = np.concatenate(rows)
            yield AudioFrame(end_s, samples, is_deaf=not (buffered or samples.any()))

    def _has_frame(self, overdue: bool) -> bool:
        live = [device for device in self.devices if device.is_live]
        return all(device.buffered_samples >= FRAME_SAMPLES for device in live) if live else overdue

    def _watch_health(self) -> None:
        for device in self.devices:
            if device.is_live:
                if device in self._lost:
                    log.warning("%s is back.", device.label)
                self._lost.discard(device)
                continue
            if device not in self._lost:
                log.warning("%s has gone silent; plug it in again.", device.label)
            self._lost.add(device)
            if device.is_hung:
                device.process.restart()


def _frame_time(previous_s: float, latest_s: float) -> float:
    """Frames come in bursts, so their times follow the samples, drawn gently to the clock."""
    counted_s = previous_s + FRAME_S * _CLOCK_SLEW
    sound_was_lost = latest_s - counted_s > _LOST_AFTER_S / 2
    return max(previous_s, latest_s if sound_was_lost else min(latest_s, counted_s))
