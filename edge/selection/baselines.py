"""The study's methods that learn nothing from the wizard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edge.decisions import OptionRole, Selector, Situation
from edge.selection.repertoire import Repertoire

NextSentenceScores: TypeAlias = Callable[[str, Sequence[str]], NDArray[np.float32]]
"""The next-sentence score of each of some lines after a text."""

_NEXT_RANK = 1e-9
_LONG_ON_OFFER = 4


class UniformSelector:
    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        return np.full(len(situation.options), 1 / len(situation.options))


@dataclass(frozen=True)
class PredefinedSelector:
    """Fixed pairs: each line has its likeliest follower, and static lines are passed over."""

    repertoire: Repertoire
    table: Selector

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        said = [self.repertoire.last_topic_line(situation)]
        probabilities = self.table.probabilities(Situation(said, situation.options, _LONG_ON_OFFER))
        is_static = np.array([option.role >= OptionRole.STATIC for option in situation.options])
        order = np.argsort(
            is_static - probabilities, kind="stable"
        )  # a tie goes to the first written
        return _best_first(-order.argsort())


@dataclass(frozen=True)
class NextSentenceSelector:
    """The line that best follows on the learner's words, or else on the robot's last line."""

    repertoire: Repertoire
    scores: NextSentenceScores
    after_learner: bool

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        before, lines = sentences_of(situation, self.repertoire, self.after_learner)
        return _best_first(self.scores(before, lines) if before else np.zeros(len(lines)))


def sentences_of(
    situation: Situation, repertoire: Repertoire, after_learner: bool
) -> tuple[str, list[str]]:
    """The text that the next line follows, and each option's text. An unknown text is empty."""
    texts = repertoire.texts
    last = texts.get(situation.said_ids[-1], "") if situation.said_ids else ""
    lines = [
        last if o.role is OptionRole.REPEAT else texts.get(o.id, "") for o in situation.options
    ]
    return situation.transcript.text if after_learner else last, lines


def _best_first(scores: ArrayLike) -> NDArray[np.float64]:
    """Nearly all probability goes to the best option. The others keep their order, for top-k."""
    _, ranks = np.unique(-np.asarray(scores), return_inverse=True)
    weights = _NEXT_RANK**ranks
    return np.asarray(weights / weights.sum())
