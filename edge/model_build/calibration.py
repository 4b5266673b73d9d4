"""Fitting a recogniser's confidence to the errors it makes on synthesised speech."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge import odds
from edge.asr.calibration import Calibration, features
from edge.asr.recogniser import Recogniser
from edge.events import Word
from edge.model_build.synthetic import ProofClip, in_babble
from edge.swedish.numerals import UNITS
from edge.text import words_of

_DIGITS = dict(zip("0123456789", UNITS, strict=True))


def calibrate(uncalibrated: Recogniser, clean: list[ProofClip], folder: Path) -> str:
    rows, right = [], []
    for text, samples in clean + in_babble(clean, snr_db=15):
        dictation = uncalibrated.begin()
        dictation.feed(samples)
        if words := dictation.transcript().words:
            rows.append(features(words))
            right += right_words(words, text)
    if not rows:
        return "It heard no words in synthesised Swedish, so it is uncalibrated and trusted little."
    weights = logistic_regression(np.concatenate(rows), np.array(right))
    Calibration(weights=tuple(weights)).save(folder)
    return f"Confidence is calibrated on {len(right)} words of synthesised speech."


def right_words(heard: Sequence[Word], said: str) -> list[bool]:
    """A compound written apart is right, and so is a digit for its word."""
    ours, theirs = [spelling(word.text) for word in heard], [*map(spelling, words_of(said))]
    return [
        "".join(ours[start:end]) == "".join(theirs[first:last])
        for _, start, end, first, last in SequenceMatcher(None, ours, theirs, False).get_opcodes()
        for _ in range(start, end)
    ]


def spelling(text: str) -> str:
    """What two writings of the same speech have in common."""
    return "".join(_DIGITS.get(word, word) for word in words_of(text))


def logistic_regression(
    x: NDArray[np.float64], y: NDArray[np.bool_], counts: NDArray[np.float64] | float = 1.0
) -> NDArray[np.float64]:
    """Newton's method. The unit ridge keeps weights finite when every word is right, or wrong."""
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        p = odds.probability(x @ weights)
        hessian = (x.T * (counts * p * (1 - p))) @ x + np.eye(len(weights))
        weights -= np.linalg.solve(hessian, x.T @ (counts * (p - y)) + weights)
    return weights
