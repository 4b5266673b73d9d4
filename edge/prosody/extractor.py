"""How a turn was said: its pitch, energy, length, pauses and tempo. docs/speech.md lists them.

They describe the sound, and nothing here or elsewhere infers a feeling from them.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, silence
from edge.prosody.pitch_track import PitchTrack
from edge.prosody.spectrum import contour
from edge.swedish.speech import SYLLABLE

Prosody: TypeAlias = Mapping[str, float]
"""By name. What could not be measured, such as the pitch of a whisper, is left out."""

_ROWS_PER_FRAME = 2
_HOP_SAMPLES = FRAME_SAMPLES // _ROWS_PER_FRAME
_HOP_S = FRAME_S / _ROWS_PER_FRAME
_BATCH_FRAMES = 64
"""So few that their spectra stay in the processor's cache."""
_MAX_GAP_FRAMES = round(10 / FRAME_S)
_SMOOTHING_ROWS = 5
_FINAL_ROWS = round(0.25 / _HOP_S)
_MELODY_SEMITONES = 11.0
_MIN_TURNS_FOR_Z = 3


class ProsodyExtractor:
    """One turn, from its first voiced frame to its last. Each frame is analysed only once.

    One thread may add frames while another measures.
    """

    def __init__(self, pause_s: float | None = None) -> None:
        """`pause_s` is the silence before the turn."""
        self._pause_s = pause_s
        self._gap: deque[Samples] | None = None
        self._unanalysed: deque[Samples] = deque()
        self._voice_frames = self._frames = 0
        self._overlap = silence(_HOP_S)
        self._contours: list[PitchTrack] = []

    @classmethod
    def of(
        cls, mono: Samples, voiced: NDArray[np.bool_], pause_s: float | None = None
    ) -> "ProsodyExtractor":
        extractor = cls(pause_s)
        for frame, is_voice in zip(mono.reshape(-1, FRAME_SAMPLES), voiced.tolist(), strict=True):
            extractor.add(frame, is_voice)
        return extractor

    def add(self, frame: Samples, is_voice: bool) -> None:
        if is_voice:
            frames = [*(self._gap or ()), frame]
            self._unanalysed.extend(frames)
            self._gap = deque(maxlen=_MAX_GAP_FRAMES)
            self._frames += len(frames)
            self._voice_frames += 1
        elif self._gap is not None:
            self._gap.append(frame)

    def measure(self, text: str) -> Prosody:
        """The tempo is that of the syllables in `text`, which is what was recognised."""
        self._analyse()
        if not self._contours:
            return {}
        whole = PitchTrack(*map(np.concatenate, zip(*self._contours, strict=True)))
        duration_s = self._frames * FRAME_S
        return {
            **_pitch(whole),
            **_energy(whole.levels_db),
            "duration_s": duration_s,
            **({} if self._pause_s is None else {"pause_s": self._pause_s}),
            "silence_share": 1 - self._voice_frames / self._frames,
            "tempo_syllables_s": len(SYLLABLE.findall(text)) / duration_s,
        }

    def _analyse(self) -> None:
        while count := min(len(self._unanalysed), _BATCH_FRAMES):
            frames = [self._unanalysed.popleft() for _ in range(count)]
            samples = np.concatenate([self._overlap, *frames])
            self._overlap = samples[-_HOP_SAMPLES:]
            windows = sliding_window_view(samples, FRAME_SAMPLES)[::_HOP_SAMPLES]
            self._contours.append(contour(windows))


def warm_up() -> None:
    """Numba loads its kernels at the first call, which should not be a learner's."""
    ProsodyExtractor.of(silence(FRAME_S), np.ones(1, bool)).measure("")


def _pitch(whole: PitchTrack) -> Prosody:
    rows, tracked_hz, periodicities = whole.pitch()
    if len(rows) < _SMOOTHING_ROWS:
        return {}
    median_hz = np.median(tracked_hz)
    semitones = 12 * np.log2(tracked_hz / median_hz)
    # A creak or a hiss is no part of the melody.
    is_melody = np.abs(semitones) <= max(_MELODY_SEMITONES, np.median(np.abs(semitones)))
    rows, semitones = rows[is_melody], _smoothed(semitones[is_melody])
    pitches_hz = median_hz * 2 ** (semitones / 12)
    return {
        "pitch_max_hz": float(pitches_hz.max()),
        "pitch_mean_hz": float(pitches_hz.mean()),
        "pitch_median_hz": float(median_hz),
        "pitch_range_st": float(np.ptp(semitones)),
        "pitch_final_st": float(semitones[-_SMOOTHING_ROWS:].mean()),
        "pitch_slope_st_s": _final_slope(rows, semitones),
        "periodicity": float(periodicities.mean()),
    }


def _energy(levels_db: NDArray[np.float32]) -> Prosody:
    ordered = np.sort(levels_db)
    return {
        "energy_max_db": float(ordered[-1]),
        "energy_mean_db": float(10 * np.log10(np.mean(10 ** (levels_db / 10)))),
        # Noise and echo fill the dips between syllables, so this tells of the room too.
        "energy_range_db": float(ordered[-1] - ordered[len(ordered) // 10]),
        "energy_slope_db_s": _final_slope(np.arange(len(levels_db)), levels_db.astype(float)),
    }


def _smoothed(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """A running median."""
    windows = sliding_window_view(np.pad(values, _SMOOTHING_ROWS // 2, "reflect"), _SMOOTHING_ROWS)
    return np.sort(windows)[:, _SMOOTHING_ROWS // 2]


def _final_slope(rows: NDArray[np.int64], values: NDArray[np.float64]) -> float:
    """Per second, by least squares."""
    times_s = _HOP_S * (rows[-_FINAL_ROWS:] - rows[-_FINAL_ROWS:].mean())
    return float(times_s @ values[-_FINAL_ROWS:] / (times_s @ times_s + 1e-9))


class _Moments(NamedTuple):
    """Welford's running mean and variance."""

    turns: int = 0
    mean: float = 0.0
    squares: float = 0.0

    def including(self, value: float) -> "_Moments":
        mean = self.mean + (value - self.mean) / (self.turns + 1)
        return _Moments(self.turns + 1, mean, self.squares + (value - self.mean) * (value - mean))


@dataclass(frozen=True)
class SpeakerBaseline:
    """How one learner has spoken so far in this lesson."""

    first: Prosody = field(default_factory=dict)
    previous: Prosody = field(default_factory=dict)
    _moments: Mapping[str, _Moments] = field(default_factory=dict)

    def after(self, raw: Prosody) -> "SpeakerBaseline":
        moments = {name: self._moments.get(name, _Moments()).including(raw[name]) for name in raw}
        return SpeakerBaseline({**raw, **self.first}, raw, {**self._moments, **moments})

    def compare(self, raw: Prosody) -> Prosody:
        """`raw`, with each value's difference from the first and previous turns, and z-score."""
        compared = dict(raw)
        for name, value in raw.items():
            for suffix, earlier in ("vs_first", self.first), ("vs_previous", self.previous):
                if name in earlier:
                    compared[f"{name}_{suffix}"] = value - earlier[name]
            turns, mean, squares = self._moments.get(name, _Moments())
            if turns >= _MIN_TURNS_FOR_Z and squares > 0:
                compared[f"{name}_z"] = (value - mean) / sqrt(squares / (turns - 1))
        return compared
