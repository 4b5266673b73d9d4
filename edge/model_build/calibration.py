"""Fitting a recogniser's confidence to the errors it makes on synthesised speech."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from edge.asr.calibration import Calibration, features
from edge.asr.recogniser import Recogniser
from edge.model_build.synthetic import ProofClip, in_babble
from edge.stats import logistic
from edge.stats.alignment import align
from edge.swedish.numerals import UNITS
from edge.text import words_of
from edge.transcript import Word

_DIGITS = dict(zip("0123456789", UNITS, strict=True))


def calibrate(uncalibrated: Recogniser, clean: list[ProofClip], folder: Path) -> str:
    rows, right = [], []
    for text, samples in clean + in_babble(clean, snr_db=15):
        stream = uncalibrated.begin()
        stream.feed(samples)
        if words := stream.transcript().words:
            rows.append(features(words))
            right += right_words(words, text)
    if not rows:
        return "It heard no words in synthesised Swedish, so it is uncalibrated and trusted little."
    weights = logistic.fit_binary(np.concatenate(rows), np.array(right))
    Calibration(weights=tuple(weights)).save(folder)
    return f"Confidence is calibrated on {len(right)} words of synthesised speech."


def right_words(heard: Sequence[Word], said: str) -> list[bool]:
    """A compound written apart is right, and so is a digit for its word."""
    pairs = align([*map(spelling, words_of(said))], [spelling(word.text) for word in heard])
    right: list[bool] = []
    for _, run in groupby(pairs, lambda pair: pair[0] == pair[1]):
        theirs, ours = ([w for w in side if w is not None] for side in zip(*run, strict=True))
        right += ["".join(ours) == "".join(theirs)] * len(ours)
    return right


def spelling(text: str) -> str:
    """What two writings of the same speech have in common."""
    return "".join(_DIGITS.get(word, word) for word in words_of(text))
