"""One line of the script under discussion, and what has been tried to make it understood."""

from dataclasses import dataclass, field, replace

from edge.actions import Phrase, TurnKind
from edge.dialogue.policy import Utterance
from edge.events import LearnerTurn
from edge.lesson.schema import Line
from edge.nlu_result import Polarity


@dataclass(frozen=True)
class LearnerReply:
    """What is known of the answer to the line under discussion."""

    seat: int
    polarity: Polarity | None = None
    affirmed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Offer:
    """A line that may be said next, and to whom."""

    line: Line
    seat: int
    """Whose slots fill it in, and who is asked unless the line is for both."""
    grounded: bool = False


@dataclass
class Exchange:
    """The line under discussion, and all that has been said about it since."""

    line: Line
    seat: int
    wording: Phrase
    """As the line was last said."""
    easier: Phrase
    aside: tuple[Phrase, ...] = ()
    """What the robot has said since the line, if anything: an answer or an explanation."""
    tried: set[TurnKind] = field(default_factory=set)
    heard: LearnerTurn | None = None
    reply: LearnerReply | None = None
    helped: bool = False
    """The robot has already broken a silence."""
    acknowledged: bool = False

    @property
    def addressee(self) -> int | None:
        return self.line.addressee(self.seat)

    @property
    def last_said(self) -> tuple[Phrase, ...]:
        return self.aside or (self.wording,)

    @property
    def awaits_answer(self) -> bool:
        return bool(self.line.asks) and self.reply is None

    @property
    def can_simplify(self) -> bool:
        return self.wording != self.easier and (self.awaits_answer or not self.aside)

    def again(self, kind: TurnKind) -> Utterance:
        return Utterance(kind, self.last_said, self.addressee)

    def simplify(self) -> None:
        self.wording, self.aside = self.easier, ()

    def say_aside(self, *phrases: Phrase) -> None:
        self.aside, self.tried = phrases, set()

    def take(self, turn: LearnerTurn) -> None:
        """Add a learner's turn to what is known of the answer."""
        nlu, earlier = turn.nlu, self.reply
        if earlier is None or earlier.seat != turn.seat:
            # After an answer or an explanation, a "ja" may just mean "I see".
            answers_line = self.line.asks == "yes_no" and self.last_said[-1] == self.wording
            polarity = nlu.polarity if answers_line and earlier is None else None
            self.reply, self.heard = LearnerReply(turn.seat, polarity, nlu.entities.affirmed), turn
            return
        changed_mind = nlu.polarity not in (None, earlier.polarity) and not self.aside
        self.reply = replace(
            earlier,
            polarity=None if changed_mind else earlier.polarity,
            affirmed=(*earlier.affirmed[-100:], "", *nlu.entities.affirmed),
        )
        if len(nlu.entities.affirmed) > 1:
            self.heard = turn
