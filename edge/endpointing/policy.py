"""How long a pause must last before it is the end of a turn. In doubt, patience wins."""

from dataclasses import dataclass

import numpy as np

from edge.events import NluResult, Transcript
from edge.text import is_filler, words_of

UNHEARD_WAIT_S = 1.4
"""When recognition is late or finds no words, the turn ends without them."""

_QUICK_S, _PATIENT_S, _MOST_PATIENT_S = 0.288, 2.25, 3.5
_SURELY_UNFINISHED, _SURELY_FINISHED = 0.6, 0.65
_OPENING_WORDS = frozenset("ja jo nej nä nja okej jaha tja alltså oj".split())
# One cut-off may be chance, so each earns more time than the last. It wears off as turns go well.
_CUT_OFF_S, _MAX_CUT_OFF_S, _FORGIVEN_S = 0.1, 1.0, 0.025
_OWN_PAUSE_MARGIN = 1.25


@dataclass(frozen=True)
class TurnHypothesis:
    """A turn so far, as the models made it out at the start of a pause."""

    transcript: Transcript
    nlu: NluResult = NluResult()
    completeness: float = 0.5
    """The probability, from the words and the melody, that the sentence is over."""
    hesitates: bool = False
    """The voice ends on a held vowel."""


def expects_more(heard: TurnHypothesis | None, asked: str | None) -> bool:
    completeness = _completeness(heard, asked)
    return completeness is not None and completeness <= _SURELY_UNFINISHED


def _completeness(heard: TurnHypothesis | None, asked: str | None) -> float | None:
    words = words_of(heard.transcript.text) if heard else ()
    if heard is None or not (words or heard.hesitates):
        return None
    if heard.hesitates or is_filler(words[-1]):
        return 0.0
    if asked and _OPENING_WORDS.issuperset(words):
        # A bare "ja" answers a yes/no question, and only begins the answer to an open one.
        return float(asked == "yes_no")
    return heard.completeness


class EndpointingPolicy:
    """For one learner."""

    def __init__(self, factor: float) -> None:
        self._factor = factor
        self._extra_s = 0.0
        self._patient_s = _PATIENT_S

    def wait_s(self, heard: TurnHypothesis | None, asked: str | None) -> float:
        """`asked` is what the robot is waiting for: "open", "yes_no" or nothing."""
        if (completeness := _completeness(heard, asked)) is None:
            return UNHEARD_WAIT_S * self._factor
        waits_s = [self._patient_s, _QUICK_S + self._extra_s]
        return self._factor * float(
            np.interp(completeness, [_SURELY_UNFINISHED, _SURELY_FINISHED], waits_s)
        )

    def note_inner_pause(self, pause_s: float) -> None:
        needed_s = _OWN_PAUSE_MARGIN * pause_s / self._factor
        self._patient_s = min(max(self._patient_s, needed_s), _MOST_PATIENT_S)

    def note_cut_off(self) -> None:
        self._extra_s = min(2 * self._extra_s + _CUT_OFF_S, _MAX_CUT_OFF_S)

    def note_turn(self) -> None:
        self._extra_s = max(self._extra_s - _FORGIVEN_S, 0.0)
