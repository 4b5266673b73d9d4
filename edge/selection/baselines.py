"""The study's methods that learn nothing from the wizard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edge.decisions import Role, Selector, Situation
from edge.selection.repertoire import Repertoire

Fit: TypeAlias = Callable[[str, Sequence[str]], NDArray[np.float32]]
"""The next-sentence score of each of some lines after a text."""

_NEXT_RANK = 1e-9
_LONG_ON_OFFER = 4


class Uniform:
    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        return np.full(len(situation.options), 1 / len(situation.options))


@dataclass(frozen=True)
class Predefined:
    """Fixed pairs: each line has its likeliest follower, and static lines are passed over."""

    repertoire: Repertoire
    table: Selector

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        said = [name for name in situation.said_ids if name not in self.repertoire.static_ids]
        chances = self.table.probabilities(Situation(said, situation.options, _LONG_ON_OFFER))
        is_static = np.array([option.role >= Role.STATIC for option in situation.options])
        return _best_first(np.argsort(np.argsort(is_static - chances, kind="stable")) * -1)


@dataclass(frozen=True)
class NextSentence:
    """The line that best follows on the learner's words, or else on the robot's last line."""

    repertoire: Repertoire
    fit: Fit
    after_learner: bool

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        texts = self.repertoire.texts
        last = texts.get(situation.said_ids[-1], "") if situation.said_ids else ""
        if not (before := situation.transcript.text if self.after_learner else last):
            return Uniform().probabilities(situation)
        lines = [last if o.role is Role.REPEAT else texts.get(o.id, "") for o in situation.options]
        return _best_first(self.fit(before, lines))


def _best_first(scores: ArrayLike) -> NDArray[np.float64]:
    """A draw gives the best option, and the others still keep their order."""
    _, ranks = np.unique(-np.asarray(scores), return_inverse=True)
    weights = _NEXT_RANK**ranks
    return np.asarray(weights / weights.sum())
