"""The states of the dialogue: what the robot can be doing. transitions.py leads between them."""

from dataclasses import dataclass
from typing import TypeAlias

from edge.actions import EndReason, RobotTurn
from edge.dialogue.policy import Policy, Utterance


@dataclass(frozen=True)
class Proposal:
    """What the robot would say next, and its policy as it would then stand."""

    said: Utterance
    policy: Policy
    breaks_silence: bool = False


@dataclass(frozen=True)
class Unopened:
    """The greeting is still to come, and the lesson's time has not begun to run."""


@dataclass(frozen=True)
class Speaking:
    turn: RobotTurn
    rest: RobotTurn | None = None
    """What is sounding, if a fault has cut the turn off before."""


@dataclass(frozen=True)
class CutOff:
    """A fault has silenced the head in mid-turn. The rest is said when it is back."""

    turn: RobotTurn
    rest: RobotTurn


@dataclass(frozen=True)
class Listening:
    due_s: float
    """When the robot will speak, unless a learner does first."""


@dataclass(frozen=True)
class Proposing:
    """A wizard has a moment to overrule the robot's next turn."""

    proposal: Proposal
    due_s: float


@dataclass(frozen=True)
class Interrupted:
    """The turn was stopped, and starts over unless a learner answers it."""

    turn: RobotTurn
    due_s: float


@dataclass(frozen=True)
class Unheard:
    """The head never began the turn, so nothing that a learner says answers it."""

    turn: RobotTurn
    due_s: float


@dataclass(frozen=True)
class Paused:
    since_s: float
    resumes_as: Listening | Interrupted | Unheard


@dataclass(frozen=True)
class Closing:
    """The farewell gives way to nobody, though it can be taken back like any answer."""

    turn: RobotTurn
    ending: EndReason | None


@dataclass(frozen=True)
class Finished:
    ending: EndReason | None
    """None if a fault ended the lesson."""


Saying: TypeAlias = Speaking | CutOff
Waiting: TypeAlias = Listening | Proposing
Owing: TypeAlias = Interrupted | Unheard
Quiet: TypeAlias = Waiting | Owing
Open: TypeAlias = Saying | Quiet
State: TypeAlias = Unopened | Open | Paused | Closing | Finished
NewTurn: TypeAlias = Speaking | Closing
