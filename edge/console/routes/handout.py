"""The printable page of a lesson's topics, questions and words."""

from fastapi import APIRouter, Request, Response

from edge.console.pages import State, page
from edge.handout.recorded import RecordedText
from edge.handout.sheet import handout
from edge.records.archive import open_archive

router = APIRouter(prefix="/records")


@router.get("/{lesson_id}")
def printable(request: Request, lesson_id: str, state: State) -> Response:
    """It is made from memory only if the disk could not keep the lesson."""
    live = state.room.status.current.lesson
    if live and live.id == lesson_id and live.unrecorded and live.finished:
        text, started = RecordedText.of_entries(live.own_entries), None
    else:
        record = open_archive(state.workspace).lesson(lesson_id)
        text = RecordedText.of_record(record, state.activities.text_today)
        started = record.header.started
    return page(
        request, "handout.html", sheet=handout(text), started=started, is_restored=text.is_restored
    )
