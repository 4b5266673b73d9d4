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

from edge.console.faults import Wordings, reworded
from edge.console.pages import Translator
from edge.errors import PrataError
from edge.language.frequency import rank_of
from edge.lesson.check import MAX_OFFER, MAX_TOPIC_CHANGES, check
from edge.lesson.lesson import Lesson, load_lesson
from edge.lesson.schema import SLOTS, START, Topic
from edge.text import one_line, plain

_MAX_LINES = 500
_SOFT_HYPHEN = "\u00ad"
_NON_JOINER = "\u200c"
"""It is invisible, but part of Persian spelling."""
_MAX_AT_ONCE = MAX_OFFER - MAX_TOPIC_CHANGES
_SLOTS = ", ".join(f"{{{slot}}}" for slot in SLOTS)
# The checker speaks of keys and states in a file.
_REWORDINGS: Wordings = {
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
    "is taken by": (
        "Ämnet har en replik som redan är sparad i ett annat ämne. Se efter under Ämnen.",
        "This topic has a line that is already saved in another. Look under Topics.",
    ),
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
        return b"", [Remark(_about(written, e), reworded(e["msg"], t, _REWORDINGS)) for e in faults]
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
            message, own_places = re.subn(rf"{re.escape(str(file))}:\d+", topic.id, str(error))
            told = reworded(message, t, _REWORDINGS) if own_places else reworded(message, t)
            return b"", [Remark("", told)]
    topic = lesson.topics[topic.id]
    line_at = {place: line_id for line_id, place in lesson.places.items()}
    findings = check(replace(lesson, topics={topic.id: topic}), rank_of)
    remarks = [
        Remark(line_at[f.place], reworded(f.message, t, _REWORDINGS), f.advice) for f in findings
    ]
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
        return [_tidied(each) for each in value if each != ""]  # as after a last comma
    if isinstance(value, str):
        return _NON_JOINER.join(map(one_line, value.replace(_SOFT_HYPHEN, "").split(_NON_JOINER)))
    return value
