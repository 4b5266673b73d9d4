"""Checking a topic from the form as `prata lesson check` would, in the words of the form."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edge.console.faults import reworded
from edge.console.pages import Translator
from edge.console.remarks import about_field, about_finding, too_many_lines
from edge.errors import PrataError
from edge.language.frequency import rank_of
from edge.lesson.check import check
from edge.lesson.lesson import Lesson, load_lesson
from edge.lesson.schema import MAX_LINES_OF_A_STATE, START, Topic
from edge.text import one_line, plain


@dataclass(frozen=True)
class Remark:
    about: str
    """A line's id, "title", "glossary", or nothing for the whole topic."""
    text: str
    advice: bool = False


def proof(
    written: Mapping[str, Any], lesson_folder: Path, others: Sequence[Path], t: Translator
) -> tuple[bytes, list[Remark]]:
    """The topic as a file, and what was found when that was read along with the rest."""
    try:
        topic = Topic.model_validate(written)
    except ValidationError as error:
        # A list counts as too short when it has nothing but faulty items.
        faults = [e for e in error.errors() if e["type"] != "too_short" or not e["input"]]
        return b"", [Remark(_about(written, e), about_field(e, t)) for e in faults]
    if len(topic.lines) > MAX_LINES_OF_A_STATE:  # in all its states, since the form draws each
        return b"", [Remark("", too_many_lines(t))]
    fields = {"format": topic.format} | topic.model_dump(mode="json", exclude_defaults=True)
    content = yaml.safe_dump(_tidied(fields), allow_unicode=True, sort_keys=False, width=1000)
    with TemporaryDirectory() as folder:
        file = Path(folder) / "topic.yaml"
        file.write_text(content, encoding="utf-8")
        try:
            lesson = load_lesson(lesson_folder, [*others, file])
        except PrataError as error:
            # The file is gone in a moment, so its name would help nobody.
            told = re.sub(rf"{re.escape(str(file))}:\d+", topic.id, str(error))
            return b"", [Remark("", reworded(PrataError(told, error.fault, error.detail), t))]
    topic = lesson.topics[topic.id]
    line_at = {lesson.places[line.id]: line.id for line in topic.lines}
    findings = check(replace(lesson, topics={topic.id: topic}), rank_of)
    remarks = [Remark(line_at[f.place], about_finding(f, t), f.advice) for f in findings]
    return content.encode(), [*remarks, *_surprises(topic, lesson, t)]


def _surprises(topic: Topic, lesson: Lesson, t: Translator) -> Iterator[Remark]:
    """What the robot would pass over in silence."""
    for lines in topic.intros, topic.states[START]:
        if not any(line.neutral for line in lines):
            wording = t(
                "Roboten hoppar över ämnet om den inte vet det som behövs här, t.ex. namnet. "
                "Lägg till en replik som alltid går att säga.",
                "The robot skips the topic unless it knows what is needed here, such as the name. "
                "Add a line that can always be said.",
            )
            yield Remark(lines[0].id, wording, advice=True)
    for word, gloss in topic.glossary.items():
        if not plain(word):
            yield Remark("glossary", t("Ett ord saknas. Skriv det.", "A word is missing. Type it."))
        elif (used := lesson.glossary[word]) != gloss:
            wording = t(
                f"”{word}” förklaras också i ett annat ämne, och det är den som sägs: {used.sv}",
                f"Another topic explains “{word}” too, and that is what is said: {used.sv}",
            )
            yield Remark("glossary", wording, advice=True)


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
    return one_line(str(line.get("id", ""))) if isinstance(line, dict) else ""


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        return {_tidied(key): _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    return one_line(value) if isinstance(value, str) else value
