"""The two ways in which a table shows a distribution: shares of a scale, and a box."""

from collections.abc import Iterable, Sequence

import numpy as np

from edge.study.tables import Column, Plot, Unit

_PERCENTILES = {"p5": 5, "p25": 25, "median": 50, "p75": 75, "p95": 95}


class LevelShares:
    """The columns, cells and plot of the share at each level of a scale, the best first."""

    def __init__(self, prefix: str, names: Iterable[tuple[int, str]]) -> None:
        best_first = sorted(names, reverse=True)
        self._levels = [level for level, _ in best_first]
        self.columns = [
            Column(f"{prefix}_{n}", f"{n} {name}", Unit.SHARE) for n, name in best_first
        ]

    def shares(self, given: Sequence[float | None]) -> list[float]:
        return [given.count(level) / len(given) for level in self._levels]

    def plot(self, axis: str) -> Plot:
        return Plot("stacks", [column.key for column in self.columns], axis)


def box(values: Sequence[float]) -> list[float]:
    return list(map(float, np.percentile(values, list(_PERCENTILES.values()))))


def box_columns(unit: Unit) -> list[Column]:
    return [Column(key, "Median" if n == 50 else f"{n}%", unit) for key, n in _PERCENTILES.items()]


def box_plot(axis: str) -> Plot:
    return Plot("boxes", list(_PERCENTILES), axis)
