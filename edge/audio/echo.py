"""Acoustic echo cancellation (AEC): keeping the robot's voice out of the microphones' signal.

WebRTC's canceller removes a loudspeaker's echo well, but mutes a learner who talks over a loud
echo, or on a headset that has none. So a double-talk detector first compares each frame, bin by
bin, with how loud the echo could be: as captured, and again as the residual of a linear filter. A
frame with much above that is the learner's. Any other holds no voice, and goes through WebRTC.
"""

import numpy as np
from numpy.typing import NDArray
from pywebrtc_audio import AudioProcessor

from edge.audio.echo_filter import DELAY_FRAMES, EchoFilter
from edge.audio.playback import Playback
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples

Spectra = NDArray[np.float64]

_BLOCK_SAMPLES = RATE_HZ // 100
"""The canceller takes nothing but whole blocks."""
_JITTER_FRAMES = 1
_REVERB_DECAY = 10 ** (-80 * FRAME_S / 10)
"""Of power, in a frame: a room whose sound falls 60 dB in 0.75 s."""
_LATE_REVERB_DECAY = 10 ** (-60 * FRAME_S / 10)
"""What the filter leaves is the room's late sound, which dies away more slowly."""
_LEARNING_FRAMES = round(1.2 / FRAME_S)
_MEMORY_FRAMES = round(6 / FRAME_S)
_AUDIBLE_POWER, _SPEAKING_POWER = 1e-4, 0.1
_MARGIN = 16.0
_RESIDUAL_MARGIN = 32.0
_MOVED_MARGIN = 1.6
"""Whoever moves in the room brings back much of the echo that the filter had taken out."""
_MIN_NEAR_END_POWER = 0.12
"""Against the power of the whole echo. Less may be the loudspeaker's distortion."""
_UNKNOWN_VOICE_MARGIN = 1000.0
"""Of a head's own voice only the average is known, and its peaks are far over that."""
_NEAR_END_SHARE = 0.35
_HANN = np.hanning(FRAME_SAMPLES).astype(np.float32)
_BINS = slice(4, 124)
_BANDS = 10
_UNKNOWN_VOICE = np.ones(_BINS.stop - _BINS.start)


class EchoCanceller:
    """Removes the robot's voice from every channel. Tell `playback` what the robot plays."""

    def __init__(self, channels: int) -> None:
        self.playback = Playback()
        self._channels = [_Channel() for _ in range(channels)]
        self._played = np.zeros((DELAY_FRAMES, len(_UNKNOWN_VOICE)))
        """Spectra, the latest first."""
        self._margin = _MARGIN
        self._lines = 0

    def clean(self, frame: Samples) -> tuple[Samples, list[bool]]:
        """The frame without the echo, and for each row whether it held nothing else."""
        if self._lines != self.playback.lines:
            self._lines = self.playback.lines
            for channel in self._channels:
                channel.filter.new_line()
        if self.playback.is_unknown:
            self._margin = _UNKNOWN_VOICE_MARGIN
        played = self.playback.next_frame()
        spectrum = _UNKNOWN_VOICE if self.playback.is_unknown else _spectrum(played)
        self._played = np.vstack([spectrum, self._played[:-1]])
        cleaned, is_echo = [], []
        for channel, captured in zip(self._channels, frame, strict=True):
            captured, cancelled = channel.canceller.process(captured, played)
            residual = channel.filter.subtract(captured, played)
            is_speech = channel.detector.is_near_end(captured, residual, self._played, self._margin)
            speech = captured if residual is None else residual
            cleaned.append(speech if is_speech else cancelled)
            is_echo.append(not is_speech)
        return np.array(cleaned), is_echo


class _Channel:
    def __init__(self) -> None:
        self.canceller, self.filter = _WebRtcCanceller(), EchoFilter()
        self.detector = _DoubleTalkDetector()


