"""What learners take home: the topics, questions and words of a lesson. It says nothing of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from edge.console.pages import AtDesk, page
from edge.dialogue.library.lines import phrase_id
from edge.events import RobotTurn
from edge.lesson.documents import read_document
from edge.lesson.lesson import Lesson
from edge.lesson.roleplay import LIBRARY, PLAY, Play, Say
from edge.lesson.schema import SLOT, Gloss
from edge.records.archive import Archive
from edge.settings import MANNERS, Level
from edge.text import PhraseIndex, words_of

_EXPLAINED = "glossary."

router = APIRouter(prefix="/records")


@dataclass(frozen=True)
class Handout:
    questions: dict[str, list[str]]
    """By the title of their topic."""
    words: dict[str, Gloss]
    """Those that the robot explained, and those of the glossary that it used."""


class _Written(NamedTuple):
    topic: str
    text: str
    easy: str | None
    asks: bool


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


def handout(lesson: Lesson, spoken_ids: Sequence[str], level: Level) -> Handout:
    lines = dict(_of_topics(lesson))
    if phrase_id(Say.GREETING) in spoken_ids:
        play = read_document(LIBRARY / PLAY, Play).content
        lines, lesson = dict(_of_play(play)), replace(lesson, glossary=play.glossary)
    index = PhraseIndex(lesson.headwords.items())
    questions: dict[str, list[str]] = {}
    words = {each.removeprefix(_EXPLAINED) for each in spoken_ids if each.startswith(_EXPLAINED)}
    for line in filter(None, map(lines.get, dict.fromkeys(spoken_ids))):
        text = SLOT.sub("…", (MANNERS[level].easy_wording and line.easy) or line.text)
        questions.setdefault(line.topic, []).extend([text] if line.asks else [])
        words |= {match.value for match in index.find(words_of(text))}
    known = sorted(words & lesson.glossary.keys(), key=_swedish_order)
    return Handout(questions, {word: lesson.glossary[word] for word in known})


def _of_topics(lesson: Lesson) -> Iterator[tuple[str, _Written]]:
    for topic in lesson.topics.values():
        for line in topic.lines:
            yield line.id, _Written(topic.title, line.text, line.easy, bool(line.asks))


def _of_play(play: Play) -> Iterator[tuple[str, _Written]]:
    for name, line in play.lines.items():
        yield phrase_id(name), _Written(play.title, line.text, line.easy, "?" in line.text)


def _swedish_order(word: str) -> str:
    """Unicode has ä before å."""
    return word.lower().translate(str.maketrans("åäé", "äåe"))
