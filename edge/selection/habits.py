"""What a wizard tends to choose in a place, over and above the lesson's priors."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.selection.repertoire import Repertoire

Habits: TypeAlias = Mapping[str, Mapping[str, float]]
"""Log odds by place and line. They hold nothing that a learner has said."""


def places_of(situation: Situation, repertoire: Repertoire) -> tuple[str, ...]:
    """From the widest to the narrowest. A habit may be tied to any of them."""
    before, last = ["", "", *situation.said_ids[-2:]][-2:]
    if situation.repeats:
        before, last = last, "a repeat"
    return (
        "anywhere",
        f"as {repertoire.group}",
        f"after any {repertoire.kinds.get(last, last)}",
        f"as {repertoire.group} after {last}",
        f"after {before} and {last}",
    )


def leanings(habits: Habits, places: Sequence[str], line_ids: Sequence[str]) -> NDArray[np.float64]:
    rows = [habits[place] for place in places if place in habits]
    log_odds = [[row.get(line_id, 0.0) for line_id in line_ids] for row in rows]
    return np.asarray(np.reshape(log_odds, (len(rows), len(line_ids))).sum(axis=0))
