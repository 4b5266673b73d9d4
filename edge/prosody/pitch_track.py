"""The likeliest path of the pitch through each moment's candidates, by Boersma's method (1993)."""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.audio.signal import RATE_HZ

_CANDIDATES = 4
_LOWEST_HZ = 75
_OCTAVE_COST = 0.03
"""A signal repeats at twice its period too, so the shorter period wins a near tie."""
_VOICELESS_STRENGTH = 0.45
AUDIBLE_DB = 25.0
_JUMP_COST, _VOICING_COST = 0.22, 0.09
"""Praat's, for steps of 16 ms."""


class PitchTrack(NamedTuple):
    """A row for each moment."""

    levels_db: NDArray[np.float32]
    """Against full scale."""
    candidates_hz: NDArray[np.float64]
    strengths: NDArray[np.float64]
    """Of each candidate. A perfectly periodic sound has nearly 1."""

    def pitch(self) -> tuple[NDArray[np.int64], NDArray[np.float64], NDArray[np.float64]]:
        """The rows that have a pitch, that pitch, and its strength."""
        audibility = 10 ** ((self.levels_db - self.levels_db.max() + AUDIBLE_DB) / 20)
        voiceless = _VOICELESS_STRENGTH + 2 * np.maximum(0, 1 - audibility)
        path = _best_path(np.column_stack([self.strengths, voiceless]), np.log2(self.candidates_hz))
        rows = np.flatnonzero(path < _CANDIDATES)
        return rows, self.candidates_hz[rows, path[rows]], self.strengths[rows, path[rows]]


@njit(cache=True, nogil=True)
def strongest_periods(
    periodicity: NDArray[np.float64], first_lag: int
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The frequencies and strengths of the highest peaks in each row of autocorrelations."""
    candidates_hz = np.ones((len(periodicity), _CANDIDATES))
    strengths = -np.ones_like(candidates_hz)
    for row, by_lag in enumerate(periodicity):
        for index in range(1, RATE_HZ // _LOWEST_HZ - first_lag):
            before, peak, after = by_lag[index - 1], by_lag[index], by_lag[index + 1]
            if peak <= max(before, 0) or peak < after:
                continue
            # The top of a parabola through the three, as a period is no whole number of samples.
            lag = first_lag + index + (after - before) / (2 * (2 * peak - before - after))
            strength = min(peak, 1 / peak) - _OCTAVE_COST * np.log2(lag / first_lag)
            weakest = strengths[row].argmin()
            if strength > strengths[row, weakest]:
                candidates_hz[row, weakest], strengths[row, weakest] = RATE_HZ / lag, strength
    return candidates_hz, strengths


@njit(cache=True, nogil=True)
def _best_path(strengths: NDArray[np.float64], octaves: NDArray[np.float64]) -> NDArray[np.int64]:
    """Viterbi's algorithm. The last column of `strengths` stands for having no pitch."""
    totals, came_from = strengths.copy(), np.zeros(strengths.shape, np.int64)
    for row in range(1, len(totals)):
        for now in range(_CANDIDATES + 1):
            best = -np.inf
            for before in range(_CANDIDATES + 1):
                if max(now, before) < _CANDIDATES:
                    cost = _JUMP_COST * abs(octaves[row, now] - octaves[row - 1, before])
                else:
                    cost = _VOICING_COST * (now != before)
                if totals[row - 1, before] - cost > best:
                    best, came_from[row, now] = totals[row - 1, before] - cost, before
            totals[row, now] += best
    path = np.full(len(totals), totals[-1].argmax())
    for row in range(len(totals) - 1, 0, -1):
        path[row - 1] = came_from[row, path[row]]
    return path
