"""The study's scales, and the names under which a rater's work is kept as notes.

A line is rated, not a method: the rater cannot know who chose it, and a line that several methods
chose is rated once. The notes on a decision say which method chose which line.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import median_high, median_low
from typing import NamedTuple
from zlib import crc32

from edge.decisions import Decider, Decision
from edge.enums import Named
from edge.errors import PrataError
from edge.records.record import LessonRecord


class Scale(Named):
    UNDERSTANDABILITY = "understandability"
    ADEQUACY = "adequacy"
    ERROR = "error"


CHOICE = "choice"
WIZARD, MANUAL = "wizard", "manual"
"""Methods that are people: who steered the lesson, and who chose later from its transcript."""
ALL = "all"
"""The strategies together."""
LIVE = ", live"
"""Ends the name of the method that led a lesson, which met other turns than those replayed."""

UNDERSTANDABILITY = (
    "incomprehensible",
    "partly understandable",
    "interpretable",
    "fully understandable",
)
ADEQUACY = "inadequate", "acceptable", "equally good", "the best line"
LEVELS = range(4)
MEDIAN = "Several raters count as their median, with a fixed lot between two middle ratings."
ERRORS = {
    "repetition": "Repetition",
    "ignored_question": "Ignore user question",
    "unclear_relation": "Unclear relation",
    "lack_of_information": "Lack of information",
    "contradiction": "Contradiction",
    "common_sense": "Violation of common sense",
    "topic_change": "Topic-change error",
    "social": "Social error",
}
"""The gravest first, which is the one to pick where several fit."""


class RatedItem(NamedTuple):
    """A learner's turn, or one of the lines that might have followed it."""

    lesson: str
    turn: int | str
    line: str = ""


class Rating(NamedTuple):
    scale: Scale
    item: RatedItem
    rater: str
    value: int | str


class MethodChoice(NamedTuple):
    strategy: str
    method: str
    item: RatedItem
    as_wizard: bool | None
    """Whether a wizard chose the same line in the lesson. None if no wizard chose."""


def note_name(kind: str, subject: str = "") -> str:
    """The subject of a rating is a line's id, and that of a choice is a method."""
    return f"{kind}:{subject}" if subject else str(kind)


def ratings_in(record: LessonRecord) -> Iterator[Rating]:
    scales = {scale.value: scale for scale in Scale}
    for note in record.notes:
        kind, _, line = note.name.partition(":")
        if kind in scales and note.value != "":
            if note.value not in (ERRORS if kind == Scale.ERROR else LEVELS):
                raise PrataError(
                    f"Lesson {record.header.id}, entry {note.entry}: {str(note.value)[:40]} is not "
                    f"on the scale of {kind}; rate it again, or export the lesson again."
                )
            value = note.value if isinstance(note.value, str) else int(note.value)
            yield Rating(
                scales[kind], RatedItem(record.header.id, note.entry, line), note.author, value
            )


def median_ratings(ratings: Iterable[Rating], scale: Scale) -> dict[RatedItem, int]:
    """Each item's median. A fixed lot picks between two middle ratings, to avoid a bias."""
    given = defaultdict(list)
    for rating in ratings:
        if rating.scale is scale:
            given[rating.item].append(int(rating.value))
    by_lot = median_low, median_high
    return {item: by_lot[crc32(repr(tuple(item)).encode()) % 2](own) for item, own in given.items()}


def choices_in(record: LessonRecord) -> Iterator[MethodChoice]:
    for note in record.notes:
        kind, _, method = note.name.partition(":")
        if kind == CHOICE and isinstance(decision := record.entries.get(note.entry), Decision):
            item = RatedItem(record.header.id, note.entry, str(note.value))
            as_wizard = note.value == decision.chosen_id if decision.by is Decider.WIZARD else None
            yield MethodChoice(record.header.strategy.value, method, item, as_wizard)
