"""What is known of the lines before any wizard has chosen among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from edge.events import Strategy
from edge.lesson.lesson import Lesson
from edge.lesson.priors import prior_counts
from edge.lesson.schema import START, Static
from edge.selection.statistical import Statistical
from edge.selection.tables import Table


@dataclass(frozen=True)
class Repertoire:
    group: str
    """A lesson's strategy, or a corpus's task. Each has its own table."""
    texts: Mapping[str, str]
    static_ids: Collection[str]
    priors: Statistical | None = None
    pair_fits: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """`pair_fits[p][f]` is the next-sentence score of line f after line p."""
    kinds: Mapping[str, str] = field(default_factory=dict)
    """Lines of a kind, such as open questions that start a thread, share the wizard's habits."""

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
            line.id: f"{'opener' if state == START else 'follow-up'} {line.asks or 'statement'}"
            for topic in lesson.topics.values()
            for state, lines in topic.states.items()
            for line in lines
        }
        return cls(
            strategy.value,
            texts,
            static_ids,
            Statistical(Table.from_counts(prior_counts(lesson, strategy), static_ids)),
            pair_fits,
            kinds,
        )
