"""All that changes in a café conversation, apart from all that does not."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from edge.activities.cafe.dialogue.exchange import Exchange, Offer
from edge.activities.cafe.dialogue.group import Group
from edge.activities.cafe.dialogue.slots import SlotRepair, SlotState
from edge.decisions import Decision, Selector
from edge.events import LearnerTurn
from edge.lesson.lesson import Lesson
from edge.lesson.schema import START, Purpose, Topic
from edge.settings import Plan


@dataclass(frozen=True)
class CafeSetup:
    """What every fork of a policy shares."""

    lesson: Lesson
    plan: Plan
    selector: Selector
    met: Mapping[str, int]
    repair: SlotRepair | None
    rng: Random
    """A response that is overruled has still drawn from it."""


@dataclass
class ScriptState:
    """Where the conversation stands in the lesson."""

    agenda: list[str]
    topic: Topic | None = None
    node: str = START
    """The topic's state, whose lines may come next."""
    threads: int = 0
    """Opened within this topic."""
    said: set[str] = field(default_factory=set)
    open_to_partner: set[str] = field(default_factory=set)
    """Opening questions that an interviewer may put to the second learner too."""
    skipped: list[tuple[Topic, Offer]] = field(default_factory=list)
    """Openers that were passed over, the earliest first."""
    declined: set[tuple[str, int]] = field(default_factory=set)
    """A line's id, and a seat that it is never put to again."""


@dataclass
class ChoiceHistory:
    """What the selector is told of the conversation so far."""

    said_ids: list[str] = field(default_factory=list)
    turns: list[LearnerTurn] = field(default_factory=list)
    turns_on_offer: int = 0
    """In which a change of topic has been on offer, since the last one."""
    repeats: int = 0
    decisions: list[Decision] = field(default_factory=list)


@dataclass
class CafeState:
    """What a fork of a policy copies."""

    group: Group
    script: ScriptState
    exchange: Exchange = field(init=False)
    history: ChoiceHistory = field(default_factory=ChoiceHistory)
    slots: SlotState = field(default_factory=SlotState)
    phrase_uses: Counter[str] = field(default_factory=Counter)
    clarifying: Purpose | None = None
    """The question of the robot's own that stands in for the script's."""
    wished_for: Topic | None = None
    """A learner has brought it up, and the robot has not got to it yet."""
    next_invitation: int = 0
    next_detour: int = 0
    """Both are counts of lines said, before which there is no other."""
    has_gone_back: bool = False
