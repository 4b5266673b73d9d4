"""The raters' corrections of a study: whose are used, and how far they differ."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from edge.records.corrections import Correction, corrections_in
from edge.records.record import LessonRecord
from edge.records.timeline import has_transcript
from edge.study.data.turns import turns_of
from edge.study.grouping import Tally, grouped, summed
from edge.study.scales import RatedItem
from edge.study.wer import word_errors
from edge.text import counted

_UNNAMED = "an unnamed rater"


class CorrectedTurn(NamedTuple):
    item: RatedItem
    rater: str
    correction: Correction
    errors: Tally
    """The recogniser's errors against this version. As in the study, none if it gave no text."""


CorrectionPair = tuple[CorrectedTurn, CorrectedTurn]


def corrected_turns(record: LessonRecord, raters: Collection[str]) -> Iterator[CorrectedTurn]:
    corrections = corrections_in(record, raters)
    turns = turns_of(record).learners if corrections else {}
    for each in corrections:
        if (turn := turns.get(each.entry)) and has_transcript(record, turn):
            count = word_errors(each.text, heard := turn.transcript.text)
            errors = count if count.words and any(map(str.isalnum, heard)) else (0, 0)
            item = RatedItem(record.header.id, each.entry)
            yield CorrectedTurn(item, each.rater or _UNNAMED, each, errors)


def pairs_of_versions(corrected: Sequence[CorrectedTurn]) -> Iterator[CorrectionPair]:
    """Every two versions of one turn, in the order of their raters' names."""
    for versions in grouped(corrected, attrgetter("item")).values():
        yield from combinations(sorted(versions, key=attrgetter("rater")), 2)


def difference(both: CorrectionPair) -> Tally:
    """The words to change to turn each version into the other, and the words of the two."""
    first, second = (each.correction.text for each in both)
    there, back = word_errors(first, second), word_errors(second, first)
    return there.errors + back.errors, there.words + back.words


def describe_corrections(corrected: Sequence[CorrectedTurn]) -> Iterator[str]:
    """Sentences for the head of a report."""
    raters = dict(sorted(grouped(corrected, attrgetter("rater")).items()))
    if raters:
        yield f"Corrections used: {'; '.join(_describe_rater(*each) for each in raters.items())}."
    if pairs := list(pairs_of_versions(corrected)):
        changes, words = summed(map(difference, pairs))
        turns = counted(len({first.item for first, _ in pairs}), "turn")
        share = changes / (words or 1)
        yield f"On the {turns} that several corrected, {share:.0%} of their words differ."


def _describe_rater(rater: str, own: Sequence[CorrectedTurn]) -> str:
    used = sum(each.correction.is_used for each in own)
    unchanged = sum(not each.correction.is_change for each in own)
    return f"{used:,} of {len(own):,} by {rater}, who left {unchanged:,} as recognised"
