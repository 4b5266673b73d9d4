"""95% intervals for ratios of sums, such as errors per word.

The turns of one lesson or speaker are alike, so the lesson or speaker is what is counted as
independent. Each gives a tally, and the ratio is linearised around its estimate, which makes it a
plain mean to which Student's t applies. That holds its level with a dozen lessons, where a
percentile bootstrap is too narrow.
"""

import warnings
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from edge.study.grouping import Tally
from edge.study.tables import Estimate, Unit

_NO_SPREAD = 1e-12


class Difference(NamedTuple):
    estimate: Estimate | None
    p: float | None = None


def ratio(tallies: Iterable[Tally]) -> Estimate | None:
    values = _linearised([tally for tally in tallies if tally[1]])
    if not len(values):
        return None
    if np.ptp(values) < _NO_SPREAD:  # A few that happen to agree give no certainty.
        return Estimate(float(values[0]))
    mean, margin = float(values.mean()), _t(len(values)) * _standard_error(values)
    return Estimate(mean, max(0.0, mean - margin), mean + margin)


def share(tallies: Iterable[Tally]) -> Estimate | None:
    """Wilson's interval at the effective sample size, so that none of 20 is not "0 to 0"."""
    counted = [tally for tally in tallies if tally[1]]
    if len(counted) < 2:
        return ratio(counted)
    amount, size = map(float, np.sum(counted, axis=0))
    part, error = amount / size, _standard_error(_linearised(counted))
    if error > _NO_SPREAD:
        size = min(size, part * (1 - part) / error**2 * (1.96 / _t(len(counted))) ** 2)
    low, high = proportion_confint(part * size, size, method="wilson")
    return Estimate(part, min(part, float(low)), max(part, float(high)))


def estimate(unit: Unit, tallies: Iterable[Tally]) -> Estimate | None:
    return (share if unit is Unit.SHARE else ratio)(tallies)


def difference(first: Sequence[Tally], second: Sequence[Tally], paired: bool) -> Difference:
    """The second's ratio less the first's. Paired tallies stand in the same order."""
    if paired:
        pairs = [(a, b) for a, b in zip(first, second, strict=True) if a[1] and b[1]]
        first, second = [a for a, _ in pairs], [b for _, b in pairs]
    before, after = (_linearised([each for each in side if each[1]]) for side in (first, second))
    if not (len(before) and len(after)):
        return Difference(None)
    gain = float(after.mean() - before.mean())
    spread = np.ptp(after - before) if paired else np.ptp(before) + np.ptp(after)
    if min(len(before), len(after)) < 2 or spread < _NO_SPREAD:
        return Difference(Estimate(gain))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Precision loss")  # One side may not vary at all.
        t_test = stats.ttest_rel if paired else partial(stats.ttest_ind, equal_var=False)
        test = t_test(after, before)
    return Difference(Estimate(gain, *map(float, test.confidence_interval())), float(test.pvalue))


def _linearised(tallies: Sequence[Tally]) -> NDArray[np.float64]:
    if not tallies:
        return np.zeros(0)
    amounts, totals = np.array(tallies, float).T
    overall = amounts.sum() / totals.sum()
    return np.asarray(overall + (amounts - overall * totals) / totals.mean())


def _standard_error(values: NDArray[np.float64]) -> float:
    return float(values.std(ddof=1) / np.sqrt(len(values)))


def _t(count: int) -> float:
    return float(stats.t.ppf(0.975, count - 1))
