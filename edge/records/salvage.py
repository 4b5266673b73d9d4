"""Making a sound database of what is left in a damaged one, and noting what each lesson lost."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from edge.actions import RobotTurn
from edge.decisions import Decider, Decision
from edge.events import LearnerTurn
from edge.records import queries, retention
from edge.records.consent import seat_of
from edge.records.database import DamageError, migrate
from edge.records.record import DAMAGE, LOST_CODE, Header, Note, Seat
from edge.records.serialisation import SCHEMAS
from edge.records.sqlite_pages import LOST, carve
from edge.settings import KEEP_DAYS, Consent, Level, Strategy

_SEATS = 1, 2
_COLUMNS = {
    "lessons": "id, started_s, expires_s, header",
    "seats": f"lesson, {queries.SEAT_COLUMNS}",
    "entries": "lesson, number, seat, type, body, flac",
    "notes": "lesson, entry, seat, author, name, value",
    "calendar": "date_s, clock_s, is_confirmed",
}


def salvage(path: Path, database: sqlite3.Connection) -> None:
    """`database` is empty. A row's shape tells its table, and the indexes tell what is gone."""
    database.execute("PRAGMA foreign_keys = OFF")  # a lesson's own row may come last, or never
    with database:
        database.execute("BEGIN")
        migrate(database, path)
        found = _Salvage(database)
        for rowid, values in carve(path) if path.exists() else ():
            if rowid is None:
                found.take_key(values)
            else:
                found.take_row(rowid, values)
        found.make_whole()
    database.execute("PRAGMA foreign_keys = ON")


