"""The repair decisions as logistic regressions: a weight for each move and feature."""

import json
from collections.abc import Mapping, Sequence
from math import exp

from edge import DATA_DIR

WEIGHTS = DATA_DIR / "weights" / "repair.json"
"""The shipped weights, which are learned from a simulated wizard."""
BIAS = "bias"
JOIN = " | "
"""Between the move and the feature, in a weight's name."""


class RepairModel:
    """Gives the probability of each repair move, such as accepting or confirming an answer."""

    def __init__(self, weights_by_point: Mapping[str, Mapping[str, float]]) -> None:
        self._weights: dict[tuple[str, str], dict[str, float]] = {}
        for point, weights in weights_by_point.items():
            for name, weight in weights.items():
                move, _, feature = name.partition(JOIN)
                self._weights.setdefault((point, move), {})[feature] = weight

    @classmethod
    def shipped(cls, learned: Mapping[str, Mapping[str, float]] | None = None) -> "RepairModel":
        """A decision that has been `learned` on the device takes the shipped one's place."""
        return cls({**json.loads(WEIGHTS.read_bytes())["regressions"], **(learned or {})})

    def probabilities(
        self, point: str, features: Mapping[str, float], moves: Sequence[str]
    ) -> list[float]:
        """A move that no wizard made gets no probability, unless no other move is left."""
        values = {**features, BIAS: 1.0}
        logits = [
            sum(weight * values.get(name, 0.0) for name, weight in weights.items())
            for weights in (self._weights.get((point, move), {BIAS: -1e3}) for move in moves)
        ]
        odds = [exp(each - max(logits)) for each in logits]
        return [each / sum(odds) for each in odds]
