"""Fitting a wizard's habits: the likeliest log odds for lines in contexts, given the offers."""

from collections import defaultdict
from functools import partial

import numpy as np
from numpy.typing import NDArray

from edge.decisions import OptionRole
from edge.selection.habits import Habits, contexts_of
from edge.training.fused.descent import habit_gradient, minimise
from edge.training.fused.encoding import EncodedExamples, Indices, numbered

# The prior variance of a habit's log odds, for each of the contexts in `contexts_of`. A topic
# line is on offer about once a lesson, so one choice of it must count for much. The static lines
# and the change of topic are standing options, and one "mm" says little about other contexts.
_TOPIC_VARIANCES = 20.0, 0.5, 0.5, 3.0, 1.0
_STANDING_VARIANCES = 0.3, 3.0, 0.3, 20.0, 1.0
_WIDE_CONTEXTS = 3
_STEPS = 20


class HabitFitter:
    def __init__(self, encoded: EncodedExamples) -> None:
        examples, line_ids = encoded.examples, encoded.line_ids
        self._line_ids, self._offers = line_ids, encoded.offers
        named = list(map(contexts_of, (e.situation for e in examples), encoded.repertoires))
        numbers = numbered({name for contexts in named for name in contexts})
        self._names = list(numbers)
        self._contexts = np.array([[numbers[name] for name in contexts] for contexts in named])
        self._kinds = np.zeros(len(self._names), int)
        self._kinds[self._contexts] = np.arange(self._contexts.shape[1])
        standing = {
            o.id for e in examples for o in e.situation.options if o.role != OptionRole.TOPIC
        }
        self._standing = np.flatnonzero([line_id in standing for line_id in line_ids])

    def fit(self, indices: Indices) -> Habits:
        """A topic line has a cell where it was chosen, and a standing option in each context."""
        offers, line_count, contexts = self._offers, len(self._line_ids), self._contexts[indices]
        choices = offers.lines[offers.starts[indices] + offers.chosen[indices]]
        cells = np.union1d(
            contexts * line_count + choices[:, None],
            np.unique(contexts)[:, None] * line_count + self._standing,
        )
        cell_contexts, cell_lines = np.divmod(cells, line_count)
        row_starts = np.searchsorted(cell_contexts, np.arange(len(self._names) + 1))
        kinds, is_standing = self._kinds[cell_contexts], np.isin(cell_lines, self._standing)
        variances = np.where(
            is_standing, np.take(_STANDING_VARIANCES, kinds), np.take(_TOPIC_VARIANCES, kinds)
        )

        def gradient(free: NDArray[np.bool_], log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
            misfit = habit_gradient(
                offers, indices, self._contexts, row_starts, cell_lines, log_odds, line_count
            )
            return np.where(free, misfit + log_odds / variances, 0)

        # Wide habits are fitted first, or the narrow ones would explain each choice away.
        is_wide, fitted = is_standing & (kinds < _WIDE_CONTEXTS), np.zeros(len(cells))
        for free in is_wide, ~is_wide:
            fitted = minimise(partial(gradient, free), fitted, _STEPS)
        habits: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for cell in np.flatnonzero(np.abs(fitted) >= 0.01):
            context, line_id = self._names[cell_contexts[cell]], self._line_ids[cell_lines[cell]]
            habits[context][line_id] = round(float(fitted[cell]), 2)
        return dict(habits)
