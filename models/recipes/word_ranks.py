"""The order of the commonest Swedish words, as hashes."""

from pathlib import Path

import numpy as np

from edge.swedish.weights import WORD_RANKS
from edge.swedish.wordlist import word_hash
from models.recipes.material.corpora import words_by_frequency

_WORDS = 30_000


def train_word_ranks(data: Path, out: Path) -> Path:
    path = out / WORD_RANKS.name
    np.save(
        path, np.array([word_hash(word) for word in words_by_frequency(data)[:_WORDS]], np.uint32)
    )
    return path
