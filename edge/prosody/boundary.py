"""What the sound before a pause tells of whether the speaker has finished."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples
from edge.prosody.pitch_track import AUDIBLE_DB
from edge.prosody.spectrum import band_powers, contour

_HOP_SAMPLES = RATE_HZ // 100
_SYLLABLE_HOPS, _FADING_HOPS, _HELD_HOPS = 20, 3, 27
_MIN_RANGE_SEMITONES, _MAX_SEMITONES = 2.0, 9.0
_MAX_DROP_DB = 12.0
_BAND_EDGES_HZ = 70, 350, 650, 1000, 1400, 1900, 2500, 3500
_SAME_SOUND = 0.96


class BoundaryCues(NamedTuple):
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
    """The periodicity that the voice has lost, in tenths."""


def boundary_cues(speech: Samples) -> BoundaryCues:
    """`speech` stops a moment after the voice does."""
    melody = contour(_windows(speech))
    voiced, pitches_hz, _ = melody.pitch()
    if len(voiced) <= _SYLLABLE_HOPS:
        return BoundaryCues()
    semitones = 12 * np.log2(pitches_hz / np.median(pitches_hz))
    semitones -= 12 * np.sign(semitones) * (np.abs(semitones) > _MAX_SEMITONES)  # a slipped octave
    low, high = np.percentile(semitones, [10, 90])
    fall = -np.median(semitones[-_SYLLABLE_HOPS // 2 :]) / max(high - low, _MIN_RANGE_SEMITONES)
    loud_db, voice_db = np.percentile(melody.levels_db, 90), melody.levels_db[voiced]
    last_db = voice_db[-_SYLLABLE_HOPS:]
    periodicity = melody.strengths[melody.levels_db > loud_db - AUDIBLE_DB].max(axis=1).clip(0)
    return BoundaryCues(
        float(np.clip(fall, -1, 1)),
        float(np.clip(last_db.max() - loud_db, -_MAX_DROP_DB, 0)),
        max(float(np.median(last_db) - np.median(voice_db)), -_MAX_DROP_DB),
        10 * float(periodicity.mean() - periodicity[-_SYLLABLE_HOPS:].mean()),
    )


def hesitates(speech: Samples) -> bool:
    """Whether it ends on a held vowel: "eeeh", or a word drawn out. Whisper writes neither."""
    windows = _windows(speech[-RATE_HZ:])
    last = contour(windows).pitch()[0][-_HELD_HOPS - _FADING_HOPS : -_FADING_HOPS]
    if len(last) < _HELD_HOPS or last[-1] - last[0] >= _HELD_HOPS:
        return False
    bands = band_powers(windows[last], _BAND_EDGES_HZ)
    shapes = np.sqrt(bands / bands.sum(axis=1, keepdims=True))
    return bool((shapes @ shapes[len(shapes) // 2]).min() >= _SAME_SOUND)


def _windows(speech: Samples) -> Samples:
    padded = np.pad(speech, (max(0, FRAME_SAMPLES - len(speech)), 0))
    return sliding_window_view(padded, FRAME_SAMPLES)[::_HOP_SAMPLES]
