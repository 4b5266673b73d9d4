"""What the dialogue manager has the robot do. Times are seconds on the lesson's own clock."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from edge.enums import Named
from edge.events import Outage, Press, Refusal


class TurnKind(Named):
    """What a robot's turn is for."""

    TOPIC = "topic"
    FEEDBACK = "feedback"
    REPEAT = "repeat"
    SLOWER = "slower"
    SIMPLER = "simpler"
    EXPLAIN = "explain"
    ANSWER = "answer"
    PASS = "pass"
    CLARIFY = "clarify"
    CLOSING = "closing"


class EndReason(Named):
    """Why a lesson ended."""

    TIME_IS_UP = "time_is_up"
    OUT_OF_QUESTIONS = "out_of_questions"
    VISITS_OVER = "visits_over"
    """Every learner has been served at the library."""
    GOODBYE = "goodbye"
    """A learner's."""
    STOPPED = "stopped"
    """By a button."""


@dataclass(frozen=True)
class Phrase:
    """One line as it is spoken."""

    id: str
    text: str
    personal: bool = False
    """Holds a name or something that was heard, and so must stay in memory."""
    template: str = field(default="", compare=False)
    """Of a personal line: its wording with the slots unfilled, which a record may always keep."""


def spoken(phrases: Iterable[Phrase]) -> str:
    return " ".join(phrase.text for phrase in phrases)


@dataclass(frozen=True)
class RobotTurn:
    """Say this, and report its end with `RobotFinished` or `RobotCutOff`."""

    at_s: float
    kind: TurnKind
    phrases: tuple[Phrase, ...]
    """Spoken in one breath. The last is the main one, and the others lead up to it."""
    addressee: int | None
    """A seat, or None for everyone."""
    slow: bool = False
    translation: str = ""
    """For the caption."""
    prompted_by_silence: bool = False
    """A question had got no answer in the time allowed."""
    very_slow: bool = False
    """A line that was slow already has been asked for more slowly."""

    @property
    def slowness(self) -> int:
        """In steps from the lesson's pace."""
        return self.slow + self.very_slow

    @property
    def id(self) -> str:
        return self.phrases[-1].id

    @property
    def text(self) -> str:
        return spoken(self.phrases)


@dataclass(frozen=True)
class StopSpeaking:
    at_s: float


@dataclass(frozen=True)
class Listen:
    """Show that the floor is the learners', and look at a seat or at everyone."""

    at_s: float
    seat: int | None


@dataclass(frozen=True)
class Answer:
    """Tell whoever pressed that it was taken, or why not. It comes before what the press does."""

    at_s: float
    press: Press
    refusal: Refusal | None


@dataclass(frozen=True)
class EndTurns:
    """End the learners' turns on the words heard so far, send them, and then send `TurnsEnded`."""

    at_s: float


@dataclass(frozen=True)
class StandBy:
    """A pause begins: drop the learners' turns in progress, and put out the light."""

    at_s: float
    by_outage: bool = False


@dataclass(frozen=True)
class GiveUp:
    """The lesson ends without a farewell."""

    at_s: float
    outage: Outage
    after_s: float = 0.0


Action: TypeAlias = RobotTurn | StopSpeaking | Listen | Answer | EndTurns | StandBy | GiveUp
