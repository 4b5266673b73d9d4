"""What a recogniser made of each utterance, from lessons on record or from a table of clips."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeAlias

from edge.audio.files import read_mono
from edge.audio.signal import Samples
from edge.errors import PrataError
from edge.records.archive import Archive
from edge.records.codes import Spellings
from edge.records.record import LessonRecord
from edge.records.sound import kept_sound
from edge.records.timeline import has_transcript
from edge.spreadsheets import Table
from edge.study.data import imported
from edge.study.data.turns import strategy_of, turns_of
from edge.study.grouping import Tallies, Tally, independent_unit, tallies
from edge.study.scales import RatedItem, Scale, median_ratings, ratings_in
from edge.study.wer import ErrorCount, word_errors
from edge.transcript import Transcript

LESSONS = "lessons"
MAX_WORDS = 2000
"""The limit for one utterance. Aligning two texts takes the product of their lengths."""

Engines: TypeAlias = Mapping[str, Callable[[Samples], Transcript]]
NO_ENGINES: Engines = {}


class RecognisedUtterance(NamedTuple):
    """One utterance as one recogniser heard it, scored against its reference."""

    source: str
    engine: str
    item: RatedItem
    strategy: str
    speaker: str
    has_text: bool
    confidence: float | None
    errors: ErrorCount | None
    """None without a reference."""
    understandability: int | None = None


def in_lesson(
    record: LessonRecord,
    references: Mapping[RatedItem, str],
    archive: Archive | None,
    engines: Engines,
) -> Iterator[RecognisedUtterance]:
    """The turns as recognised live, and again by `engines` where sound and reference are kept."""
    if not record.notes:
        return
    header = record.header
    understood = median_ratings(ratings_in(record), Scale.UNDERSTANDABILITY)
    engine = header.versions.get("recogniser", "unknown")
    for number, turn in turns_of(record).learners.items():
        reference = references.get(item := RatedItem(header.id, number))
        if not has_transcript(record, turn) or (reference is None and item not in understood):
            continue
        speaker = None if turn.seat_in_doubt else record.seats[turn.seat].code
        about = item, strategy_of(header), speaker or ""
        outcome = _outcome(turn.transcript, reference)
        yield RecognisedUtterance(LESSONS, engine, *about, *outcome, understood.get(item))
        if not (engines and archive and reference):
            continue
        if sound := kept_sound(archive, header.id, number, "float32"):
            samples, _ = sound
            for name, recognise in engines.items():
                outcome = _outcome(recognise(samples), reference)
                yield RecognisedUtterance(LESSONS, f"{name}, from the kept sound", *about, *outcome)


def in_table(
    path: Path, source: str, open_engines: Callable[[], Engines], simulated: bool = False
) -> Iterator[RecognisedUtterance]:
    """A table with a column `heard` needs no sound."""
    table = imported.read_of_kind(path, ["text"], simulated)
    if not len(table):
        raise PrataError(f"{path} has no rows under its column names; add one for each clip.")
    references = _short(table, "text")
    speakers = [each or "" for each in map(Spellings().of, imported.identifiers(table, "speaker"))]
    strategies = imported.strategies_under(table)
    lessons = imported.identifiers(table, "lesson")
    understood = imported.ratings_under(table, Scale.UNDERSTANDABILITY)
    about: list[tuple[RatedItem, str, str]] = [
        (RatedItem(lessons[row], name or row), strategies[row], speakers[row])
        for row, name in enumerate(imported.optional(table, "file"))
    ]
    if "heard" in table:
        heard, engines = _short(table, "heard"), imported.optional(table, "engine")
        for row, confidence in enumerate(_confidences(table)):
            has_text, _, count = _outcome(Transcript.typed(heard[row]), references[row])
            engine, confidence = engines[row] or "as given", confidence if has_text else None
            yield RecognisedUtterance(
                source, engine, *about[row], has_text, confidence, count, understood[row]
            )
        return
    files, recognisers = _files(table, path.parent), open_engines()
    for row, file in enumerate(files):
        samples = read_mono(file)
        for name, recognise in recognisers.items():
            outcome = _outcome(recognise(samples), references[row])
            yield RecognisedUtterance(source, name, *about[row], *outcome)


def errors_of(utterance: RecognisedUtterance) -> Tally:
    return utterance.errors or (0, 0)


def error_tallies(utterances: Sequence[RecognisedUtterance]) -> dict[str, Tallies]:
    cluster = independent_unit(utterances, *map(attrgetter, ("speaker", "item.lesson", "item")))
    return {
        "wer": tallies((each for each in utterances if each.has_text), cluster, errors_of),
        "wer_all": tallies(utterances, cluster, errors_of),
        "rfr": tallies(utterances, cluster, lambda each: (not each.has_text, 1)),
    }


def _outcome(
    heard: Transcript, reference: str | None
) -> tuple[bool, float | None, ErrorCount | None]:
    count = word_errors(reference, heard.text) if reference else None
    has_text = any(map(str.isalnum, heard.text))
    errors = count if count and count.words else None
    return has_text, heard.confidence if has_text else None, errors


def _short(table: Table, column: str) -> list[str]:
    texts = table.texts(column)
    for row, text in enumerate(texts):
        if len(text.split()) > MAX_WORDS:
            raise table.error(row, f"“{column}” has over {MAX_WORDS:,} words; split the utterance.")
    return texts


def _confidences(table: Table) -> list[float | None]:
    confidences = imported.optional_numbers(table, "confidence")
    for row, confidence in enumerate(confidences):
        if not 0 <= (confidence or 0) <= 1:
            raise table.error(row, f"the confidence is {confidence:g}; give it from 0 to 1.")
    return confidences


def _files(table: Table, folder: Path) -> list[Path]:
    """All are looked for first, since recognising them takes long."""
    files = [folder / name.replace("\\", "/") for name in table.texts("file")]
    for row, file in enumerate(files):
        if not file.is_file():
            raise table.error(
                row, f"there is no file {file}; give its path from the table's folder."
            )
    return files
