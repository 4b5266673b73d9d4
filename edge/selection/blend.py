"""The tables' choice, shifted by what was heard as far as it can be trusted."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Role, Selector, Situation

_GROUNDED_LOG_ODDS = 3.5
# In a social conversation most orders of lines are fine, so the robot's own last line says little.
_ROBOT_PAIR_WEIGHT = 0.2


class Blend:
    def __init__(self, tables: Selector, pair_fits: Mapping[str, Mapping[str, float]]) -> None:
        """`pair_fits[p][f]` is the next-sentence score of line f after line p."""
        self._tables, self._pair_fits = tables, pair_fits

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        trust = situation.transcript.confidence
        after_robot = self._pair_fits.get(situation.said_ids[-1], {}) if situation.said_ids else {}
        grounded = np.array([option.grounded for option in situation.options])
        heard = _centred(situation.reading.fits, situation) + _GROUNDED_LOG_ODDS * grounded
        shift = trust * heard + (1 - trust) * _ROBOT_PAIR_WEIGHT * _centred(after_robot, situation)
        weights = self._tables.probabilities(situation) * np.exp(shift - shift.max())
        return np.asarray(weights / weights.sum())


def _centred(fits: Mapping[str, float], situation: Situation) -> NDArray[np.float64]:
    """Scores only rank the topic lines against each other. "Mm" suits any answer equally."""
    scores = np.array(
        [fits.get(o.id, np.nan) if o.role < Role.STATIC else np.nan for o in situation.options]
    )
    scored = ~np.isnan(scores)
    return (
        np.where(scored, scores - scores[scored].mean(), 0.0)
        if scored.any()
        else np.zeros(len(scores))
    )
