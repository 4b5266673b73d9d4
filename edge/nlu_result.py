"""What a learner's turn means, and the context in which it is understood."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Flag, auto

from edge.enums import Named


class DialogueAct(Named):
    """What a learner's turn is for."""

    STATEMENT = "statement"
    AGAIN = "again"
    SLOWER = "slower"
    NOT_UNDERSTOOD = "not_understood"
    EXPLAIN = "explain"
    PASS = "pass"
    GOODBYE = "goodbye"
    AND_YOU = "and_you"
    QUESTION = "question"


class ActSubtype(Named):
    """What narrows a dialogue act. Each belongs to one act."""

    WAIT = "wait"
    """A statement that is only "vänta lite" or the like, so the answer is still to come."""
    FASTER = "faster"
    """Again, and the slower pace is no longer wanted."""
    YES_NO_QUESTION = "yes_no_question"
    FAREWELL = "farewell"
    """A goodbye in so many words, and not by a hint such as "min buss går snart"."""
    TOPIC_WISH = "topic_wish"
    """A request that names something to talk about, which the lesson may not have."""
    BY_TEACHER = "by_teacher"
    """The teacher passed for the learner, who has thus declined nothing."""


class Polarity(Named):
    YES = "yes"
    NO = "no"
    DONT_KNOW = "dont_know"


class Addressee(Flag):
    """Whom a learner's own words single out."""

    UNSPECIFIED = 0
    PARTNER = auto()
    """The learner names or helps the other learner."""
    ROBOT = auto()


@dataclass(frozen=True)
class RepairSignal:
    """What a learner does about having been misheard."""

    objects: bool = False
    """They say that the robot has got it wrong."""
    corrects: bool = False
    """They say it again, so the turn's words replace the earlier ones."""


@dataclass(frozen=True)
class Entities:
    """What a turn is about. It gives the learner's words away, as a transcript does."""

    affirmed: tuple[str, ...] = ()
    """The words that were heard well and stand in no negated clause."""
    slots: Mapping[str, str] = field(default_factory=dict)
    topic_ids: tuple[str, ...] = ()
    """The topics that the learner touched on."""
    answer_id: str | None = None
    """The line or fact that answers the learner's question."""
    headword: str | None = None
    """The word to explain: its glossary form, or else as it was heard."""


@dataclass(frozen=True)
class NluResult:
    """What the models made of a transcript. The default stands for "nothing is known"."""

    act: DialogueAct = DialogueAct.STATEMENT
    act_probability: float = 1.0
    subtype: ActSubtype | None = None
    polarity: Polarity | None = None
    rises: bool = False
    """The voice ends as a question does."""
    entities: Entities = Entities()
    addressee: Addressee = Addressee.UNSPECIFIED
    repair: RepairSignal = RepairSignal()
    line_scores: Mapping[str, float] = field(default_factory=dict)
    """Next-sentence scores by line id, as log odds, not yet weighted by confidence."""


@dataclass(frozen=True)
class DialogueContext:
    """What the core tells the models, so that they can understand the next turn."""

    line_id: str | None = None
    """The line of the script that is under discussion."""
    said: str = ""
    """The robot's last words."""
    candidate_ids: tuple[str, ...] = ()
    """The lines that may come next."""
    seat: int = 1
    """Whose turn it is."""
    asks: str | None = None
    """The kind of answer that the robot is waiting for: "open" or "yes_no"."""
    expects_word: bool = False
    """The robot has asked which word it should explain."""
    names: Mapping[int, str] = field(default_factory=dict)
    """By seat."""
    wants: str | None = None
    """The slot that the robot's line asks for, such as "country"."""
