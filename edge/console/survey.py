"""The survey on the learners' screen, about the lesson that has just ended and no other."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel

from edge.console.desk import Desk
from edge.console.pages import AtDesk
from edge.errors import PrataError
from edge.records.archive import Archive
from edge.records.record import LessonRecord
from edge.runtime.progress import Live
from edge.study.survey import ANSWERS, QUESTIONS, answer_note, respondents_in

router = APIRouter(prefix="/learners/survey/{lesson_id}")

OPEN_S = 15 * 60
"""After that, whoever is at the screen is more likely to be waiting for the next lesson."""


def _known(question: str) -> str:
    if question not in QUESTIONS:
        raise ValueError("there is no such question")
    return question


class Asked(BaseModel):
    question: Annotated[str, AfterValidator(_known)]


class Answer(Asked):
    seat: int
    answer: Literal[1, 2, 3, 4, 5]


@router.get("")
def survey(lesson_id: str, desk: AtDesk) -> dict[str, object] | None:
    if not (found := _just_held(desk, lesson_id)):
        return None
    live, record, open_s = found
    done = {each.seat for each in respondents_in(record) if len(each.answers) == len(QUESTIONS)}
    names = {seat: each.slots.get("name") for seat, each in enumerate(live.plan.learners, 1)}
    people = [{"seat": seat, "name": names[seat]} for seat in record.seats if seat not in done]
    return {"people": people, "questions": QUESTIONS, "answers": ANSWERS, "open_s": open_s}


@router.put("")
def keep_answer(lesson_id: str, given: Answer, desk: AtDesk) -> None:
    if not (found := _just_held(desk, lesson_id)) or given.seat not in found[1].seats:
        raise PrataError("Det går inte att svara längre.")
    Archive().annotate(lesson_id, answer_note(given.seat, given.question, given.answer))


@router.post("/aloud")
def read_aloud(lesson_id: str, asked: Asked, desk: AtDesk) -> None:
    """Some learners cannot read yet."""
    if found := _just_held(desk, lesson_id):
        desk.room.audition(QUESTIONS[asked.question], found[0].plan)


def _just_held(desk: Desk, lesson_id: str) -> tuple[Live, LessonRecord, float] | None:
    """With the seconds for which its survey stays open."""
    view, archive = desk.room.board.view, Archive()
    if view.is_busy or not (live := view.lesson) or live.id != lesson_id:
        return None
    if not archive.seats(lesson_id):
        return None
    record = archive.lesson(lesson_id)
    open_s = OPEN_S + live.at_s - (archive.now() - record.header.started).total_seconds()
    return (live, record, open_s) if open_s > 0 else None
