"""Keeping the robot's own voice out of what it hears.

WebRTC's canceller removes a loudspeaker's echo well, but mutes a learner who talks over a loud
echo, or on a headset that has none. So each frame is first compared, frequency by frequency, with
how loud the echo could be: as it was heard, and again with the predicted echo subtracted. One with
much above that is the learner's. Any other is no voice, and goes through the canceller.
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
_RING_DECAY = 10 ** (-80 * FRAME_S / 10)
"""Of power, in a frame: a room whose sound falls 60 dB in 0.75 s."""
_LINGER_DECAY = 10 ** (-60 * FRAME_S / 10)
"""What the filter leaves is the room's late sound, which dies away more slowly."""
_LEARNING_FRAMES = round(1.2 / FRAME_S)
_MEMORY_FRAMES = round(6 / FRAME_S)
_AUDIBLE_POWER, _SPEAKING_POWER = 1e-4, 0.1
_MARGIN = 16.0
_LEFT_MARGIN = 32.0
_MOVED_MARGIN = 1.6
"""Whoever moves in the room brings back much of the echo that the filter had taken out."""
_FAINTEST_LEARNER = 0.12
"""Against the power of the whole echo. Less may be the loudspeaker's distortion."""
_UNKNOWN_VOICE_MARGIN = 1000.0
"""Of a head's own voice only the average is known, and its peaks are far over that."""
_LEARNERS_SHARE = 0.35
_HANN = np.hanning(FRAME_SAMPLES).astype(np.float32)
_BINS = slice(4, 124)
_BANDS = 10
_UNKNOWN_VOICE = np.ones(_BINS.stop - _BINS.start)


class EchoCanceller:
    def __init__(self, channels: int) -> None:
        self.playback = Playback()
        self._rows = [_Row() for _ in range(channels)]
        self._played = np.zeros((DELAY_FRAMES, len(_UNKNOWN_VOICE)))
        """Spectra, the latest first."""
        self._margin = _MARGIN
        self._lines = 0

    def clean(self, frame: Samples) -> tuple[Samples, list[bool]]:
        """The frame without the echo, and for each row whether it held nothing else."""
        if self._lines != self.playback.lines:
            self._lines = self.playback.lines
            for row in self._rows:
                row.filter.new_line()
        if self.playback.is_unknown:
            self._margin = _UNKNOWN_VOICE_MARGIN
        played = self.playback.next_frame()
        spectrum = _UNKNOWN_VOICE if self.playback.is_unknown else _spectrum(played)
        self._played = np.vstack([spectrum, self._played[:-1]])
        rows = [self._clean_row(*each, played) for each in zip(self._rows, frame, strict=True)]
        return np.array([samples for samples, _ in rows]), [is_echo for _, is_echo in rows]

    def _clean_row(self, row: "_Row", heard: Samples, played: Samples) -> tuple[Samples, bool]:
        heard, cancelled = row.canceller.process(heard, played)
        left = row.filter.subtract(heard, played)
        if row.path.holds_more_than_echo(heard, left, self._played, self._margin):
            return heard if left is None else left, False
        return cancelled, True


class _Row:
    def __init__(self) -> None:
        self.canceller, self.filter, self.path = _Canceller(), EchoFilter(), _EchoPath()


class _EchoPath:
    """How late and how loud the robot comes back in one microphone. Phase plays no part."""

    def __init__(self) -> None:
        self._likeness = np.zeros(DELAY_FRAMES)
        self._ringing = self._lingering = np.zeros_like(_UNKNOWN_VOICE)
        self._whole, self._left = _Gains(), _Gains()

    def holds_more_than_echo(
        self, heard: Samples, left: Samples | None, played: Spectra, margin: float
    ) -> bool:
        """`left` is what the filter has left of `heard`, if it could predict the echo."""
        delay = int(self._likeness.argmax())
        arriving = played[max(0, delay - _JITTER_FRAMES) : delay + _JITTER_FRAMES + 1].max(axis=0)
        self._ringing = np.maximum(self._ringing * _RING_DECAY, arriving)
        self._lingering = np.maximum(self._lingering * _LINGER_DECAY, arriving)
        if max(self._ringing.sum(), played.sum()) < _AUDIBLE_POWER:
            return True
        whole, gains = _spectrum(heard), self._whole.by_bin()
        if self._whole.are_known and _stands_out(whole, margin * gains * _spread(self._ringing)):
            return True
        remains = None if left is None else _spectrum(left)
        if remains is not None and self._left.are_known:
            source = _spread(self._lingering)
            limit = source * np.maximum(_LEFT_MARGIN * self._left.by_bin(), _MOVED_MARGIN * gains)
            if _stands_out(remains, limit, _FAINTEST_LEARNER * float(gains @ source)):
                return True
        if played.sum() > _SPEAKING_POWER:
            likeness = np.sqrt(played) @ np.sqrt(whole)
            likeness /= np.sqrt(played.sum(axis=1) * whole.sum() + 1e-12)
            self._likeness += likeness - self._likeness / _MEMORY_FRAMES
            self._whole.learn(whole, arriving)
            if remains is not None:
                self._left.learn(remains, arriving)
        return False


class _Gains:
    """Of power, by band, from the loudspeaker to the microphone, over the last few seconds."""

    def __init__(self) -> None:
        self._bands = np.zeros((_MEMORY_FRAMES, 2, _BANDS))
        self._frames = 0

    @property
    def are_known(self) -> bool:
        return self._frames >= _LEARNING_FRAMES

    def learn(self, heard: Spectra, played: Spectra) -> None:
        both = np.reshape([heard, played], (2, _BANDS, -1))
        self._bands[self._frames % _MEMORY_FRAMES] = both.sum(axis=2)
        self._frames += 1

    def by_bin(self) -> Spectra:
        heard, played = self._bands.sum(axis=0)
        gains = heard / (played + 1e-3 * played.mean() + 1e-12)
        return np.repeat(gains, len(_UNKNOWN_VOICE) // _BANDS)


def _spread(spectrum: Spectra) -> Spectra:
    return np.asarray(spectrum + 1e-3 * spectrum.mean())


def _stands_out(spectrum: Spectra, limit: Spectra, least_power: float = 0.0) -> bool:
    needed = max(_LEARNERS_SHARE * spectrum.sum(), least_power)
    return bool(spectrum[spectrum > limit].sum() > needed)


class _Canceller:
    """Takes frames, at the cost of one block's delay."""

    def __init__(self) -> None:
        self._processor = AudioProcessor(sample_rate=RATE_HZ, echo_cancellation=True)
        self._waiting = np.zeros((2, 0), np.float32)
        self._ready = np.zeros((2, _BLOCK_SAMPLES), np.float32)

    def process(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The same stretch as it was heard, and cancelled."""
        waiting = np.hstack([self._waiting, [heard, played]])
        count = waiting.shape[1] // _BLOCK_SAMPLES * _BLOCK_SAMPLES
        whole, self._waiting = waiting[:, :count], waiting[:, count:]
        ready = np.hstack([self._ready, [whole[0], self._processor.process(whole[0], whole[1])]])
        self._ready = ready[:, FRAME_SAMPLES:]
        return ready[0, :FRAME_SAMPLES], ready[1, :FRAME_SAMPLES]


def _spectrum(samples: Samples) -> Spectra:
    return np.abs(np.fft.rfft(samples * _HANN)[_BINS]).astype(np.float64) ** 2
