"""Fitting a recogniser's confidence to the errors it makes on synthesised speech."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from edge.export.synthetic import Utterance, in_babble
from edge.speech.confidence import Calibration, features
from edge.speech.recogniser import Recogniser
from edge.text import plain, words_of


def calibrate(uncalibrated: Recogniser, clean: list[Utterance], folder: Path) -> str:
    rows, right = [], []
    for text, samples in clean + in_babble(clean, snr_db=15):
        dictation = uncalibrated.begin()
        dictation.feed(samples)
        if words := dictation.transcript().words:
            heard = [plain(word.text) for word in words]
            wrong = {
                e.src_pos for e in Levenshtein.editops(heard, words_of(text)) if e.tag != "insert"
            }
            rows.append(features(words))
            right += [index not in wrong for index in range(len(words))]
    if not rows:
        return "It heard no words in synthesised Swedish, so it is uncalibrated and trusted little."
    weights = logistic_regression(np.concatenate(rows), np.array(right))
    Calibration(weights=tuple(weights)).save(folder)
    return f"Confidence is calibrated on {len(right)} words of synthesised speech."


def logistic_regression(
    x: NDArray[np.float64], y: NDArray[np.bool_], counts: NDArray[np.float64] | float = 1.0
) -> NDArray[np.float64]:
    """Newton's method. The unit ridge keeps weights finite when every word is right, or wrong."""
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        hessian = (x.T * (counts * p * (1 - p))) @ x + np.eye(len(weights))
        weights -= np.linalg.solve(hessian, x.T @ (counts * (p - y)) + weights)
    return weights
