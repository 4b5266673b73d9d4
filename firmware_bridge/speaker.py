"""Playing a line on this machine's loudspeaker, or taking as long over it in silence."""

import logging
import math
import time
from dataclasses import dataclass, field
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
_BUFFER_S = 0.04
"""It outlasts a wait for a busy core, or for the interpreter's lock, and delays every line."""
_REFILL_BLOCKS = 6
_MAX_DRIFT = 1e-3


class OnStart(Protocol):
    def __call__(self, stream_s: float | None = None) -> None:
        """The line has begun, if it is known at this point of the loudspeaker's output."""


class Speaker(Protocol):
    """Plays a line's audio for a head, and returns when it is over or `stop` is set."""

    def play(self, line: Speak, started: OnStart, stop: Event) -> None: ...

    def close(self) -> None: ...


class Mute:
    def play(self, line: Speak, started: OnStart, stop: Event) -> None:
        started()
        stop.wait(line.duration_s)

    def close(self) -> None:
        pass


@dataclass
class _Playing:
    unplayed: NDArray[np.int16]
    first_sample: int = 0
    begun: Event = field(default_factory=Event)


class UnderrunMeter:
    """How long the output stood still when its buffer ran empty, which no driver tells."""

    def __init__(self) -> None:
        self._usual_lag_s = math.inf
        self._lags_s: list[float] | None = None

    def lost_s(self, lag_s: float, block_s: float, ran_empty: bool) -> float:
        """For each block. `lag_s` is the clock less the sound so far, least with a full buffer."""
        if ran_empty and self._lags_s is None and self._usual_lag_s < math.inf:
            self._lags_s = []
        if self._lags_s is None:
            self._usual_lag_s = min(lag_s, self._usual_lag_s + _MAX_DRIFT * block_s)
            return 0.0
        self._lags_s.append(lag_s)
        if len(self._lags_s) < _REFILL_BLOCKS:
            return 0.0
        least_s, self._lags_s = min(self._lags_s), None
        return max(0.0, least_s - self._usual_lag_s)


class Loudspeaker:
    """A sound device. Its stream plays zeros between lines, which keeps its delay steady."""

    def __init__(self, device: str | None) -> None:
        self._device = device
        self._playing: _Playing | None = None
        self._samples_played = 0
        self._stream = self._open()

    def play(self, line: Speak, started: OnStart, stop: Event) -> None:
        if not line.pcm:
            Mute().play(line, started, stop)
            return
        if not self._stream.active:
            self._stream.close()
            self._stream = self._open(was_lost=True)
        samples = soxr.resample(np.frombuffer(line.pcm, "<i2"), line.rate_hz, self._rate_hz)
        self._playing = playing = _Playing(samples)
        try:
            if playing.begun.wait(_STALL_S):
                started(playing.first_sample / self._rate_hz)
                for _ in range(round((line.duration_s + _STALL_S) / _POLL_S)):
                    if stop.wait(_POLL_S) or not len(playing.unplayed):
                        stop.wait(self._stream.latency)
                        return
                    if not self._stream.active:
                        break
        finally:
            self._playing = None
        self._stream.abort()
        raise BridgeError("The loudspeaker has stopped taking sound; check its cable.")

    def close(self) -> None:
        self._stream.close()

    def _open(self, was_lost: bool = False) -> Any:
        try:
            import sounddevice  # needs PortAudio, which a head that plays nothing can do without

            if was_lost:  # PortAudio lists the devices only as it starts
                while sounddevice._initialized:
                    sounddevice._terminate()
                sounddevice._initialize()
            stream = sounddevice.OutputStream(
                device=self._device,
                channels=1,
                dtype="int16",
                latency=_BUFFER_S,
                callback=self._fill,
            )
            self._rate_hz, self._underruns = stream.samplerate, UnderrunMeter()
            stream.start()
        except Exception as error:  # OSError, ValueError or PortAudio's own
            reason = " ".join(str(error).split())
            raise BridgeError(
                f"The loudspeaker cannot be opened ({reason}); `prata devices` lists the names."
            ) from error
        return stream

    def _fill(self, out: NDArray[np.int16], frames: int, _time: Any, status: Any) -> None:
        # What fell in a gap is skipped, or its echo would come late and be taken for a learner.
        lag_s = time.monotonic() - self._samples_played / self._rate_hz
        lost_s = self._underruns.lost_s(lag_s, frames / self._rate_hz, status.output_underflow)
        self._samples_played += (lost := round(lost_s * self._rate_hz))
        out.fill(0)
        if playing := self._playing:
            if not playing.begun.is_set():
                playing.first_sample = self._samples_played
                playing.begun.set()
            else:
                playing.unplayed = playing.unplayed[lost:]
            chunk, playing.unplayed = playing.unplayed[:frames], playing.unplayed[frames:]
            out[: len(chunk), 0] = chunk
        self._samples_played += frames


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
