"""What is known of the lines before any wizard has chosen among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.lesson.lesson import Lesson
from edge.lesson.priors import prior_counts
from edge.lesson.schema import START, Static
from edge.selection.statistical import OPENING, StatisticalSelector, log_probabilities
from edge.selection.tables import TransitionTable
from edge.settings import Strategy

_POSITIONS = {None: "intro", START: "opener"}


@dataclass(frozen=True)
class Repertoire:
    """The lines that a selector chooses among: their texts, kinds and prior probabilities."""

    group: str
    """A lesson's strategy, or a corpus's task. Each has its own table."""
    texts: Mapping[str, str]
    static_ids: Collection[str]
    priors: StatisticalSelector | None = None
    pair_fits: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """`pair_fits[p][f]` is the next-sentence score of line f after line p."""
    kinds: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Each line's place in its thread, and what it asks. Lines of a kind share habits."""

    @classmethod
    def of_lesson(
        cls,
        lesson: Lesson,
        strategy: Strategy,
        texts: Mapping[str, str],
        pair_fits: Mapping[str, Mapping[str, float]],
    ) -> "Repertoire":
        static_ids = {name.value for name in Static}
        kinds = {
            line.id: (_POSITIONS.get(state, "follow-up"), line.asks or "statement")
            for topic in lesson.topics.values()
            for state, lines in [(None, topic.intros), *topic.states.items()]
            for line in lines
        }
        return cls(
            strategy.value,
            texts,
            static_ids,
            StatisticalSelector(
                TransitionTable.from_counts(prior_counts(lesson, strategy), static_ids)
            ),
            pair_fits,
            kinds,
        )

    def last_topic_line(self, situation: Situation) -> str:
        """The last line of the script. A static line such as "mm" does not move the script on."""
        said = reversed(situation.said_ids)
        return next((line_id for line_id in said if line_id not in self.static_ids), OPENING)

    def log_priors(self, situation: Situation) -> NDArray[np.float64]:
        scripted = replace(situation, said_ids=[self.last_topic_line(situation)])
        return log_probabilities(self.priors, scripted)
