"""What a live lesson tells those who follow it."""

from dataclasses import dataclass
from typing import TypeAlias

from edge.audio.signal import Samples
from edge.audio.sources import Frame
from edge.decisions import Decision
from edge.events import (
    Ending,
    LearnerTurn,
    ModeSet,
    Ordered,
    RobotFinished,
    RobotTurn,
    StopSpeaking,
)
from edge.turns.floor import Backchannel


@dataclass(frozen=True)
class Spoken:
    """A robot's turn, timed at when its command left for the head."""

    turn: RobotTurn
    latency_s: float | None
    """From the end of the learner's speech, if it answers any."""
    samples: Samples


@dataclass(frozen=True)
class Ended:
    ending: Ending
    remaining_s: float


Happening: TypeAlias = (
    Frame
    | LearnerTurn
    | Spoken
    | StopSpeaking
    | RobotFinished
    | Backchannel
    | Decision
    | Ordered
    | ModeSet
    | Ended
)
