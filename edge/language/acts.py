"""Telling requests and questions from statements, in misrecognised learner Swedish.

A small network reads hashed letter and word n-grams, which survive spelling errors, together with
the sentence embedding, which covers wordings that it was never shown. `prata train acts` makes it.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge import DATA_DIR
from edge.events import Act
from edge.language.frequency import word_hash

WEIGHTS = DATA_DIR / "weights" / "acts.npz"
BUCKETS = 1 << 14
ACTS = tuple(Act)
MAX_WORDS = 40

_SAME_SOUND = {
    "ck": "k",
    "ch": "sj",
    "c": "k",
    "w": "v",
    "z": "s",
    "ä": "e",
    "å": "o",
    "é": "e",
    "y": "i",
}
_SPELLING = re.compile("|".join(_SAME_SOUND))


def features(words: Sequence[str]) -> NDArray[np.int64]:
    """The buckets that an utterance falls into. A request in a long turn comes at its end."""
    words = words[-MAX_WORDS:]
    marked = ["^", *words, "$"]
    names = {f"length {min(len(words), 8)}"}
    for size in 1, 2, 3:
        names.update(" ".join(marked[at : at + size]) for at in range(len(marked) - size + 1))
    names.update(f"{first} _ {third}" for first, third in zip(marked, marked[2:], strict=False))
    # Without spaces and doubled letters, since recognisers split and spell unknown words freely.
    sounds = _SPELLING.sub(lambda match: _SAME_SOUND[match[0]], "".join(marked))
    sounds = re.sub(r"(.)\1", r"\1", sounds)
    for size in 3, 4, 5:
        names.update(f"~{sounds[at : at + size]}" for at in range(len(sounds) - size + 1))
    return np.unique([word_hash(name) % BUCKETS for name in names])


class ActClassifier:
    def __init__(self, path: Path = WEIGHTS) -> None:
        with np.load(path) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored.files}

    def classify(self, words: Sequence[str], embedding: NDArray[np.float32]) -> tuple[Act, float]:
        weights, buckets = self._weights, features(words)
        hidden = (
            weights["buckets"][buckets].sum(axis=0) * weights["bucket_scale"] / len(buckets) ** 0.5
        )
        hidden += embedding @ weights["embedding"] + weights["hidden_bias"]
        logits = np.maximum(hidden, 0) @ weights["output"] + weights["output_bias"]
        odds = np.exp(logits - logits.max())
        return ACTS[odds.argmax()], float(1 / odds.sum())
