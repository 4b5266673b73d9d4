"""The few words that the recogniser should listen out for in a turn.

A topic's cues, the robot's last line and the wordings of requests are left out. They either
do not help or put words in the learner's mouth.
"""

from collections.abc import Collection, Mapping

from edge.lesson.schema import Vocabulary
from edge.nlu_result import DialogueContext
from edge.text import words_of

MAX_ALTERNATIVES = 1000
"""Among more, no single one is likely enough to overrule the recogniser."""


def expected_words(vocabulary: Vocabulary, context: DialogueContext) -> Mapping[str, float]:
    """The learners' names, and the values of the slot that the robot has asked for."""
    slots = {name: values for name, values in vocabulary if isinstance(values, dict)}
    values = slots.get(context.wants or "", {})
    forms = {
        form: share for value, share in shares(values).items() for form in (value, *values[value])
    }
    return {**forms, **shares(context.names.values())}


def shares(alternatives: Collection[str]) -> Mapping[str, float]:
    """An equal share for each, and at most a half, since even a lone word may not be said."""
    if len(alternatives) > MAX_ALTERNATIVES:
        return {}
    return {text: 1 / max(2, len(alternatives)) for text in alternatives if words_of(text)}
