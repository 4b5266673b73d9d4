"""The report's section on recognition: the study's table 3, and its figures 2 to 4."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from operator import attrgetter, truediv

from edge.study.data.corrections import CorrectedTurn
from edge.study.data.utterances import RecognisedUtterance, error_tallies, errors_of
from edge.study.grouping import MIN_CLUSTERS, by_strategy, grouped, summed
from edge.study.section import Block, MissingData, Section
from edge.study.sections import corrections, understandability
from edge.study.statistics.intervals import ratio, share
from edge.study.tables import Cell, Column, Plot, ReportTable, Unit
from edge.study.wer import NORMALISATION

_LEAD = (
    "WER is substitutions, deletions and insertions over the reference's words. RFR is the share "
    "of utterances that gave no text. The study leaves those out of its WER, and “WER, all” counts "
    "their words as deleted."
)
_NO_REFERENCES = MissingData(
    "Word error rate",
    "Hold lessons with consent to transcripts and audio, and correct their transcripts on the "
    "console's rating page. Or give a table of clips with `--speech`.",
)
_SYSTEM = Column("source", "Set", is_setting=True), Column("engine", "Engine", is_setting=True)
_COLUMNS = (
    Column("wer", "WER, where there was text", Unit.SHARE, has_interval=True),
    Column("wer_all", "WER, all", Unit.SHARE, has_interval=True),
    Column("rfr", "RFR", Unit.SHARE, has_interval=True),
    Column("lessons", "Lessons", Unit.COUNT),
    Column("utterances", "Utterances", Unit.COUNT),
    Column("words", "Words", Unit.COUNT),
)
_LENGTHS = {3: "1 to 3 words", 10: "4 to 10 words", inf: "11 words or more"}
_CONFIDENCES = {0.4: "up to 0.4", 0.6: "0.4 to 0.6", 0.8: "0.6 to 0.8", inf: "over 0.8"}

_Parts = dict[str, list[RecognisedUtterance]]
_Split = Callable[[list[RecognisedUtterance]], _Parts]


def section(
    utterances: Sequence[RecognisedUtterance], corrected: Sequence[CorrectedTurn] = ()
) -> Section:
    referenced = [each for each in utterances if each.errors]
    blocks = list(_word_errors(referenced)) if referenced else [_NO_REFERENCES]
    blocks += [*corrections.tables(corrected), *understandability.blocks(utterances)]
    return Section("recognition", "Recognition", _LEAD, blocks)


def _word_errors(utterances: Sequence[RecognisedUtterance]) -> Iterator[Block]:
    systems = grouped(utterances, attrgetter("source", "engine"))

    def table(
        key: str, title: str, split: _Split, plotted: Sequence[str], note: str = ""
    ) -> ReportTable:
        rows = [
            (*system, name, *_figures(part))
            for system, group in sorted(systems.items())
            for name, part in split(group).items()
        ]
        labels = *_SYSTEM, Column(key, key.capitalize())
        titles = [column.title for column in _COLUMNS if column.key in plotted]
        axis = "Share of words, and for RFR of utterances" if titles[1:] else titles[0]
        plot = Plot("dots", plotted, axis)
        return ReportTable(f"wer_by_{key}", title, [*labels, *_COLUMNS], rows, note, plot)

    every_rate = "wer", "wer_all", "rfr"
    yield table(
        "strategy",
        "Word errors by set, engine and strategy",
        lambda group: by_strategy(group, attrgetter("strategy")),
        every_rate,
        f"{NORMALISATION} An interval takes speakers as independent. With fewer than "
        f"{MIN_CLUSTERS} it takes lessons or else utterances, and says nothing of other voices. "
        "An utterance whose reference has no words is left out.",
    )
    yield table("length", "Word errors by the length of what was said", _by_length, every_rate)
    if any(each.confidence is not None for each in utterances):
        note = "Of the utterances that gave text. Confidence is of use if WER falls as it rises."
        title = "Word errors by the recogniser's confidence"
        yield table("confidence", title, _by_confidence, ["wer"], note)
    if any(each.speaker for each in utterances):
        yield table("speaker", "Word errors by speaker", _by_speaker, ["wer_all"])


def _figures(utterances: Sequence[RecognisedUtterance]) -> list[Cell]:
    wer, wer_all, rfr = (each.values() for each in error_tallies(utterances).values())
    return [
        ratio(wer),
        ratio(wer_all),
        share(rfr),
        len({each.item.lesson for each in utterances} - {""}) or None,
        len(utterances),
        sum(errors_of(each)[1] for each in utterances),
    ]


def _by_length(utterances: list[RecognisedUtterance]) -> _Parts:
    return _banded(utterances, _LENGTHS, lambda each: errors_of(each)[1])


def _by_confidence(utterances: list[RecognisedUtterance]) -> _Parts:
    confident = [each for each in utterances if each.confidence is not None]
    return _banded(confident, _CONFIDENCES, attrgetter("confidence"))


def _by_speaker(utterances: list[RecognisedUtterance]) -> _Parts:
    """The best recognised first."""
    speakers = grouped(utterances, lambda each: each.speaker or "unnamed")
    return dict(sorted(speakers.items(), key=lambda s: truediv(*summed(map(errors_of, s[1])))))


def _banded(
    utterances: list[RecognisedUtterance],
    bands: dict[float, str],
    value: Callable[[RecognisedUtterance], float],
) -> _Parts:
    groups = grouped(utterances, lambda each: next(top for top in bands if value(each) <= top))
    return {name: groups[top] for top, name in bands.items() if top in groups}
