"""The SQL that reads and writes a lesson's rows. consent.py decides what may be written."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import astuple

from pydantic import TypeAdapter, ValidationError

from edge.errors import Fault, PrataError
from edge.records import consent
from edge.records.database import DamageError
from edge.records.record import WHOLE_LESSON, Entry, Header, LessonRecord, Note, Seat
from edge.records.serialisation import TYPE_NAMES, entry_json, parse_entry
from edge.settings import Consent

ZEROED_END = bytes(256)
"""No FLAC file ends so. SQLite does not notice when the last page of a long value is zeroed."""
NO_SEAT = 0
SEAT_COLUMNS = "seat, code, transcripts, audio, training"

_HEADER = TypeAdapter(Header)


def header_of(text: str) -> Header:
    try:
        return _HEADER.validate_json(text)
    except ValidationError:
        raise DamageError("a lesson's header cannot be read") from None


def header_json(header: Header) -> str:
    return _HEADER.dump_json(header).decode()


def entry_of(kind: str, body: str) -> Entry:
    try:
        return parse_entry(kind, body)
    except (ValidationError, KeyError):
        raise DamageError("an entry cannot be read") from None


def seat_from(code: str | None, *given: int) -> Seat:
    return Seat(code, Consent(*map(bool, given)))


def header(database: sqlite3.Connection, lesson_id: str) -> Header:
    found = database.execute("SELECT header FROM lessons WHERE id = ?", [lesson_id])
    if (row := found.fetchone()) is None:
        if database.execute("SELECT 1 FROM lessons WHERE +id = ?", [lesson_id]).fetchone():
            raise DamageError("the index has lost a lesson")
        raise PrataError(
            f"There is no lesson {lesson_id}; `prata records list` has them.", Fault.NO_SUCH_RECORD
        )
    return header_of(row[0])


def seats(database: sqlite3.Connection, lesson_id: str) -> dict[int, Seat]:
    query = f"SELECT {SEAT_COLUMNS} FROM seats WHERE lesson = ? ORDER BY seat"
    return {number: seat_from(*seat) for number, *seat in database.execute(query, [lesson_id])}


def entries(database: sqlite3.Connection, lesson_id: str) -> dict[int, Entry]:
    query = "SELECT number, type, body FROM entries WHERE lesson = ? ORDER BY number"
    return {number: entry_of(*rest) for number, *rest in database.execute(query, [lesson_id])}


def notes(database: sqlite3.Connection, lesson_id: str) -> tuple[Note, ...]:
    query = "SELECT name, value, entry, nullif(seat, ?), author FROM notes WHERE lesson = ?"
    return tuple(Note(*note) for note in database.execute(query, [NO_SEAT, lesson_id]))


def lesson(database: sqlite3.Connection, lesson_id: str) -> LessonRecord:
    return LessonRecord(
        header(database, lesson_id),
        seats(database, lesson_id),
        entries(database, lesson_id),
        notes(database, lesson_id),
    )


def with_sound(database: sqlite3.Connection, lesson_id: str) -> set[int]:
    query = "SELECT number FROM entries WHERE lesson = ? AND typeof(flac) = 'blob'"
    return {number for (number,) in database.execute(query, [lesson_id])}


def flac(database: sqlite3.Connection, lesson_id: str, number: int) -> bytes | None:
    query = "SELECT flac FROM entries WHERE lesson = ? AND number = ?"
    sound: bytes | None = next((f for (f,) in database.execute(query, [lesson_id, number])), None)
    if sound and sound.endswith(ZEROED_END):
        raise DamageError("a turn's sound is cut short")
    return sound


def notes_named(database: sqlite3.Connection, name: str) -> dict[str, str]:
    """The values of the store's own notes of this name, by lesson, the oldest first."""
    query = """SELECT id, value FROM lessons CROSS JOIN notes
        WHERE (lesson, entry, seat, author, name) = (id, ?, ?, '', ?) ORDER BY started_s, id"""
    return dict(database.execute(query, [WHOLE_LESSON, NO_SEAT, name]))


def put_seats(database: sqlite3.Connection, lesson_id: str, seats: Mapping[int, Seat]) -> None:
    database.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
        [(lesson_id, number, seat.code, *astuple(seat.consent)) for number, seat in seats.items()],
    )


def append(
    database: sqlite3.Connection,
    lesson_id: str,
    seat_count: int,
    entries: Mapping[int, Entry],
    flacs: Mapping[int, bytes],
) -> None:
    """Consent is read at each write, so an erasure also holds for a lesson that is going on."""
    if not (present := seats(database, lesson_id)):
        return
    everyone = set(range(1, max(seat_count, *present) + 1))
    silent = everyone - consent.consenting(present, "transcripts")
    for number, entry in entries.items():
        if (seat := consent.seat_of(entry)) is None or seat in present:
            flac = flacs.get(number) if consent.may_keep_sound(entry, present) else None
            body = entry_json(consent.without_words(entry, silent))
            database.execute(
                "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)",
                [lesson_id, number, seat, TYPE_NAMES[type(entry)], body, flac],
            )


def annotate(database: sqlite3.Connection, lesson_id: str, notes: Iterable[Note]) -> None:
    present = seats(database, lesson_id)

    def may_be_kept(note: Note) -> bool:
        query = "SELECT type, body FROM entries WHERE lesson = ? AND number = ?"
        place = lesson_id, note.entry
        row = database.execute(query, place).fetchone() if consent.may_hold_words(note) else None
        return consent.may_keep_note(note, row and entry_of(*row), present)

    database.executemany(
        "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)",
        [
            (lesson_id, note.entry, note.seat or NO_SEAT, note.author, note.name, note.value)
            for note in notes
            if may_be_kept(note)
        ],
    )
