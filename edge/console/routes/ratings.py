"""The rating page: a lesson on record, replayed turn by turn for a rater."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import AfterValidator, BaseModel, Field, StrictInt

from edge.console import background, jobs
from edge.console.pages import RequestError, State, page
from edge.console.start_form import TypedText
from edge.console.state import ConsoleState
from edge.study import rating
from edge.study.rating import RatingSheet, RatingTask

MAX_TRANSCRIPT_LETTERS = 4000
MAX_RATER_LETTERS = 40

router = APIRouter(prefix="/records/{lesson_id}/ratings")


class RaterWork(BaseModel):
    rater: Annotated[TypedText, Field(max_length=MAX_RATER_LETTERS), AfterValidator(str.casefold)]
    """The same person, however they type their name."""
    task: RatingTask


class RaterAnswer(RaterWork):
    entry: int
    name: str
    value: StrictInt | Annotated[TypedText, Field(max_length=MAX_TRANSCRIPT_LETTERS)]
    error: str = ""
    seats: frozenset[int] = frozenset()
    """As the page has them. One from before an erasure may still hold the erased name."""


@router.get("")
def screen(request: Request, lesson_id: str, state: State) -> Response:
    return page(request, "ratings.html", header=state.archive().header(lesson_id))


@router.post("/sheet")
async def open_sheet(lesson_id: str, work: RaterWork, state: State) -> RatingSheet:
    _refuse_during_lesson(state)
    is_unsettled = partial(run_in_threadpool, _is_unsettled, lesson_id, state)
    if work.task is RatingTask.RATE and await is_unsettled():
        async with state.settling:
            _refuse_during_lesson(state)
            if await is_unsettled():  # or another rater came first
                lesson = await run_in_threadpool(state.lesson)
                job = partial(jobs.settle_choices, state.workspace, lesson_id, lesson)
                await background.result_of(job)
    return await run_in_threadpool(_sheet, lesson_id, work, state)


@router.put("/answer")
def keep_answer(lesson_id: str, answer: RaterAnswer, state: State) -> None:
    asked = _sheet(lesson_id, answer, state)
    given = answer.entry, answer.name, answer.value, answer.error
    notes = rating.notes_for(asked, answer.rater, *given)
    if not (notes and answer.seats.issubset(asked.seats)):
        raise RequestError(
            "Lektionen har ändrats, och svaret passar inte längre. Ladda om sidan.",
            "The lesson has changed, and the answer no longer fits. Reload the page.",
        )
    state.archive().annotate(lesson_id, *notes)


@router.get("/sound/{entry}")
def sound(lesson_id: str, entry: Annotated[int, Path(ge=0, lt=1 << 31)], state: State) -> Response:
    if not (flac := state.archive().flac(lesson_id, entry)):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return Response(flac, media_type="audio/flac")


def _sheet(lesson_id: str, work: RaterWork, state: ConsoleState) -> RatingSheet:
    if not work.rater:
        raise RequestError("Skriv ditt namn eller din kod.", "Type your name or code.")
    archive = state.archive()
    record, with_sound = archive.lesson(lesson_id), archive.with_sound(lesson_id)
    return rating.sheet(record, state.activities.text_today, with_sound, work.task, work.rater)


def _is_unsettled(lesson_id: str, state: ConsoleState) -> bool:
    return bool(rating.unsettled(state.archive().lesson(lesson_id)))


def _refuse_during_lesson(state: ConsoleState) -> None:
    """Replaying the methods would slow the robot down."""
    if state.status.is_busy:
        raise RequestError(
            "En lektion pågår. Bedöm efteråt.", "A lesson is going on. Rate once it is over."
        )
