"""Finding the rows that sum up other rows, by their figures alone.

A row of data may happen to equal a mean, and with ratings from 1 to 5 often does. So each match is
weighed: its evidence is minus the log of the chance that a row of data would match as closely, less
a cost for the number of places in which it was looked for.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

_SURE, _POSSIBLE = 7.0, 2.0
"""The evidence at which a row is taken to be a summary, or gets a caution."""
_LABEL_EVIDENCE = 7.0
_STACKING_COST = 4.0
_ROWS_AT_AN_END, _ROWS_OF_A_FOOT = 3, 6
_FAR_SPREADS = 10
_COARSE_SPREAD = 6
"""In half units of a column's last digit. Below it lie scales such as 1 to 5."""
_LONGEST_RUN = 500
"""The most rows in any run but the first. It bounds the time that a long table takes."""


class SummaryRows(NamedTuple):
    summaries: list[int]
    possible: list[int]
    """They match, but so might a row of data."""
    far: list[int]
    """They match nothing, but lie as far out as a sum would."""


def summary_rows(values: Numbers, labelled: Mask, groups: Sequence[Mask] = ()) -> SummaryRows:
    """`values` has NaN for an empty cell. `labelled` rows are called totals or the like.

    Each of `groups` marks rows that have a label in common, and may be summed up anywhere.
    """
    with np.errstate(all="ignore"):
        rows = _Rows.of(values, labelled)
        while len(rows.numbers) > 2:
            evidence = np.max([*_against_others(rows, groups)], axis=0)
            runs = max(_after_runs(rows), _after_runs(rows.part(np.s_[::-1])))
            found = runs[1] if runs[0] >= _SURE else rows.numbers[evidence >= _SURE].tolist()
            if not found:
                return SummaryRows(
                    sorted(set(range(len(values))) - set(rows.numbers.tolist())),
                    rows.numbers[(evidence >= _POSSIBLE) | rows.labelled].tolist(),
                    rows.numbers[rows.are_far()].tolist(),
                )
            rows = rows.part(~np.isin(rows.numbers, found))
    return SummaryRows([], [], [])


@dataclass(frozen=True)
class _Rows:
    numbers: NDArray[np.intp]
    values: Numbers
    labelled: Mask
    slack: Numbers
    """Half a unit of each cell's last digit."""
    ties: Numbers
    """The share of the rows that have each cell's value too. A total may well stand twice."""
    twins: Numbers
    """The same for whole rows, since columns that go together make less of a coincidence."""
    middle: Numbers
    """Each column's median."""
    spread: Numbers
    """Each column's, from its quartiles, as a standard deviation."""
    rounding: Numbers
    """Each column's usual slack."""
    is_exact: Mask | bool = False
    """Columns so coarse that any row would match some short run, if rounding were allowed."""

    @classmethod
    def of(cls, values: Numbers, labelled: Mask) -> "_Rows":
        slack, ties, columns = np.empty_like(values), np.empty_like(values), []
        for place, cells in enumerate(values.T):
            distinct, which, counts = np.unique(cells, return_inverse=True, return_counts=True)
            slack[:, place] = np.array(list(map(_slack, distinct.tolist())))[which]
            ties[:, place] = (counts[which] - 2).clip(0) / len(cells)
            filled = ~np.isnan(cells)
            low, middle, high = np.percentile(cells[filled] if filled.any() else 0, [25, 50, 75])
            rounding = np.median(slack[filled, place] if filled.any() else 0)
            columns.append((middle, (high - low) / 1.35, rounding))
        _, which, counts = np.unique(values, axis=0, return_inverse=True, return_counts=True)
        twins = (counts[which.ravel()] - 2).clip(0) / len(values)
        numbers = np.arange(len(values))
        return cls(numbers, values, labelled, slack, ties, twins, *np.transpose(columns))

    def part(self, rows: Any) -> "_Rows":
        by_row = "numbers", "values", "labelled", "slack", "ties", "twins"
        return replace(self, **{name: getattr(self, name)[rows] for name in by_row})

    @property
    def moments(self) -> Numbers:
        """Each cell's count, value and square, which add up to those of any set of rows."""
        centred = np.nan_to_num(self.values - self.middle)
        return np.stack([~np.isnan(self.values), centred, centred**2], axis=1)

    def are_far(self) -> Mask:
        beyond = np.abs(self.values - self.middle) > _FAR_SPREADS * self.spread
        return np.asarray((beyond & (self.spread > 0)).sum(axis=1) >= max(2, len(self.spread) / 2))

    def evidence(self, moments: Numbers) -> Numbers:
        """That each row holds the sums, means or deviations of the rows that its moments are of."""
        count, total, squares = moments.transpose(1, 0, 2)
        deviation = np.sqrt(np.maximum(squares - total**2 / count, 0) / (count - 1))
        # The rows may be shown rounded too, though their sum was taken before that.
        drift = self.rounding * np.minimum(count, np.sqrt(3 * count))
        # Far from the middle, rows of data are taken to thin out as slowly as in Cauchy's curve.
        outside = self.spread + (self.values - self.middle) ** 2 / 2 / (self.spread + self.rounding)
        sums = self.match(total + count * self.middle, drift, outside)
        # Where the rows of a dialogue are alike, the next one is bound to equal their mean.
        among = np.minimum(self.spread, np.nan_to_num(deviation))
        means = self.match(total / count + self.middle, drift / count, among)
        mixed = np.maximum(sums, means) - math.log(2)
        kinds = sums, means, mixed, self.match(deviation, 0, outside) - math.log(2)
        best = np.max([each.sum(axis=1) for each in kinds], axis=0)
        return np.asarray(np.minimum(best, -np.log(self.twins)) + _LABEL_EVIDENCE * self.labelled)

    def match(self, figures: Numbers, drift: Numbers | float, spread: Numbers) -> Numbers:
        """Each cell's evidence. A row of data would have any value within about `spread`."""
        error = np.abs(self.values - figures)
        chance = np.fmin(
            np.maximum(2 * np.maximum(error, self.slack) / (2.5 * spread), self.ties), 1
        )
        leeway = np.where(
            self.is_exact, np.minimum(self.slack, self.rounding / 10), self.slack + drift
        )
        evidence = np.where(error <= 1.02 * leeway, -np.log(chance), -np.inf)
        return np.where(np.isnan(self.values), 0, evidence)


