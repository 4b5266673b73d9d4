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
        self.buffer: Samples = np.zeros((0, 0), np.float32)
        self.overflows = 0

    def open(self) -> None:
        self._thread.start()
        with self._arrived:
            self._arrived.wait_for(lambda: self.buffer.size or self._failure, _OPEN_TIMEOUT_S)
        if not self.buffer.size:
            raise PrataError(
                f"{self.label} cannot be opened ({self._failure or 'it sends no sound'}); "
                "`prata devices` lists the names, and --input plays a file instead."
            )

    @property
    def is_live(self) -> bool:
        return time.monotonic() - self._heard_at_s < _LOST_AFTER_S

    def take(self, skip: int) -> Samples:
        """The next frame, or silence if there is none."""
        frame = self.buffer[:, skip : skip + FRAME_SAMPLES]
        self.buffer = self.buffer[:, skip + FRAME_SAMPLES :]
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
                        self._read(self._process.stdout)
                errors.seek(0)
                reason = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            with self._arrived:
                self._failure = reason.rstrip(".") or "it stopped"
                self._arrived.notify_all()
            self._closing.wait(_RETRY_S)

    def _read(self, stream: IO[bytes]) -> None:
        while len(header := stream.read(capture.HEADER.size)) == capture.HEADER.size:
            overflowed, channels, length = capture.HEADER.unpack(header)
            if len(data := stream.read(4 * channels * length)) < 4 * channels * length:
                return
            block = np.frombuffer(data, np.float32).reshape(length, channels).T
            with self._arrived:
                rows = len(self.buffer) or channels  # the seats stay as they were first found
                joined = np.hstack(
                    [
                        self.buffer.reshape(rows, -1)
                        if self.buffer.size
                        else np.zeros((rows, 0), np.float32),
                        np.resize(block, (rows, length)),
                    ]
                )
                self.overflows += overflowed or joined.shape[1] > _MAX_BUFFERED_SAMPLES
                self.buffer, self._heard_at_s = joined[:, -_MAX_BUFFERED_SAMPLES:], time.monotonic()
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
        self._devices = [Microphone(name, channels_each, self._arrived) for name in names or [""]]
        self._lost_at_s: dict[Microphone, float] = {}

    def __enter__(self) -> "Microphones":
        try:
            for device in self._devices:
                device.open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for device in self._devices:
            device.close()
            if device.overflows:
                log.warning(
                    "%s overflowed %d times, and lost some sound.", device.label, device.overflows
                )

    @property
    def channels(self) -> int:
        return sum(len(device.buffer) for device in self._devices)

    @property
    def overflows(self) -> int:
        return sum(device.overflows for device in self._devices)

    def frames(self, clock: Clock) -> Iterator[Frame]:
        with self._arrived:
            for device in self._devices:
                device.buffer, device.overflows = device.buffer[:, :0], 0
        end_s = clock()
        while True:
            with self._arrived:
                while not self._has_frame(overdue=clock() >= end_s + FRAME_S):
                    self._arrived.wait(FRAME_S / 4)
                backlog = min((d.buffer.shape[1] for d in self._devices if d.is_live), default=0)
                rows = [
                    d.take(skip=d.buffer.shape[1] > backlog + _MAX_LEAD_SAMPLES)
                    for d in self._devices
                ]
            # Frames come in bursts, so their times follow the samples, drawn gently to the clock.
            latest_s = clock() - max(0, backlog - FRAME_SAMPLES) / RATE_HZ
            slewed_s = end_s + FRAME_S * _CLOCK_SLEW
            end_s = (
                max(end_s, latest_s)
                if abs(latest_s - slewed_s) > _LOST_AFTER_S / 2
                else max(end_s, min(latest_s, slewed_s))
            )
            self._watch_health()
            yield Frame(end_s, np.concatenate(rows))

    def _has_frame(self, overdue: bool) -> bool:
        live = [device for device in self._devices if device.is_live]
        return all(device.buffer.shape[1] >= FRAME_SAMPLES for device in live) if live else overdue

    def _watch_health(self) -> None:
        now_s = time.monotonic()
        for device in self._devices:
            if device.is_live:
                if self._lost_at_s.pop(device, None):
                    log.warning("%s is back.", device.label)
            elif device not in self._lost_at_s or now_s - self._lost_at_s[device] > _OPEN_TIMEOUT_S:
                if device not in self._lost_at_s:
                    log.warning("%s has gone silent; plug it in again.", device.label)
                self._lost_at_s[device] = now_s
                device.restart()
