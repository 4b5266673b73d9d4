"""Groupings and summaries that several tables share."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import median_high, median_low
from zlib import crc32

import numpy as np

from edge.study.findings import Column, Item, Unit, grouped
from edge.study.scales import ALL, Mark, Rated, Scale
from edge.study.statistics.intervals import Tally

MEDIAN = "Several raters count as their median, with a fixed lot between two middle ratings."
MIN_CLUSTERS = 5
"""Of speakers or pairs. With fewer, an interval over them is too wide to say anything."""
BOX_KEYS = "p5", "p25", "median", "p75", "p95"


def by_strategy(items: Sequence[Item], strategy: Callable[[Item], str]) -> dict[str, list[Item]]:
    """All together come first, where there is more than one."""
    groups = dict(sorted(grouped(items, lambda item: str(strategy(item))).items()))
    return groups if len(groups) < 2 and "" not in groups else {ALL: list(items)} | _named(groups)


def tallies(
    items: Iterable[Item], cluster: Callable[[Item], Hashable], tally: Callable[[Item], Tally]
) -> dict[Hashable, Tally]:
    sums: dict[Hashable, Tally] = {}
    for item in items:
        (amount, total), (amounts, totals) = tally(item), sums.get(key := cluster(item), (0, 0))
        sums[key] = amounts + amount, totals + total
    return sums


def independent_unit(
    items: Sequence[Item], *units: Callable[[Item], Hashable]
) -> Callable[[Item], Hashable]:
    """The first, and so the largest, of which there are enough. Or else the last."""
    return next((each for each in units if len(set(map(each, items))) >= MIN_CLUSTERS), units[-1])


def box(values: Sequence[float]) -> list[float]:
    return list(map(float, np.percentile(values, [5, 25, 50, 75, 95])))


def box_columns(unit: Unit) -> list[Column]:
    titles = "5%", "25%", "Median", "75%", "95%"
    return [Column(key, title, unit) for key, title in zip(BOX_KEYS, titles, strict=True)]


def levels(marks: Iterable[Mark], scale: Scale) -> dict[Rated, int]:
    """The raters' median. Always the lower of two middle ones would drag every figure down."""
    rated = grouped((mark for mark in marks if mark.scale is scale), lambda mark: mark.item)
    by_lot = median_low, median_high
    return {
        item: by_lot[crc32(repr(tuple(item)).encode()) % 2](int(mark.value) for mark in group)
        for item, group in rated.items()
    }


def _named(groups: dict[str, list[Item]]) -> dict[str, list[Item]]:
    return {name: group for name, group in groups.items() if name}
