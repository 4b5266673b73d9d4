"""Microphones by name, joined into one stream with a row per seat."""

import logging
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from tempfile import TemporaryFile
from threading import Condition, Event, Thread
from typing import IO

import numpy as np

from edge.audio import capture
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples
from edge.audio.sources import Clock, Frame
from edge.errors import PrataError

log = logging.getLogger(__name__)

_OPEN_TIMEOUT_S = 10.0
_LOST_AFTER_S = 0.5
_RETRY_S = 1.0
_MAX_BUFFERED_SAMPLES = 10 * RATE_HZ
# A device that has run this far ahead of the slowest one drops a sample a frame: up to 0.2%.
_MAX_LEAD_SAMPLES = FRAME_SAMPLES
_CLOCK_SLEW = 1.002


class Microphone:
    """Keeps a capture process running for one device, and buffers what it sends."""

    def __init__(self, name: str | None, max_channels: int, arrived: Condition) -> None:
        self.label = f'The microphone "{name}"' if name else "The default microphone"
        self._command = [sys.executable, "-m", capture.__name__, name or "", str(max_channels)]
        self._arrived = arrived
        self._process: subprocess.Popen[bytes] | None = None
        self._closing = Event()
        self._thread = Thread(target=self._keep_capturing, name="microphone", daemon=True)
        self._heard_at_s = -np.inf
        self._failure: str | None = None
        self._buffer: Samples = np.zeros((0, 0), np.float32)
        self.channels = self.overflows = 0

    def open(self) -> None:
        self._thread.start()
        with self._arrived:
            self._arrived.wait_for(lambda: self.channels or self._failure, _OPEN_TIMEOUT_S)
        if not self.channels:
            raise PrataError(
                f"{self.label} cannot be opened ({self._failure or 'it sends no sound'}); "
                "`prata devices` lists the names, and --input plays a file instead."
            )

    @property
    def is_live(self) -> bool:
        return time.monotonic() - self._heard_at_s < _LOST_AFTER_S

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

    def restart(self) -> None:
        if self._process:
            self._process.kill()

    def close(self) -> None:
        self._closing.set()
        while self._thread.is_alive():
            self.restart()
            self._thread.join(0.05)

    def _keep_capturing(self) -> None:
        while not self._closing.is_set():
            with TemporaryFile() as errors:
                with subprocess.Popen(
                    self._command, stdout=subprocess.PIPE, stderr=errors, start_new_session=True
                ) as self._process:
                    if self._process.stdout:
                        self.read(self._process.stdout)
                errors.seek(0)
                reason = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            with self._arrived:
                self._failure = reason.rstrip(".") or "it stopped"
                self._arrived.notify_all()
            self._closing.wait(_RETRY_S)

    def read(self, stream: IO[bytes]) -> None:
        """Buffer a capture process's output until it ends."""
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
                self._buffer, self._heard_at_s = (
                    joined[:, -_MAX_BUFFERED_SAMPLES:],
                    time.monotonic(),
                )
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
        self._lost_at_s: dict[Microphone, float] = {}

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
            device.close()
            if device.overflows:
                log.warning(
                    "%s overflowed %d times, and lost some sound.", device.label, device.overflows
                )

    @property
    def channels(self) -> int:
        return sum(device.channels for device in self.devices)

    @property
    def overflows(self) -> int:
        return sum(device.overflows for device in self.devices)

    def frames(self, clock: Clock) -> Iterator[Frame]:
        with self._arrived:
            for device in self.devices:
                device.discard()
        return self._joined(clock)

    def _joined(self, clock: Clock) -> Iterator[Frame]:
        end_s = clock()
        while True:
            with self._arrived:
                while not self._has_frame(overdue=clock() >= end_s + FRAME_S):
                    self._arrived.wait(FRAME_S / 4)
                backlog = min((d.buffered_samples for d in self.devices if d.is_live), default=0)
                rows = [
                    d.take(skip=d.buffered_samples > backlog + _MAX_LEAD_SAMPLES)
                    for d in self.devices
                ]
            end_s = _frame_time(end_s, latest_s=clock() - max(0, backlog - FRAME_SAMPLES) / RATE_HZ)
            self._watch_health()
            yield Frame(end_s, np.concatenate(rows))

    def _has_frame(self, overdue: bool) -> bool:
        live = [device for device in self.devices if device.is_live]
        return all(device.buffered_samples >= FRAME_SAMPLES for device in live) if live else overdue

    def _watch_health(self) -> None:
        now_s = time.monotonic()
        for device in self.devices:
            if device.is_live:
                if self._lost_at_s.pop(device, None):
                    log.warning("%s is back.", device.label)
            elif device not in self._lost_at_s or now_s - self._lost_at_s[device] > _OPEN_TIMEOUT_S:
                if device not in self._lost_at_s:
                    log.warning("%s has gone silent; plug it in again.", device.label)
                self._lost_at_s[device] = now_s
                device.restart()


def _frame_time(previous_s: float, latest_s: float) -> float:
    """Frames come in bursts, so their times follow the samples, drawn gently to the clock."""
    counted_s = previous_s + FRAME_S * _CLOCK_SLEW
    sound_was_lost = latest_s - counted_s > _LOST_AFTER_S / 2
    return max(previous_s, latest_s if sound_was_lost else min(latest_s, counted_s))
