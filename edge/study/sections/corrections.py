"""Whose corrections the word errors rest on, and what each rater's alone would give."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from statistics import fmean

from edge.records.corrections import RULE
from edge.study.data.corrections import CorrectedTurn, CorrectionPair, difference, pairs_of_versions
from edge.study.grouping import Tally, grouped, summed
from edge.study.tables import Column, ReportTable, Row, Unit


def tables(corrected: Sequence[CorrectedTurn]) -> Iterator[ReportTable]:
    if raters := grouped(corrected, attrgetter("rater")):
        rows = [_rater_row(rater, raters[rater]) for rater in sorted(raters)]
        note = f"{RULE} `--corrections-by RATER` uses the named raters' and no others."
        yield ReportTable.of("corrections", "Whose corrections are used", rows, note)
    if pairs := grouped(pairs_of_versions(corrected), lambda pair: (pair[0].rater, pair[1].rater)):
        rows = [_pair_row(*names, pairs[names]) for names in sorted(pairs)]
        note = "On the turns that both corrected, whether or not their versions are used."
        yield ReportTable.of("corrections_compared", "How far the corrections differ", rows, note)


def _rater_row(rater: str, turns: Sequence[CorrectedTurn]) -> Row:
    unchanged = fmean(not turn.correction.is_change for turn in turns)
    wer = _rate(turn.errors for turn in turns)
    return {
        Column("rater", "Rater"): rater,
        Column("turns", "Turns", Unit.COUNT): len(turns),
        Column("unchanged", "Left as recognised", Unit.SHARE): unchanged,
        Column("used", "Used", Unit.COUNT): sum(turn.correction.is_used for turn in turns),
        Column("wer", "WER by theirs alone, where there was text", Unit.SHARE): wer,
    }


def _pair_row(first: str, second: str, pairs: Sequence[CorrectionPair]) -> Row:
    differences = list(map(difference, pairs))
    return {
        Column("first", "Rater"): first,
        Column("second", "And"): second,
        Column("turns", "Both corrected", Unit.COUNT): len(pairs),
        Column("same", "The same words", Unit.SHARE): fmean(not n for n, _ in differences),
        Column("difference", "Words that differ", Unit.SHARE): _rate(differences),
        Column("first_wer", "WER by the first", Unit.SHARE): _rate(a.errors for a, _ in pairs),
        Column("second_wer", "WER by the second", Unit.SHARE): _rate(b.errors for _, b in pairs),
    }


def _rate(tallies: Iterable[Tally]) -> float | None:
    errors, words = summed(tallies)
    return errors / words if words else None
