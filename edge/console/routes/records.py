"""Past lessons: search, export, erasure, confirming the date, training, and the handout."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing
from functools import partial
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import AwareDatetime, BaseModel, Field

from edge.console import background, jobs
from edge.console.limits import MAX_EXPORTS
from edge.console.pages import RequestError, State, page
from edge.console.start_form import TypedText
from edge.console.state import ConsoleState, TrainingJob
from edge.errors import PrataError
from edge.handout.recorded import RecordedText
from edge.handout.sheet import handout
from edge.records.archive import LessonQuery
from edge.records.database import is_read_only
from edge.records.export import export_name
from edge.records.faults import explained
from edge.records.record import LOST_CODE
from edge.records.retention import MAX_STEP_S, as_datetime
from edge.runtime import erasing
from edge.selection import selector_store
from edge.selection.selector_store import SelectorStore

_LESSONS_PER_PAGE = 25
_MEDIA_TYPES = {"jsonl": "application/jsonl", "csv": "text/csv", "zip": "application/zip"}

Skip = Annotated[int, Field(ge=0, le=10**9)]

router = APIRouter(prefix="/records")


class Query(BaseModel):
    """It is posted, so that no code stays in a browser's history."""

    text: TypedText = ""
    day: AwareDatetime | None = None
    skip: Skip = 0


@router.get("")
def index(request: Request, state: State, skip: Skip = 0) -> Response:
    return _listing(request, state, LessonQuery(), skip)


@router.post("/search")
def search(request: Request, state: State, query: Query) -> str:
    """The page's HTML."""
    listing = _listing(request, state, LessonQuery(query.text, query.day), query.skip)
    return bytes(listing.body).decode()


def _listing(request: Request, state: ConsoleState, search: LessonQuery, skip: int) -> Response:
    """A page that has been emptied gives way to the last one."""
    archive = state.archive()
    count = archive.count(search)
    if skip >= count:
        skip = max(count - 1, 0) // _LESSONS_PER_PAGE * _LESSONS_PER_PAGE
    lessons = archive.latest(_LESSONS_PER_PAGE, skip, search)
    withheld = archive.withheld_by_doubt(header.id for header, _ in lessons)
    health = archive.health()
    return page(
        request,
        "records.html",
        lessons=lessons,
        withheld=withheld,
        skip=skip,
        count=count,
        per_page=_LESSONS_PER_PAGE,
        has_any=bool(count or archive.count()),
        keep_days=state.defaults.keep_days,
        health=health,
        is_writable=not is_read_only(archive.path),
        lost_code=LOST_CODE,
        clock=as_datetime(health.calendar.clock_s),
        today=as_datetime(health.calendar.today_s),
        max_step_s=MAX_STEP_S,
    )


@router.get("/date")
def expiring(today: AwareDatetime, state: State) -> int:
    """How many lessons confirming it would delete."""
    return state.archive().expiring(today)


@router.post("/date")
def confirm_date(today: Annotated[AwareDatetime, Body(embed=True)], state: State) -> int:
    """It is the date of the teacher's own device, so a wrong clock cannot be confirmed."""
    deleted = state.archive().confirm_date(today)
    SelectorStore(state.workspace).expire()
    return deleted


@router.get("/model")
def model(state: State) -> selector_store.SelectorStatus | None:
    """The trained model that lessons use, which outlasts a restart."""
    (selectors := SelectorStore(state.workspace)).expire_if_possible()
    return selectors.status()


async def _until_sent(state: State) -> AsyncIterator[AsyncExitStack]:
    """Each export is a process, which ends when its download does."""
    if state.exports >= MAX_EXPORTS:
        raise RequestError(
            f"{MAX_EXPORTS} exporter pågår redan. Vänta, eller avbryt en av dem.",
            f"{MAX_EXPORTS} exports are under way already. Wait, or cancel one of them.",
        )
    state.exports += 1
    try:
        async with AsyncExitStack() as stack:
            yield stack
    finally:
        state.exports -= 1


@router.get("/export.{suffix}")
async def export(
    suffix: Literal["jsonl", "csv", "zip"],
    until_sent: Annotated[AsyncExitStack, Depends(_until_sent)],
    state: State,
    lesson: str | None = None,
) -> Response:
    """An early failure is told. A later one breaks the download off, so it is taken for no file."""

    def checked_name() -> str:
        (archive := state.archive()).check(lesson)
        return export_name(archive, lesson, suffix)

    name = await run_in_threadpool(checked_name)
    rest = background.written_by(partial(jobs.export, state.workspace, lesson, suffix))
    first = await anext(await until_sent.enter_async_context(aclosing(rest)))

    async def chunks() -> AsyncIterator[bytes]:
        yield first
        async for chunk in rest:
            yield chunk

    disposition = {"Content-Disposition": f'attachment; filename="{quote(name)}"'}
    return StreamingResponse(chunks(), headers=disposition, media_type=_MEDIA_TYPES[suffix])


@router.post("/train")
async def train(state: State) -> None:
    """The outcome is kept in the console's state, where every tab finds it."""
    if state.status.is_busy:
        raise RequestError("Avsluta lektionen först.", "End the lesson first.")
    if not state.training.running:
        state.training, ended = TrainingJob(running=True), TrainingJob()
        try:
            lesson = await run_in_threadpool(state.lesson)
            ended = TrainingJob(
                outcome=await background.result_of(partial(jobs.train, state.workspace, lesson))
            )
        except PrataError as error:
            ended = TrainingJob(problem=explained(error))
        finally:
            state.training = ended


@router.post("/erase")
def erase(
    code: Annotated[TypedText, Body(embed=True, min_length=1)], state: State
) -> erasing.Erased:
    """From the records, the models and the console's own memory."""
    state.learners.forget(code)  # whatever becomes of the records
    erased = erasing.erase(state.workspace, code)
    state.learners.follow_records()
    if erased.model_versions:
        state.training = TrainingJob()
    return erased


@router.get("/{lesson_id}")  # last, since it takes any path
def printable_handout(request: Request, lesson_id: str, state: State) -> Response:
    """It is made from memory only if the disk could not keep the lesson."""
    live = state.status.lesson
    if live and live.id == lesson_id and live.unrecorded and live.finished:
        text, started = RecordedText.of_entries(live.own_entries), None
    else:
        record = state.archive().lesson(lesson_id)
        text = RecordedText.of_record(record, state.activities.text_today)
        started = record.header.started
    return page(
        request, "handout.html", sheet=handout(text), started=started, is_restored=text.is_restored
    )
