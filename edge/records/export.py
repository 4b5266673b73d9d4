"""Exporting records: as JSON Lines, which hold all but sound, as a spreadsheet, or for ELAN."""

import codecs
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import IO, Literal, TextIO, cast

from pydantic import TypeAdapter, ValidationError

from edge.decisions import Decision
from edge.errors import PrataError
from edge.events import LearnerTurn
from edge.records.archive import Archive
from edge.records.codes import with_codes_alike
from edge.records.corrections import corrections_in
from edge.records.record import Entry, Header, LessonRecord, Note, Seat
from edge.records.serialisation import TYPE_NAMES, entry_json, parse_entry
from edge.records.timeline import flaws_of, has_transcript, spans
from edge.spreadsheets import write_csv

MAX_LINE_BYTES = 1_000_000
CSV_COLUMNS = """lesson started strategy level simulated entry type seat code start_s end_s id kind
    text confidence by proposed options scores waited_s activity seat_in_doubt corrected
    corrected_by other_corrections""".split()


@dataclass(frozen=True)
class _LessonLine:
    """The line that begins a lesson."""

    header: Header
    seats: dict[int, Seat]
    format: Literal[1, 2] = 2
    """2 added the type "excerpt", and fields for which the lines of 1 have defaults."""


_LESSON_LINE, _NOTE = TypeAdapter(_LessonLine), TypeAdapter(Note)


def write_export(
    archive: Archive, records: Iterable[LessonRecord], suffix: str, file: IO[bytes]
) -> None:
    """`suffix` is "jsonl", "csv", or "zip" for ELAN."""
    if suffix == "zip":
        from edge.records.elan import write_elan  # which those who only read records do without

        write_elan(archive, records, file)
    else:
        # Excel takes a CSV file for UTF-8 only if it has a byte order mark.
        write, encoding = (write_table, "utf-8-sig") if suffix == "csv" else (write_jsonl, "utf-8")
        write(records, cast(TextIO, codecs.getwriter(encoding)(file)))


def write_jsonl(records: Iterable[LessonRecord], file: TextIO) -> None:
    def write(kind: str, fields: str, number: int | None = None) -> None:
        """`fields` is a JSON object already, and is not taken apart to get two more."""
        numbered = "" if number is None else f'"number":{number},'
        file.write(f'{{"type":"{kind}",{numbered}{fields[1:]}\n')

    for record in records:
        opening = _LessonLine(record.header, dict(record.seats))
        write("lesson", _LESSON_LINE.dump_json(opening).decode())
        for number, entry in record.entries.items():
            write(TYPE_NAMES[type(entry)], entry_json(entry), number)
        for note in record.notes:
            write("note", _NOTE.dump_json(note).decode())


def read_jsonl(path: Path) -> Iterator[LessonRecord]:
    opening: _LessonLine | None = None
    entries: dict[int, Entry] = {}
    notes: list[Note] = []
    with path.open("rb") as file:
        for line_number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES), b""), 1):
            try:
                item = _parse(line)
                if item and not (opening or isinstance(item, _LessonLine)):
                    raise ValueError('no "lesson" line comes before it')
            except (ValueError, KeyError, TypeError, RecursionError) as error:
                raise PrataError(
                    f"{path}, line {line_number}, is no line of a record ({_reason(error, line)}); "
                    "export it again."
                ) from error
            match item:
                case _LessonLine():
                    if opening:
                        yield LessonRecord(opening.header, opening.seats, entries, tuple(notes))
                    opening, entries, notes = item, {}, []
                case Note():
                    notes.append(item)
                case number, entry:
                    entries[number] = entry
    if opening:
        yield LessonRecord(opening.header, opening.seats, entries, tuple(notes))


def _parse(line: bytes) -> _LessonLine | Note | tuple[int, Entry] | None:
    if not (text := line.decode("utf-8-sig").strip()):
        return None
    fields = json.loads(text)
    if fields["type"] == "lesson":
        return _LESSON_LINE.validate_python(fields)
    if fields["type"] == "note":
        return _NOTE.validate_python(fields)
    return int(fields["number"]), parse_entry(fields["type"], text)


