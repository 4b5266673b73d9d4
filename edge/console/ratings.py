"""The rating page: a lesson on record, replayed turn by turn for a rater."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, StrictInt

from edge.console import aside, jobs
from edge.console.pages import AtDesk, Translate, Typed, page
from edge.errors import PrataError
from edge.records.archive import Archive
from edge.study import rating
from edge.study.rating import Sheet, Task

router = APIRouter(prefix="/records/{lesson_id}/ratings")


class Work(BaseModel):
    rater: Typed
    task: Task


class Answer(Work):
    entry: int
    name: str
    value: StrictInt | Typed
    error: str = ""


@router.get("")
def screen(request: Request, lesson_id: str) -> Response:
    return page(request, "ratings.html", header=Archive().header(lesson_id))


@router.post("/sheet")
async def open_sheet(lesson_id: str, work: Work, desk: AtDesk, t: Translate) -> Sheet:
    rater = rating.rater_named(work.rater)
    if desk.room.board.view.is_busy:  # Replaying the methods would slow the robot down.
        raise PrataError(
            t("En lektion pågår. Bedöm efteråt.", "A lesson is going on. Rate once it is over.")
        )
    lesson = await run_in_threadpool(desk.lesson)
    if work.task is Task.RATE:
        await aside.result_of(partial(jobs.settle_choices, lesson_id, lesson))
    return await run_in_threadpool(
        lambda: rating.sheet(Archive().lesson(lesson_id), lesson, work.task, rater)
    )


@router.put("/answer")
def keep_answer(lesson_id: str, answer: Answer, desk: AtDesk) -> None:
    archive, rater = Archive(), rating.rater_named(answer.rater)
    asked = rating.sheet(archive.lesson(lesson_id), desk.lesson(), answer.task, rater)
    notes = rating.notes_for(asked, rater, answer.entry, answer.name, answer.value, answer.error)
    archive.annotate(lesson_id, *notes)


@router.get("/sound/{entry}")
def sound(lesson_id: str, entry: Annotated[int, Path(ge=0, lt=1 << 31)]) -> Response:
    if not (flac := Archive().flac(lesson_id, entry)):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return Response(flac, media_type="audio/flac")
