"""Choosing what the robot does next: the options, the choice, and who made it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from edge.enums import Named
from edge.nlu_result import NluResult
from edge.transcript import Transcript

HISTORY_LINES = 32
"""How far back a live situation reaches, so that a record grows no faster than its lesson."""
NEXT_LINE = "line"
FREE_TEXT = "free-text"
"""The id of whatever a wizard types."""


class OptionRole(IntEnum):
    TOPIC = 0
    TOPIC_CHANGE = 1
    STATIC = 2
    REPEAT = 3


class Option(NamedTuple):
    id: str
    role: OptionRole = OptionRole.TOPIC
    grounded: bool = False
    """It is on offer because of something that the learner just said."""


@dataclass(frozen=True)
class Situation:
    """All that a selector knows when it chooses."""

    said_ids: Sequence[str]
    """The lines chosen so far, static ones included, the latest last."""
    options: Sequence[Option]
    turns_on_offer: int = 1
    """Turns, this one included, on which a topic change has been on offer within this topic."""
    repeats: int = 0
    """Times the latest line has been repeated."""
    transcript: Transcript = Transcript()
    nlu: NluResult = NluResult()
    earlier: Sequence[Transcript] = ()
    """The few turns before that one, from any seat, the latest last."""


class Selector(Protocol):
    """The one interface between the dialogue and a selection method."""

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        """One for each option. They are sampled from when live, and ranked when replayed."""


class Decider(Named):
    WIZARD = "wizard"
    ROBOT = "robot"
    """Also a proposal that the wizard let pass, since silence is no judgement."""


@dataclass(frozen=True)
class Decision:
    """One choice, as it is recorded and learned from."""

    situation: Situation
    scores: tuple[float, ...]
    """The model's probability for each option, whoever chose."""
    chosen_id: str
    """That of an option, or `FREE_TEXT`."""
    by: Decider = Decider.ROBOT
    seat: int | None = None
    """Whose words the situation holds."""
    point: str = NEXT_LINE
    """What was decided. A role-play has other decisions than the next line."""
    features: Mapping[str, float] = field(default_factory=dict)
    """What the model of such another decision saw."""
    proposed_id: str | None = None
    """What the robot had proposed, in the assisted mode."""
    at_s: float = 0.0
    waited_s: float | None = None
    """Since the learner's speech ended, if it answers any."""
    seat_in_doubt: bool = False
    """As that of the turn which it answers."""
