"""Sentence embeddings, at unit length."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edge.model_store.cache import cached_results
from edge.model_store.installed import Model
from edge.nlu.bert import Bert


class Embedder:
    """Embeds sentences, and keeps the vectors of the lesson's own on disk."""

    def __init__(self, model: Model) -> None:
        self._bert, self._cache = Bert(model.folder), model.cache

    def written(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """For the lesson's own texts."""
        return cached_results(self._cache, texts, self._bert.run)

    def heard(self, text: str) -> NDArray[np.float32]:
        """For a learner's words, which never reach the disk."""
        return np.asarray(self._bert.run([text])[0])
