"""Small networks that score lines from a situation's hashed features."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.selection.features import BUCKETS, HISTORY_BUCKETS, FeatureBag

UNKNOWN = -1


@dataclass(frozen=True)
class NetworkEnsemble:
    """Each has one rectified hidden layer, and their scores are averaged."""

    line_ids: Sequence[str]
    buckets: NDArray[np.int64]
    """The feature buckets that were seen in training, ascending."""
    inputs: NDArray[np.float32]
    """By network, bucket and hidden unit."""
    outputs: NDArray[np.float32]
    """By network, line and hidden unit."""

    @cached_property
    def _lines(self) -> dict[str, int]:
        return {line_id: number for number, line_id in enumerate(self.line_ids)}

    @cached_property
    def _rows(self) -> NDArray[np.int32]:
        return rows_of(self.buckets)

    def scores(self, bag: FeatureBag, line_ids: Sequence[str]) -> NDArray[np.float64]:
        """Log odds for each line. A line that was not seen in training gets 0."""
        lines = np.array([self._lines.get(line_id, UNKNOWN) for line_id in line_ids], np.int32)
        return _forward(self.inputs, self.outputs, self._rows[bag.buckets], bag.weights, lines)

    def without_words(self) -> "NetworkEnsemble":
        kept = self.buckets < HISTORY_BUCKETS
        return replace(self, buckets=self.buckets[kept], inputs=self.inputs.compress(kept, axis=1))


def rows_of(buckets: NDArray[np.int64]) -> NDArray[np.int32]:
    """For every possible bucket, its index in `buckets`, or `UNKNOWN`."""
    rows = np.full(BUCKETS, UNKNOWN, np.int32)
    rows[buckets] = np.arange(len(buckets))
    return rows


@njit(cache=True, nogil=True, fastmath=True)
def _forward(
    inputs: NDArray[np.float32],
    outputs: NDArray[np.float32],
    rows: NDArray[np.int32],
    weights: NDArray[np.float32],
    lines: NDArray[np.int32],
) -> NDArray[np.float64]:
    networks, _, units = inputs.shape
    scores = np.zeros(len(lines))
    for network in range(networks):
        hidden = np.zeros(units, np.float32)
        for feature, row in enumerate(rows):
            if row != UNKNOWN:
                for unit in range(units):
                    hidden[unit] += weights[feature] * inputs[network, row, unit]
        for option, line in enumerate(lines):
            if line != UNKNOWN:
                score = np.float32(0)
                for unit in range(units):
                    score += max(hidden[unit], np.float32(0)) * outputs[network, line, unit]
                scores[option] += score / networks
    return scores
