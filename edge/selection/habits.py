"""A wizard's habits: a bias for each line in each context, added to the lesson's priors."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import OPENING

Habits: TypeAlias = Mapping[str, Mapping[str, float]]
"""Log odds by context and line. They hold nothing that a learner has said."""


def contexts_of(situation: Situation, repertoire: Repertoire) -> tuple[str, ...]:
    """The contexts that a habit may be tied to. The first three are wide, and the rest narrow."""
    before, last = [OPENING, OPENING, *situation.said_ids[-2:]][-2:]
    if situation.repeats:
        before, last = last, "a repeat"
    position, asks = repertoire.kinds.get(last, (last, last))
    return (
        "anywhere",
        f"after position {position}",
        f"after asking {asks}",
        f"as {repertoire.group} after {last}",
        f"after {before} and {last}",
    )


def habit_log_odds(
    habits: Habits, contexts: Sequence[str], line_ids: Sequence[str]
) -> NDArray[np.float64]:
    rows = [habits[context] for context in contexts if context in habits]
    log_odds = [[row.get(line_id, 0.0) for line_id in line_ids] for row in rows]
    return np.asarray(np.reshape(log_odds, (len(rows), len(line_ids))).sum(axis=0))