class _Salvage:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._lost: defaultdict[str, set[str]] = defaultdict(set)
        self._unmatched: Counter[tuple[Any, ...]] = Counter()
        """Keys in the indexes, less the rows that they point at."""
        self._started: dict[str, tuple[float, int]] = {}
        self._expires_s: dict[int, float] = {}

    def take_row(self, rowid: int, values: tuple[Any, ...]) -> None:
        """A row that cannot be read is left out, and so is missed as if its page were gone."""
        match values:
            case str(), int() | float(), int() | float(), str(header):
                with suppress(DamageError):
                    queries.header_of(header)
                    self._insert("lessons", rowid, values)
            case str(lesson), int(number), None | int(), str(kind), body, flac if (
                kind in SCHEMAS and not isinstance(flac, str | int | float)
            ):
                if flac is LOST or (flac and flac.endswith(queries.ZEROED_END)):
                    self._lost[lesson].add("sound")
                    values = *values[:-1], None
                try:
                    queries.entry_of(kind, str(body))
                except DamageError:
                    self._lost[lesson].add("entries")
                else:
                    self._insert("entries", rowid, values)
                self._unmatched[lesson, number, rowid] -= 1
            case str(lesson), int(seat), None | str(), 0 | 1, 0 | 1, 0 | 1:
                self._unmatched[lesson, seat, rowid] -= self._insert("seats", rowid, values)
            case str(), int(), int(), str(), str(), str() | int() | float():
                self._insert("notes", rowid, values)
                self._unmatched[(*values[:-1], rowid)] -= 1
            case int() | float(), int() | float(), 0 | 1:
                self._insert("calendar", rowid, values)

    def take_key(self, values: tuple[Any, ...]) -> None:
        match values:
            case str(), str(), int(), int() | float():
                self._database.execute("INSERT OR IGNORE INTO met VALUES (?, ?, ?, ?)", values)
            case str(header), str(lesson), started_s, expires_s, int(rowid):
                self.take_row(rowid, (lesson, started_s, expires_s, header))
            case code, str(lesson), seat, transcripts, audio, training, int(rowid):
                self.take_row(rowid, (lesson, seat, code, transcripts, audio, training))
            case (str(), int(), int()) | (str(), int(), int(), str(), str(), int()):
                self._unmatched[values] += 1
            case int() | float() as started_s, str(lesson), int(rowid):
                self._started[lesson] = started_s, rowid
            case int() | float() as expires_s, int(rowid):
                self._expires_s[rowid] = expires_s

    def make_whole(self) -> None:
        """Give each lesson a header and seats again, so that it can be read, erased and expire."""
        database, lost_seats = self._database, defaultdict(set)
        entry = "SELECT 1 FROM entries WHERE lesson = ? AND number = ?"
        query = " UNION ".join(f"SELECT lesson, seat FROM {each}" for each in ("entries", "notes"))
        for lesson, seat in database.execute(query):
            lost_seats[lesson].update([seat] if seat else [])
        known = dict(database.execute("SELECT id, rowid FROM lessons"))
        rowids = set(known.values())
        lessons = {*known, *lost_seats, *self._lost}
        lessons.update(each for (each,) in database.execute("SELECT lesson FROM seats"))
        lessons.update(each for each, (_, rowid) in self._started.items() if rowid not in rowids)
        for lesson, number, *rest in (key for key in +self._unmatched if key[0] in lessons):
            if rest[1:]:
                self._lost[lesson].add("notes")
            elif number in _SEATS and database.execute(entry, [lesson, number]).fetchone():
                lost_seats[lesson].add(number)  # the two indexes have keys of one shape
            else:
                self._lost[lesson].add("entries")
        for lesson in sorted(lessons):
            if lesson not in known:
                self._stand_in_for_header(lesson)
            present = queries.seats(database, lesson)
            if missing := lost_seats[lesson] - present.keys() or (set() if present else {1}):
                self._stand_in_for_seats(lesson, missing)
        for lesson, earlier in queries.notes_named(database, DAMAGE).items():
            self._lost[lesson].update(earlier.split(", "))
        for lesson, parts in self._lost.items():
            queries.annotate(database, lesson, [Note(DAMAGE, ", ".join(sorted(parts)))])

    def _stand_in_for_header(self, lesson: str) -> None:
        started_s, rowid = self._started.get(lesson) or (retention.now_s(self._database), None)
        expires_s = self._expires_s.get(rowid or 0, started_s + KEEP_DAYS * retention.DAY_S)
        header = Header(
            lesson, retention.as_datetime(started_s), "?", Strategy.INTERLOCUTOR, Level.C
        )
        values = lesson, started_s, expires_s, queries.header_json(header)
        taken = self._database.execute("SELECT 1 FROM lessons WHERE rowid = ?", [rowid]).fetchone()
        self._insert("lessons", None if taken else rowid, values)
        self._lost[lesson].add("header")

    def _stand_in_for_seats(self, lesson: str, numbers: set[int]) -> None:
        """What was kept shows what they had agreed to. A model may have learned from the rest."""
        database, self._lost[lesson] = self._database, self._lost[lesson] | {"seats"}
        entries, notes = queries.entries(database, lesson), queries.notes(database, lesson)
        sound = "SELECT 1 FROM entries WHERE lesson = ? AND seat = ? AND typeof(flac) = 'blob'"
        phrases = (p for e in entries.values() if isinstance(e, RobotTurn) for p in e.phrases)
        has_names = any(phrase.personal and phrase.text for phrase in phrases)
        for number in numbers:
            own = [entry for entry in entries.values() if seat_of(entry) == number]
            has_words = any(isinstance(e, LearnerTurn) and e.transcript.words for e in own)
            has_sound = bool(database.execute(sound, [lesson, number]).fetchone())
            consent = Consent(transcripts=has_words or has_names, audio=has_sound)
            is_personal = (
                consent != Consent()
                or any(note.seat == number for note in notes)
                or any(isinstance(e, Decision) and e.by is Decider.WIZARD for e in own)
            )
            seat = Seat(LOST_CODE if is_personal else None, consent)
            queries.put_seats(database, lesson, {number: seat})

    def _insert(self, table: str, rowid: int | None, values: tuple[Any, ...]) -> bool:
        """Whether it was not there already."""
        places = ", ".join("?" * (len(values) + 1))
        query = f"INSERT OR IGNORE INTO {table} (rowid, {_COLUMNS[table]}) VALUES ({places})"
        return bool(self._database.execute(query, [rowid, *values]).rowcount)
