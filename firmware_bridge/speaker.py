"""Playing a line on this machine's loudspeaker, or taking as long over it in silence."""

import logging
from collections.abc import Callable
from threading import Event
from typing import Any, Protocol

import numpy as np
import soxr
from numpy.typing import NDArray

from firmware_bridge.errors import BridgeError
from firmware_bridge.messages import Speak

log = logging.getLogger(__name__)

_POLL_S = 0.01
_STALL_S = 1.0


class Speaker(Protocol):
    def play(self, line: Speak, started: Callable[[], None], stop: Event) -> None: ...

    def close(self) -> None: ...


class Mute:
    def play(self, line: Speak, started: Callable[[], None], stop: Event) -> None:
        started()
        stop.wait(line.duration_s)

    def close(self) -> None:
        pass


class Loudspeaker:
    """The stream stays open and plays zeros between lines, since opening one takes a while."""

    def __init__(self, device: str | None) -> None:
        self._device = device
        self._unplayed: list[NDArray[np.int16]] = [np.zeros(0, np.int16)]
        self._stream = self._open()

    def play(self, line: Speak, started: Callable[[], None], stop: Event) -> None:
        if not line.pcm:
            Mute().play(line, started, stop)
            return
        if not self._stream.active:
            self._stream.close()
            self._stream = self._open()
        samples = soxr.resample(
            np.frombuffer(line.pcm, "<i2"), line.rate_hz, self._stream.samplerate
        )
        self._unplayed = unplayed = [samples]
        started()
        for _ in range(round((line.duration_s + _STALL_S) / _POLL_S)):
            if stop.wait(_POLL_S) or not len(unplayed[0]):
                self._unplayed = [samples[:0]]
                stop.wait(self._stream.latency)
                return
        self._stream.abort()
        self._unplayed = [samples[:0]]
        raise BridgeError("The loudspeaker has stopped taking sound; check its cable.")

    def close(self) -> None:
        self._stream.close()

    def _open(self) -> Any:
        try:
            import sounddevice  # needs PortAudio, which a head that plays nothing can do without

            stream = sounddevice.OutputStream(
                device=self._device, channels=1, dtype="int16", latency="low", callback=self._fill
            )
            stream.start()
        except Exception as error:  # OSError, ValueError or PortAudio's own
            reason = " ".join(str(error).split())
            raise BridgeError(
                f"The loudspeaker cannot be opened ({reason}); `prata devices` lists the names."
            ) from error
        return stream

    def _fill(self, out: NDArray[np.int16], frames: int, _time: Any, _status: Any) -> None:
        # Each line has a list of its own, so a line that was just stopped cannot come back.
        unplayed = self._unplayed
        chunk, unplayed[0] = unplayed[0][:frames], unplayed[0][frames:]
        out[: len(chunk), 0], out[len(chunk) :] = chunk, 0


def open_speaker(device: str | None) -> Speaker:
    """The named device, "none", or else the default one if there is any."""
    if device == "none":
        return Mute()
    try:
        return Loudspeaker(device)
    except BridgeError:
        if device:
            raise
        log.info("There is no loudspeaker, so the robot's lines are only shown.")
        return Mute()
