"""Checking a topic from the form as `prata lesson check` would, in the words of the form."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edge.console.error_messages import reworded
from edge.console.pages import Translator
from edge.console.topic_messages import about_field, about_finding, too_many_lines
from edge.errors import PrataError
from edge.lesson.check import check
from edge.lesson.lesson import Lesson, load_lesson
from edge.lesson.merging import as_written
from edge.lesson.schema import MAX_LINES_OF_A_STATE, START, Topic
from edge.text import one_line, plain


@dataclass(frozen=True)
class Remark:
    about: str
    """A line's id, "title", "glossary", or nothing for the whole topic."""
    text: str
    advice: bool = False


def parse_topic(written: Mapping[str, Any], t: Translator) -> Topic | list[Remark]:
    try:
        topic = Topic.model_validate(_tidied(written))
    except ValidationError as error:
        # A list counts as too short when it has nothing but faulty items.
        faults = [e for e in error.errors() if e["type"] != "too_short" or not e["input"]]
        return [_remark(_tidied(written), fault, t) for fault in faults]
    # In all its states, since the form draws each.
    return topic if len(topic.lines) <= MAX_LINES_OF_A_STATE else [Remark("", too_many_lines(t))]


def check_topic(
    topic: Topic, saved: Topic | None, lesson_folder: Path, others: Sequence[Path], t: Translator
) -> tuple[bytes, list[Remark]]:
    """The topic as a file, and what was found when that was read along with the rest."""
    fields = {"format": topic.format} | as_written(topic)
    content = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1000)
    with TemporaryDirectory() as folder:
        file = Path(folder) / f"{topic.id}.yaml"
        file.write_text(content, encoding="utf-8")
        try:
            lesson = load_lesson(lesson_folder, [*others, file])
        except PrataError as error:
            return b"", [Remark("", reworded(error, t))]
    topic = lesson.topics[topic.id]
    line_at = {lesson.places[line.id]: line.id for line in topic.lines}
    findings = check(replace(lesson, topics={topic.id: topic}))
    remarks = [Remark(line_at[f.place], about_finding(f, t), f.advice) for f in findings]
    return content.encode(), [
        *_namesakes(topic, saved, lesson, t),
        *remarks,
        *_pitfalls(topic, saved, t),
    ]


def _namesakes(
    topic: Topic, saved: Topic | None, lesson: Lesson, t: Translator
) -> Iterator[Remark]:
    """A title that was already saved does not keep the teacher from saving the rest."""
    title = plain(topic.title)
    if any(plain(other.title) == title for other in lesson.topics.values() if other is not topic):
        wording = t(
            f"Ett annat ämne heter också ”{topic.title}”. Ge det här ett eget namn.",
            f"Another topic is called “{topic.title}” too. Give this one a name of its own.",
        )
        yield Remark("title", wording, advice=bool(saved and plain(saved.title) == title))


def _pitfalls(topic: Topic, saved: Topic | None, t: Translator) -> Iterator[Remark]:
    """What passes the check, but would not work as the teacher expects."""
    for lines in topic.intros, topic.states[START]:
        if not any(line.neutral for line in lines):
            wording = t(
                "Roboten hoppar över ämnet om den inte vet det som behövs här, t.ex. namnet. "
                "Lägg till en replik som alltid går att säga.",
                "The robot skips the topic unless it knows what is needed here, such as the name. "
                "Add a line that can always be said.",
            )
            yield Remark(lines[0].id, wording, advice=True)
    before = {line.id: line for line in saved.lines} if saved else {}
    for line in topic.lines:
        old = before.get(line.id, line)
        if line.easy and line.easy == old.easy and plain(line.text) != plain(old.text):
            wording = t(
                f"På kurs A och B säger roboten fortfarande ”{line.easy}” "
                "Ändra även den lättare versionen.",
                f"At levels A and B the robot still says “{line.easy}” "
                "Change the easier wording too.",
            )
            yield Remark(line.id, wording, advice=True)
    if not all(map(plain, topic.glossary)):
        yield Remark("glossary", t("Ett ord saknas. Skriv det.", "A word is missing. Type it."))


def _remark(written: Mapping[str, Any], fault: ErrorDetails, t: Translator) -> Remark:
    match fault["loc"]:
        case ("glossary", str(word), *_) if word:
            return Remark("glossary", f"{word}: {about_field(fault, t)}")
    return Remark(_about(written, fault), about_field(fault, t))


def _about(written: Mapping[str, Any], fault: ErrorDetails) -> str:
    match fault["loc"]:
        case ("title" | "glossary" as part, *_):
            return part
        case ("intros", int(number), *_):
            line = written["intros"][number]
        case ("states", str(state), int(number), *_):
            line = written["states"][state][number]
        case _:
            return ""
    return str(line.get("id", "")) if isinstance(line, dict) else ""


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        return {_tidied(key): _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    return one_line(unicodedata.normalize("NFC", value)) if isinstance(value, str) else value
