"""Which of the raters' corrections stands for what a learner said. No rater's name decides it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from rapidfuzz.distance import Levenshtein

from edge.events import LearnerTurn
from edge.records.record import LessonRecord
from edge.text import words_of

IDLE_TURNS = 10
RULE = (
    "A transcript that a rater left as it was recognised counts only if nobody changed it, and "
    f"not if that rater changed none of {IDLE_TURNS} or more in the lesson. Of several changed "
    "versions the one nearest to the others is used, with a fixed lot between equals."
)


class Correction(NamedTuple):
    entry: int
    rater: str
    text: str
    is_change: bool
    """Its words are not the recogniser's."""
    is_used: bool
    """Its words are the turn's reference."""


def corrections_in(record: LessonRecord, raters: Collection[str] = ()) -> list[Correction]:
    """Everyone's. If `raters` are named, only theirs are used, and none of them counts as idle."""
    given = [
        Correction(number, rater, text, words_of(text) != words_of(turn.transcript.text), False)
        for number, texts in record.corrections().items()
        if isinstance(turn := record.entries.get(number), LearnerTurn)
        for rater, text in texts.items()
    ]
    counted = set(raters or _attentive(given))
    versions: dict[int, list[Correction]] = {}
    for each in given:
        if each.rater in counted:
            versions.setdefault(each.entry, []).append(each)
    chosen = {number: _reference(each, record.header.id) for number, each in versions.items()}
    return [
        each._replace(is_used=each.rater in counted and words_of(each.text) == chosen[each.entry])
        for each in given
    ]


def _attentive(given: Sequence[Correction]) -> Iterator[str]:
    changing = {each.rater for each in given if each.is_change}
    turns = Counter(each.rater for each in given)
    return (rater for rater, count in turns.items() if rater in changing or count < IDLE_TURNS)


def _reference(versions: Sequence[Correction], lesson_id: str) -> tuple[str, ...]:
    """A change shows that someone listened, which an unchanged text cannot."""
    texts = [words_of(each.text) for each in [v for v in versions if v.is_change] or versions]

    def remoteness(words: tuple[str, ...]) -> tuple[int, int]:
        lot = crc32(f"{words} {lesson_id} {versions[0].entry}".encode())
        return sum(Levenshtein.distance(words, other) for other in texts), lot

    return min(texts, key=remoteness)
