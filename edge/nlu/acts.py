"""Telling requests and questions from statements, in misrecognised learner Swedish.

This is where "va?" becomes `DialogueAct.AGAIN`. No rule lists it: a character CNN has learned each
act from the wordings in models/recipes/phrasings, as they are written and as Whisper mishears them.
`edge.swedish.acts` has the few rules that come before and after it.
"""

from collections.abc import Sequence

import numpy as np

from edge.nlu.char_cnn import CharCnn
from edge.nlu_result import DialogueAct
from edge.swedish import weights

ACTS = tuple(DialogueAct)

# Question words abound in learners' long statements, and their questions are short.
_QUESTIONS = [ACTS.index(DialogueAct.QUESTION), ACTS.index(DialogueAct.AND_YOU)]
_SHORT_WORDS, _DOUBT_PER_WORD, _MAX_DOUBT = 5, 0.45, 3.0


class ActClassifier:
    """Gives the likeliest dialogue act of plain words, and its probability."""

    def __init__(self) -> None:
        self._network = CharCnn(weights.ACTS)

    def classify(self, words: Sequence[str]) -> tuple[DialogueAct, float]:
        logits = self._network.logits(" ".join(words))
        logits[_QUESTIONS] -= min(_DOUBT_PER_WORD * max(0, len(words) - _SHORT_WORDS), _MAX_DOUBT)
        odds = np.exp(logits - logits.max())
        return ACTS[odds.argmax()], float(1 / odds.sum())
