"""The report's section on how far the raters agree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from statsmodels.stats.inter_rater import cohens_kappa

from edge.study.grouping import MIN_CLUSTERS, grouped
from edge.study.scales import ERRORS, LEVELS, RatedItem, Rating, Scale
from edge.study.section import Block, MissingData, Section
from edge.study.tables import Column, Estimate, ReportTable, Row, Unit

_LEAD = "Cohen's kappa is agreement beyond chance: 0 is none, and 1 is complete."


def section(ratings: Sequence[Rating]) -> Section:
    title = "Agreement between raters"
    block: Block = MissingData(
        title, "Have a second rater, under another name, rate the same lessons."
    )
    if rows := list(_rows(ratings)):
        note = (
            "The weights are linear, so that neighbouring levels partly agree. From "
            f"{MIN_CLUSTERS} lessons on, an interval is no narrower than a jackknife over lessons "
            "gives. There is no kappa where both gave one and the same mark throughout."
        )
        block = ReportTable.of("agreement", title, rows, note)
    return Section("agreement", "Raters", _LEAD, [block])


def _rows(ratings: Sequence[Rating]) -> Iterator[Row]:
    scales = grouped(ratings, attrgetter("scale"))
    for scale in Scale:
        raters = {
            rater: {rating.item: rating.value for rating in own}
            for rater, own in grouped(scales.get(scale, ()), attrgetter("rater")).items()
        }
        for first, second in combinations(sorted(raters), 2):
            counts = _confusion_matrices(scale, raters[first], raters[second])
            if not (items := int(counts.sum())):
                continue
            weighted = None if scale is Scale.ERROR else _kappa(counts, "linear")
            yield {
                Column("scale", "Scale"): scale.value,
                Column("first", "Rater"): first,
                Column("second", "And"): second,
                Column("items", "Both rated", Unit.COUNT): items,
                Column("same", "The same", Unit.SHARE): float(counts.sum(axis=0).trace() / items),
                Column("kappa", "Kappa", Unit.NUMBER, has_interval=True): _kappa(counts, None),
                Column("weighted_kappa", "Weighted kappa", Unit.NUMBER, True): weighted,
            }


def _confusion_matrices(
    scale: Scale, first: Mapping[RatedItem, int | str], second: Mapping[RatedItem, int | str]
) -> NDArray[np.float64]:
    """One for each lesson, of the items that both have rated."""
    labels = [*ERRORS] if scale is Scale.ERROR else [*LEVELS]
    index: dict[object, int] = {label: n for n, label in enumerate(labels)}
    lessons = grouped((item for item in first if item in second), attrgetter("lesson"))
    counts = np.zeros((len(lessons), len(labels), len(labels)))
    for lesson, items in enumerate(lessons.values()):
        for item in items:
            counts[lesson, index[first[item]], index[second[item]]] += 1
    return counts


def _kappa(by_lesson: NDArray[np.float64], weights: str | None) -> Estimate | None:
    """Raters drift from lesson to lesson, which the textbook's interval over items overlooks."""
    whole, count = by_lesson.sum(axis=0), len(by_lesson)
    with np.errstate(divide="ignore", invalid="ignore"):
        found = cohens_kappa(whole, wt=weights)
        margin = (found.kappa_upp - found.kappa_low) / 2
        if count >= MIN_CLUSTERS:
            jackknifed = _kappas(whole - by_lesson, weights)
            error = np.sqrt((count - 1) * np.var(jackknifed))
            margin = np.fmax(margin, stats.t.ppf(0.975, count - 1) * error)
    if not np.isfinite(found.kappa):  # Both gave one and the same mark throughout.
        return None
    if not margin > 1e-6:
        return Estimate(float(found.kappa))
    return Estimate(*np.clip(found.kappa + margin * np.array([0, -1, 1]), -1, 1).tolist())


def _kappas(tables: NDArray[np.float64], weights: str | None) -> NDArray[np.float64]:
    """The kappas of many tables at once. A call of statsmodels for each would be slow."""
    steps = np.abs(np.subtract(*np.indices(tables.shape[1:])))
    costs = steps if weights else steps > 0
    by_chance = np.einsum("ti,tj,ij->t", tables.sum(axis=2), tables.sum(axis=1), costs)
    return np.asarray(1 - (tables * costs).sum(axis=(1, 2)) * tables.sum(axis=(1, 2)) / by_chance)
