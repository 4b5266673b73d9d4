"""Training the predictor of misrecognition."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edge.export.calibration import logistic_regression
from edge.language.trust import WEIGHTS, Cues, Trust, cues
from edge.training.material.misrecognitions import Turn, real_speech, recognised, synthetic_learners
from edge.training.material.splicing import SPEECH_SETS

TRAINED_ON = "openai/whisper-small"
"""A recogniser that makes many errors on Swedish, so that there are some to learn from."""


def train_trust(data: Path) -> Path:
    weights = fit(training_turns(data)).weights
    WEIGHTS.write_text(json.dumps(weights._asdict(), indent=2) + "\n", encoding="utf-8")
    return WEIGHTS


def training_turns(data: Path) -> list[Turn]:
    real = [each for source in SPEECH_SETS for each in real_speech(data, source, tuning=True)]
    return recognised([*real, *synthetic_learners()], TRAINED_ON)


def fit(turns: Sequence[Turn]) -> Trust:
    rows = np.concatenate([cues(turn.transcript, turn.prosody) for turn in turns])
    right = np.concatenate([turn.right_words for turn in turns])
    return Trust(Cues(*logistic_regression(rows, right).round(4).tolist()))
