"""What the sound of a voice tells, apart from its words."""

import numpy as np
from numpy.typing import NDArray

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples

_FFT_SAMPLES = 2 * FRAME_SAMPLES
_HANN = np.hanning(FRAME_SAMPLES).astype(np.float32)
_HANN_CORRELATION = np.fft.irfft(np.abs(np.fft.rfft(_HANN, _FFT_SAMPLES)) ** 2)
_BINS_HZ = np.fft.rfftfreq(_FFT_SAMPLES, 1 / RATE_HZ)
_LAGS = np.arange(RATE_HZ // 450, RATE_HZ // 70)
_VOICED_PERIODICITY = 0.5
# Closed lips leave almost nothing above the first nasal resonance.
_NASAL_HZ, _VOWEL_TOP_HZ = 450, 3500
_MIN_OPENNESS_DB = -15.0


def is_open_vowel(frame: Samples) -> bool:
    """A cough has no pitch and "mm" no upper formants. A word has both, within a syllable."""
    power = _power(frame[None])
    nasal = power[0, (_BINS_HZ > 70) & (_BINS_HZ <= _NASAL_HZ)].sum()
    oral = power[0, (_BINS_HZ > _NASAL_HZ) & (_BINS_HZ < _VOWEL_TOP_HZ)].sum()
    is_open = oral > nasal * 10 ** (_MIN_OPENNESS_DB / 10)
    return bool(is_open and _periodicity(power).max() >= _VOICED_PERIODICITY)


def _power(frames: Samples) -> NDArray[np.float32]:
    centred = frames - frames.mean(axis=1, keepdims=True)
    return np.asarray(np.abs(np.fft.rfft(centred * _HANN, _FFT_SAMPLES)) ** 2)


def _periodicity(power: NDArray[np.float32]) -> NDArray[np.float64]:
    """The autocorrelation at each plausible pitch period, with the window's own taken out."""
    correlation = np.fft.irfft(power)
    normalised = correlation[:, _LAGS] / (correlation[:, :1] + 1e-12)
    return np.asarray(normalised / (_HANN_CORRELATION[_LAGS] / _HANN_CORRELATION[0]))
