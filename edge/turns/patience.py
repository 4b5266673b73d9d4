"""How long a pause must last before it is the end of a turn."""

from dataclasses import dataclass

import numpy as np

from edge.events import Act, Reading, Transcript

UNHEARD_WAIT_S = 1.4
"""When recognition is late or finds no words, the turn ends without them."""


@dataclass(frozen=True)
class Heard:
    """A turn so far, as the models made it out at the start of a pause."""

    transcript: Transcript
    reading: Reading = Reading()
    completeness: float = 0.5
    """The probability that the speech stops at the end of a sentence."""


def wait_s(heard: Heard, expects: str | None) -> float:
    if heard.reading.act is not Act.STATEMENT:
        return 0.35
    return float(np.interp(heard.completeness, [0.3, 0.8], [2.2, 0.35]))
