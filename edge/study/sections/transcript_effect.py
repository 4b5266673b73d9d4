"""Whether better transcripts gave better manual choices: the study's section 5.3."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from statistics import fmean

from scipy.stats import linregress

from edge.study.data.adequacy import RatedChoice
from edge.study.grouping import by_strategy, grouped
from edge.study.scales import MANUAL, Rating, Scale, median_ratings
from edge.study.tables import Block, Column, MissingData, ReportTable, Unit

_MIN_LESSONS = 3


def block(rated: Sequence[RatedChoice], ratings: Sequence[Rating]) -> Block:
    title = "Do better transcripts give better manual choices?"
    manual = [choice for choice in rated if choice.method == MANUAL]
    transcripts = grouped(
        median_ratings(ratings, Scale.UNDERSTANDABILITY).items(), lambda each: each[0].lesson
    )
    lessons = [
        ([level for _, level in transcripts[lesson]], chosen)
        for lesson, chosen in grouped(manual, attrgetter("item.lesson")).items()
        if lesson in transcripts
    ]
    rows = [
        (strategy, *regression, len(group))
        for strategy, group in by_strategy(lessons, lambda each: each[1][0].strategy).items()
        for regression in _regressions(group)
    ]
    if not rows:
        collect = (
            f"Choose lines from the transcript in {_MIN_LESSONS} or more lessons, and rate them."
        )
        return MissingData(title, collect)
    columns = [
        Column("strategy", "Strategy"),
        Column("transcripts", "Share of transcripts"),
        Column("choices", "Predicts"),
        Column("intercept", "Intercept", Unit.NUMBER),
        Column("slope", "Slope", Unit.NUMBER),
        Column("p", "p", Unit.P_VALUE),
        Column("lessons", "Lessons", Unit.COUNT),
    ]
    return ReportTable(
        "transcripts_and_choices", title, columns, rows, "Linear regressions over lessons."
    )


def _regressions(
    lessons: Sequence[tuple[list[int], list[RatedChoice]]],
) -> Iterator[tuple[str, str, float, float, float]]:
    adequacy = [[each.adequacy for each in chosen] for _, chosen in lessons]
    outcomes = {
        "adequate": [fmean(level >= 2 for level in each) for each in adequacy],
        "inadequate": [fmean(level == 0 for level in each) for each in adequacy],
        "mean adequacy": [fmean(each) for each in adequacy],
    }
    outcomes = {name: values for name, values in outcomes.items() if len(set(values)) > 1}
    for name, band, outcome in (
        ("at level 3", (3,), "adequate"),
        ("at level 2 or 3", (2, 3), "adequate"),
        ("at level 0", (0,), "inadequate"),
    ):
        shares = [fmean(level in band for level in understood) for understood, _ in lessons]
        for each in outcome, "mean adequacy":
            if each in outcomes and len(shares) >= _MIN_LESSONS and len(set(shares)) > 1:
                line = linregress(shares, outcomes[each])
                yield name, each, float(line.intercept), float(line.slope), float(line.pvalue)
