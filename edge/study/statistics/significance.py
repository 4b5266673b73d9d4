"""The study's significance tests, as table rows. With too little data a row has no result."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from pandas import DataFrame
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.diagnostic import lilliefors

from edge.study.tables import Column, ReportTable, Unit

Groups: TypeAlias = Mapping[str, Sequence[float]]

_COLUMNS = (
    Column("question", "Does it differ?"),
    Column("test", "Test"),
    Column("statistic", "Statistic", Unit.NUMBER),
    Column("df", "df"),
    Column("n", "n", Unit.COUNT),
    Column("p", "p", Unit.P_VALUE),
)
STARS = "* p < 0.05, ** p < 0.01. A dash means too few or too uniform data for the test."


class SignificanceResult(NamedTuple):
    question: str
    test: str
    statistic: float | None
    df: str | None
    n: int
    p: float | None


def table_of(key: str, title: str, results: Iterable[SignificanceResult], note: str) -> ReportTable:
    return ReportTable(key, title, _COLUMNS, list(results), f"{note} {STARS}")


def kruskal_wallis(question: str, groups: Groups) -> SignificanceResult:
    found = stats.kruskal(*groups.values()) if _can_rank(groups) else None
    return _result(question, "Kruskal-Wallis H", found, groups, f"{len(groups) - 1}")


def mann_whitney(question: str, groups: Groups) -> SignificanceResult:
    found = stats.mannwhitneyu(*groups.values()) if _can_rank(groups) else None
    return _result(question, "Mann-Whitney U", found, groups)


def one_way(question: str, groups: Groups) -> SignificanceResult:
    varies = len(groups) > 1 and any(np.ptp(values) > 1e-12 for values in groups.values())
    found = stats.f_oneway(*groups.values()) if varies else None
    df = f"{len(groups) - 1}, {_size(groups) - len(groups)}"
    return _result(question, "One-way ANOVA F", found, groups, df)


def normality(question: str, values: Sequence[float]) -> SignificanceResult:
    """Lilliefors' form, since the mean and the spread come from the same values."""
    found = lilliefors(values) if len(values) > 3 and np.ptp(values) else None
    return _result(question, "Kolmogorov-Smirnov D", found, {"": values})


def two_way(
    subject: str, factors: tuple[str, str], cells: Mapping[tuple[str, str], Sequence[float]]
) -> Iterator[SignificanceResult]:
    """Type II sums of squares, which suit groups of unequal size. `cells` has every pairing."""
    rows = [(*levels, value) for levels, values in cells.items() for value in values]
    data = DataFrame(rows, columns=["a", "b", "y"])
    varies = any(np.ptp(values) > 1e-12 for values in cells.values())
    effects = anova_lm(ols("y ~ C(a) * C(b)", data).fit(), typ=2) if varies else None
    terms = {"C(a)": factors[0], "C(b)": factors[1], "C(a):C(b)": " × ".join(factors)}
    for term, name in terms.items():
        f = df = p = None
        if effects is not None:
            f, p = float(effects["F"][term]), float(effects["PR(>F)"][term])
            df = f"{effects['df'][term]:.0f}, {effects['df']['Residual']:.0f}"
        yield SignificanceResult(f"{subject} by {name}", "Two-way ANOVA F", f, df, len(rows), p)


def pairs_of(groups: Groups) -> Iterator[tuple[str, str, Groups]]:
    for first, second in combinations(groups, 2):
        yield first, second, {first: groups[first], second: groups[second]}


def _size(groups: Groups) -> int:
    return sum(map(len, groups.values()))


def _can_rank(groups: Groups) -> bool:
    distinct = {value for values in groups.values() for value in values}
    return 1 < len(groups) < _size(groups) and len(distinct) > 1


def _result(
    question: str, test: str, found: Any, groups: Groups, df: str | None = None
) -> SignificanceResult:
    """`found` is the statistic and p, or None."""
    if found is None:
        return SignificanceResult(question, test, None, None, _size(groups), None)
    return SignificanceResult(question, test, float(found[0]), df, _size(groups), float(found[1]))
