"""Telling requests and questions from statements, in misrecognised learner Swedish."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edge import DATA_DIR
from edge.events import Act
from edge.language.letters import LetterNetwork

WEIGHTS = DATA_DIR / "weights" / "acts.onnx"
ACTS = tuple(Act)


class ActClassifier:
    def __init__(self, path: Path = WEIGHTS) -> None:
        self._network = LetterNetwork(path)

    def classify(self, words: Sequence[str]) -> tuple[Act, float]:
        logits = self._network.logits(" ".join(words))
        odds = np.exp(logits - logits.max())
        return ACTS[odds.argmax()], float(1 / odds.sum())
