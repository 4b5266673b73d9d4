"""Past lessons: their printable pages, export, erasing a learner, and training on them."""

from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from edge.console.desk import Desk, Training
from edge.console.handout import handout
from edge.console.pages import AtDesk, Translate, Typed, page
from edge.console.pairing import console_dir
from edge.errors import PrataError
from edge.events import RobotTurn
from edge.records.archive import Archive
from edge.records.export import write_export
from edge.runtime import erasing

_LESSONS_PER_PAGE = 25
_IN_MEMORY_BYTES, _CHUNK_BYTES = 32 << 20, 1 << 20
_MEDIA_TYPES = {"jsonl": "application/jsonl", "csv": "text/csv", "zip": "application/zip"}

router = APIRouter(prefix="/records")


@router.get("")
def index(request: Request, desk: AtDesk, skip: Annotated[int, Query(ge=0)] = 0) -> Response:
    archive = Archive()
    headers, end = archive.headers()[::-1], skip + _LESSONS_PER_PAGE
    return page(
        request,
        "records.html",
        lessons=[(header, archive.seats(header.id)) for header in headers[skip:end]],
        older=end if end < len(headers) else None,
        keep_days=desk.defaults.keep_days,
    )


@router.get("/export.{suffix}")
def export(suffix: Literal["jsonl", "csv", "zip"], lesson: str | None = None) -> Response:
    """It is made whole before it is sent, so that a failure is told and not taken for a file."""
    archive = Archive()
    records = [archive.lesson(lesson)] if lesson else archive.lessons()
    file = SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=str(console_dir()))  # noqa: SIM115
    write_export(archive, records, suffix, file)

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(lambda: file.read(_CHUNK_BYTES), b"")

    disposition = {"Content-Disposition": f'attachment; filename="prata.{suffix}"'}
    return StreamingResponse(chunks(), headers=disposition, media_type=_MEDIA_TYPES[suffix])


@router.post("/erase")
def erase(code: Annotated[Typed, Body(embed=True, min_length=1)], desk: AtDesk) -> erasing.Erased:
    erased = erasing.erase(code)
    if erased.model_versions:
        desk.training = Training()
    return erased


@router.post("/train")
async def train(desk: AtDesk, t: Translate) -> None:
    """The outcome goes on the desk, where every tab finds it, also after a reload."""
    if desk.room.board.view.is_busy:
        raise PrataError(t("Avsluta lektionen först.", "End the lesson first."))
    if not desk.training.running:
        desk.training, ended = Training(running=True), Training()
        try:
            ended = await run_in_threadpool(_train, desk)
        finally:
            desk.training = ended


@router.get("/{lesson_id}")
def printable(request: Request, lesson_id: str, desk: AtDesk) -> Response:
    """The last lesson's is made from memory, so that a full disk does not take it away."""
    if (live := desk.room.board.view.lesson) and live.id == lesson_id:
        spoken_ids, level, started = live.spoken_ids, live.plan.level, None
    else:
        record = Archive().lesson(lesson_id)
        spoken_ids = tuple(p.id for _, turn in record.of(RobotTurn) for p in turn.phrases)
        level, started = record.header.level, record.header.started
    sheet = handout(desk.lesson(), spoken_ids, level)
    return page(request, "handout.html", sheet=sheet, started=started)


def _train(desk: Desk) -> Training:
    from edge.training.retrain import retrain

    try:
        return Training(outcome=retrain(desk.lesson()))
    except PrataError as error:
        return Training(problem=str(error))