def _slack(value: float) -> float:
    exponent = Decimal(f"{value:.10g}").normalize().as_tuple().exponent
    return (
        max(0.5 * 10.0 ** min(exponent, 0), abs(value) * 1e-9) if isinstance(exponent, int) else 0
    )


def _against_others(rows: _Rows, groups: Sequence[Mask]) -> Iterator[Numbers]:
    """Each row against all others, against all but the largest few, and against each group.

    Those few are also held against every run of rows beside them.
    """
    count, moments = len(rows.numbers), rows.moments
    cost = np.full(count, 1 + math.log(count))
    cost[:_ROWS_AT_AN_END] = cost[-_ROWS_AT_AN_END:] = 2
    remoteness = np.nansum(np.abs(rows.values - rows.middle) / (rows.spread + rows.slack), axis=1)
    ranks = np.argsort(np.argsort(-remoteness))
    sets = [(ranks >= aside, float(aside)) for aside in range(_ROWS_AT_AN_END + 1)]
    sets += [(group[rows.numbers], 1 + math.log(len(groups))) for group in groups]
    for members, set_cost in sets:
        others = moments[members].sum(axis=0) - moments * members[:, None, None]
        are_several = members.sum() - members > 1
        yield np.where(are_several, rows.evidence(others) - cost - set_cost, -np.inf)
    for row in np.flatnonzero(ranks < _ROWS_AT_AN_END).tolist():
        for beside in moments[:row][::-1], moments[row + 1 :]:
            runs = np.cumsum(beside, axis=0)[1:]
            best = rows.part([row] * len(runs)).evidence(runs).max(initial=-np.inf)
            yield np.where(np.arange(count) == row, best - 2 * math.log(count), -np.inf)


class _Partition(NamedTuple):
    """A division of the table's top into runs of rows, each followed by its summaries."""

    evidence: float
    last_start: int
    last_summaries: range


def _after_runs(rows: _Rows) -> tuple[float, list[int]]:
    """The best partition's evidence and summaries. Short runs prove much only together."""
    rows = replace(rows, is_exact=rows.spread < _COARSE_SPREAD * rows.rounding)
    count, moments = len(rows.numbers), rows.moments
    before = np.cumsum(np.concatenate([0 * moments[:1], moments]), axis=0)
    # By the row that follows. A grand total may stand above the first run.
    best = {n: _Partition(-_STACKING_COST * bool(n), -1, range(0)) for n in range(_ROWS_AT_AN_END)}
    ends = [0]
    for start in range(count - 1):
        if start not in best or (so_far := best[start].evidence) < -_SURE:
            continue
        stop = count if start < _ROWS_AT_AN_END else min(count, start + _LONGEST_RUN)
        below = np.s_[start + 1 : stop]
        gains = rows.part(below).evidence(before[below] - before[start])
        gains -= 1 + (1 + bool(start)) * np.log(np.arange(1, stop - start))
        gains[0] = 1e-3 if gains[0] > -np.inf else -np.inf  # One row's copy proves nothing.
        for end in (start + 1 + np.flatnonzero(gains > -_STACKING_COST)).tolist():
            stack = accumulate(_stacked(rows, start, end), initial=gains[end - start - 1])
            for after, gain in enumerate(stack, end + 1):
                if after not in best or so_far + gain > best[after].evidence:
                    best[after] = _Partition(so_far + gain, start, range(end, after))
                    # A partition that stops short must not end in a coincidence.
                    ends += [after] if gain >= _SURE or after > count - _ROWS_AT_AN_END else []
    place = max(ends, key=lambda end: best[end].evidence)
    evidence, found = best[place].evidence, []
    while place >= 0:
        _, place, summaries = best[place]
        found += rows.numbers[summaries].tolist()
    return evidence, found


def _stacked(rows: _Rows, start: int, end: int) -> Iterator[float]:
    """The gain of each row after a run's first summary, at `end`, that sums the run up too."""
    if end - start < 2:
        return
    run = rows.part(np.s_[start:end])
    moments = run.moments.sum(axis=0, keepdims=True)
    cells = np.where(np.isnan(run.values).all(axis=0), np.inf, run.values)  # which matches nothing
    figures = *np.nanpercentile(cells, [0, 50, 100], axis=0), moments[0, 0]
    spread = np.minimum(rows.spread, np.nanstd(cells, axis=0))
    for row in range(end + 1, len(rows.numbers)):
        following = rows.part([row])
        others = (following.match(each, 0, spread).sum() for each in figures)
        if (gain := max(following.evidence(moments)[0], *others)) == -np.inf:
            return
        yield gain - (_STACKING_COST if row < len(rows.numbers) - _ROWS_OF_A_FOOT else 1)
