"""The vocabulary that the packages share. Times are seconds on the lesson's own clock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, Flag, IntEnum, auto
from statistics import fmean
from typing import TypeAlias


class Named(str, Enum):
    """An enum that prints as its value on every supported Python."""

    def __str__(self) -> str:
        return str(self.value)


class Strategy(Named):
    INTERVIEWER = "interviewer"
    NARRATOR = "narrator"
    FACILITATOR = "facilitator"
    INTERLOCUTOR = "interlocutor"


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


class VadLabel(IntEnum):
    """What one frame of a seat's microphone holds."""

    QUIET = 0
    """Nothing of this learner's voice."""
    MURMUR = 1
    """Their voice, but no open vowel: a consonant, "mm" or a cough."""
    VOWEL = 2


class Polarity(Named):
    YES = "yes"
    NO = "no"
    DONT_KNOW = "dont_know"


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float
    """The probability that the word is right."""


@dataclass(frozen=True)
class Transcript:
    words: tuple[Word, ...] = ()

    @classmethod
    def typed(cls, text: str, confidence: float = 1.0) -> "Transcript":
        return cls(tuple(Word(word, confidence) for word in text.split()))

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def confidence(self) -> float:
        """The expected share of the words that are right."""
        return fmean(word.confidence for word in self.words) if self.words else 0.0


@dataclass(frozen=True)
class DialogueContext:
    """What the core tells the models, so that they can read the next turn without it."""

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
class Tick:
    """Time has passed. The first one opens the conversation."""

    at_s: float


@dataclass(frozen=True)
class LearnerStarted:
    at_s: float
    seat: int
    resumes: bool = False
    """The learner goes on with a turn that had just been taken to be over."""
    turn_id: int = 0
    """The id that its `LearnerTurn` will have."""


@dataclass(frozen=True)
class LearnerTurn:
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
    id: int = field(default=0, compare=False, metadata={"exclude": True})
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


@dataclass(frozen=True)
class Phrase:
    """One line as it is spoken."""

    id: str
    text: str
    personal: bool = False
    """Holds a name or something that was heard, and so must stay in memory."""
    template: str = field(default="", compare=False)
    """Of a personal line: its wording with the slots unfilled, which a record may always keep."""


@dataclass(frozen=True)
class RobotTurn:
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
        return " ".join(phrase.text for phrase in self.phrases)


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
