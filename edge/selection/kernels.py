"""The study's statistical method, compiled. docs/selection.md states its rules."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.decisions import OptionRole
from edge.selection.tables import OVERALL, STATIC_AFTER, TOPIC_AFTER

TOPIC_CHANGE, STATIC, REPEAT = (
    int(OptionRole.TOPIC_CHANGE),
    int(OptionRole.STATIC),
    int(OptionRole.REPEAT),
)
UNKNOWN_LINE = -1

_UNSEEN_FOLLOWER_SHARE = 0.01
_UNSEEN_LINE_COUNT = 0.1


@njit(cache=True, nogil=True)
def probabilities(
    row_starts: NDArray[np.int32],
    followers: NDArray[np.int32],
    counts: NDArray[np.float32],
    statistics: NDArray[np.float32],
    previous: int,
    lines: NDArray[np.int64],
    roles: NDArray[np.int64],
    turns_on_offer: int,
    repeats: int,
) -> NDArray[np.float64]:
    """The probability of choosing each of `lines`."""
    mu = np.zeros(len(lines))
    start = end = 0
    if previous != UNKNOWN_LINE:
        start, end = row_starts[previous], row_starts[previous + 1]
    for option, line in enumerate(lines):
        cell = start + np.searchsorted(followers[start:end], line)
        if cell < end and followers[cell] == line:
            mu[option] = counts[cell]

    after = statistics[previous if end > start else -1]
    observations = after[STATIC_AFTER] + after[TOPIC_AFTER]
    rho = after[STATIC_AFTER] / observations if observations > 0 else 0.5
    is_static = roles >= STATIC
    _normalise_set(mu, is_static, lines, statistics)
    _normalise_set(mu, ~is_static, lines, statistics)

    for option, role in enumerate(roles):
        if role == TOPIC_CHANGE and turns_on_offer <= 3:
            mu[option] /= 4 - turns_on_offer
        elif role == REPEAT:
            mu[option] /= max(1, repeats)
    weights = mu * np.where(is_static, rho, 1 - rho)
    # All weight may lie on a set of which nothing is on offer.
    if weights.sum() > 0:
        mu[:] = weights
    mu /= mu.sum()
    return mu


@njit(cache=True, nogil=True)
def _normalise_set(
    mu: NDArray[np.float64],
    members: NDArray[np.bool_],
    lines: NDArray[np.int64],
    statistics: NDArray[np.float32],
) -> None:
    """Turn the members' counts after the previous line into shares of their set."""
    least, total = np.inf, 0.0
    for option in range(len(mu)):
        if members[option] and mu[option] > 0:
            least = min(least, mu[option])
    for option, line in enumerate(lines):
        if members[option]:
            if least == np.inf:
                overall = statistics[line, OVERALL] if line != UNKNOWN_LINE else 0.0
                mu[option] = overall if overall > 0 else _UNSEEN_LINE_COUNT
            elif mu[option] == 0:
                mu[option] = _UNSEEN_FOLLOWER_SHARE * least
            total += mu[option]
    for option in range(len(mu)):
        if members[option]:
            mu[option] /= total
