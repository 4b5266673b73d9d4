"""Writing a topic in a form. It is saved as a file among the teacher's own, once it passes."""

import re
import unicodedata
from dataclasses import dataclass
from http import HTTPStatus
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Request, Response

from edge.console.faults import reworded
from edge.console.pages import AtDesk, Translate, page
from edge.console.proofing import Remark, proof
from edge.errors import PrataError
from edge.lesson.documents import read_document
from edge.lesson.lesson import load_lesson, own_topic_files
from edge.lesson.schema import Topic
from edge.settings import own_topics_dir
from edge.store.disk import write_whole
from edge.updates.switching import lesson_folder

_MAX_ID_LETTERS = 40
_saving = Lock()

router = APIRouter(prefix="/topics")


@dataclass(frozen=True)
class Shelf:
    shipped: dict[str, Topic]
    own: dict[str, Topic]
    files: dict[str, Path]
    """Of the own ones."""
    broken: dict[Path, PrataError]
    """Why each cannot be read."""


@dataclass(frozen=True)
class Verdict:
    remarks: list[Remark]
    saved_id: str | None = None


@router.get("")
def index(request: Request, desk: AtDesk, t: Translate) -> Response:
    shelf, are_used, clash = _shelf(), True, None
    try:
        are_used = dict(desk.lesson().topics) == shelf.shipped | shelf.own
    except PrataError as error:
        # A file may be sound by itself, and still not go with the others.
        clash = None if shelf.broken else reworded(error, t)
    broken = {file.name: reworded(problem, t) for file, problem in shelf.broken.items()}
    return page(request, "topics.html", shelf=shelf, are_used=are_used, broken=broken, clash=clash)


@router.get("/edit")
def editor(request: Request, topic: str | None = None) -> Response:
    shelf = _shelf()
    found = (shelf.shipped | shelf.own).get(topic) if topic else None
    if topic and not found:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    written = found.model_dump(mode="json", exclude_defaults=True) if found else None
    return page(request, "topic.html", topic=written)


@router.post("")
def submit(
    topic: Annotated[dict[str, Any], Body()], save: Annotated[bool, Body()], t: Translate
) -> Verdict:
    """A topic with no id is new. Only advice, and no problem, may remain in one that is saved."""
    with _saving:
        shelf = _shelf()
        known = shelf.shipped.keys() | shelf.own.keys()
        stems = {file.stem.lower() for file in own_topic_files()}
        if not isinstance(name := topic.get("id"), str) or name not in known:
            name = _free(_id_for(str(topic.get("title"))), known | stems)
        others = [file for other, file in shelf.files.items() if other != name]
        content, remarks = proof(topic | {"id": name}, lesson_folder(None), others, t)
        if not save or not all(remark.advice for remark in remarks):
            return Verdict(remarks)
        own_topics_dir().mkdir(parents=True, exist_ok=True)
        # A file that was written by hand may have this topic's name, and hold something else.
        unused = own_topics_dir() / f"{_free(name, stems)}.yaml"
        write_whole(shelf.files.get(name, unused), content)
    return Verdict(remarks, name)


@router.delete("")
def remove(file: Annotated[str, Body(embed=True)]) -> None:
    """A shipped topic that it had replaced comes back."""
    for own in own_topic_files():
        if own.name == file:
            own.unlink()


def _shelf() -> Shelf:
    shelf = Shelf(dict(load_lesson(lesson_folder(None)).topics), {}, {}, {})
    for file in own_topic_files():
        try:
            topic = read_document(file, Topic).content
            if topic.id in shelf.own:
                raise PrataError(f"{file} has the id of {shelf.files[topic.id]}; remove one.")
        except PrataError as error:
            shelf.broken[file] = error
        else:
            shelf.own[topic.id], shelf.files[topic.id] = topic, file
    return shelf


def _id_for(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:_MAX_ID_LETTERS] or "eget"


def _free(stem: str, taken: set[str]) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)
