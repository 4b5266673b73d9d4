"""Wizard logs in memory, and how a lesson's record becomes training examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from edge.decisions import NEXT_LINE, Decision
from edge.records.archive import Archive
from edge.records.codes import learner_of
from edge.records.consent import consenting, decisions_to_learn_from
from edge.records.record import LessonRecord
from edge.selection.selectors import WizardChoice
from edge.training.repair import WizardScore


@dataclass(frozen=True)
class WizardLesson:
    """What a wizard chose in one lesson, or in one dialogue of a corpus."""

    id: str
    simulated: bool
    examples: Sequence[WizardChoice]
    repairs: Sequence[Decision] = ()
    """The decisions at other points than the next line."""
    score: WizardScore = field(default_factory=WizardScore)

    @classmethod
    def of_record(cls, record: LessonRecord) -> "WizardLesson":
        header, examples = record.header, list(examples_of(record))
        repairs = [each for each in decisions_to_learn_from(record) if each.point != NEXT_LINE]
        return cls(header.id, header.simulated, examples, repairs, WizardScore.of(record))


@dataclass(frozen=True)
class WizardLog:
    """The lessons that a selector is trained or tested on. Each has at least one choice."""

    lessons: Sequence[WizardLesson]

    @cached_property
    def examples(self) -> list[WizardChoice]:
        return [example for lesson in self.lessons for example in lesson.examples]

    @property
    def lesson_ids(self) -> set[str]:
        return {lesson.id for lesson in self.lessons}

    @property
    def choice_count(self) -> int:
        return sum(len(lesson.examples) + len(lesson.repairs) for lesson in self.lessons)

    @property
    def simulated(self) -> bool:
        return any(lesson.simulated for lesson in self.lessons)

    def of_people(self) -> "WizardLog":
        """Without the simulated lessons, unless there are no others."""
        return WizardLog([each for each in self.lessons if not each.simulated] or self.lessons)


def ids_to_learn_from(archive: Archive) -> list[str]:
    """The lessons with a wizard and with consent to training, the newest first."""
    seats = archive.all_seats()
    willing = {name for name in seats if consenting(seats[name], "training")}
    return [name for name in reversed(archive.steered_ids()) if name in willing]


def examples_of(record: LessonRecord) -> Iterator[WizardChoice]:
    """The lines that a wizard chose, as far as consent allows."""
    for number, entry in record.of(Decision):
        for decision in decisions_to_learn_from(replace(record, entries={number: entry})):
            if example := example_of(record, number, decision):
                yield example


def example_of(record: LessonRecord, number: int, decision: Decision) -> WizardChoice | None:
    """None unless a line on offer was chosen. A seat with no code is a learner of their own."""
    offered = [option.id for option in decision.situation.options]
    if decision.point != NEXT_LINE or decision.chosen_id not in offered:
        return None
    header = record.header
    codes = {n: learner_of(seat.code) or f"{header.id}/{n}" for n, seat in record.seats.items()}
    learners = tuple(sorted(codes.values())) or (header.id,)
    return WizardChoice(
        header.id,
        number,
        codes.get(decision.seat or 0, learners[0]),
        learners,
        header.strategy.value,
        decision.situation,
        offered.index(decision.chosen_id),
        header.simulated,
    )