def _reason(error: Exception, line: bytes) -> str:
    if len(line) == MAX_LINE_BYTES:
        return f"it is over {MAX_LINE_BYTES:,} bytes"
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)


def write_table(records: Iterable[LessonRecord], file: TextIO) -> None:
    """A row for each turn and each decision."""
    rows = (row for record in with_codes_alike(records) for row in _rows(record))
    write_csv(file, CSV_COLUMNS, ([row.get(column) for column in CSV_COLUMNS] for row in rows))


def _rows(record: LessonRecord) -> Iterator[dict[str, object]]:
    rows: dict[int, dict[str, object]] = {}
    corrected = dict(_corrected(record))
    for span in spans(record):
        turn = span.turn
        rows[span.number] = {"start_s": round(span.start_s, 3), "end_s": round(span.end_s, 3)}
        if isinstance(turn, LearnerTurn):
            rows[span.number] |= {
                "seat": turn.seat,
                "code": record.seats.get(turn.seat, Seat()).code,
                "seat_in_doubt": int(turn.seat_in_doubt),
            }
            if has_transcript(record, turn):
                rows[span.number] |= {
                    "kind": turn.nlu.act.value,
                    "text": span.text,
                    "confidence": round(turn.transcript.confidence, 3),
                    **corrected.get(span.number, {}),
                }
        else:
            rows[span.number] |= {
                "seat": turn.addressee,
                "id": turn.id,
                "kind": turn.kind.value,
                "text": span.text,
            }
    for number, decision in record.of(Decision):
        rows[number] = {
            "seat": decision.seat,
            "start_s": round(decision.at_s, 3),
            "id": decision.chosen_id,
            "kind": decision.point,
            "by": decision.by.value,
            "proposed": decision.proposed_id,
            "options": " ".join(option.id for option in decision.situation.options),
            "scores": " ".join(f"{score:.4f}" for score in decision.scores),
            "waited_s": decision.waited_s and round(decision.waited_s, 3),
        }
    header = record.header
    lesson: dict[str, object] = {
        "lesson": header.id,
        "started": header.started.isoformat(timespec="seconds"),
        "activity": header.activity,
        "strategy": header.strategy.value if header.followed_strategy else None,
        "level": header.level.value,
        "simulated": int(header.simulated),
    }
    for kind, text in flaws_of(record).items():
        yield {**lesson, "type": kind, "text": text}
    for number in sorted(rows):
        kind = TYPE_NAMES[type(record.entries[number])]
        yield {**lesson, "entry": number, "type": kind, **rows[number]}


def _corrected(record: LessonRecord) -> Iterator[tuple[int, dict[str, object]]]:
    """By entry: the version that the report uses, whose it is, and everyone else's."""
    for number, group in groupby(corrections_in(record), attrgetter("entry")):
        versions = list(group)
        used = [each for each in versions if each.is_used]
        others = (f"{each.rater}: {each.text}" for each in versions if not each.is_used)
        cells: dict[str, object] = {
            "corrected": used[0].text if used else None,
            "corrected_by": " | ".join(each.rater for each in used),
            "other_corrections": " | ".join(others),
        }
        yield number, cells


def export_name(archive: Archive, lesson_id: str | None, suffix: str) -> str:
    """By one lesson's start and id, or by the time of an export of all. Check it first."""
    damaged = archive.health().damaged
    when = archive.header(lesson_id).started if lesson_id else archive.now()
    parts = ["prata", f"{when.astimezone():%Y-%m-%d-%H%M}", lesson_id or "all"]
    parts += ["elan"] if suffix == "zip" else []
    parts += ["incomplete"] if (lesson_id in damaged if lesson_id else damaged) else []
    return f"{'-'.join(parts)}.{suffix}"
