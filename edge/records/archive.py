"""The lessons on record: reading them, adding to them, and making them go away."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from edge.decisions import Decider
from edge.errors import Fault, PrataError
from edge.records.database import DAY_S, code_key, default_path, now_s, transaction
from edge.records.privacy import seat_of, without_words
from edge.records.record import (
    ADAPTERS,
    TYPE_NAMES,
    Entry,
    Header,
    LessonRecord,
    Note,
    Seat,
    entry_json,
)
from edge.settings import KEEP_DAYS, Consent

_HEADER = TypeAdapter(Header)
_NO_SEAT = 0
_SEATS = "seat, code, transcripts, audio, training FROM seats"


def expire() -> None:
    """Delete whatever has expired of this device's own records."""
    if default_path().exists():
        with transaction() as database:
            for table in "lessons", "met":
                database.execute(f"DELETE FROM {table} WHERE expires_s < ?", [time.time()])


class Archive:
    def __init__(self, path: Path | None = None) -> None:
        """By default this device's own, of which whatever has expired is deleted first."""
        self.path = path or default_path()
        if self.path == default_path():
            expire()

    def now(self) -> datetime:
        with transaction(self.path, writes=False) as database:
            return datetime.fromtimestamp(now_s(database), timezone.utc)

    def ids(self) -> list[str]:
        """The oldest first."""
        return [each for (each,) in self._rows("SELECT id FROM lessons ORDER BY started_s, id")]

    def steered_ids(self) -> list[str]:
        """Of the lessons in which a wizard decided anything, the oldest first."""
        # No text in an entry can match, since its quotation marks are escaped.
        query = """SELECT id FROM lessons WHERE EXISTS (
            SELECT 1 FROM entries WHERE lesson = id AND type = 'decision' AND instr(body, ?)
        ) ORDER BY started_s, id"""
        return [each for (each,) in self._rows(query, f'"by":"{Decider.WIZARD.value}"')]

    def headers(self) -> list[Header]:
        """The oldest first."""
        rows = self._rows("SELECT header FROM lessons ORDER BY started_s, id")
        return [_HEADER.validate_json(header) for (header,) in rows]

    def header(self, lesson_id: str) -> Header:
        with transaction(self.path, writes=False) as database:
            return _header(database, lesson_id)

    def latest(self, count: int, skip: int) -> list[tuple[Header, dict[int, Seat]]]:
        """The newest first, as they stand at one moment."""
        query = "SELECT id FROM lessons ORDER BY started_s DESC, id DESC LIMIT ? OFFSET ?"
        with transaction(self.path, writes=False) as database:
            ids = database.execute(query, [count, skip]).fetchall()
            return [(_header(database, each), _seats(database, each)) for (each,) in ids]

    def all_seats(self) -> dict[str, dict[int, Seat]]:
        """By the lesson's id."""
        found: dict[str, dict[int, Seat]] = {}
        for lesson_id, number, *seat in self._rows(f"SELECT lesson, {_SEATS} ORDER BY 1, 2"):
            found.setdefault(lesson_id, {})[number] = _seat(*seat)
        return found

    def seats(self, lesson_id: str) -> dict[int, Seat]:
        with transaction(self.path, writes=False) as database:
            return _seats(database, lesson_id)

    def lessons(self, ids: Iterable[str] | None = None) -> Iterator[LessonRecord]:
        """One at a time, so that a long report does not keep a live lesson from writing.

        One that is erased or expires meanwhile is left out.
        """
        for lesson_id in self.ids() if ids is None else ids:
            try:
                yield self.lesson(lesson_id)
            except PrataError as error:
                if error.fault is not Fault.NO_SUCH_RECORD:
                    raise

    def lesson(self, lesson_id: str) -> LessonRecord:
        with transaction(self.path, writes=False) as database:
            notes = database.execute(
                "SELECT name, value, entry, nullif(seat, ?), author FROM notes WHERE lesson = ?",
                [_NO_SEAT, lesson_id],
            )
            return LessonRecord(
                _header(database, lesson_id),
                _seats(database, lesson_id),
                _entries(database, lesson_id),
                tuple(Note(*note) for note in notes),
            )

    def flac(self, lesson_id: str, number: int) -> bytes | None:
        """The sound of a learner's turn, if they let it be kept."""
        query = "SELECT flac FROM entries WHERE lesson = ? AND number = ?"
        return next((flac for (flac,) in self._rows(query, lesson_id, number)), None)

    def with_sound(self, lesson_id: str) -> set[int]:
        """The numbers of the turns whose sound is kept."""
        query = "SELECT number FROM entries WHERE lesson = ? AND typeof(flac) = 'blob'"
        return {number for (number,) in self._rows(query, lesson_id)}

    def add(self, records: Iterable[LessonRecord], keep_days: int = KEEP_DAYS) -> None:
        with transaction(self.path) as database:
            for record in records:
                header, started_s = record.header, record.header.started.timestamp()
                expires_s = started_s + keep_days * DAY_S
                database.execute(
                    "INSERT INTO lessons VALUES (?, ?, ?, ?)",
                    [header.id, started_s, expires_s, _HEADER.dump_json(header).decode()],
                )
                database.executemany(
                    "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                    [(header.id, n, s.code, *astuple(s.consent)) for n, s in record.seats.items()],
                )
                _append(database, header.id, len(record.seats), record.entries, {})
                _annotate(database, header.id, record.notes)

    def append(
        self, lesson_id: str, seats: int, entries: Mapping[int, Entry], flacs: Mapping[int, bytes]
    ) -> None:
        """`seats` is how many the lesson began with. `flacs` are by the number of their turn."""
        with transaction(self.path) as database:
            _append(database, lesson_id, seats, entries, flacs)

    def annotate(self, lesson_id: str, *notes: Note) -> None:
        """A note replaces the same author's earlier one of that name."""
        with transaction(self.path) as database:
            _annotate(database, lesson_id, notes)

    def retract(self, lesson_id: str, seat: int, names: Iterable[str]) -> None:
        """Delete this seat's notes of these names."""
        with transaction(self.path) as database:
            database.executemany(
                "DELETE FROM notes WHERE lesson = ? AND seat = ? AND name = ?",
                [(lesson_id, seat, name) for name in names],
            )

    def lessons_of(self, code: str) -> list[str]:
        with transaction(self.path, writes=False) as database:
            return list(dict.fromkeys(lesson_id for lesson_id, _ in _places(database, code)))

    def erase(self, code: str) -> int:
        """Their turns go, and every text that might name them. Returns the lines they had met."""
        with transaction(self.path) as database:
            for lesson_id, seat in _places(database, code):
                _erase_seat(database, lesson_id, seat)
            return database.execute("DELETE FROM met WHERE code = ?", [code_key(code)]).rowcount

    def _rows(self, query: str, *values: object) -> list[Any]:
        with transaction(self.path, writes=False) as database:
            return database.execute(query, values).fetchall()


