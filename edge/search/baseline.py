"""CheckItOut's ranking: by the Ratcliff/Obershelp similarity of the transcript and each text."""

from difflib import SequenceMatcher

import numpy as np
from rapidfuzz import fuzz, process

from edge.search.catalogue import Catalogue, SearchResult
from edge.search.index import MAX_LETTERS, RESULTS
from edge.text import plain


def ratcliff_obershelp(heard: str, text: str) -> float:
    return SequenceMatcher(None, heard, text, autojunk=False).ratio()


class Baseline:
    """The search that `Index` is compared with."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.rows: dict[tuple[str, str], list[int]] = {}
        for field, texts in catalogue.fields.items():
            for row, text in enumerate(texts):
                self.rows.setdefault((field, plain(text[:MAX_LETTERS])), []).append(row)
        self._keys = list(self.rows)
        self.texts = [text for _, text in self._keys]

    def search(self, heard: str, count: int = RESULTS) -> list[SearchResult]:
        """What a full scan gives, with the similarity in the place of a probability.

        The longest common subsequence bounds the similarity, so most texts need no comparing.
        """
        heard = plain(heard[:MAX_LETTERS])
        bounds = process.cdist([heard], self.texts, scorer=fuzz.ratio)[0] / 100
        best: list[tuple[float, int]] = []
        for key in np.argsort(-bounds).tolist():
            if not bounds[key] or (len(best) == count and bounds[key] + 1e-6 < -best[-1][0]):
                break
            best = sorted([*best, (-ratcliff_obershelp(heard, self.texts[key]), key)])[:count]
        return [self.found(key, -distance) for distance, key in best]

    def found(self, key: int, similarity: float) -> SearchResult:
        field, _ = self._keys[key]
        return SearchResult(field, tuple(self.rows[self._keys[key]]), similarity, similarity)
