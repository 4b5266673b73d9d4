"""The study's statistical method: choosing as wizards chose after the same line.

It ignores what the learner said. docs/selection.md states its rules.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from edge.decisions import OptionRole, Situation
from edge.selection.tables import OVERALL, STATIC_AFTER, TOPIC_AFTER, TransitionTable

OPENING = ""
"""Stands for the line before a conversation's first."""

_TOPIC_CHANGE = int(OptionRole.TOPIC_CHANGE)
_STATIC, _REPEAT = int(OptionRole.STATIC), int(OptionRole.REPEAT)
_UNKNOWN_LINE = -1
_UNSEEN_FOLLOWER_SHARE = 0.01
_UNSEEN_LINE_COUNT = 0.1
_MIN_PROBABILITY = 1e-6


class StatisticalSelector:
    """Chooses by how often each line followed the last one, in a table of counts."""

    def __init__(self, table: TransitionTable) -> None:
        self._index = {line_id: number for number, line_id in enumerate(table.line_ids)}
        self._arrays = table.row_starts, table.followers, table.counts, table.statistics

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        find = self._index.get
        return _probabilities(
            *self._arrays,
            find(last_line(situation), _UNKNOWN_LINE),
            np.array([find(option.id, _UNKNOWN_LINE) for option in situation.options], np.int64),
            np.array([option.role for option in situation.options], np.int64),
            situation.turns_on_offer,
            situation.repeats,
        )


def last_line(situation: Situation) -> str:
    return situation.said_ids[-1] if situation.said_ids else OPENING


def log_probabilities(
    selector: StatisticalSelector | None, situation: Situation
) -> NDArray[np.float64]:
    """With no selector, all options are alike."""
    if selector is None:
        return np.zeros(len(situation.options))
    return np.log(np.maximum(selector.probabilities(situation), _MIN_PROBABILITY))


@njit(cache=True, nogil=True)
def _probabilities(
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
    """The probability of each of `lines`: its share `mu` of its set, times the set's own share.

    The static lines are one set, with the share `rho`, and the topic lines are the other.
    """
    mu = np.zeros(len(lines))
    start = end = 0
    if previous != _UNKNOWN_LINE:
        start, end = row_starts[previous], row_starts[previous + 1]
    for option, line in enumerate(lines):
        cell = start + np.searchsorted(followers[start:end], line)
        if cell < end and followers[cell] == line:
            mu[option] = counts[cell]

    after = statistics[previous if end > start else -1]
    observations = after[STATIC_AFTER] + after[TOPIC_AFTER]
    rho = after[STATIC_AFTER] / observations if observations > 0 else 0.5
    is_static = roles >= _STATIC
    _normalise_set(mu, is_static, lines, statistics)
    _normalise_set(mu, ~is_static, lines, statistics)

    for option, role in enumerate(roles):
        if role == _TOPIC_CHANGE and turns_on_offer <= 3:
            mu[option] /= 4 - turns_on_offer
        elif role == _REPEAT:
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
                overall = statistics[line, OVERALL] if line != _UNKNOWN_LINE else 0.0
                mu[option] = overall if overall > 0 else _UNSEEN_LINE_COUNT
            elif mu[option] == 0:
                mu[option] = _UNSEEN_FOLLOWER_SHARE * least
            total += mu[option]
    for option in range(len(mu)):
        if members[option]:
            mu[option] /= total
