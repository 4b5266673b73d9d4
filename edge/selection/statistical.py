"""Choosing as wizards chose after the same line, whatever the learner said."""

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.selection import kernels
from edge.selection.tables import TransitionTable

OPENING = ""
"""Stands for the line before a conversation's first."""
_LEAST_CHANCE = 1e-6


class Statistical:
    def __init__(self, table: TransitionTable) -> None:
        self._index = {line_id: number for number, line_id in enumerate(table.line_ids)}
        self._arrays = table.row_starts, table.followers, table.counts, table.statistics

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        find, unknown = self._index.get, kernels.UNKNOWN_LINE
        return kernels.probabilities(
            *self._arrays,
            find(situation.said_ids[-1] if situation.said_ids else OPENING, unknown),
            np.array([find(option.id, unknown) for option in situation.options], np.int64),
            np.array([option.role for option in situation.options], np.int64),
            situation.turns_on_offer,
            situation.repeats,
        )


def log_chances(table: Statistical | None, situation: Situation) -> NDArray[np.float64]:
    """With no table they are all alike."""
    if table is None:
        return np.zeros(len(situation.options))
    return np.log(np.maximum(table.probabilities(situation), _LEAST_CHANCE))
