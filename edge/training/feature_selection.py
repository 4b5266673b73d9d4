"""Choosing the features of a regression. docs/library.md states this reading of RFW and RFW+.

A feature's category is the part of its name before the dot.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Merit: TypeAlias = Callable[[Sequence[int]], float]
"""How well a regression on these features does on choices that it was not fitted to."""

_ROUNDS, _SUBSETS_PER_ROUND = 4, 15
_TRIES_PER_CATEGORY = 2
_BINS = 6


def random_weights(merit: Merit, count: int, size: int) -> NDArray[np.float64]:
    """A feature's weight is what it adds to the merit of the random subsets that hold it."""
    rng, weights = np.random.default_rng(0), np.zeros(count)
    held, merits = [], []
    for _ in range(_ROUNDS):
        probabilities = np.exp(weights / (weights.std() or 1))
        for _ in range(_SUBSETS_PER_ROUND):
            subset = rng.choice(count, size, replace=False, p=probabilities / probabilities.sum())
            held.append(np.isin(np.arange(count), subset))
            merits.append(merit(subset.tolist()))
        design = np.array(held) - np.mean(held, axis=0)
        weights = np.linalg.solve(design.T @ design + np.eye(count), design.T @ merits)
    return weights


def rfw(merit: Merit, count: int, size: int) -> list[int]:
    return list(np.argsort(-random_weights(merit, count, size))[:size].tolist())


def rfw_plus(merit: Merit, names: Sequence[str], size: int) -> list[int]:
    """RFW's choice, and from each category with less than its share, what improves on that."""
    ranked = np.argsort(-random_weights(merit, len(names), size)).tolist()
    categories = [name.partition(".")[0] for name in names]
    chosen = list(ranked[:size])
    best = merit(chosen)
    for category in dict.fromkeys(categories):
        own = [n for n in ranked if categories[n] == category]
        if len(set(own) & set(chosen)) < size / len(set(categories)):
            for feature in [n for n in own if n not in chosen][:_TRIES_PER_CATEGORY]:
                if (tried := merit([*chosen, feature])) > best:
                    chosen, best = [*chosen, feature], tried
    return chosen


def greedy_forward(merit: Merit, count: int, size: int) -> list[int]:
    chosen: list[int] = []
    best = -np.inf
    while len(chosen) < size:
        tried, feature = max((merit([*chosen, n]), n) for n in range(count) if n not in chosen)
        if tried <= best:
            break
        chosen, best = [*chosen, feature], tried
    return chosen


def cfs(features: NDArray[np.float64], labels: NDArray[np.int64]) -> list[int]:
    """Hall's filter, searched forwards: related to the label, and not to each other."""
    binned = [
        np.searchsorted(np.quantile(column, np.arange(1, _BINS) / _BINS), column)
        if len(np.unique(column)) > _BINS
        else np.unique(column, return_inverse=True)[1]
        for column in features.T
    ]
    relevance = [_symmetric_uncertainty(column, labels) for column in binned]
    overlap = np.eye(len(binned))
    for one, other in combinations(range(len(binned)), 2):
        overlap[[one, other], [other, one]] = _symmetric_uncertainty(binned[one], binned[other])

    def merit(subset: Sequence[int]) -> float:
        return float(
            np.take(relevance, subset).sum() / overlap[np.ix_(subset, subset)].sum() ** 0.5
        )

    return greedy_forward(merit, len(binned), len(binned))


def _symmetric_uncertainty(one: NDArray[np.int64], other: NDArray[np.int64]) -> float:
    apart = _entropy(one) + _entropy(other)
    return 2 * (1 - _entropy(one * (other.max() + 1) + other) / apart) if apart else 0.0


def _entropy(values: NDArray[np.int64]) -> float:
    shares = np.unique(values, return_counts=True)[1] / len(values)
    return float(-(shares * np.log(shares)).sum())
