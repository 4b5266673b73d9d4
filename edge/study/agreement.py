"""The report's section on how far the raters agree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from operator import attrgetter

import numpy as np
from sklearn.metrics import confusion_matrix
from statsmodels.stats.inter_rater import cohens_kappa

from edge.study.findings import Block, Cell, Column, Estimate, Gap, Section, Table, Unit, grouped
from edge.study.scales import ERRORS, LEVELS, Mark, Rated, Scale

_LEAD = "Cohen's kappa is agreement beyond chance: 0 is none, and 1 is complete."
_COLUMNS = (
    Column("scale", "Scale"),
    Column("first", "Rater"),
    Column("second", "And"),
    Column("items", "Both rated", Unit.COUNT),
    Column("same", "The same", Unit.SHARE),
    Column("kappa", "Kappa", Unit.NUMBER, has_interval=True),
    Column("weighted_kappa", "Weighted kappa", Unit.NUMBER, has_interval=True),
)


def section(marks: Sequence[Mark]) -> Section:
    title = "Agreement between raters"
    block: Block = Gap(title, "Have a second rater, under another name, rate the same lessons.")
    if rows := list(_rows(marks)):
        note = "The weights are linear, so that neighbouring levels partly agree."
        block = Table("agreement", title, _COLUMNS, rows, note)
    return Section("agreement", "Raters", _LEAD, [block])


def _rows(marks: Sequence[Mark]) -> Iterator[Sequence[Cell]]:
    scales = grouped(marks, attrgetter("scale"))
    for scale in Scale:
        raters = {
            rater: {mark.item: mark.value for mark in own}
            for rater, own in grouped(scales.get(scale, ()), attrgetter("rater")).items()
        }
        for first, second in combinations(sorted(raters), 2):
            if raters[first].keys() & raters[second].keys():
                yield scale.value, first, second, *_compared(scale, raters[first], raters[second])


def _compared(
    scale: Scale, first: Mapping[Rated, int | str], second: Mapping[Rated, int | str]
) -> list[Cell]:
    both = [item for item in first if item in second]
    labels = list(ERRORS if scale is Scale.ERROR else LEVELS)
    counts = confusion_matrix([first[i] for i in both], [second[i] for i in both], labels=labels)

    def kappa(weights: str | None) -> Estimate | None:
        with np.errstate(divide="ignore", invalid="ignore"):
            found = cohens_kappa(counts, wt=weights)
        if not np.isfinite(found.kappa):  # Both gave one and the same mark throughout.
            return None
        if not found.kappa_upp - found.kappa_low > 1e-6:
            return Estimate(float(found.kappa))
        return Estimate(*np.clip([found.kappa, found.kappa_low, found.kappa_upp], -1, 1).tolist())

    weighted = None if scale is Scale.ERROR else kappa("linear")
    return [len(both), float(counts.trace() / len(both)), kappa(None), weighted]
