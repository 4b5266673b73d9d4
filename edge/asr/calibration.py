"""From a recogniser's own scores to the probability that each word is right."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from edge import odds
from edge.transcript import Word

_FILE_NAME = "calibration.json"
_UNCALIBRATED_SCALE = 0.4


class Calibration(BaseModel, frozen=True):
    weights: tuple[float, ...] | None = None
    """Of a logistic regression on `features`. Without them, scores are just scaled down."""

    @classmethod
    def load(cls, folder: Path) -> "Calibration":
        path = folder / _FILE_NAME
        return cls.model_validate_json(path.read_bytes()) if path.exists() else cls()

    def save(self, folder: Path) -> None:
        (folder / _FILE_NAME).write_text(self.model_dump_json(), encoding="utf-8")

    def apply(self, scored: Sequence[Word]) -> list[Word]:
        if not scored:
            return []
        if self.weights is None:
            return [Word(word.text, word.confidence * _UNCALIBRATED_SCALE) for word in scored]
        probabilities = odds.probability(features(scored) @ self.weights)
        return [Word(word.text, p) for word, p in zip(scored, probabilities.tolist(), strict=True)]


UNCHANGED = Calibration(weights=(1.0, 0.0, 0.0))
"""Passes the recogniser's own scores through, for fitting a calibration to them."""


def features(scored: Sequence[Word]) -> NDArray[np.float64]:
    """A row per word: the log odds of its own score and of the utterance's mean score, and 1."""
    scores = np.clip([word.confidence for word in scored], 1e-3, 1 - 1e-3)
    both = np.column_stack([scores, np.full_like(scores, scores.mean())])
    return np.column_stack([odds.log_odds(both), np.ones_like(scores)])
