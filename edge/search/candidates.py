"""The finalists for one query, and how likely each of them is."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from edge.search.kernels import NO_KEY, Floats, Ints
from edge.swedish.weights import SEARCH


class Weights(NamedTuple):
    """What the search has learned from real misrecognitions. The recipe `search` makes it."""

    confusions: Floats
    """For spelling and for sound: the log odds of hearing each symbol for each."""
    ranking: Floats
    """Of `Candidates.evidence`."""
    presence: Floats
    """Of `Candidates.signs`."""


@cache
def shipped_weights() -> Weights:
    return Weights(**load_file(SEARCH))


class Candidates(NamedTuple):
    """The keys that were aligned with a query, with the evidence for each."""

    pairs: Ints
    """A key, and another of the same row that is said after it, or `NO_KEY`."""
    rows: list[list[int]]
    evidence: Floats
    """For each: the alignment by spelling, the best one by sound, and the mean one by sound."""
    perfect: Floats
    """The evidence for a key that is just what was heard."""
    prior_odds: NDArray[np.float64]
    """As logarithms, against an even chance for every key."""
    among: int
    familiar: float
    """The share of the query's words that the catalogue has anywhere."""

    def odds(self, ranking: Floats) -> NDArray[np.float64]:
        return np.asarray(self.evidence @ ranking + self.prior_odds)

    def likeness(self, ranking: Floats) -> Floats:
        return np.asarray(np.clip(self.evidence @ ranking / self._ideal(ranking), 0, 1))

    def signs(self, ranking: Floats) -> list[float]:
        """Of a real match: it stands out from its rivals, and well-spelt words match it closely."""
        odds = self.odds(ranking)
        first = odds.argmax()
        is_rival = (self.pairs[:, 1] == NO_KEY) & [r[0] != self.rows[first][0] for r in self.rows]
        rivals = np.sort(np.append(odds[is_rival], np.zeros(10)))[[-1, -5, -10]]
        best, likeness = max(odds[first], 0), self.likeness(ranking)[first]
        return [
            *(1, np.log(self.among), np.log1p(self._ideal(ranking))),
            *(best, np.sqrt(best), *rivals, *np.log1p(best - rivals[:2])),
            *(likeness, likeness**8, self.familiar, self.familiar * (1 - likeness)),
        ]

    def probabilities(self, weights: Weights) -> NDArray[np.float64]:
        odds = self.odds(weights.ranking)
        log_present = -np.logaddexp(0, -weights.presence @ self.signs(weights.ranking))
        return np.asarray(np.exp(log_present + odds - np.logaddexp.reduce(odds)))

    def _ideal(self, ranking: Floats) -> float:
        return max(float(self.perfect @ ranking), 1e-3)
