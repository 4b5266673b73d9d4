"""Checking a topic from the form as `prata lesson check` would, in the words of the form."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edge.errors import PrataError
from edge.language.frequency import rank_of
from edge.lesson.check import MAX_OFFER, MAX_TOPIC_CHANGES, check
from edge.lesson.lesson import load_lesson
from edge.lesson.schema import SLOTS, Topic
from edge.text import one_line

Translator: TypeAlias = Callable[[str, str], str]

_MAX_LINES = 500
_MAX_AT_ONCE = MAX_OFFER - MAX_TOPIC_CHANGES
_SLOTS = ", ".join(f"{{{slot}}}" for slot in SLOTS)
# The checker speaks of keys and states in a file. Any other message is shown as it is.
_REWORDINGS = {
    "has no line as": (
        "Lägg till en följdreplik som passar vad deltagaren än svarar. Roboten hör ofta fel.",
        "Add a follow-up that fits whatever the learner answers. The robot often mishears.",
    ),
    "is no yes/no question": (
        "Repliken väntar på ja eller nej, men den före är ingen ja/nej-fråga.",
        "This line waits for a yes or a no, but the one before it is no yes/no question.",
    ),
    "opens a thread": (
        "En första replik kan inte bygga på ett svar. Gör den till en följdreplik.",
        "An opening line cannot build on an answer. Make it a follow-up.",
    ),
    "can be on offer": (
        f"Högst {_MAX_AT_ONCE} repliker per roll får plats här. Gör några till följdrepliker.",
        f"At most {_MAX_AT_ONCE} lines for each role fit here. Make some of them follow-ups.",
    ),
    "can never be said": (
        "Roboten kommer aldrig hit. Ge repliken samma roll som den före.",
        "The robot never gets here. Give this line the same role as the one before it.",
    ),
    "the robot will not wait": (
        "Det ser ut som en fråga. Välj en sorts fråga, så väntar roboten på svar.",
        "This looks like a question. Choose a kind of question, and the robot will wait.",
    ),
    "has no `easy`": (
        "Skriv gärna en lättare version, för den som inte förstår.",
        "An easier wording would help a learner who does not understand.",
    ),
    "has no `answer`": (
        "Skriv gärna vad roboten svarar på ”och du?”.",
        "You may add what the robot answers to “och du?”.",
    ),
    "has (.*); reword": (
        r"Ovanliga ord: \1. Byt ut dem, eller förklara dem i ordlistan.",
        r"Uncommon words: \1. Replace them, or explain them in the glossary.",
    ),
    "Field required|at least 1 character": (
        "Här saknas en text. Skriv en, eller ta bort raden.",
        "A text is missing here. Write one, or remove the row.",
    ),
    "at least 1 item|opens in a state": (
        "Ämnet behöver en inledning och minst en replik.",
        "A topic needs an introduction and at least one line.",
    ),
    r"at most (\d+) characters": (r"Texten får ha högst \1 tecken.", r"At most \1 letters fit."),
    "there is no slot|a brace has no partner": (
        f"Inom klamrar får det bara stå {_SLOTS}.",
        f"Only these may stand in braces: {_SLOTS}.",
    ),
    "cannot hold a slot": ("Här går det inte att ha klamrar.", "This text cannot hold braces."),
}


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
        return b"", [Remark(_about(written, e), _reworded(e["msg"], t)) for e in faults]
    if len(topic.lines) > _MAX_LINES:
        swedish = f"Ett ämne får ha högst {_MAX_LINES} repliker. Dela upp det."
        return b"", [Remark("", t(swedish, f"A topic may have {_MAX_LINES} lines. Split it."))]
    fields = {"format": topic.format} | topic.model_dump(mode="json", exclude_defaults=True)
    content = yaml.safe_dump(_tidied(fields), allow_unicode=True, sort_keys=False, width=1000)
    with TemporaryDirectory() as folder:
        file = Path(folder) / "topic.yaml"
        file.write_text(content, encoding="utf-8")
        try:
            lesson = load_lesson(lesson_folder, [*others, file])
        except PrataError as error:
            return b"", [Remark("", re.sub(rf"{re.escape(str(file))}:\d+", topic.id, str(error)))]
    line_at = {place: line_id for line_id, place in lesson.places.items()}
    findings = check(replace(lesson, topics={topic.id: lesson.topics[topic.id]}), rank_of)
    remarks = [Remark(line_at[f.place], _reworded(f.message, t), f.advice) for f in findings]
    return content.encode(), remarks


def _reworded(message: str, t: Translator) -> str:
    for pattern, wordings in _REWORDINGS.items():
        if found := re.search(pattern, message):
            return found.expand(t(*wordings))
    return message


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
