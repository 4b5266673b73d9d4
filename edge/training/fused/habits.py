"""Fitting a wizard's habits: the likeliest log odds for lines in places, given the offers."""

from collections import defaultdict
from functools import partial

import numpy as np
from numpy.typing import NDArray

from edge.decisions import OptionRole
from edge.selection.habits import Habits, places_of
from edge.training.fused.descent import habit_gradient, minimise
from edge.training.fused.encoding import Encoded, Members, numbered

# How far a leaning may plausibly go, as a variance of log odds, in each of `places_of`. A topic
# line is on offer about once a lesson, so one choice of it must count for much. The static lines
# and the change of topic are standing options, and one "mm" says little about other places.
_TOPIC_VARIANCES = 20.0, 0.5, 0.5, 3.0, 1.0
_STANDING_VARIANCES = 0.3, 3.0, 0.3, 20.0, 1.0
_WIDE_PLACES = 3
_STEPS = 20


class HabitFitter:
    def __init__(self, encoded: Encoded) -> None:
        examples, line_ids = encoded.examples, encoded.line_ids
        self._line_ids, self._offers = line_ids, encoded.offers
        named = list(map(places_of, (e.situation for e in examples), encoded.repertoires))
        numbers = numbered({name for places in named for name in places})
        self._names = list(numbers)
        self._places = np.array([[numbers[name] for name in places] for places in named])
        self._kinds = np.zeros(len(self._names), int)
        self._kinds[self._places] = np.arange(self._places.shape[1])
        standing = {
            o.id for e in examples for o in e.situation.options if o.role != OptionRole.TOPIC
        }
        self._standing = np.flatnonzero([line_id in standing for line_id in line_ids])

    def fit(self, members: Members) -> Habits:
        """A topic line has a cell where it was chosen, and a standing option in every place."""
        offers, line_count, places = self._offers, len(self._line_ids), self._places[members]
        choices = offers.lines[offers.starts[members] + offers.chosen[members]]
        cells = np.union1d(
            places * line_count + choices[:, None],
            np.unique(places)[:, None] * line_count + self._standing,
        )
        cell_places, cell_lines = np.divmod(cells, line_count)
        row_starts = np.searchsorted(cell_places, np.arange(len(self._names) + 1))
        kinds, is_standing = self._kinds[cell_places], np.isin(cell_lines, self._standing)
        variances = np.where(
            is_standing, np.take(_STANDING_VARIANCES, kinds), np.take(_TOPIC_VARIANCES, kinds)
        )

        def gradient(free: NDArray[np.bool_], log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
            misfit = habit_gradient(
                offers, members, self._places, row_starts, cell_lines, log_odds, line_count
            )
            return np.where(free, misfit + log_odds / variances, 0)

        # Wide habits are fitted first, or the narrow ones would explain each choice away.
        is_wide, fitted = is_standing & (kinds < _WIDE_PLACES), np.zeros(len(cells))
        for free in is_wide, ~is_wide:
            fitted = minimise(partial(gradient, free), fitted, _STEPS)
        habits: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for cell in np.flatnonzero(np.abs(fitted) >= 0.01):
            place, line_id = self._names[cell_places[cell]], self._line_ids[cell_lines[cell]]
            habits[place][line_id] = round(float(fitted[cell]), 2)
        return dict(habits)
