"""A rule learner after Cohen's RIPPER: grow by information gain, then prune on held-out rows.

RIPPER's later passes, which revise each rule by description length, are left out.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Table = Mapping[str, NDArray[np.float64]]
Mask = NDArray[np.bool_]

_QUANTILES = np.linspace(0.05, 0.95, 19)
_MIN_COVERED, _MIN_PRECISION = 5, 0.6


class Condition(NamedTuple):
    name: str
    is_ceiling: bool
    threshold: float

    def __str__(self) -> str:
        return f"{self.name} {'<=' if self.is_ceiling else '>='} {self.threshold:g}"

    def holds(self, table: Table) -> Mask:
        """Never for a missing value."""
        column = table[self.name]
        return column <= self.threshold if self.is_ceiling else column >= self.threshold


Rule = Sequence[Condition]


def covers(rule: Rule, table: Table) -> Mask:
    return np.asarray(np.all([condition.holds(table) for condition in rule], axis=0))


def learn_rules(table: Table, wanted: Mask) -> list[Rule]:
    """A row is taken to be wanted if any of the rules covers it."""
    conditions = [
        Condition(name, is_ceiling, float(f"{threshold:.2g}"))
        for name, column in table.items()
        for threshold in np.unique(np.nanquantile(column, _QUANTILES))
        for is_ceiling in (True, False)
    ]
    holds = np.array([condition.holds(table) for condition in conditions])
    is_held_out, is_left = np.arange(len(wanted)) % 3 == 0, np.ones(len(wanted), bool)
    rules: list[Rule] = []
    while grown := _grow(holds, wanted, is_left & ~is_held_out):
        covered = np.logical_and.accumulate(holds[grown])
        hits, misses = ((covered & is_left & is_held_out & y).sum(1) for y in (wanted, ~wanted))
        precisions = (hits + 1) / (hits + misses + 2)
        last = int(precisions.argmax())
        if precisions[last] < _MIN_PRECISION or hits[last] < _MIN_COVERED:
            break
        rules.append([conditions[index] for index in grown[: last + 1]])
        is_left &= ~covered[last]
    return rules


def _grow(holds: Mask, wanted: Mask, covered: Mask) -> list[int]:
    grown: list[int] = []
    while (covered & ~wanted).any() and (covered & wanted).any():
        hits, totals = holds[:, covered & wanted].sum(1), holds[:, covered].sum(1)
        gains = hits * np.log(np.maximum(hits, 1) / np.maximum(totals, 1) / wanted[covered].mean())
        if gains.max() <= 0:
            break
        grown.append(int(gains.argmax()))
        covered = covered & holds[grown[-1]]
    return grown
