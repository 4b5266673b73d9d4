"""Keeping the robot's own voice out of what it hears.

WebRTC's canceller removes a loudspeaker's echo well, but mutes a learner who talks over a loud
echo, or on a headset that has none. So each frame is first compared, frequency by frequency, with
how loud the echo could be. One with much above that is the learner's, and passes untouched. Any
other counts only if most of it survives the canceller.
"""

from collections import deque

import numpy as np
from numpy.typing import NDArray
from pywebrtc_audio import AudioProcessor

from edge.audio.playback import Playback
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples

_BLOCK_SAMPLES = RATE_HZ // 100
"""The canceller takes nothing but whole blocks."""
_DELAY_FRAMES = round(0.5 / FRAME_S)
_JITTER_FRAMES = 1
_RING_DECAY = 10 ** (-100 * FRAME_S / 10)
"""Of power, in a frame: a room whose sound falls 60 dB in 0.6 s."""
_LEARNING_FRAMES = round(1.2 / FRAME_S)
_MEMORY_FRAMES = round(6 / FRAME_S)
_AUDIBLE_POWER, _SPEAKING_POWER = 1e-4, 0.1
_MARGIN = 16.0
_UNKNOWN_VOICE_MARGIN = 1000.0
"""Of a head's own voice only the average is known, and its peaks are far over that."""
_LEARNERS_SHARE = 0.35
_SURVIVING_SHARE = 0.1
_HANN = np.hanning(FRAME_SAMPLES).astype(np.float32)
_BINS = slice(4, 124)
_BANDS = 10
_UNKNOWN_VOICE = np.ones(_BINS.stop - _BINS.start)


class EchoGuard:
    def __init__(self, channels: int) -> None:
        self.playback = Playback()
        self._cancellers = [_Canceller() for _ in range(channels)]
        self._paths = [_EchoPath() for _ in range(channels)]
        self._played = np.zeros((_DELAY_FRAMES, len(_UNKNOWN_VOICE)))
        """Spectra, the latest first."""
        self._voice_is_unknown = False

    def clean(self, frame: Samples) -> tuple[Samples, list[bool]]:
        """The frame without the echo, and for each row whether it held nothing else."""
        played = self.playback.next_frame()
        spectrum = _UNKNOWN_VOICE if self.playback.is_unknown else _spectrum(played)
        self._voice_is_unknown |= self.playback.is_unknown
        self._played = np.vstack([spectrum, self._played[:-1]])
        rows = [self._clean_row(row, heard, played) for row, heard in enumerate(frame)]
        return np.array([samples for samples, _ in rows]), [is_echo for _, is_echo in rows]

    def _clean_row(self, row: int, heard: Samples, played: Samples) -> tuple[Samples, bool]:
        heard, cancelled = self._cancellers[row].process(heard, played)
        path = self._paths[row]
        margin = _UNKNOWN_VOICE_MARGIN if self._voice_is_unknown else _MARGIN
        if path.holds_more_than_echo(_spectrum(heard), self._played, margin):
            return heard, False
        survives = cancelled.var() > _SURVIVING_SHARE * heard.var()
        return cancelled, not (survives and path.is_known and self.playback.is_aligned)


class _EchoPath:
    """How late and how loud the robot comes back in one microphone. Phase plays no part."""

    def __init__(self) -> None:
        self._likeness = np.zeros(_DELAY_FRAMES)
        self._ringing = np.zeros_like(_UNKNOWN_VOICE)
        self._heard_bands = deque[NDArray[np.float64]](maxlen=_MEMORY_FRAMES)
        self._played_bands = deque[NDArray[np.float64]](maxlen=_MEMORY_FRAMES)

    @property
    def is_known(self) -> bool:
        return len(self._heard_bands) >= _LEARNING_FRAMES

    def holds_more_than_echo(
        self, heard: NDArray[np.float64], played: NDArray[np.float64], margin: float
    ) -> bool:
        delay = int(self._likeness.argmax())
        arriving = played[max(0, delay - _JITTER_FRAMES) : delay + _JITTER_FRAMES + 1].max(axis=0)
        self._ringing = np.maximum(self._ringing * _RING_DECAY, arriving)
        if max(self._ringing.sum(), played.sum()) < _AUDIBLE_POWER:
            return True
        is_more = (
            self.is_known
            and heard[heard > margin * self._expected()].sum() > _LEARNERS_SHARE * heard.sum()
        )
        if played.sum() > _SPEAKING_POWER and not is_more:
            self._learn(heard, played, arriving)
        return bool(is_more)

    def _expected(self) -> NDArray[np.float64]:
        heard, played = np.sum(self._heard_bands, axis=0), np.sum(self._played_bands, axis=0)
        gains = np.repeat(
            heard / (played + 1e-3 * played.mean() + 1e-12), len(self._ringing) // _BANDS
        )
        return np.asarray(gains * (self._ringing + 1e-3 * self._ringing.mean()))

    def _learn(
        self, heard: NDArray[np.float64], played: NDArray[np.float64], arriving: NDArray[np.float64]
    ) -> None:
        likeness = np.sqrt(played * heard).sum(axis=1) / np.sqrt(
            played.sum(axis=1) * heard.sum() + 1e-12
        )
        self._likeness += likeness - self._likeness / _MEMORY_FRAMES
        self._heard_bands.append(heard.reshape(_BANDS, -1).sum(axis=1))
        self._played_bands.append(arriving.reshape(_BANDS, -1).sum(axis=1))


class _Canceller:
    """Takes frames, at the cost of one block's delay."""

    def __init__(self) -> None:
        self._processor = AudioProcessor(sample_rate=RATE_HZ, echo_cancellation=True)
        self._waiting = np.zeros((2, 0), np.float32)
        self._ready = np.zeros((2, _BLOCK_SAMPLES), np.float32)

    def process(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The same stretch as it was heard, and cancelled."""
        waiting = np.hstack([self._waiting, [heard, played]])
        whole, self._waiting = np.hsplit(
            waiting, [waiting.shape[1] // _BLOCK_SAMPLES * _BLOCK_SAMPLES]
        )
        ready = np.hstack([self._ready, [whole[0], self._processor.process(whole[0], whole[1])]])
        self._ready = ready[:, FRAME_SAMPLES:]
        return ready[0, :FRAME_SAMPLES], ready[1, :FRAME_SAMPLES]


def _spectrum(samples: Samples) -> NDArray[np.float64]:
    return np.abs(np.fft.rfft(samples * _HANN)[_BINS]).astype(np.float64) ** 2
