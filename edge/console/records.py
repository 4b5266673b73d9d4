"""Past lessons: their printable pages, export, erasing a learner, and training on them."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from edge.console import aside, jobs
from edge.console.desk import Training
from edge.console.limits import MAX_EXPORTS
from edge.console.pages import AtDesk, Translate, page
from edge.errors import PrataError
from edge.records.archive import Archive
from edge.records.faults import explained

_LESSONS_PER_PAGE = 25
_MEDIA_TYPES = {"jsonl": "application/jsonl", "csv": "text/csv", "zip": "application/zip"}

router = APIRouter(prefix="/records")


@router.get("")
def index(
    request: Request, desk: AtDesk, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    lessons = Archive().latest(_LESSONS_PER_PAGE + 1, skip)
    return page(
        request,
        "records.html",
        lessons=lessons[:_LESSONS_PER_PAGE],
        older=skip + _LESSONS_PER_PAGE if lessons[_LESSONS_PER_PAGE:] else None,
        keep_days=desk.defaults.keep_days,
    )


async def _until_sent(desk: AtDesk, t: Translate) -> AsyncIterator[AsyncExitStack]:
    """Each export is a process, which ends when its download does."""
    if desk.exports >= MAX_EXPORTS:
        raise PrataError(
            t(
                f"{MAX_EXPORTS} exporter pågår redan. Vänta, eller avbryt en av dem.",
                f"{MAX_EXPORTS} exports are under way already. Wait, or cancel one of them.",
            )
        )
    desk.exports += 1
    try:
        async with AsyncExitStack() as stack:
            yield stack
    finally:
        desk.exports -= 1


@router.get("/export.{suffix}")
async def export(
    suffix: Literal["jsonl", "csv", "zip"],
    until_sent: Annotated[AsyncExitStack, Depends(_until_sent)],
    lesson: str | None = None,
) -> Response:
    """An early failure is told. A later one breaks the download off, so it is taken for no file."""
    rest = aside.written_by(partial(jobs.export, lesson, suffix))
    first = await anext(await until_sent.enter_async_context(aclosing(rest)))

    async def chunks() -> AsyncIterator[bytes]:
        yield first
        async for chunk in rest:
            yield chunk

    disposition = {"Content-Disposition": f'attachment; filename="prata.{suffix}"'}
    return StreamingResponse(chunks(), headers=disposition, media_type=_MEDIA_TYPES[suffix])


@router.post("/train")
async def train(desk: AtDesk, t: Translate) -> None:
    """The outcome goes on the desk, where every tab finds it, also after a reload."""
    if desk.room.board.view.is_busy:
        raise PrataError(t("Avsluta lektionen först.", "End the lesson first."))
    if not desk.training.running:
        desk.training, ended = Training(running=True), Training()
        try:
            lesson = await run_in_threadpool(desk.lesson)
            ended = Training(outcome=await aside.result_of(partial(jobs.train, lesson)))
        except PrataError as error:
            ended = Training(problem=explained(error))
        finally:
            desk.training = ended
