"""The spectrum of a frame of voice: its level, its periods, and whether it is a vowel."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples
from edge.prosody.pitch_track import PitchTrack, strongest_periods

_FFT_SAMPLES = 2 * FRAME_SAMPLES
_HANN = np.hanning(FRAME_SAMPLES).astype(np.float32)
_HANN_CORRELATION = np.fft.irfft(np.abs(np.fft.rfft(_HANN, _FFT_SAMPLES)) ** 2)
_FULL_SCALE_DB = np.float32(10 * np.log10(_HANN_CORRELATION[0] * _FFT_SAMPLES / 2))
_BINS_HZ = np.fft.rfftfreq(_FFT_SAMPLES, 1 / RATE_HZ)
_LAGS = np.arange(RATE_HZ // 450, RATE_HZ // 70)
_VOICED_PERIODICITY = 0.5
# Closed lips leave almost nothing above the first nasal resonance.
_NASAL_HZ, _VOWEL_TOP_HZ = 450, 3500
_VOWEL_BINS = np.searchsorted(_BINS_HZ, _VOWEL_TOP_HZ)
_MIN_OPENNESS_DB = -18.0


def is_open_vowel(frame: Samples) -> bool:
    """A cough has no pitch and "mm" no upper formants. A word has both, within a syllable."""
    power = _power(frame[None])
    nasal = power[0, (_BINS_HZ > 70) & (_BINS_HZ <= _NASAL_HZ)].sum()
    oral = power[0, (_BINS_HZ > _NASAL_HZ) & (_BINS_HZ < _VOWEL_TOP_HZ)].sum()
    is_open = oral > nasal * 10 ** (_MIN_OPENNESS_DB / 10)
    return bool(is_open and _periodicity(power).max() >= _VOICED_PERIODICITY)


def contour(windows: Samples) -> PitchTrack:
    """The level and the pitch candidates of each window, which is one frame long."""
    power = _power(windows)
    return PitchTrack(
        _levels_db(power) - _FULL_SCALE_DB, *strongest_periods(_periodicity(power), _LAGS[0])
    )


def band_powers(windows: Samples, edges_hz: Sequence[float]) -> NDArray[np.float32]:
    return np.add.reduceat(_power(windows), np.searchsorted(_BINS_HZ, edges_hz), axis=1)[:, :-1]


def _levels_db(power: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(10 * np.log10(power[:, :_VOWEL_BINS].sum(axis=1) + 1e-9))


def _power(frames: Samples) -> NDArray[np.float32]:
    centred = frames - frames.mean(axis=1, keepdims=True)
    return np.asarray(np.abs(np.fft.rfft(centred * _HANN, _FFT_SAMPLES)) ** 2)


def _periodicity(power: NDArray[np.float32]) -> NDArray[np.float64]:
    """The autocorrelation at each plausible pitch period, with the window's own taken out."""
    correlation = np.fft.irfft(power)
    normalised = correlation[:, _LAGS[0] : _LAGS[-1] + 1] / (correlation[:, :1] + 1e-12)
    return np.asarray(normalised / (_HANN_CORRELATION[_LAGS] / _HANN_CORRELATION[0]))
