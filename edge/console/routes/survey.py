"""The survey on the learners' screen, about the lesson that has just ended and no other."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends
from pydantic import AfterValidator

from edge.console.pages import OpenArchive, State, Translate
from edge.errors import PrataError
from edge.study.survey import NOTE_NAMES, QUESTIONS, answer_note


def _known(question: str) -> str:
    if question not in QUESTIONS:
        raise ValueError("there is no such question")
    return question


def _attend(lesson_id: str, seat: int, state: State, t: Translate) -> None:
    if not state.learners.attend_survey(lesson_id, seat):
        raise PrataError(t("Det går inte att svara längre.", "It is too late to answer."))


Question = Annotated[str, AfterValidator(_known), Body(embed=True)]

router = APIRouter(prefix="/learners/survey/{lesson_id}/{seat}", dependencies=[Depends(_attend)])


@router.post("")
def go_on() -> None:
    """Any tap keeps the survey open."""


@router.put("")
def keep_answer(
    lesson_id: str,
    seat: int,
    question: Question,
    answer: Annotated[Literal[1, 2, 3, 4, 5], Body()],
    archive: OpenArchive,
) -> None:
    archive.annotate(lesson_id, answer_note(seat, question, answer))


@router.delete("")
def take_back(lesson_id: str, seat: int, archive: OpenArchive) -> None:
    """The answers were given under the wrong name."""
    archive.retract(lesson_id, seat, NOTE_NAMES)


@router.post("/aloud")
def read_aloud(question: Question, state: State) -> None:
    """Some learners cannot read yet."""
    if last := state.learners.last:
        state.room.say(QUESTIONS[question], last.plan)


@router.post("/done")
def leave(lesson_id: str, seat: int, state: State) -> None:
    state.learners.attend_survey(lesson_id, seat, is_done=True)
