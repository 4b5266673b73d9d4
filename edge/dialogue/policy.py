"""What the robot says in a lesson. The `DialogueManager` decides when."""

from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from edge.actions import EndReason, Phrase, TurnKind
from edge.decisions import FREE_TEXT, Decision
from edge.events import LearnerTurn
from edge.nlu_result import DialogueContext

MAX_TYPED_LETTERS = 400

_State = TypeVar("_State")


@dataclass(frozen=True)
class Utterance:
    """A robot's turn, before it has a time and a pace."""

    kind: TurnKind
    phrases: tuple[Phrase, ...]
    addressee: int | None
    translation: str = ""
    ending: EndReason | None = None
    """Of a closing that the policy itself has decided on."""
    slows_down: bool = False
    """This turn and those that follow are spoken at the slower pace."""

    def after(self, *lead_in: Phrase) -> "Utterance":
        return replace(self, phrases=(*lead_in, *self.phrases))


@dataclass(frozen=True)
class WizardKey:
    """Something that a wizard can have the robot do."""

    id: str
    shortcut: str
    """One character, which is the same whenever this id is on the panel. It may be empty."""
    text: str
    group: str
    """Keys are shown by group: "topic", "change", "static", "free", or a role-play's own."""
    seat: int | None = None
    """Who would be asked."""
    takes_text: bool = False
    silent: bool = False
    """It only changes the panel, so it need not wait for the robot."""


FREE_TEXT_KEY = WizardKey(FREE_TEXT, "t", "", "free", takes_text=True)
REPEAT_KEY = WizardKey("repeat", "r", "", "static")


def free_text(typed: str) -> Phrase:
    return Phrase(FREE_TEXT, typed, personal=True)


class Policy(Protocol):
    """Chooses the robot's words in one lesson, and remembers how far that lesson has come.

    `held` is always the learners' turns since the robot last spoke, the latest last.
    """

    @property
    def awaits_answer(self) -> bool: ...

    @property
    def said_ids(self) -> Sequence[str]: ...

    def context(self) -> DialogueContext: ...

    def likely_phrases(self) -> list[Phrase]:
        """What is worth having ready as sound before the learner has finished."""

    def fork(self) -> "Policy":
        """A copy to try a response on, which may be overruled or taken back."""

    def take_decisions(self) -> list[Decision]:
        """Those made since the last call."""

    def hear(self, turn: LearnerTurn, held: Sequence[LearnerTurn]) -> float:
        """Returns the seconds to leave for the partner, or 0 if the turn is for the robot."""

    def respond(self, held: Sequence[LearnerTurn]) -> Utterance:
        """The button for passing arrives as a turn with an act and no words."""

    def break_silence(self) -> Utterance: ...

    def say_again(self, kind: TurnKind) -> Utterance:
        """Before anything has been said, this is the greeting."""

    def close(self, on_request: bool) -> Utterance:
        """Not on request means that the time is up."""

    def keys(self, held: Sequence[LearnerTurn]) -> list[WizardKey]:
        """The wizard's panel. It changes nothing."""

    def obey(self, key: WizardKey, text: str, held: Sequence[LearnerTurn]) -> Utterance | None:
        """`key` is one of `keys(held)`. None if it only changes the panel, as a search does."""


def copied(state: _State) -> _State:
    """For `Policy.fork`. It copies lists, sets, dicts and dataclasses that are not frozen.

    All else, such as a line, a turn or a model, is shared.
    """
    if isinstance(state, Hashable):
        return state
    other = copy(state)
    if isinstance(other, list):
        other[:] = map(copied, other)
    members = other if isinstance(other, dict) else getattr(other, "__dict__", {})
    for name, member in members.items():
        members[name] = copied(member)
    return other
