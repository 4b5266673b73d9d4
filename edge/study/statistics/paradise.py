"""PARADISE (Walker et al. 2000): satisfaction as a weighted sum of z-scored success and costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import r2_score
from sklearn.model_selection import GroupKFold
from statsmodels.regression.linear_model import OLS

from edge.errors import PrataError
from edge.spreadsheets import column_key
from edge.study.grouping import MIN_CLUSTERS
from edge.study.tables import Column, Estimate, Plot, ReportTable, Row, Unit

MAX_FACTORS = 40
MIN_ROWS = 10
ROWS_PER_FACTOR = 10
"""With fewer, the weights mostly follow chance."""
_FOLDS = 10
_ENOUGH_GROUPS = 20
"""With fewer, clustered standard errors come out too small."""
_STAYS_BELOW_P = 0.05

Numbers = NDArray[np.float64]


class TooLittleDataError(PrataError):
    pass


@dataclass(frozen=True)
class Regression:
    weights: Mapping[str, Estimate]
    p_values: Mapping[str, float]
    r2: float
    cv_r2: float

    @property
    def formula(self) -> str:
        by_size = sorted(self.weights.items(), key=lambda each: -abs(each[1].value))
        terms = (
            f"{'−' if w.value < 0 else '+'} {abs(w.value):.2f} N({name})" for name, w in by_size
        )
        return " ".join(terms).removeprefix("+ ")


@dataclass(frozen=True)
class PerformanceFunction:
    target: str
    full: Regression
    selected: Regression
    rows: int
    groups: int
    cautions: Sequence[str]


@dataclass(frozen=True)
class _Sample:
    x: Numbers
    y: Numbers
    groups: NDArray[np.intp]

    def part(self, rows: NDArray[np.intp]) -> "_Sample":
        return _Sample(self.x[rows], self.y[rows], self.groups[rows])

    def design(self, factors: Sequence[int]) -> Numbers:
        return np.column_stack([np.ones(len(self.y)), self.x[:, list(factors)]])

    def fit(self, factors: Sequence[int]) -> Any:
        """The rows of one dialogue are alike, which plain standard errors would overlook."""
        model = OLS(self.y, self.design(factors))
        if len(np.unique(self.groups)) < len(self.y):
            fit = model.fit(cov_type="cluster", cov_kwds={"groups": self.groups}, use_t=True)
            # Residuals that cancel within every group would give a weight no error at all.
            if (np.diag(fit.cov_params())[1:] > 1e-12).all():
                return fit
        return model.fit()

    def independent(self) -> list[int]:
        """The factors that are neither constant nor a sum of earlier ones."""
        kept: list[int] = []
        centred = self.x - self.x.mean(axis=0)
        products = centred.T @ centred / len(centred)
        for factor in range(len(products)):
            trial = [*kept, factor]
            if np.linalg.matrix_rank(products[np.ix_(trial, trial)], tol=1e-9) == len(trial):
                kept = trial
        return kept

    def significant(self) -> list[int]:
        """Backward elimination: the least significant factor goes, until all that stay are."""
        factors = self.independent()
        while factors:
            p_values = np.nan_to_num(self.fit(factors).pvalues[1:], nan=1.0)
            if p_values.max() < _STAYS_BELOW_P:
                break
            del factors[p_values.argmax()]
        return factors


def performance(
    target: str,
    scores: Sequence[float | None],
    factors: Mapping[str, Sequence[float | None]],
    groups: Sequence[str] | None = None,
) -> PerformanceFunction:
    """Rows with the same label in `groups` stay in one fold."""
    if not 0 < len(factors) <= MAX_FACTORS:
        raise PrataError(
            f"There are {len(factors)} factors; name 1 to {MAX_FACTORS} with --factors."
        )
    if column_key(target) in map(column_key, factors):
        raise PrataError(f"{target} cannot explain itself; take it out of --factors.")
    values = np.array([scores, *factors.values()], float).T
    whole, empty = ~np.isnan(values).any(axis=1), np.isnan(values).sum(axis=0)
    emptiest = [target, *factors][empty.argmax()]
    gaps = [f"Rows left out for an empty cell: {(~whole).sum():,}, most often under {emptiest}."]
    gaps = [] if whole.all() else gaps
    values, names = values[whole], list(factors)
    labels = np.flatnonzero(whole) if groups is None else np.array(groups, object)[whole]
    distinct, group_numbers = np.unique(labels, return_inverse=True)
    _check_amount(len(values), len(distinct), len(names), gaps)
    values /= np.abs(values).max(axis=0).clip(1e-300)  # so that no square overflows
    spread = values.std(axis=0, ddof=1)
    if spread[0] < 1e-12:
        raise TooLittleDataError(f"Every row has the same {target}; collect more varied answers.")
    z = (values - values.mean(axis=0)) / np.where(spread < 1e-12, np.inf, spread)
    sample = _Sample(z[:, 1:], z[:, 0], group_numbers)
    usable = [names[factor] for factor in sample.independent()]
    with np.errstate(divide="ignore", invalid="ignore"):  # A fold may be fitted exactly.
        full, selected = _fitted(sample, names, selects=False), _fitted(sample, names, selects=True)
    cautions = [
        f"{name} is left out, since it is constant or follows from the other factors."
        for name in names
        if name not in usable
    ]
    cautions += gaps
    if len(distinct) < min(_ENOUGH_GROUPS, len(values)):
        cautions.append(f"With only {len(distinct)} groups, the intervals are likely too narrow.")
    if len(values) < (enough := ROWS_PER_FACTOR * (len(usable) + 1)):
        cautions.append(
            f"Too little data to trust: {len(values)} rows for {len(usable)} factors. "
            f"Collect {enough} or more, or use fewer factors."
        )
    if max(full.cv_r2, selected.cv_r2) <= 0:
        cautions.append(f"The factors predict {target} no better than its mean does.")
    return PerformanceFunction(target, full, selected, len(values), len(distinct), cautions)


def _check_amount(rows: int, groups: int, factors: int, gaps: Sequence[str]) -> None:
    if rows < max(MIN_ROWS, 2 * (factors + 1)) or groups < MIN_CLUSTERS:
        problem = (
            f"There is too little data: {rows} complete rows from {groups} dialogues; {factors} "
            f"factors need about {ROWS_PER_FACTOR * (factors + 1)} rows, from {MIN_CLUSTERS} "
            "dialogues or more."
        )
        raise TooLittleDataError(" ".join([problem, *gaps]))


def _fitted(sample: _Sample, names: Sequence[str], selects: bool) -> Regression:
    """Each fold selects its own factors, or else the held-out rows would have had a say."""
    choose = _Sample.significant if selects else _Sample.independent
    predicted = np.zeros(len(sample.y))
    folds = GroupKFold(min(_FOLDS, sample.groups.max() + 1))
    for known, held_out in folds.split(sample.x, groups=sample.groups):
        factors = choose(training := sample.part(known))
        predicted[held_out] = sample.part(held_out).design(factors) @ training.fit(factors).params
    fit = sample.fit(factors := choose(sample))
    kept = [names[factor] for factor in factors]
    estimates = np.column_stack([fit.params, fit.conf_int()])[1:].tolist()
    return Regression(
        dict(zip(kept, map(Estimate._make, estimates), strict=True)),
        dict(zip(kept, np.nan_to_num(fit.pvalues[1:], nan=1.0).tolist(), strict=True)),
        float(fit.rsquared) if factors else 0.0,
        float(r2_score(sample.y, predicted)),
    )


def tables(found: PerformanceFunction) -> list[ReportTable]:
    full, selected = found.full, found.selected
    weights = ReportTable(
        "paradise_weights",
        f"{found.target} = {selected.formula}"
        if selected.weights
        else f"No factor explains {found.target} significantly",
        [
            Column("factor", "Factor"),
            Column("weight", "With all factors", Unit.NUMBER, has_interval=True),
            Column("p", "p", Unit.P_VALUE),
            Column("selected_weight", "After selection", Unit.NUMBER, has_interval=True),
        ],
        [
            (name, weight, full.p_values[name], selected.weights.get(name))
            for name, weight in full.weights.items()
        ],
        "N() is the z-score. Selection drops the least significant factor until all have "
        f"p < {_STAYS_BELOW_P}, which leaves their intervals somewhat too narrow.",
        Plot("dots", ["weight", "selected_weight"], "Weight, in standard deviations"),
    )
    rows: list[Row] = [
        {
            Column("model", "Model"): name,
            Column("factors", "Factors", Unit.COUNT): len(fit.weights),
            Column("r2", "R²", Unit.NUMBER): fit.r2,
            Column("cv_r2", "Cross-validated R²", Unit.NUMBER): fit.cv_r2,
            Column("rows", "Rows", Unit.COUNT): found.rows,
            Column("folded_by", "Independent groups", Unit.COUNT): found.groups,
        }
        for name, fit in (("all factors", full), ("selected", selected))
    ]
    method = f"Up to {_FOLDS} folds, with the selection made anew in each."
    note = " ".join([method, *found.cautions])
    return [weights, ReportTable.of("paradise_fit", "How much the factors explain", rows, note)]
