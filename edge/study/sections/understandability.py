"""How well a rater understood the transcripts, against word errors and confidence."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from statistics import fmean, stdev

from edge.study.data.utterances import RecognisedUtterance
from edge.study.grouping import by_strategy, grouped
from edge.study.scales import LEVELS, MEDIAN, UNDERSTANDABILITY
from edge.study.section import Block, MissingData
from edge.study.sections.distributions import LevelShares, box, box_columns, box_plot
from edge.study.statistics import significance
from edge.study.statistics.significance import Groups, SignificanceResult, pairs_of
from edge.study.tables import Column, ReportTable, Unit

_UNRATED = MissingData(
    "Understandability",
    "Rate transcripts from 0 to 3 on the console's rating page, or give `--speech` a table with "
    "the columns heard and understandability.",
)
_LEVELS = LevelShares("level", enumerate(UNDERSTANDABILITY))
_UTTERANCES = Column("utterances", "Utterances", Unit.COUNT)


def blocks(utterances: Sequence[RecognisedUtterance]) -> list[Block]:
    rated = [each for each in utterances if each.understandability is not None and each.has_text]
    if not rated:
        return [_UNRATED]
    wer = _by_level(rated, lambda each: each.errors.rate if each.errors else None)
    confidence = _by_level(rated, attrgetter("confidence"))
    lessons = grouped((each for each in rated if each.item.lesson), attrgetter("item.lesson"))
    found: list[Block] = [_shares("strategy", by_strategy(rated, attrgetter("strategy")))]
    if len(lessons) > 1:
        clearest_first = sorted(lessons.items(), key=lambda each: _share_at(0, each[1]))
        found.append(_shares("lesson", dict(clearest_first)))
    found.append(
        _against("wer", "WER", Unit.SHARE, wer)
        if wer
        else MissingData(
            "Understandability against WER", "Correct the transcripts of the rated turns."
        )
    )
    if confidence:
        found.append(_against("confidence", "Confidence", Unit.NUMBER, confidence))
    note = "WER and confidence are per utterance, and the shares are per lesson, as in the study."
    title, tests = "Tests of understandability", _tests(lessons.values(), wer, confidence)
    return [*found, significance.table_of("understandability_tests", title, tests, note)]


def _by_level(
    rated: Sequence[RecognisedUtterance], value: Callable[[RecognisedUtterance], float | None]
) -> Groups:
    groups = grouped(rated, attrgetter("understandability"))
    return {
        f"{level} {UNDERSTANDABILITY[level]}": values
        for level in sorted(groups, reverse=True)
        if (values := [each for each in map(value, groups[level]) if each is not None])
    }


def _share_at(level: int, rated: Sequence[RecognisedUtterance]) -> float:
    return fmean(each.understandability == level for each in rated)


def _shares(by: str, groups: Mapping[str, Sequence[RecognisedUtterance]]) -> ReportTable:
    return ReportTable(
        f"understandability_by_{by}",
        f"Understandability by {by}",
        [Column(by, by.capitalize()), *_LEVELS.columns, _UTTERANCES],
        [
            (name, *_LEVELS.shares([each.understandability for each in group]), len(group))
            for name, group in groups.items()
        ],
        f"Of the utterances that gave text. {MEDIAN}",
        _LEVELS.plot("Share of utterances"),
    )


def _against(key: str, name: str, unit: Unit, groups: Groups) -> ReportTable:
    moments = Column("mean", "Mean", unit), Column("sd", "SD", unit)
    return ReportTable(
        f"understandability_{key}",
        f"{name} at each level of understandability",
        [Column("level", "Level"), _UTTERANCES, *moments, *box_columns(unit)],
        [
            (level, len(values), fmean(values), stdev(values) if values[1:] else None, *box(values))
            for level, values in groups.items()
        ],
        plot=box_plot(f"{name} of an utterance"),
    )


def _tests(
    lessons: Iterable[Sequence[RecognisedUtterance]], wer: Groups, confidence: Groups
) -> Iterator[SignificanceResult]:
    yield significance.kruskal_wallis("WER by level", wer)
    for a, b, pair in pairs_of(wer):
        yield significance.mann_whitney(f"WER, level {a[0]} against {b[0]}", pair)
    yield significance.one_way("Confidence by level", confidence)
    for a, b, pair in pairs_of(confidence):
        yield significance.one_way(f"Confidence, level {a[0]} against {b[0]}", pair)
    strategies = grouped(lessons, lambda lesson: lesson[0].strategy)
    strategies.pop("", None)
    for level in reversed(LEVELS) if len(strategies) > 1 else ():
        shares = {
            name: [_share_at(level, each) for each in own] for name, own in strategies.items()
        }
        every_share = [share for group in shares.values() for share in group]
        yield significance.normality(f"Share at level {level}, from a normal curve", every_share)
        yield significance.kruskal_wallis(f"Share at level {level}, by strategy", shares)
