"""Transition counts from the lesson's own priors, for when no wizard has been logged."""

from edge.lesson.lesson import Lesson
from edge.lesson.schema import START, Purpose
from edge.settings import Strategy

TOPIC_CHANGE = "topic-change"
"""Stands in the tables for a change to any topic, so that they grow only with the lines."""

_OBSERVATIONS_PER_LINE = 10
_TOPIC_CHANGE_PRIOR = 4.0


def prior_counts(lesson: Lesson, strategy: Strategy) -> dict[tuple[str, str], float]:
    """Each line counts as seen a few times, with its followers in proportion to their priors."""
    static_shares = {name.value: line.prior for name, line in lesson.frame.static.items()}
    topic_share = max(1 - sum(static_shares.values()), 0.01)
    priors_after = {line.id: {TOPIC_CHANGE: 1.0} for line in lesson.phrases(Purpose.GREETING)}
    for topic in lesson.topics.values():
        for line in topic.lines:
            priors = {f.id: f.prior for f in topic.states[line.next] if strategy in f.strategies}
            if line.next == START:
                priors[TOPIC_CHANGE] = _TOPIC_CHANGE_PRIOR
            priors_after[line.id] = priors
    counts = {}
    for line_id, priors in priors_after.items():
        total = sum(priors.values()) or 1
        shares = static_shares | {
            name: topic_share * prior / total for name, prior in priors.items()
        }
        counts.update(
            {(line_id, name): _OBSERVATIONS_PER_LINE * share for name, share in shares.items()}
        )
    return counts
