"""Whose corrections the word errors rest on, and what each rater's alone would give."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from statistics import fmean

from edge.records.corrections import RULE
from edge.study.data.corrections import CorrectedTurn, CorrectionPair, difference, pairs_of_versions
from edge.study.grouping import Tally, grouped, summed
from edge.study.tables import Cell, Column, ReportTable, Unit


def tables(corrected: Sequence[CorrectedTurn]) -> Iterator[ReportTable]:
    if corrected:
        yield _by_rater(corrected)
    if pairs := list(pairs_of_versions(corrected)):
        yield _compared(pairs)


def _by_rater(corrected: Sequence[CorrectedTurn]) -> ReportTable:
    columns = [
        Column("rater", "Rater"),
        Column("turns", "Turns", Unit.COUNT),
        Column("unchanged", "Left as recognised", Unit.SHARE),
        Column("used", "Used", Unit.COUNT),
        Column("wer", "WER by theirs alone, where there was text", Unit.SHARE),
    ]
    rows = [
        (
            rater,
            len(own),
            fmean(not each.correction.is_change for each in own),
            sum(each.correction.is_used for each in own),
            _rate([each.errors for each in own]),
        )
        for rater, own in sorted(grouped(corrected, attrgetter("rater")).items())
    ]
    note = f"{RULE} `--corrections-by RATER` uses the named raters' and no others."
    return ReportTable("corrections", "Whose corrections are used", columns, rows, note)


def _compared(pairs: Sequence[CorrectionPair]) -> ReportTable:
    columns = [
        Column("first", "Rater"),
        Column("second", "And"),
        Column("turns", "Both corrected", Unit.COUNT),
        Column("same", "The same words", Unit.SHARE),
        Column("difference", "Words that differ", Unit.SHARE),
        Column("first_wer", "WER by the first", Unit.SHARE),
        Column("second_wer", "WER by the second", Unit.SHARE),
    ]
    rows: list[Sequence[Cell]] = []
    for raters, own in sorted(grouped(pairs, lambda both: (both[0].rater, both[1].rater)).items()):
        differences = list(map(difference, own))
        same = fmean(not changes for changes, _ in differences)
        wers = (_rate([each.errors for each in side]) for side in zip(*own, strict=True))
        rows.append((*raters, len(own), same, _rate(differences), *wers))
    note = "On the turns that both corrected, whether or not their versions are used."
    return ReportTable(
        "corrections_compared", "How far the corrections differ", columns, rows, note
    )


def _rate(tallies: Sequence[Tally]) -> float | None:
    errors, words = summed(tallies)
    return errors / words if words else None