def _header(database: sqlite3.Connection, lesson_id: str) -> Header:
    found = database.execute("SELECT header FROM lessons WHERE id = ?", [lesson_id])
    if (row := found.fetchone()) is None:
        raise PrataError(
            f"There is no lesson {lesson_id}; `prata records list` has them.", Fault.NO_SUCH_RECORD
        )
    return _HEADER.validate_json(row[0])


def _places(database: sqlite3.Connection, code: str) -> list[tuple[str, int]]:
    query = "SELECT lesson, seat FROM seats WHERE code_key(code) = ?"
    return database.execute(query, [code_key(code)]).fetchall()


def _seats(database: sqlite3.Connection, lesson_id: str) -> dict[int, Seat]:
    rows = database.execute(f"SELECT {_SEATS} WHERE lesson = ? ORDER BY seat", [lesson_id])
    return {number: _seat(*seat) for number, *seat in rows}


def _seat(code: str | None, *consent: int) -> Seat:
    return Seat(code, Consent(*map(bool, consent)))


def _entries(database: sqlite3.Connection, lesson_id: str) -> dict[int, Entry]:
    rows = database.execute(
        "SELECT number, type, body FROM entries WHERE lesson = ? ORDER BY number", [lesson_id]
    )
    try:
        return {number: ADAPTERS[kind].validate_json(body) for number, kind, body in rows}
    except (ValidationError, KeyError) as error:
        raise PrataError(
            f"The record of lesson {lesson_id} is damaged; restore records.sqlite from a backup."
        ) from error


def _append(
    database: sqlite3.Connection,
    lesson_id: str,
    seat_count: int,
    entries: Mapping[int, Entry],
    flacs: Mapping[int, bytes],
) -> None:
    """Consent is read at each write, so an erasure also holds for a lesson that is going on."""
    if not (seats := _seats(database, lesson_id)):
        return
    silent = {
        number
        for number in range(1, max(seat_count, *seats) + 1)
        if number not in seats or not seats[number].consent.transcripts
    }
    for number, entry in entries.items():
        if (seat := seat_of(entry)) is None or seat in seats:
            flac = flacs.get(number) if seat and seats[seat].consent.audio else None
            body = entry_json(without_words(entry, silent))
            database.execute(
                "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)",
                [lesson_id, number, seat, TYPE_NAMES[type(entry)], body, flac],
            )


def _annotate(database: sqlite3.Connection, lesson_id: str, notes: Iterable[Note]) -> None:
    seats = _seats(database, lesson_id)
    database.executemany(
        "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)",
        [
            (lesson_id, note.entry, note.seat or _NO_SEAT, note.author, note.name, note.value)
            for note in notes
            if (note.seat in seats if note.seat else seats)
        ],
    )


def _erase_seat(database: sqlite3.Connection, lesson_id: str, seat: int) -> None:
    place = {"lesson": lesson_id, "seat": seat}
    theirs = "lesson = :lesson AND seat = :seat"
    database.execute(
        "DELETE FROM notes WHERE lesson = :lesson AND "
        f"(seat = :seat OR entry IN (SELECT number FROM entries WHERE {theirs}))",
        place,
    )
    database.execute(f"DELETE FROM entries WHERE {theirs}", place)
    database.execute(f"DELETE FROM seats WHERE {theirs}", place)
    if not _seats(database, lesson_id):
        database.execute("DELETE FROM lessons WHERE id = ?", [lesson_id])
    left = database.execute("SELECT rowid, type, body FROM entries WHERE lesson = ?", [lesson_id])
    for row, kind, body in left.fetchall():
        try:
            bare = entry_json(without_words(ADAPTERS[kind].validate_json(body), {seat}))
        except (ValidationError, KeyError):  # a damaged entry may name them too
            database.execute("DELETE FROM entries WHERE rowid = ?", [row])
        else:
            database.execute("UPDATE entries SET body = ? WHERE rowid = ?", [bare, row])
