"""What the teacher decides about a lesson."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from edge import DATA_DIR
from edge.enums import Named
from edge.errors import PrataError
from edge.events import Mode

CAFE = DATA_DIR / "lessons" / "cafe"
MAX_SEATS = 2
MAX_LEARNER_LETTERS = 60
"""Of a name, a code, or anything else that the teacher tells of a learner."""
KEEP_DAYS = 180
"""A term."""


class Strategy(Named):
    """The robot's role in the conversation."""

    INTERVIEWER = "interviewer"
    NARRATOR = "narrator"
    FACILITATOR = "facilitator"
    INTERLOCUTOR = "interlocutor"


class Engine(Named):
    WHISPER = "whisper"
    VOSK = "vosk"


class Scoring(Named):
    """The model that scores how well a line follows on the learner's words."""

    TWO_TOWER = "two-tower"
    BERT = "bert"


class Level(Named):
    """The SFI course that the learners attend."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"
    ABOVE = "above"


class Sensitive(Named):
    """Subjects that are off unless the teacher turns them on."""

    FLIGHT = "flight"
    FAMILY = "family"
    RELIGION = "religion"
    HEALTH = "health"
    RESIDENCE = "residence"


@dataclass(frozen=True)
class Manner:
    """How the robot talks to learners at one level."""

    easy_wording: bool
    pace: float
    """Of the voice's own speed."""
    patience: float
    """Multiplies how long a pause may be before the turn is taken to be over."""
    thinking_s: float
    """Silence after a question before the robot helps."""


MANNERS = {
    Level.A: Manner(easy_wording=True, pace=0.75, patience=1.6, thinking_s=12.0),
    Level.B: Manner(easy_wording=True, pace=0.85, patience=1.3, thinking_s=10.0),
    Level.C: Manner(easy_wording=False, pace=0.9, patience=1.0, thinking_s=8.0),
    Level.D: Manner(easy_wording=False, pace=0.95, patience=1.0, thinking_s=7.0),
    Level.ABOVE: Manner(easy_wording=False, pace=1.0, patience=0.8, thinking_s=6.0),
}


@dataclass(frozen=True)
class Consent:
    """What a learner has said yes to. Practice needs none of it."""

    transcripts: bool = False
    audio: bool = False
    training: bool = False

    @property
    def given(self) -> list[str]:
        return [name for name, is_given in vars(self).items() if is_given]


@dataclass(frozen=True)
class Learner:
    slots: Mapping[str, str] = field(default_factory=dict)
    """What the teacher has told, of `edge.swedish.slots.LEARNER_SLOTS`."""
    code: str | None = None
    """A lasting pseudonym, by which the robot remembers which lines they have met."""
    said_as: str | None = None
    """The name, respelt so that the voice says it right."""
    consent: Consent = Consent()

    def __post_init__(self) -> None:
        if self.consent != Consent() and not self.code:
            raise PrataError("Consent cannot be withdrawn without a code; give the learner one.")


@dataclass(frozen=True)
class Plan:
    """One lesson, as the teacher sets it up."""

    learners: tuple[Learner, ...] = (Learner(), Learner())
    """Seat 1 first."""
    strategy: Strategy = Strategy.INTERLOCUTOR
    level: Level = Level.C
    duration_s: float = 15 * 60
    topic_ids: tuple[str, ...] = ()
    """In this order. Empty means all of them, the least familiar first."""
    allowed: frozenset[Sensitive] = frozenset()
    caption_language: str | None = None
    """Glossary translations into this language ("en") are shown with explanations."""
    seed: int | None = None
    mode: Mode = Mode.AUTONOMOUS
    """At the start."""
    patience: float | None = None
    """Takes the place of the level's, for the pause that ends a turn."""
    keep_days: int = KEEP_DAYS
    """How long the lesson's record is kept."""

    @property
    def manner(self) -> Manner:
        return MANNERS[self.level]

    @property
    def seats(self) -> range:
        return range(1, len(self.learners) + 1)
