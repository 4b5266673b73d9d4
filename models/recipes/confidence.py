"""Training the predictor of misrecognition."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edge.asr.confidence import ConfidenceCues, ConfidenceEstimator, cues
from edge.stats import logistic
from edge.swedish.weights import ASR_CONFIDENCE
from models.recipes.material.misrecognitions import (
    RecognisedTurn,
    real_speech,
    recognised,
    synthetic_learners,
)
from models.recipes.material.splicing import SPEECH_SETS

TRAINED_ON = "openai/whisper-small"
"""A recogniser that makes many errors on Swedish, so that there are some to learn from."""


def train_confidence(data: Path, out: Path) -> Path:
    weights = fit(training_turns(data)).weights
    path = out / ASR_CONFIDENCE.name
    path.write_text(json.dumps(weights._asdict(), indent=2) + "\n", encoding="utf-8")
    return path


def training_turns(data: Path) -> list[RecognisedTurn]:
    real = [each for source in SPEECH_SETS for each in real_speech(data, source, tuning=True)]
    return recognised([*real, *synthetic_learners()], TRAINED_ON)


def fit(turns: Sequence[RecognisedTurn]) -> ConfidenceEstimator:
    rows = np.concatenate([cues(turn.transcript, turn.prosody) for turn in turns])
    right = np.concatenate([turn.right_words for turn in turns])
    return ConfidenceEstimator(ConfidenceCues(*logistic.fit_binary(rows, right).round(4).tolist()))
