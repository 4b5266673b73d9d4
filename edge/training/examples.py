"""Choices as they are learned from and replayed, wherever they were logged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from edge.decisions import NEXT_LINE, Decision, Situation
from edge.records.archive import Archive
from edge.records.codes import learner_of
from edge.records.consent import decisions_to_learn_from
from edge.records.record import LessonRecord


@dataclass(frozen=True)
class ChoiceExample:
    lesson_id: str
    entry: int
    """Its number in the record, or its turn's in a log."""
    learner: str
    learners: tuple[str, ...]
    """All who were there, sorted."""
    group: str
    situation: Situation
    chosen: int
    """Among the situation's options."""
    simulated: bool = False

    @property
    def chosen_id(self) -> str:
        return self.situation.options[self.chosen].id


def ids_to_learn_from(archive: Archive) -> list[str]:
    """Of the only lessons that are worth parsing for it, the newest first."""
    seats = archive.all_seats()
    willing = {name for name in seats if any(s.consent.training for s in seats[name].values())}
    return [name for name in reversed(archive.steered_ids()) if name in willing]


def examples_of(record: LessonRecord) -> Iterator[ChoiceExample]:
    """The lines that a wizard chose, as far as consent allows."""
    for number, entry in record.of(Decision):
        for decision in decisions_to_learn_from(replace(record, entries={number: entry})):
            if example := example_of(record, number, decision):
                yield example


def example_of(record: LessonRecord, number: int, decision: Decision) -> ChoiceExample | None:
    """None unless a line on offer was chosen. A seat with no code is a learner of their own."""
    offered = [option.id for option in decision.situation.options]
    if decision.point != NEXT_LINE or decision.chosen_id not in offered:
        return None
    header = record.header
    codes = {n: learner_of(seat.code) or f"{header.id}/{n}" for n, seat in record.seats.items()}
    learners = tuple(sorted(codes.values())) or (header.id,)
    return ChoiceExample(
        header.id,
        number,
        codes.get(decision.seat or 0, learners[0]),
        learners,
        header.strategy.value,
        decision.situation,
        offered.index(decision.chosen_id),
        header.simulated,
    )
