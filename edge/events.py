"""What the dialogue manager is told. Times are seconds on the lesson's own clock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from edge.enums import Named
from edge.nlu_result import NluResult
from edge.transcript import Transcript


class Mode(Named):
    """Who chooses the robot's lines."""

    WIZARD = "wizard"
    ASSISTED = "assisted"
    """The robot proposes, and a wizard has a moment to overrule it."""
    AUTONOMOUS = "autonomous"


class Button(Named):
    """A button on the teacher's or the learners' screen."""

    AGAIN = "again"
    SLOWER = "slower"
    PASS = "pass"
    STOP = "stop"
    PAUSE = "pause"
    RESUME = "resume"
    SLOW_PACE = "slow_pace"
    """From the next line on, without saying anything again."""
    USUAL_PACE = "usual_pace"
    ACCEPT = "accept"
    """Say what is proposed without waiting."""
    NOTICE = "notice"
    """Tell the learners what is kept, and that a person may be steering."""


class Refusal(Named):
    """Why a press does nothing."""

    DOUBLE = "double"
    """It has been done or queued already, by a first tap or from another device."""
    MOVED_ON = "moved_on"
    """What it was meant for is no longer there."""
    PAUSED = "paused"
    CLOSING = "closing"
    AUTONOMOUS = "autonomous"
    QUEUE_FULL = "queue_full"
    NO_TEXT = "no_text"
    SLOWEST = "slowest"
    NO_LESSON = "no_lesson"


class Outage(Named):
    """Why a lesson cannot go on."""

    HEAD_LOST = "head_lost"
    HEAD_MUTE = "head_mute"
    """It is in reach, and says that it cannot speak."""
    HEAD_FAILS = "head_fails"
    """It claims to be well, but begins no line."""
    MICROPHONES_LOST = "microphones_lost"


class LastLine(Named):
    """What the head's heartbeat says of the robot's last line."""

    SOUNDING = "sounding"
    SAID = "said"
    UNSAID = "unsaid"


@dataclass(frozen=True)
class Tick:
    """Time has passed. The first one opens the conversation."""

    at_s: float


@dataclass(frozen=True)
class LearnerStarted:
    at_s: float
    seat: int
    resumes: bool = False
    """The learner goes on with a turn that had just been taken to be over."""


@dataclass(frozen=True)
class LearnerTurn:
    """A learner has finished speaking: what was heard, and what it means."""

    at_s: float
    """When the turn was judged to be over."""
    seat: int
    start_s: float
    end_s: float
    transcript: Transcript = Transcript()
    nlu: NluResult = NluResult()
    resumed: bool = False
    """It holds, and replaces, this seat's previous turn."""
    prosody: Mapping[str, float] = field(default_factory=dict)
    seat_in_doubt: bool = False
    """It may be, or hold, the partner's speech, so keeping it takes the consent of both."""
    id: int = field(default=0, compare=False)
    """Unique among a lesson's spoken turns, but a resumed one has that of the one it replaces."""

    def replaces(self, earlier: "LearnerTurn") -> bool:
        """Whether it resumes that turn, and so holds it."""
        if self.id:
            return self.id == earlier.id
        # Records keep no ids, but a resumed turn also starts where the one that it holds did.
        return (self.seat, self.start_s) == (earlier.seat, earlier.start_s)


@dataclass(frozen=True)
class LearnerSilent:
    """The sound that began at a seat has ended, and was no turn."""

    at_s: float
    seat: int


@dataclass(frozen=True)
class Backchannel:
    """Show a learner in the middle of a long turn that the robot is following."""

    at_s: float
    seat: int
    aloud: bool


@dataclass(frozen=True)
class RecognitionStatus:
    """Sent often, since a wizard's key waits a little for the words that it answers."""

    at_s: float
    is_busy: bool
    """A learner has paused, and what they said is still being recognised."""


@dataclass(frozen=True)
class TurnsEnded:
    """`EndTurns` has been carried out."""

    at_s: float


@dataclass(frozen=True)
class DeviceStatus:
    """How the head and the microphones are. Until the first, they are taken to be well."""

    at_s: float
    head: Outage | None = None
    is_deaf: bool = False
    """Every microphone has been lost."""
    last_line: LastLine = LastLine.UNSAID
    can_pause: bool = True
    """A recording cannot, so its lesson gives up where another would pause."""


@dataclass(frozen=True)
class RobotStarted:
    """The head has begun to sound."""

    at_s: float


@dataclass(frozen=True)
class RobotCutOff:
    """A fault has stopped the robot's turn before its end."""

    at_s: float
    share_said: float


@dataclass(frozen=True)
class RobotFinished:
    """The robot's last turn was played to its end, or never began."""

    at_s: float
    unheard: bool = False
    """It never began, so it is still to be said."""


@dataclass(frozen=True)
class ButtonPressed:
    at_s: float
    order: Button
    by_learner: bool = False


@dataclass(frozen=True)
class ModeSet:
    at_s: float
    mode: Mode


@dataclass(frozen=True)
class KeyPressed:
    """The wizard has pressed a key of the panel."""

    at_s: float
    key_id: str
    text: str = ""
    """What was typed, for a key that takes text."""


@dataclass(frozen=True)
class KeyWithdrawn:
    """The wizard takes a key out of the queue."""

    at_s: float
    number: int


@dataclass(frozen=True)
class TextDrafted:
    """What stands in the field of a key that takes text, and has not been sent."""

    at_s: float
    key_id: str
    text: str
    is_typing: bool
    """The wizard is still in the field."""


Steering: TypeAlias = ButtonPressed | ModeSet | KeyPressed | KeyWithdrawn | TextDrafted


@dataclass(frozen=True)
class Press:
    """Steering from a person, who waits to learn whether it was taken."""

    steering: Steering
    moment: int | None = None
    """Of the conversation, as they saw it. None is now."""
    answer: Callable[[Refusal | None], object] = lambda _: None

    @property
    def at_s(self) -> float:
        return self.steering.at_s

    def made_at(self, at_s: float) -> "Press":
        return replace(self, steering=replace(self.steering, at_s=at_s))


Speech: TypeAlias = LearnerStarted | LearnerTurn | LearnerSilent
_FromPipeline: TypeAlias = Speech | RecognitionStatus | TurnsEnded
_FromDevices: TypeAlias = DeviceStatus | RobotStarted | RobotCutOff | RobotFinished
Event: TypeAlias = Tick | _FromPipeline | _FromDevices | Press | Steering
