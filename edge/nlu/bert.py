"""Running a built BERT graph on sentences or pairs of sentences."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edge.model_store.sessions import open_graph

GRAPH, TOKENIZER = "bert.onnx", "tokenizer.json"

_MAX_TOKENS = 96
_BATCH = 32


class Bert:
    """A tokeniser and an ONNX graph, which gives embeddings or next-sentence scores."""

    def __init__(self, folder: Path) -> None:
        self._graph = open_graph(folder / GRAPH)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        # The end of a long turn is what the next line has to follow.
        self._tokenizer.enable_truncation(_MAX_TOKENS, direction="left")

    def run(self, texts: Sequence[str] | Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        """One result for each text. There must be at least one."""
        encodings = [
            self._tokenizer.encode(*([text] if isinstance(text, str) else text)) for text in texts
        ]
        order = np.argsort([len(encoding.ids) for encoding in encodings])  # to pad little
        results = []
        for start in range(0, len(order), _BATCH):
            batch = [encodings[index] for index in order[start : start + _BATCH]]
            tokens, segments, present = np.zeros((3, len(batch), len(batch[-1].ids)), np.int64)
            for row, encoding in enumerate(batch):
                used = row, slice(len(encoding.ids))
                tokens[used], segments[used], present[used] = encoding.ids, encoding.type_ids, 1
            inputs = {"tokens": tokens, "segments": segments, "present": present}
            results.append(self._graph.run(None, inputs)[0])
        return np.asarray(np.concatenate(results)[order.argsort()], np.float32)
