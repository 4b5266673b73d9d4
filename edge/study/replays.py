"""Which of the wizard's lessons the methods learn from, when there are more than time allows."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from edge.records.record import LessonRecord

MAX_TURNS = 2000
"""The study had 1,700. Training five times over on many more would make a report slow."""


def latest(newest_first: "Iterable[LessonRecord]", max_turns: int) -> "Iterator[LessonRecord]":
    from edge.training.examples import examples_of  # late, for the sake of `prata --help`

    for record in newest_first:
        if max_turns <= 0:
            return
        if turns := sum(1 for _ in examples_of(record)):
            max_turns -= turns
            yield record
