"""Why a turn ends: the pause has lasted as long as `EndpointingPolicy.wait_s` says.

| At the pause                                                | The wait, times the patience |
|-------------------------------------------------------------|------------------------------|
| The sentence is complete, or "ja" answers a yes/no question | 0.29 s, more after a cut-off |
| It is unfinished, or ends on a filler or a held vowel       | 2.25 s, more if they pause   |
| Recognition is late, or has found no words                  | 1.4 s                        |

When two have talked at once, the wait is at most 1.2 s. A wizard's key ends a turn with no wait.
`is_turn` then says whether the sound was a turn at all. In doubt, patience wins.
"""

import numpy as np

from edge.audio.signal import FRAME_S
from edge.endpointing.turn import Turn
from edge.swedish.speech import OPENING_WORDS
from edge.text import is_filler, is_murmur, words_of

UNHEARD_WAIT_S = 1.4

_QUICK_S, _PATIENT_S, _MOST_PATIENT_S = 0.288, 2.25, 3.5
_SURELY_UNFINISHED, _SURELY_FINISHED = 0.6, 0.65
# One cut-off may be chance, so each earns more time than the last. It wears off as turns go well.
_CUT_OFF_S, _MAX_CUT_OFF_S, _FORGIVEN_S = 0.1, 1.0, 0.025
_OWN_PAUSE_MARGIN = 1.25
_OVERLAP_WAIT_S = 1.2
"""Two who talk at once are hard to make out and not searching for words, so the wait is capped."""
_PROMPT_FRAMES = round(0.8 / FRAME_S)
_WORDLESS_TURN_FRAMES = round(0.5 / FRAME_S)


class EndpointingPolicy:
    """How long a pause must be to end a turn. It adapts to the learner at one microphone."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._extra_s = 0.0
        self._patient_s = _PATIENT_S

    def wait_s(self, turn: Turn) -> float:
        wait_s = UNHEARD_WAIT_S
        if (completeness := _completeness(turn)) is not None:
            waits_s = [self._patient_s, _QUICK_S + self._extra_s]
            wait_s = float(np.interp(completeness, [_SURELY_UNFINISHED, _SURELY_FINISHED], waits_s))
        wait_s *= self._patience
        return min(wait_s, _OVERLAP_WAIT_S) if _is_overlapped(turn) else wait_s

    def note_inner_pause(self, pause_s: float) -> None:
        needed_s = _OWN_PAUSE_MARGIN * pause_s / self._patience
        self._patient_s = min(max(self._patient_s, needed_s), _MOST_PATIENT_S)

    def note_cut_off(self) -> None:
        self._extra_s = min(2 * self._extra_s + _CUT_OFF_S, _MAX_CUT_OFF_S)

    def note_turn(self) -> None:
        self._extra_s = max(self._extra_s - _FORGIVEN_S, 0.0)


def is_turn(turn: Turn) -> bool:
    """Of sound that has ended. A cough is none, and nor is an "mm" while the robot speaks."""
    transcript = turn.hypothesis.transcript
    if turn.hypothesis.hesitates and is_murmur(transcript.text) and not turn.resumed:
        return False  # a learner who only says "eeeh" is still thinking
    if transcript.words:
        return turn.announced or not is_murmur(transcript.text)
    is_long = turn.resumed or turn.frames >= _WORDLESS_TURN_FRAMES
    return turn.announced and (is_long or not turn.is_recognised)


def expects_more(turn: Turn) -> bool:
    completeness = _completeness(turn)
    return completeness is not None and completeness <= _SURELY_UNFINISHED


def _completeness(turn: Turn) -> float | None:
    hypothesis = turn.hypothesis
    words = words_of(hypothesis.transcript.text)
    if not (turn.is_recognised and (words or hypothesis.hesitates)):
        return None
    if hypothesis.hesitates or is_filler(words[-1]):
        return 0.0
    if hypothesis.asked and OPENING_WORDS.issuperset(words):
        # A bare "ja" answers a yes/no question, and only begins the answer to an open one.
        return float(hypothesis.asked == "yes_no")
    return hypothesis.completeness


def _is_overlapped(turn: Turn) -> bool:
    """Nearly all of it, or a good part and more than a partner's "ja" or prompt."""
    return turn.overlap_frames >= min(0.9 * turn.frames, max(_PROMPT_FRAMES, turn.frames / 3))
