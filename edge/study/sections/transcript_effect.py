"""Whether better transcripts gave better manual choices: the study's section 5.3."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from statistics import fmean

from scipy.stats import linregress

from edge.study.data.adequacy import BANDS, RatedChoice
from edge.study.grouping import by_strategy, grouped
from edge.study.scales import MANUAL, Rating, Scale, median_ratings
from edge.study.section import Block, MissingData
from edge.study.tables import Column, ReportTable, Row, Unit

_MIN_LESSONS = 3
_TITLE = "Do better transcripts give better manual choices?"
_COLLECT = f"Choose lines from the transcript in {_MIN_LESSONS} or more lessons, and rate them."


def block(rated: Sequence[RatedChoice], ratings: Sequence[Rating]) -> Block:
    manual = [choice for choice in rated if choice.method == MANUAL]
    understood = median_ratings(ratings, Scale.UNDERSTANDABILITY)
    transcripts = grouped(understood, attrgetter("lesson"))
    lessons = [
        ([understood[item] for item in transcripts[lesson]], chosen)
        for lesson, chosen in grouped(manual, attrgetter("item.lesson")).items()
        if lesson in transcripts
    ]
    rows = [
        row
        for strategy, own in by_strategy(lessons, lambda each: each[1][0].strategy).items()
        for row in _regressions(strategy, own)
    ]
    if not rows:
        return MissingData(_TITLE, _COLLECT)
    note = "Linear regressions over lessons."
    return ReportTable.of("transcripts_and_choices", _TITLE, rows, note)


def _regressions(
    strategy: str, lessons: Sequence[tuple[list[int], list[RatedChoice]]]
) -> Iterator[Row]:
    """Each lesson is its transcripts' understandability, and its manual choices."""
    adequacy = [[each.adequacy for each in chosen] for _, chosen in lessons]
    outcomes = {
        "adequate": [fmean(level in BANDS["adequate"] for level in each) for each in adequacy],
        "inadequate": [fmean(level in BANDS["inadequate"] for level in each) for each in adequacy],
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
                yield {
                    Column("strategy", "Strategy"): strategy,
                    Column("transcripts", "Share of transcripts"): name,
                    Column("choices", "Predicts"): each,
                    Column("intercept", "Intercept", Unit.NUMBER): float(line.intercept),
                    Column("slope", "Slope", Unit.NUMBER): float(line.slope),
                    Column("p", "p", Unit.P_VALUE): float(line.pvalue),
                    Column("lessons", "Lessons", Unit.COUNT): len(lessons),
                }
