"""How well each method's lines fitted: the study's tables 6 to 8."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from operator import attrgetter
from statistics import fmean

from edge.study.data.adequacy import BANDS, RatedChoice, in_band
from edge.study.grouping import by_strategy, grouped, tallies
from edge.study.scales import ADEQUACY, ALL, ERRORS, MEDIAN
from edge.study.section import Block, MissingData
from edge.study.sections.distributions import LevelShares
from edge.study.statistics import significance
from edge.study.statistics.intervals import ratio, share
from edge.study.statistics.significance import pairs_of
from edge.study.tables import Column, ReportTable, Row, Unit

_UNRATED = MissingData(
    "Adequacy and error types",
    "Rate the lines of some lessons on the console's rating page, or give `--ratings` a table. "
    "For the manual condition, first choose lines from the transcript there.",
)
_METHOD, _TURNS = Column("method", "Method"), Column("turns", "Turns", Unit.COUNT)
_LABELS = Column("strategy", "Strategy"), _METHOD
_BANDS = [Column(band, band.capitalize(), Unit.SHARE, has_interval=True) for band in BANDS]
_LEVELS = LevelShares("level", enumerate(ADEQUACY))

_Cells = Mapping[tuple[str, str], Sequence[RatedChoice]]
"""By method and strategy."""


def blocks(rated: Sequence[RatedChoice]) -> list[Block]:
    if not rated:
        return [_UNRATED]
    methods = grouped(rated, attrgetter("method"))
    best_first = sorted(methods, key=lambda name: (-fmean(v.adequacy for v in methods[name]), name))
    strategies = by_strategy(rated, attrgetter("strategy"))
    cells = {
        (method, strategy): group
        for strategy, own in strategies.items()
        for method in best_first
        if (group := [each for each in own if each.method == method])
    }
    overall = {key: group for key, group in cells.items() if key[1] == next(iter(strategies))}
    found: list[Block] = [_proportions(overall), _levels(cells)]
    found += _tests(cells, overall) if len(methods) > 1 else []
    return [*found, _errors(cells)]


def _proportions(cells: _Cells) -> ReportTable:
    def row(method: str, own: Sequence[RatedChoice]) -> Row:
        levels = tallies(own, attrgetter("item.lesson"), lambda each: (each.adequacy, 1))
        return {
            _METHOD: method,
            **{column: share(in_band(own, column.key).values()) for column in _BANDS},
            Column("mean", "Mean, 0 to 3", Unit.NUMBER, has_interval=True): ratio(levels.values()),
            _TURNS: _turns(own),
        }

    rows = [row(method, own) for (method, _), own in cells.items()]
    note = "Adequate is 2 or 3. A turn counts once every method's line in it has been rated."
    return ReportTable.of("adequacy", "Adequacy by method", rows, f"{note} {MEDIAN}")


def _levels(cells: _Cells) -> ReportTable:
    return ReportTable(
        "adequacy_by_strategy",
        "Adequacy by method and strategy",
        [*_LABELS, *_LEVELS.columns, _TURNS],
        [
            (strategy, method, *_LEVELS.shares([v.adequacy for v in own]), _turns(own))
            for (method, strategy), own in cells.items()
        ],
        plot=_LEVELS.plot("Share of turns"),
    )


def _turns(rated: Sequence[RatedChoice]) -> int:
    """Distinct turns, since several people may have made a manual choice on the same one."""
    return len({each.item[:2] for each in rated})


def _tests(cells: _Cells, overall: _Cells) -> list[Block]:
    shares = {
        key: [amount / total for amount, total in in_band(own, "inadequate").values()]
        for key, own in cells.items()
    }
    methods = {key[0]: shares[key] for key in overall}
    strategies = list(dict.fromkeys(strategy for _, strategy in cells))
    results = [significance.one_way("Inadequate lines by method", methods)]
    note = "Each lesson gives one share of inadequate lines for each method."
    named = [strategy for strategy in strategies if strategy != ALL]
    crossed = [method for method in methods if all((method, each) in shares for each in named)]
    if len(named) > 1 and len(crossed) > 1:
        grid = {key: shares[key] for key in product(crossed, named)}
        results += significance.two_way("Inadequate lines", ("method", "strategy"), grid)
        note += " The two-way analysis has the methods that were rated under every strategy."
    else:
        note += " A two-way analysis needs two methods rated under the same two strategies."

    def p_value(a: str, b: str, strategy: str) -> float | None:
        pair = {name: shares[name, strategy] for name in (a, b) if (name, strategy) in shares}
        return significance.one_way("", pair).p

    pairs = ReportTable(
        "adequacy_pairs",
        "Do two methods differ in inadequate lines?",
        [
            Column("first", "Method"),
            Column("second", "Against"),
            *(Column(f"p_{each}", each.capitalize(), Unit.P_VALUE) for each in strategies),
        ],
        [(a, b, *(p_value(a, b, each) for each in strategies)) for a, b, _ in pairs_of(methods)],
        f"p of a one-way ANOVA for each pair, uncorrected, as in the study. {significance.STARS}",
    )
    return [significance.table_of("adequacy_tests", "Analysis of variance", results, note), pairs]


def _errors(cells: _Cells) -> ReportTable:
    kinds = ERRORS | {"unnamed": "Not named", "inadequate": "All"}

    def counted(rated: Sequence[RatedChoice]) -> list[int]:
        counts = Counter(each.error or "unnamed" for each in rated if each.adequacy == 0)
        return [counts.total() if kind == "inadequate" else counts[kind] for kind in kinds]

    return ReportTable(
        "error_types",
        "What was wrong with the inadequate lines",
        [*_LABELS, *(Column(key, title, Unit.COUNT) for key, title in kinds.items())],
        [(*key[::-1], *counted(group)) for key, group in cells.items()],
        "The gravest type is first. Where raters differ, the most named counts, then the gravest.",
    )
