"""Whether a turn is surely its own seat's speech, and nobody else's.

A voice is given to the seat where it is loudest. That is wrong when the gains differ, a microphone
is dead or both carry the same sound, and says nothing of who else can be heard. So each turn is
looked at again as a whole, and any one sign of those puts it in doubt.
"""

from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples
from edge.prosody.spectrum import is_open_vowel
from edge.vad.detector import VOICE_BINS, voice_spectra
from edge.vad.labels import VadLabel

_MEMORY_FRAMES = round(300 / FRAME_S)
_NOISE_WINDOW_S = 10.0
_FLOOR_QUANTILE = 0.15
_DEAD_DB = 15.0
"""A microphone whose floor is this far under the other's does not hear the room."""
_CLEAR_DB = 7.0
"""By which a voice must be louder in its own microphone."""
_COPY_DB = 3.0
"""A copy, however scaled, stands as high over its floor as the original does."""
_OVER_FLOOR_DB = 12.0
_STRETCH_FRAMES = 10
_FAINT_DB = 10.0
_NEAR_DB = 26.0
"""A near voice's peaks, at -25 dB of full scale. It counts until the partner has been heard."""
_REVERB_DECAY = 10 ** (-60 * FRAME_S / 10)
_PARTNER_FRAMES = 2
_MAX_LAG_SAMPLES, _MIN_LAG_SAMPLES = 160, 4
_MIN_PEAK = 0.35


class _Frame(NamedTuple):
    end_s: float
    power: NDArray[np.float32]
    voiced: list[bool]
    interjects: list[bool]
    """The channel holds a voice that the other channel's cannot account for, however faint."""
    echoes: Sequence[bool]
    cross_spectrum: NDArray[np.complex64]


class SeatAttribution:
    """Judges whose speech a turn is, for two seats with a microphone each."""

    def __init__(self) -> None:
        self._frames: deque[_Frame] = deque(maxlen=_MEMORY_FRAMES)
        self._reverb = np.zeros((2, VOICE_BINS.stop - VOICE_BINS.start), np.float32)
        self._voices_db: list[list[float]] = [[], []]
        """By channel, the levels of the turns that were clearly loudest there."""

    def add(
        self,
        end_s: float,
        frame: Samples,
        labels: Sequence[VadLabel],
        echoes: Sequence[bool] | None,
    ) -> None:
        spectra, echoes = voice_spectra(frame)[:, 0], echoes or (False, False)
        bins = np.abs(spectra) ** 2
        self._reverb = np.maximum(bins, self._reverb * _REVERB_DECAY)
        power = bins.sum(axis=1) + 1e-7
        unexplained = (bins * (bins > self._reverb[::-1] / 2)).sum(axis=1)
        voiced = [label is not VadLabel.QUIET for label in labels]
        interjects = [
            not (echoes[channel] or voiced[channel])
            and unexplained[channel] > power[channel] / 3
            and is_open_vowel(frame[channel])
            for channel in (0, 1)
        ]
        cross_spectrum = (spectra[1] * spectra[0].conj()).astype(np.complex64)
        self._frames.append(_Frame(end_s, power, voiced, interjects, echoes, cross_spectrum))

    def is_in_doubt(self, own: int, start_s: float, end_s: float) -> bool:
        """Of the sound between two times, which is all that may be kept of a turn."""
        other = 1 - own
        recent = list(
            takewhile(lambda f: f.end_s > start_s - _NOISE_WINDOW_S, reversed(self._frames))
        )
        turn = [frame for frame in recent if start_s < frame.end_s <= end_s]
        voice = [frame for frame in turn if frame.voiced[own]]
        noise = [frame.power for frame in recent if not (any(frame.voiced) or any(frame.echoes))]
        if not (voice and noise) or end_s - start_s > _MEMORY_FRAMES * FRAME_S:
            return True
        floor = np.quantile(noise, _FLOOR_QUANTILE, axis=0)
        audible = floor[other] * _ratio(_OVER_FLOOR_DB)
        # What is left of the robot's voice in a channel is no measure of what else it hears.
        power = np.array([np.where(frame.echoes, floor, frame.power) for frame in voice])
        if not _is_clearly_loudest(power[:, own], power[:, other], audible):
            return True

        levels_db, is_partner_known = self._voices_db[own], bool(self._voices_db[other])
        levels_db.append(float(10 * np.log10(np.quantile(power[:, own], 0.9))))
        usual_db = max(np.quantile(levels_db, 0.75), -np.inf if is_partner_known else _NEAR_DB)
        lag = _lag_samples([frame.cross_spectrum for frame in voice]) * (other - own)
        over_floor = power.mean(axis=0) / floor
        interjections = sum(f.interjects[other] and f.power[other] > audible for f in turn)

        is_dead = min(floor[other], np.median(power[:, other])) * _ratio(_DEAD_DB) < floor[own]
        is_copy = over_floor[own] < over_floor[other] * _ratio(_COPY_DB)
        is_from_afar = levels_db[-1] < usual_db - _FAINT_DB and lag < _MIN_LAG_SAMPLES
        # Two devices are never in step, so once each has had a voice of its own, the level decides.
        came_from_other = lag <= -_MIN_LAG_SAMPLES and not is_partner_known
        overlaps = any(frame.voiced[other] for frame in turn) or interjections >= _PARTNER_FRAMES
        return bool(is_dead or is_copy or is_from_afar or came_from_other or overlaps)


def _is_clearly_loudest(
    own: NDArray[np.float32], other: NDArray[np.float32], audible: float
) -> bool:
    """As a whole, and in each stretch that the other microphone hears over the room."""
    stretch = np.full(_STRETCH_FRAMES, 1 / _STRETCH_FRAMES)
    here, there = (np.convolve(power, stretch, "valid") for power in (own, other))
    is_unclear = (there > audible) & (here < there * _ratio(_CLEAR_DB))
    return bool(own.sum() >= other.sum() * _ratio(_CLEAR_DB) and not is_unclear.any())


def _lag_samples(cross_spectra: Sequence[NDArray[np.complex64]]) -> int:
    """How much later channel 1 has the sound than channel 0, by GCC-PHAT. 0 if only one has it."""
    summed = np.sum(cross_spectra, axis=0)
    phases = np.zeros(FRAME_SAMPLES // 2 + 1, np.complex64)
    phases[VOICE_BINS] = summed / (np.abs(summed) + 1e-12)
    lags = np.arange(-_MAX_LAG_SAMPLES, _MAX_LAG_SAMPLES + 1)
    correlation = np.abs(np.fft.ifft(phases, FRAME_SAMPLES)[lags]) * FRAME_SAMPLES / len(summed)
    return int(lags[correlation.argmax()]) if correlation.max() >= _MIN_PEAK else 0


def _ratio(db: float) -> float:
    return float(10 ** (db / 10))
