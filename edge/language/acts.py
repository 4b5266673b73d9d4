"""Telling requests and questions from statements, in misrecognised learner Swedish."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edge import DATA_DIR
from edge.events import Act
from edge.language.letters import LetterNetwork

WEIGHTS = DATA_DIR / "weights" / "acts.onnx"
ACTS = tuple(Act)

# Question words abound in learners' long statements, and their questions are short.
_QUESTIONS = [ACTS.index(Act.QUESTION), ACTS.index(Act.AND_YOU)]
_SHORT_WORDS, _DOUBT_PER_WORD, _MAX_DOUBT = 5, 0.45, 3.0


class ActClassifier:
    def __init__(self, path: Path = WEIGHTS) -> None:
        self._network = LetterNetwork(path)

    def classify(self, words: Sequence[str]) -> tuple[Act, float]:
        logits = self._network.logits(" ".join(words))
        logits[_QUESTIONS] -= min(_DOUBT_PER_WORD * max(0, len(words) - _SHORT_WORDS), _MAX_DOUBT)
        odds = np.exp(logits - logits.max())
        return ACTS[odds.argmax()], float(1 / odds.sum())
