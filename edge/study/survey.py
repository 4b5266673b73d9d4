"""The five questions after a lesson, in easy Swedish, and what is made of the answers."""

from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import NamedTuple

from edge.errors import PrataError
from edge.records.record import LessonRecord, Note
from edge.study.data.turns import party_of
from edge.study.scales import note_name

SUCCESS = "said_enough"
"""PARADISE's perceived task completion. The other four make up satisfaction."""
QUESTIONS = {
    "liked": "Var det bra att prata med roboten?",
    "understood_robot": "Förstod du roboten?",
    "was_understood": "Förstod roboten dig?",
    SUCCESS: "Fick du säga det du ville?",
    "again": "Vill du prata med roboten igen?",
}
ANSWERS = {1: "Nej, inte alls", 2: "Nej", 3: "Lite", 4: "Ja", 5: "Ja, verkligen"}
_SURVEY = "survey"
NOTE_NAMES = {note_name(_SURVEY, question): question for question in QUESTIONS}
_MIN_ANSWERS = 3


class Respondent(NamedTuple):
    lesson: str
    party: str
    seat: int
    answers: Mapping[str, float]

    @property
    def satisfaction(self) -> float | None:
        given = [answer for question, answer in self.answers.items() if question != SUCCESS]
        return fmean(given) if len(given) >= _MIN_ANSWERS else None


def answer_note(seat: int, question: str, answer: int) -> Note:
    return Note(note_name(_SURVEY, question), answer, seat=seat)


def respondents_in(record: LessonRecord) -> Iterator[Respondent]:
    notes = [note for note in record.notes if note.name in NOTE_NAMES]
    if odd := [note.value for note in notes if note.value not in ANSWERS]:
        raise PrataError(
            f"Lesson {record.header.id}: {str(odd[0])[:40]} is no answer to the survey; export "
            "the lesson again."
        )
    for seat in record.seats:
        if answers := {NOTE_NAMES[n.name]: float(n.value) for n in notes if n.seat == seat}:
            yield Respondent(record.header.id, party_of(record), seat, answers)
