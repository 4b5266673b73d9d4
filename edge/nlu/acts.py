"""Telling requests and questions from statements, in misrecognised learner Swedish."""

import re
from collections.abc import Sequence

import numpy as np

from edge import DATA_DIR
from edge.events import ActSubtype, DialogueAct, NluResult
from edge.nlu.char_cnn import CharCnn

WEIGHTS = DATA_DIR / "weights" / "acts.onnx"
ACTS = tuple(DialogueAct)

# Question words abound in learners' long statements, and their questions are short.
_QUESTIONS = [ACTS.index(DialogueAct.QUESTION), ACTS.index(DialogueAct.AND_YOU)]
_SHORT_WORDS, _DOUBT_PER_WORD, _MAX_DOUBT = 5, 0.45, 3.0

_MAX_PHRASE_WORDS = 10
# In these patterns every word ends in a space, the last one too.
_POLITE = r"(?:(?:okej|ok|oj|men|nu|förlåt|ursäkta|snälla|tack|lite) )*"
_WAIT = (
    r"(?:(?:vänta(?: lite| nu| en sekund| en stund)?|ett ögonblick|jag tänker"
    r"|(?:jag måste|jag behöver|låt mig|får jag) (?:få )?(?:tänka|fundera)(?: efter)?) )+"
)
_FASTER = (
    r"(?:kan du |du kan |du får )?(?:prata|tala) (?:lite )?"
    r"(?:snabbare|fortare|normalt|som vanligt) (?:igen )?"
    r"|(?:snabbare|fortare) tack |du (?:pratar|talar) för (?:långsamt|sakta) "
)
_WHOSE_TURN = r"(?:vems tur är det|är det min tur|frågar du mig|ska jag svara|menar du mig) "
_SET_PHRASES = {
    re.compile(f"{_POLITE}(?:{phrase}){_POLITE}"): nlu
    for phrase, nlu in [
        (_WAIT, NluResult(subtype=ActSubtype.WAIT)),
        (_FASTER, NluResult(DialogueAct.AGAIN, subtype=ActSubtype.FASTER)),
        (_WHOSE_TURN, NluResult(DialogueAct.AGAIN)),
        (r"(?:berätta mer|fortsätt|vad (?:intressant|spännande|kul|roligt)) ", NluResult()),
        # As often a way to break in as a wish to end, so the robot asks.
        (r"(?:stopp? |sluta )+", NluResult(DialogueAct.GOODBYE, act_probability=0.5)),
    ]
}


def set_phrase(words: Sequence[str]) -> NluResult | None:
    """Whole turns for which the network has no act, or the wrong one."""
    if len(words) > _MAX_PHRASE_WORDS:
        return None
    text = f"{' '.join(words)} "
    return next((each for turn, each in _SET_PHRASES.items() if turn.fullmatch(text)), None)


class ActClassifier:
    def __init__(self) -> None:
        self._network = CharCnn(WEIGHTS)

    def classify(self, words: Sequence[str]) -> tuple[DialogueAct, float]:
        logits = self._network.logits(" ".join(words))
        logits[_QUESTIONS] -= min(_DOUBT_PER_WORD * max(0, len(words) - _SHORT_WORDS), _MAX_DOUBT)
        odds = np.exp(logits - logits.max())
        return ACTS[odds.argmax()], float(1 / odds.sum())
