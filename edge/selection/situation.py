"""The one interface between the dialogue and a selection method."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from edge.events import Reading, Transcript


class Role(IntEnum):
    TOPIC = 0
    TOPIC_CHANGE = 1
    STATIC = 2
    REPEAT = 3


class Option(NamedTuple):
    id: str
    role: Role = Role.TOPIC
    grounded: bool = False
    """It is on offer because of something that the learner just said."""


@dataclass(frozen=True)
class Situation:
    said_ids: Sequence[str]
    """The lines chosen so far, static ones included, the latest last."""
    options: Sequence[Option]
    turns_on_offer: int = 1
    """Turns, this one included, on which a topic change has been on offer within this topic."""
    repeats: int = 0
    """Times the latest line has been repeated."""
    transcript: Transcript = Transcript()
    reading: Reading = Reading()


class Selector(Protocol):
    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        """One for each option. They are sampled from when live, and ranked when replayed."""
