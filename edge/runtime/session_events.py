"""What a live lesson tells those who follow it."""

from dataclasses import dataclass
from typing import TypeAlias

from edge.actions import EndReason, RobotTurn, StopSpeaking
from edge.audio.signal import Samples
from edge.audio.sources import AudioFrame
from edge.decisions import Decision
from edge.events import Backchannel, ButtonPressed, LearnerTurn, ModeSet, RobotFinished


@dataclass(frozen=True)
class Spoken:
    """A robot's turn, timed at when its command left for the head."""

    turn: RobotTurn
    latency_s: float | None
    """From the end of the learner's speech, if it answers any."""
    samples: Samples


@dataclass(frozen=True)
class SessionEnded:
    ending: EndReason
    remaining_s: float


SessionEvent: TypeAlias = (
    AudioFrame
    | LearnerTurn
    | Spoken
    | StopSpeaking
    | RobotFinished
    | Backchannel
    | Decision
    | ButtonPressed
    | ModeSet
    | SessionEnded
)
