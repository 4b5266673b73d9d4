"""Running the small networks that read an utterance letter by letter.

Letters survive what recognisers do to learners' words: "osekta" is still close to "ursäkta".
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge.model_store.sessions import open_graph

ALPHABET = "_^$~ 0abcdefghijklmnopqrstuvwxyzåäöé"
"""Padding, start, end, anything else, space, any digit, and the letters."""

_CODES = {letter: code for code, letter in enumerate(ALPHABET)} | dict.fromkeys("123456789", 5)
# Whether a long turn is a question shows at its start, and a request comes at its end.
_FIRST_LETTERS, _LAST_LETTERS = 24, 64


def encode(text: str) -> list[int]:
    """`text` is plain."""
    if len(text) > _FIRST_LETTERS + _LAST_LETTERS:
        text = f"{text[:_FIRST_LETTERS]}~{text[-_LAST_LETTERS:]}"
    return [_CODES.get(letter, _CODES["~"]) for letter in f"^{text}$"]


class CharCnn:
    def __init__(self, path: Path) -> None:
        self._graph = open_graph(path, threads=1)

    def logits(self, text: str) -> NDArray[np.float32]:
        return np.asarray(self._graph.run(None, {"letters": np.array([encode(text)])})[0][0])
