"""How well each method's lines fitted: the study's tables 6 to 8."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from operator import attrgetter
from statistics import fmean

from edge.study.evidence.verdicts import AdequacyVerdict
from edge.study.findings import Block, Column, Gap, Plot, ReportTable, Shape, Unit, grouped
from edge.study.scales import ADEQUACY, ALL, ERRORS, LEVELS
from edge.study.statistics import significance
from edge.study.statistics.intervals import ratio, share
from edge.study.statistics.significance import SignificanceResult, pairs_of
from edge.study.statistics.summaries import MEDIAN, by_strategy, tallies

_UNRATED = Gap(
    "Adequacy and error types",
    "Rate the lines of some lessons on the console's rating page, or give `--ratings` a table. "
    "For the manual condition, first choose lines from the transcript there.",
)
_LABELS = Column("method", "Method"), Column("strategy", "Strategy")


_Cells = Mapping[tuple[str, str], Sequence[AdequacyVerdict]]
"""By method and strategy."""


def blocks(verdicts: Sequence[AdequacyVerdict]) -> list[Block]:
    if not verdicts:
        return [_UNRATED]
    methods = grouped(verdicts, attrgetter("method"))
    best_first = sorted(methods, key=lambda name: (-fmean(v.adequacy for v in methods[name]), name))
    strategies = by_strategy(verdicts, attrgetter("strategy"))
    cells = {
        (method, strategy): group
        for strategy, own in strategies.items()
        for of_strategy in [grouped(own, attrgetter("method"))]
        for method in best_first
        if (group := of_strategy.get(method))
    }
    overall = {key: group for key, group in cells.items() if key[1] == next(iter(strategies))}
    found: list[Block] = [_proportions(overall), _levels(cells)]
    found += _tests(cells, overall) if len(methods) > 1 else []
    return [*found, _errors(cells)]


def _proportions(cells: _Cells) -> ReportTable:
    bands = {"adequate": (2, 3), "acceptable": (1,), "inadequate": (0,)}
    lesson = attrgetter("item.lesson")

    def part(group: Sequence[AdequacyVerdict], band: Sequence[int]) -> list[tuple[float, float]]:
        return list(tallies(group, lesson, lambda each: (each.adequacy in band, 1)).values())

    return ReportTable(
        "adequacy",
        "Adequacy by method",
        [
            _LABELS[0],
            *(Column(name, name.capitalize(), Unit.SHARE, has_interval=True) for name in bands),
            Column("mean", "Mean, 0 to 3", Unit.NUMBER, has_interval=True),
            Column("turns", "Turns", Unit.COUNT),
        ],
        [
            (
                method,
                *(share(part(group, band)) for band in bands.values()),
                ratio(tallies(group, lesson, lambda each: (each.adequacy, 1)).values()),
                _turns(group),
            )
            for (method, _), group in cells.items()
        ],
        "Adequate is 2 or 3. A turn counts once every method's line in it has been rated. "
        + MEDIAN,
    )


def _levels(cells: _Cells) -> ReportTable:
    columns = [Column(f"level_{n}", f"{n} {ADEQUACY[n]}", Unit.SHARE) for n in reversed(LEVELS)]
    return ReportTable(
        "adequacy_by_strategy",
        "Adequacy by method and strategy",
        [*reversed(_LABELS), *columns, Column("turns", "Turns", Unit.COUNT)],
        [
            (
                *key[::-1],
                *(fmean(v.adequacy == n for v in own) for n in reversed(LEVELS)),
                _turns(own),
            )
            for key, own in cells.items()
        ],
        plot=Plot(Shape.STACKS, [column.key for column in columns], "Share of turns"),
    )


def _turns(verdicts: Sequence[AdequacyVerdict]) -> int:
    """Several people may have chosen by hand on one."""
    return len({each.item[:2] for each in verdicts})


def _inadequate_by_lesson(verdicts: Sequence[AdequacyVerdict]) -> list[float]:
    lessons = grouped(verdicts, attrgetter("item.lesson")).values()
    return [fmean(each.adequacy == 0 for each in lesson) for lesson in lessons]


def _tests(cells: _Cells, overall: _Cells) -> list[Block]:
    shares = {key: _inadequate_by_lesson(group) for key, group in cells.items()}
    methods = {key[0]: shares[key] for key in overall}
    strategies = list(dict.fromkeys(strategy for _, strategy in cells))
    results: list[SignificanceResult] = [
        significance.one_way("Inadequate lines by method", methods)
    ]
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

    def counted(verdicts: Sequence[AdequacyVerdict]) -> list[int]:
        counts = Counter(each.error or "unnamed" for each in verdicts if each.adequacy == 0)
        return [counts.total() if kind == "inadequate" else counts[kind] for kind in kinds]

    return ReportTable(
        "error_types",
        "What was wrong with the inadequate lines",
        [*reversed(_LABELS), *(Column(key, title, Unit.COUNT) for key, title in kinds.items())],
        [(*key[::-1], *counted(group)) for key, group in cells.items()],
        "The gravest type is first. Where raters differ, the most named counts, then the gravest.",
    )