class _DoubleTalkDetector:
    """Tells a learner's speech from echo, by the echo's delay and power in one microphone."""

    def __init__(self) -> None:
        self._correlation = np.zeros(DELAY_FRAMES)
        self._reverb = self._late_reverb = np.zeros_like(_UNKNOWN_VOICE)
        self._echo_gains, self._residual_gains = _Gains(), _Gains()

    def is_near_end(
        self, captured: Samples, residual: Samples | None, played: Spectra, margin: float
    ) -> bool:
        """`residual` is what the filter has left of `captured`, if it could predict the echo."""
        delay = int(self._correlation.argmax())
        arriving = played[max(0, delay - _JITTER_FRAMES) : delay + _JITTER_FRAMES + 1].max(axis=0)
        self._reverb = np.maximum(self._reverb * _REVERB_DECAY, arriving)
        self._late_reverb = np.maximum(self._late_reverb * _LATE_REVERB_DECAY, arriving)
        if max(self._reverb.sum(), played.sum()) < _AUDIBLE_POWER:
            return True
        spectrum, gains = _spectrum(captured), self._echo_gains.by_bin()
        limit = margin * gains * _with_floor(self._reverb)
        if self._echo_gains.are_known and _exceeds(spectrum, limit):
            return True
        remaining = None if residual is None else _spectrum(residual)
        if remaining is not None and self._residual_gains.are_known:
            source, residual_gains = _with_floor(self._late_reverb), self._residual_gains.by_bin()
            limit = source * np.maximum(_RESIDUAL_MARGIN * residual_gains, _MOVED_MARGIN * gains)
            if _exceeds(remaining, limit, _MIN_NEAR_END_POWER * float(gains @ source)):
                return True
        if played.sum() > _SPEAKING_POWER:
            correlation = np.sqrt(played) @ np.sqrt(spectrum)
            correlation /= np.sqrt(played.sum(axis=1) * spectrum.sum() + 1e-12)
            self._correlation += correlation - self._correlation / _MEMORY_FRAMES
            self._echo_gains.learn(spectrum, arriving)
            if remaining is not None:
                self._residual_gains.learn(remaining, arriving)
        return False


class _Gains:
    """Of power, by band, from the loudspeaker to the microphone, over the last few seconds."""

    def __init__(self) -> None:
        self._bands = np.zeros((_MEMORY_FRAMES, 2, _BANDS))
        self._frames = 0

    @property
    def are_known(self) -> bool:
        return self._frames >= _LEARNING_FRAMES

    def learn(self, captured: Spectra, played: Spectra) -> None:
        both = np.reshape([captured, played], (2, _BANDS, -1))
        self._bands[self._frames % _MEMORY_FRAMES] = both.sum(axis=2)
        self._frames += 1

    def by_bin(self) -> Spectra:
        captured, played = self._bands.sum(axis=0)
        gains = captured / (played + 1e-3 * played.mean() + 1e-12)
        return np.repeat(gains, len(_UNKNOWN_VOICE) // _BANDS)


def _with_floor(spectrum: Spectra) -> Spectra:
    return np.asarray(spectrum + 1e-3 * spectrum.mean())


def _exceeds(spectrum: Spectra, limit: Spectra, least_power: float = 0.0) -> bool:
    needed = max(_NEAR_END_SHARE * spectrum.sum(), least_power)
    return bool(spectrum[spectrum > limit].sum() > needed)


class _WebRtcCanceller:
    """Adapts frames to WebRTC's blocks, at the cost of one block's delay."""

    def __init__(self) -> None:
        self._processor = AudioProcessor(sample_rate=RATE_HZ, echo_cancellation=True)
        self._waiting = np.zeros((2, 0), np.float32)
        self._ready = np.zeros((2, _BLOCK_SAMPLES), np.float32)

    def process(self, captured: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The same stretch as it was captured, and cancelled."""
        waiting = np.hstack([self._waiting, [captured, played]])
        count = waiting.shape[1] // _BLOCK_SAMPLES * _BLOCK_SAMPLES
        blocks, self._waiting = waiting[:, :count], waiting[:, count:]
        ready = np.hstack([self._ready, [blocks[0], self._processor.process(*blocks)]])
        self._ready = ready[:, FRAME_SAMPLES:]
        return ready[0, :FRAME_SAMPLES], ready[1, :FRAME_SAMPLES]


def _spectrum(samples: Samples) -> Spectra:
    return np.abs(np.fft.rfft(samples * _HANN)[_BINS]).astype(np.float64) ** 2
