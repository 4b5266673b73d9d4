"""The inner loops of learning from a wizard, compiled, since the device has no PyTorch."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.selection.network import UNKNOWN

_NEGLIGIBLE_ERROR = 1e-3


class Offers(NamedTuple):
    """Offer n is `starts[n] : starts[n + 1]` of `lines` and `log_priors`."""

    starts: NDArray[np.int64]
    lines: NDArray[np.int32]
    log_priors: NDArray[np.float32]
    chosen: NDArray[np.int64]


class Bags(NamedTuple):
    """Bag n is `starts[n] : starts[n + 1]` of the rest, and is for offer n modulo their count."""

    starts: NDArray[np.int64]
    rows: NDArray[np.int32]
    weights: NDArray[np.float32]


def starts_of(parts: Sequence[NDArray[Any]]) -> NDArray[np.int64]:
    return np.cumsum([0, *map(len, parts)], dtype=np.int64)


def minimise(
    gradient: Callable[[NDArray[np.float64]], NDArray[np.float64]],
    start: NDArray[np.float64],
    steps: int,
) -> NDArray[np.float64]:
    """Resilient propagation (Rprop), which needs no learning rate, however many the examples."""
    point, stride, last = start.copy(), np.full_like(start, 0.1), np.zeros_like(start)
    for _ in range(steps):
        sign = np.sign(gradient(point))
        turned = sign * last < 0
        stride *= np.where(turned, 0.5, np.where(sign * last > 0, 1.3, 1))
        last = np.where(turned, 0, sign)
        point -= stride * last
    return point


@njit(cache=True, nogil=True, fastmath=True)
def _softmax_gradient(logits: NDArray[np.float32], chosen: int) -> None:
    """Turn logits into the gradient of the choice's negative log probability."""
    top, total = logits.max(), np.float32(0)
    for option in range(len(logits)):
        logits[option] = np.exp(logits[option] - top) if logits[option] > top - 12 else 0
        total += logits[option]
    for option in range(len(logits)):
        logits[option] /= total
    logits[chosen] -= 1


@njit(cache=True, nogil=True)
def habit_gradient(
    offers: Offers,
    indices: NDArray[np.int64],
    contexts: NDArray[np.int64],
    row_starts: NDArray[np.int64],
    cell_lines: NDArray[np.int64],
    log_odds: NDArray[np.float64],
    line_count: int,
) -> NDArray[np.float64]:
    """Over the offers in `indices`. Each of an offer's contexts is a sparse row of cells."""
    gradient = np.zeros_like(log_odds)
    option_of = np.full(line_count, UNKNOWN)
    for offer in indices:
        start, end = offers.starts[offer], offers.starts[offer + 1]
        logits = offers.log_priors[start:end].copy()
        for option in range(end - start):
            option_of[offers.lines[start + option]] = option
        for context in contexts[offer]:
            for cell in range(row_starts[context], row_starts[context + 1]):
                if option_of[cell_lines[cell]] != UNKNOWN:
                    logits[option_of[cell_lines[cell]]] += log_odds[cell]
        _softmax_gradient(logits, offers.chosen[offer])
        for context in contexts[offer]:
            for cell in range(row_starts[context], row_starts[context + 1]):
                if option_of[cell_lines[cell]] != UNKNOWN:
                    gradient[cell] += logits[option_of[cell_lines[cell]]]
        for slot in range(start, end):
            option_of[offers.lines[slot]] = UNKNOWN
    return gradient


@njit(cache=True, nogil=True, fastmath=True)
def train_network(
    inputs: NDArray[np.float32],
    outputs: NDArray[np.float32],
    offers: Offers,
    bags: Bags,
    order: NDArray[np.int64],
    rate: float,
    feature_dropout: float,
    unit_masks: NDArray[np.float32],
    seed: int,
) -> None:
    """Stochastic descent over the bags numbered in `order`, at a rate that falls to zero."""
    np.random.seed(seed)
    units = inputs.shape[1]
    hidden, hidden_gradient = np.zeros(units, np.float32), np.zeros(units, np.float32)
    for step, bag in enumerate(order):
        step_size = np.float32(rate * (1 - step / len(order)))
        rows = bags.rows[bags.starts[bag] : bags.starts[bag + 1]]
        weights = bags.weights[bags.starts[bag] : bags.starts[bag + 1]].copy()
        hidden[:] = 0
        for feature, row in enumerate(rows):
            if row == UNKNOWN or np.random.random() < feature_dropout:
                weights[feature] = 0
            else:
                weights[feature] /= 1 - feature_dropout
                _add(hidden, weights[feature], inputs[row])
        mask = unit_masks[np.random.randint(len(unit_masks))]
        for unit in range(units):
            hidden[unit] = max(hidden[unit], np.float32(0)) * mask[unit]

        offer = bag % len(offers.chosen)
        lines = offers.lines[offers.starts[offer] : offers.starts[offer + 1]]
        logits = offers.log_priors[offers.starts[offer] : offers.starts[offer + 1]].copy()
        for option, line in enumerate(lines):
            score = np.float32(0)
            for unit in range(units):
                score += hidden[unit] * outputs[line, unit]
            logits[option] += score
        _softmax_gradient(logits, offers.chosen[offer])

        hidden_gradient[:] = 0
        for option, line in enumerate(lines):
            if abs(logits[option]) > _NEGLIGIBLE_ERROR:
                _add(hidden_gradient, logits[option], outputs[line])
                _add(outputs[line], -step_size * logits[option], hidden)
        for unit in range(units):
            hidden_gradient[unit] *= mask[unit] if hidden[unit] > 0 else np.float32(0)
        for feature, row in enumerate(rows):
            if weights[feature]:
                _add(inputs[row], -step_size * weights[feature], hidden_gradient)


@njit(cache=True, nogil=True, fastmath=True, inline="always")
def _add(total: NDArray[np.float32], factor: np.float32, vector: NDArray[np.float32]) -> None:
    for unit in range(len(total)):
        total[unit] += factor * vector[unit]
