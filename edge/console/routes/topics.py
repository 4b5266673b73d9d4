"""Writing a topic in a form. It is saved as a file among the teacher's own, once it passes."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from http import HTTPStatus
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Query, Request, Response

from edge.activities.library.loader import LibraryLoader
from edge.atomic import write_atomically
from edge.console.error_messages import reworded
from edge.console.pages import State, Translate, page
from edge.console.topic_check import Remark, check_topic, parse_topic
from edge.console.topic_messages import about_clash
from edge.errors import PrataError
from edge.lesson.documents import read_document
from edge.lesson.lesson import load_lesson, own_topic_files
from edge.lesson.merging import Fields, as_written, merge
from edge.lesson.mistakes import FileError, Mistake, Place
from edge.lesson.schema import Topic
from edge.text import plain
from edge.workspace import Workspace

_MAX_ID_LETTERS = 40
_MAX_DRAFTS = 64
_BOOKS_ON_A_PAGE = 1000
_saving = Lock()

router = APIRouter(prefix="/topics")
drafts_router = APIRouter(prefix="/drafts/{name}")


@dataclass(frozen=True)
class TopicFiles:
    """The café's topics as shipped or updated, and the teacher's own."""

    shipped: dict[str, Topic]
    own: dict[str, Topic]
    files: dict[str, Path]
    """Of the own ones."""
    broken: dict[Path, PrataError]
    """Why each cannot be read."""

    @property
    def in_use(self) -> dict[str, Topic]:
        return self.shipped | self.own


@dataclass(frozen=True)
class TopicVerdict:
    remarks: list[Remark]
    saved_id: str | None = None


@dataclass(frozen=True)
class EditConflict(TopicVerdict):
    """Someone else has saved the topic since the form was opened, and so nothing was saved."""

    merged: Fields | None = None
    base: Fields | None = None
    """As it is saved now."""


@router.get("")
def index(request: Request, state: State, t: Translate) -> Response:
    topics, are_used, clash = _topic_files(state.workspace), True, None
    try:
        are_used = dict(state.lesson().topics) == topics.in_use
    except PrataError as error:
        # A file may be sound by itself, and still not go with the others.
        clash = None if topics.broken else reworded(error, t)
    broken = {file.name: reworded(problem, t) for file, problem in topics.broken.items()}
    titles = Counter(plain(topic.title) for topic in topics.in_use.values())
    namesakes = {name for name, topic in topics.own.items() if titles[plain(topic.title)] > 1}
    return page(
        request,
        "topics.html",
        topics=topics,
        are_used=are_used,
        broken=broken,
        clash=clash,
        namesakes=namesakes,
    )


@router.get("/catalogue")
def catalogue(request: Request, state: State, first: Annotated[int, Query(ge=0)] = 0) -> Response:
    library = state.activities.loader(LibraryLoader.shipped.name)
    assert isinstance(library, LibraryLoader)
    role_play = library.role_play()
    rows = range(len(role_play.catalogue))[first : first + _BOOKS_ON_A_PAGE]
    return page(request, "catalogue.html", role_play=role_play, rows=rows, step=_BOOKS_ON_A_PAGE)


@router.get("/edit")
def editor(request: Request, state: State, topic: str | None = None) -> Response:
    topics = _topic_files(state.workspace)
    found = topics.in_use.get(topic) if topic else None
    if topic and not found:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    original = topics.shipped.get(topic or "")
    return page(
        request,
        "topic.html",
        topic=as_written(found) if found else None,
        cafe_easy={line.id: line.easy for line in original.lines} if original else {},
    )


@router.post("")
def submit(
    topic: Annotated[dict[str, Any], Body()],
    save: Annotated[bool, Body()],
    state: State,
    t: Translate,
    base: Annotated[Topic | None, Body()] = None,
) -> EditConflict | TopicVerdict:
    """A topic with no id is new, and `base` is what the form began from.

    Only advice, and no problem, may remain in one that is saved.
    """
    with _saving:
        topics = _topic_files(state.workspace)
        known = topics.in_use
        stems = {file.stem.lower() for file in own_topic_files(state.workspace)}
        if not isinstance(name := topic.get("id"), str) or name not in known:
            name = _unused_name(_id_for(str(topic.get("title"))), known.keys() | stems)
        if isinstance(mine := parse_topic(topic | {"id": name}, t), list):
            return TopicVerdict(mine)
        saved, base = known.get(name), base or topics.shipped.get(name)
        if saved and as_written(saved) not in (base and as_written(base), as_written(mine)):
            merged, clashes = merge(base, mine, saved)
            remarks = [Remark(each.about, about_clash(each, t), advice=True) for each in clashes]
            return EditConflict(remarks, merged=merged, base=as_written(saved))
        others = [file for other, file in topics.files.items() if other != name]
        content, remarks = check_topic(mine, saved, state.workspace.lesson_folder(None), others, t)
        if not save or not all(remark.advice for remark in remarks):
            return TopicVerdict(remarks)
        state.workspace.own_topics.mkdir(parents=True, exist_ok=True)
        # A file that was written by hand may have this topic's name, and hold something else.
        unused = state.workspace.own_topics / f"{_unused_name(name, stems)}.yaml"
        write_atomically(topics.files.get(name, unused), content)
    return TopicVerdict(remarks, name)


@router.delete("")
def remove(file: Annotated[str, Body(embed=True)], state: State) -> None:
    """A shipped topic that it had replaced comes back."""
    for own in own_topic_files(state.workspace):
        if own.name == file:
            own.unlink()


@drafts_router.get("")
async def read_draft(name: str, state: State) -> Response:
    """A half-written topic is kept in memory, for a reload or a second tab."""
    return Response(state.drafts.get(name, b"null"), media_type="application/json")


@drafts_router.put("")
async def keep_draft(name: str, request: Request, state: State) -> None:
    """`If-None-Match` is for a page's copy of an old draft, which only a restart has a use for."""
    draft = await request.body()
    if "if-none-match" in request.headers and name in state.drafts:
        return
    state.drafts.pop(name, None)
    state.drafts[name] = draft
    if len(state.drafts) > _MAX_DRAFTS:
        del state.drafts[next(iter(state.drafts))]


def _topic_files(workspace: Workspace) -> TopicFiles:
    topics = TopicFiles(dict(load_lesson(workspace.lesson_folder(None)).topics), {}, {}, {})
    for file in own_topic_files(workspace):
        try:
            topic = read_document(file, Topic).content
            if topic.id in topics.own:
                first = topics.files[topic.id].name
                sentence = f"this has the id of {first}; remove one"
                raise FileError.at(Place(file), Mistake.SAME_TOPIC, sentence, first)
        except PrataError as error:
            topics.broken[file] = error
        else:
            topics.own[topic.id], topics.files[topic.id] = topic, file
    return topics


def _id_for(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:_MAX_ID_LETTERS] or "eget"


def _unused_name(stem: str, taken: set[str]) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)
