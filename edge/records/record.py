"""What the record of one lesson holds. serialisation.py has the format of its entries."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias, TypeVar

from pydantic import model_validator

from edge.actions import RobotTurn, StopSpeaking
from edge.decisions import Decision
from edge.events import ButtonPressed, LearnerTurn, ModeSet, RobotFinished
from edge.settings import Consent, Level, Strategy


@dataclass(frozen=True)
class LineText:
    """A line of the lesson at the learners' level, with their names and other slots unfilled."""

    text: str
    topic: str = ""
    """The title of its topic, if it has one."""
    asks: bool = False


@dataclass(frozen=True)
class Meaning:
    sv: str
    en: str = ""
    forms: tuple[str, ...] = ()
    """In which a line may hold the word."""


@dataclass(frozen=True)
class Excerpt:
    """What the lesson's files held just then, of what no earlier excerpt has."""

    at_s: float
    lines: Mapping[str, LineText] = field(default_factory=dict)
    """By id: those that were said or on offer."""
    words: Mapping[str, Meaning] = field(default_factory=dict)
    """Those of the glossary that the robot used or explained."""


Entry: TypeAlias = (
    LearnerTurn
    | RobotTurn
    | RobotFinished
    | StopSpeaking
    | Decision
    | ButtonPressed
    | ModeSet
    | Excerpt
)
SomeEntry = TypeVar("SomeEntry", bound=Entry)

CLIP_MARGIN_S = 0.2
"""Of sound that is kept before and after a turn."""
WHOLE_LESSON = 0
"""The entry number of a note that is about no one entry."""
TRANSCRIPT = "transcript"
"""The name of a note that corrects a learner's turn."""
DAMAGE = "damage"
"""The name of the note that tells what a lesson has lost."""
DATE = "date"
"""The name of the note that tells that a lesson's date is not the day's own."""
LOST_CODE = "(lost)"
"""Stands for a code that was lost to damage."""


@dataclass(frozen=True)
class Seat:
    code: str | None = None
    consent: Consent = Consent()


@dataclass(frozen=True)
class Header:
    id: str
    started: datetime
    title: str
    strategy: Strategy
    level: Level
    versions: Mapping[str, str] = field(default_factory=dict)
    """Of Prata and of each model, by role: "prata", "recogniser", "method", "selector"."""
    simulated: bool = False
    """The learners or the wizard were not people."""
    activity: str = "cafe"
    """An `Activity.name`: "cafe", "library", or that of a user's own."""

    @property
    def followed_strategy(self) -> Strategy | None:
        """Only the café follows one, whichever the plan held."""
        return self.strategy if self.activity == "cafe" else None

    @model_validator(mode="before")
    @classmethod
    def _with_activity(cls, stored: Any) -> Any:
        """0.3.0 did not name it, but only its role-play had a model for "repair"."""
        match stored:
            case {"versions": {"repair": _}}:
                return {"activity": "library", **stored}
        return stored


@dataclass(frozen=True)
class Note:
    """Something added afterwards: a rating, a corrected transcript or an answer to the survey."""

    name: str
    value: str | int | float
    entry: int = WHOLE_LESSON
    seat: int | None = None
    """Whose it is or whom it is about, so that it is erased with them."""
    author: str = ""


@dataclass(frozen=True)
class LessonRecord:
    header: Header
    seats: Mapping[int, Seat]
    """By number. An erased learner's is gone."""
    entries: Mapping[int, Entry]
    """By number from 1, in the order in which they happened. An erasure leaves gaps."""
    notes: tuple[Note, ...] = ()

    def of(self, kind: type[SomeEntry]) -> Iterator[tuple[int, SomeEntry]]:
        return ((n, entry) for n, entry in self.entries.items() if isinstance(entry, kind))

    def corrections(self) -> dict[int, dict[str, str]]:
        """What was really said, by entry number and then by rater, in order of name."""
        found: dict[int, dict[str, str]] = {}
        for note in sorted(self.notes, key=lambda note: (note.entry, note.author)):
            if note.name == TRANSCRIPT:
                found.setdefault(note.entry, {})[note.author] = str(note.value)
        return found
