"""What the sound of a voice tells, apart from its words."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples
from edge.speech.contour import Contour, strongest_periods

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

_HOP_SAMPLES = RATE_HZ // 100
_SYLLABLE_HOPS, _FADING_HOPS = 20, 3
_MIN_RANGE_SEMITONES, _MAX_SEMITONES = 2.0, 9.0
_OCTAVE_COST = 0.05
"""A signal repeats at twice its period too, so the shorter period wins a near tie."""
_AUDIBLE_DB = 25.0
_MAX_DROP_DB = 12.0
_BAND_EDGES_HZ = 70, 350, 650, 1000, 1400, 1900, 2500, 3500
_SAME_SOUND = 0.96
_HELD_HOPS = 27


def is_open_vowel(frame: Samples) -> bool:
    """A cough has no pitch and "mm" no upper formants. A word has both, within a syllable."""
    power = _power(frame[None])
    nasal = power[0, (_BINS_HZ > 70) & (_BINS_HZ <= _NASAL_HZ)].sum()
    oral = power[0, (_BINS_HZ > _NASAL_HZ) & (_BINS_HZ < _VOWEL_TOP_HZ)].sum()
    is_open = oral > nasal * 10 ** (_MIN_OPENNESS_DB / 10)
    return bool(is_open and _periodicity(power).max() >= _VOICED_PERIODICITY)


class Ending(NamedTuple):
    """How the last syllable sounds, against the rest of the speech. Zeros are neutral.

    How the very last sound dies away is left out. It would tell spliced pauses from real endings,
    but not a learner's real pauses.
    """

    fall: float = 0.0
    """Of the pitch, in spans of the speaker's own range, from -1 to 1."""
    peak_db: float = 0.0
    """Over the loud parts."""
    level_db: float = 0.0
    """Over the median."""
    creak: float = 0.0
    """The periodicity that the voice has lost."""


def ending(speech: Samples) -> Ending:
    """`speech` stops a moment after the voice does."""
    _, levels_db, periodicity, audible, voiced = _analyse(speech)
    if len(voiced) <= _SYLLABLE_HOPS:
        return Ending()
    semitones = -12 * np.log2(_LAGS[periodicity.argmax(axis=1)][voiced])
    semitones -= np.median(semitones)
    semitones -= 12 * np.sign(semitones) * (np.abs(semitones) > _MAX_SEMITONES)  # a slipped octave
    low, high = np.percentile(semitones, [10, 90])
    fall = -np.median(semitones[-_SYLLABLE_HOPS // 2 :]) / max(high - low, _MIN_RANGE_SEMITONES)
    last_db, clarity = levels_db[voiced[-_SYLLABLE_HOPS:]], periodicity[audible].max(axis=1)
    return Ending(
        float(np.clip(fall, -1, 1)),
        float(np.clip(last_db.max() - np.percentile(levels_db, 90), -_MAX_DROP_DB, 0)),
        max(float(np.median(last_db) - np.median(levels_db[voiced])), -_MAX_DROP_DB),
        float(clarity.mean() - clarity[-_SYLLABLE_HOPS:].mean()),
    )


def hesitates(speech: Samples) -> bool:
    """Whether it ends on a held vowel: "eeeh", or a word drawn out. Whisper writes neither."""
    power, *_, voiced = _analyse(speech[-RATE_HZ:])
    last = voiced[-_HELD_HOPS - _FADING_HOPS : -_FADING_HOPS]
    if len(last) < _HELD_HOPS or last[-1] - last[0] >= _HELD_HOPS:
        return False
    bands = np.add.reduceat(power[last], np.searchsorted(_BINS_HZ, _BAND_EDGES_HZ), axis=1)[:, :-1]
    shapes = np.sqrt(bands / bands.sum(axis=1, keepdims=True))
    return bool((shapes @ shapes[len(shapes) // 2]).min() >= _SAME_SOUND)


def contour(windows: Samples) -> Contour:
    """Of rows of one frame's length."""
    power = _power(windows)
    return Contour(
        _levels_db(power) - _FULL_SCALE_DB, *strongest_periods(_periodicity(power), _LAGS[0])
    )


class _Analysis(NamedTuple):
    """A row for every 10 ms."""

    power: NDArray[np.float32]
    levels_db: NDArray[np.float32]
    periodicity: NDArray[np.float64]
    audible: NDArray[np.bool_]
    voiced: NDArray[np.int64]
    """The rows that have a pitch."""


def _analyse(speech: Samples) -> _Analysis:
    padded = np.pad(speech, (max(0, FRAME_SAMPLES - len(speech)), 0))
    power = _power(sliding_window_view(padded, FRAME_SAMPLES)[::_HOP_SAMPLES])
    levels_db = _levels_db(power)
    periodicity = _periodicity(power) - _OCTAVE_COST * np.log2(_LAGS / _LAGS[0])
    is_audible = levels_db > np.percentile(levels_db, 90) - _AUDIBLE_DB
    voiced = np.flatnonzero(is_audible & (periodicity.max(axis=1) >= _VOICED_PERIODICITY))
    return _Analysis(power, levels_db, periodicity, is_audible, voiced)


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
