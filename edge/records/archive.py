"""The lessons on record: reading them, adding to them, and making them go away."""

import logging
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from edge.decisions import Decider
from edge.errors import Fault, PrataError
from edge.events import LearnerTurn
from edge.records import erasure, lines_met, queries, retention
from edge.records.codes import code_key
from edge.records.health import RecordsHealth, check_file, check_lesson, check_pages, read_health
from edge.records.record import DAMAGE, Entry, Header, LessonRecord, Note, Seat
from edge.records.recovery import RecordsFile
from edge.records.retention import DAY_S
from edge.records.timeline import is_withheld_by_doubt, spans
from edge.settings import KEEP_DAYS
from edge.workspace import Workspace

log = logging.getLogger(__name__)

_LESSONS_PER_WRITE = 200


@dataclass(frozen=True)
class LessonQuery:
    """All that is given must hold."""

    text: str = ""
    """A learner's code, or a lesson's id."""
    day: datetime | None = None
    """The midnight at which it begins."""


_ANY = LessonQuery()
_MATCHING = """FROM lessons WHERE (:day IS NULL OR started_s - :day BETWEEN 0 AND :day_s)
    AND (:text IN ('', id) OR id IN (SELECT lesson FROM seats WHERE code_key(code) = :text))"""


def open_archive(workspace: Workspace, path: Path | None = None) -> "Archive":
    """To be read now: whatever has expired of the workspace's own records is deleted first."""
    (archive := Archive(workspace, path)).expire()
    return archive


class Archive:
    """The records of a workspace, or those in the file at `path`. Each call is one transaction."""

    def __init__(self, workspace: Workspace, path: Path | None = None) -> None:
        self.path = path or workspace.records
        self._file = RecordsFile(self.path, is_own=self.path == workspace.records)

    def expire(self) -> None:
        """Delete whatever has expired of the workspace's own records, and keep count of the date.

        A disk that cannot be written does not keep them from being read. `prata doctor` tells.
        """
        with suppress(PrataError, OSError):
            if self._file.is_own and self.path.exists():
                if self._file.read(retention.has_expired):
                    self._file.delete(retention.expire)
                elif self._file.read(retention.is_stale):
                    self._file.write(retention.advance)

    def now(self) -> datetime:
        return retention.as_datetime(self._file.read(retention.now_s))

    def health(self) -> RecordsHealth:
        return self._file.read(partial(read_health, file=self._file))

    def examine(self) -> tuple[bool, RecordsHealth]:
        """Whether the file is sound, and its health. Nothing is repaired, and nothing expires."""
        return self._file.examine(check_file, partial(read_health, file=self._file))

    def check(self, lesson_id: str | None = None) -> None:
        """After it, `health` knows of any damaged page of that lesson, or of the whole file."""
        if lesson_id:
            self._file.read(partial(check_lesson, lesson_id=lesson_id))
        else:
            self._file.read(check_pages, is_long=True)

    def repair(self) -> None:
        """Damage is otherwise repaired when it is first met."""
        self._file.read(check_file, is_long=True)

    def expiring(self, date: datetime) -> int:
        """How many lessons have expired by then."""
        return self._file.read(partial(retention.expiring, date_s=date.timestamp()))

    def confirm_date(self, date: datetime) -> int:
        """Returns how many lessons that had waited for it are deleted."""
        return self._file.delete(partial(retention.confirm, date_s=date.timestamp()))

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

    def withheld_by_doubt(self, lesson_ids: Iterable[str]) -> dict[str, int]:
        """How many turns of a consenting seat have no words, for the lessons that have any."""
        query = """SELECT 1 FROM entries WHERE lesson = ?1 AND instr(body, '"seat_in_doubt":true')
            AND (SELECT sum(transcripts) FROM seats WHERE lesson = ?1) = 1 LIMIT 1"""
        counts = {
            record.header.id: sum(
                isinstance(span.turn, LearnerTurn) and is_withheld_by_doubt(record, span.turn)
                for span in spans(record)
            )
            for record in self.lessons([each for each in lesson_ids if self._rows(query, each)])
        }
        return {lesson_id: count for lesson_id, count in counts.items() if count}

    def headers(self) -> list[Header]:
        """The oldest first."""
        query = "SELECT header FROM lessons ORDER BY started_s, id"
        return self._file.read(lambda each: [queries.header_of(h) for (h,) in each.execute(query)])

    def header(self, lesson_id: str) -> Header:
        return self._file.read(partial(queries.header, lesson_id=lesson_id))

    def count(self, search: LessonQuery = _ANY) -> int:
        query, values = f"SELECT count(*) {_MATCHING}", _values(search)
        return int(self._file.read(lambda each: each.execute(query, values).fetchone())[0])

    def latest(
        self, count: int, skip: int, search: LessonQuery = _ANY
    ) -> list[tuple[Header, dict[int, Seat]]]:
        """The newest first, as they stand at one moment."""
        query = f"""SELECT id, header {_MATCHING}
            ORDER BY started_s DESC, id DESC LIMIT :count OFFSET :skip"""
        values = _values(search) | {"count": count, "skip": skip}
        return self._file.read(
            lambda database: [
                (queries.header_of(header), queries.seats(database, each))
                for each, header in database.execute(query, values).fetchall()
            ],
        )

    def all_seats(self) -> dict[str, dict[int, Seat]]:
        """By the lesson's id."""
        found: dict[str, dict[int, Seat]] = {}
        query = f"SELECT lesson, {queries.SEAT_COLUMNS} FROM seats ORDER BY 1, 2"
        for lesson_id, number, *seat in self._rows(query):
            found.setdefault(lesson_id, {})[number] = queries.seat_from(*seat)
        return found

    def seats(self, lesson_id: str) -> dict[int, Seat]:
        return self._file.read(partial(queries.seats, lesson_id=lesson_id))

    def lessons(self, ids: Iterable[str] | None = None) -> Iterator[LessonRecord]:
        """One at a time, so that a long report does not keep a live lesson from writing.

        One that is erased or expires meanwhile is left out, and one that is incomplete is named.
        """
        for lesson_id in self.ids() if ids is None else ids:
            try:
                record = self.lesson(lesson_id)
            except PrataError as error:
                if error.fault is not Fault.NO_SUCH_RECORD:
                    raise
            else:
                for lost in (note.value for note in record.notes if note.name == DAMAGE):
                    log.warning("Lesson %s is incomplete. Damaged: %s.", lesson_id, lost)
                yield record

    def lesson(self, lesson_id: str) -> LessonRecord:
        return self._file.read(partial(queries.lesson, lesson_id=lesson_id))

    def flac(self, lesson_id: str, number: int) -> bytes | None:
        """The sound of a learner's turn, if they let it be kept."""
        return self._file.read(partial(queries.flac, lesson_id=lesson_id, number=number))

    def with_sound(self, lesson_id: str) -> set[int]:
        """The numbers of the turns whose sound is kept."""
        return self._file.read(partial(queries.with_sound, lesson_id=lesson_id))

    def add(self, records: Iterable[LessonRecord], keep_days: int = KEEP_DAYS) -> None:
        remaining = iter(records)
        while some := list(islice(remaining, _LESSONS_PER_WRITE)):
            self._file.write(partial(_add, records=some, keep_days=keep_days))

    def append(
        self, lesson_id: str, seats: int, entries: Mapping[int, Entry], flacs: Mapping[int, bytes]
    ) -> None:
        """`seats` is how many the lesson began with. `flacs` are by the number of their turn."""
        self._file.write(lambda each: queries.append(each, lesson_id, seats, entries, flacs))

    def annotate(self, lesson_id: str, *notes: Note) -> None:
        """A note replaces the same author's earlier one of that name."""
        self._file.write(partial(queries.annotate, lesson_id=lesson_id, notes=notes))

    def retract(self, lesson_id: str, seat: int, names: Iterable[str]) -> None:
        """Delete this seat's notes of these names."""
        query = "DELETE FROM notes WHERE lesson = ? AND seat = ? AND name = ?"
        places = [(lesson_id, seat, name) for name in names]
        self._file.delete(lambda database: database.executemany(query, places).rowcount)

    def lessons_of(self, code: str) -> list[str]:
        """Those that `erase` takes them out of."""
        places = self._file.read(partial(erasure.places, code=code))
        return list(dict.fromkeys(lesson_id for lesson_id, _ in places))

    def erase(self, code: str) -> int:
        """Their turns go, and every text that might name them. Returns the lines they had met."""
        return self._file.delete(partial(erasure.erase, code=code))

    def lines_met(self, codes: Sequence[str]) -> dict[str, int]:
        """In how many lessons the one of these learners who knows it best has heard each line."""
        return self._file.read(partial(lines_met.lines_met, codes=codes)) if codes else {}

    def remember(self, codes: Sequence[str], line_ids: Collection[str], keep_days: int) -> None:
        if codes:
            self._file.write(lambda each: lines_met.remember(each, codes, line_ids, keep_days))

    def remember_of_lesson(self, lesson_id: str, line_ids: Collection[str], keep_days: int) -> None:
        """The codes are read under the lock, so one that is being erased does not come back."""

        def write(database: sqlite3.Connection) -> None:
            codes = [seat.code for seat in queries.seats(database, lesson_id).values() if seat.code]
            lines_met.remember(database, codes, line_ids, keep_days)

        self._file.write(write)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._file.read(lambda database: database.execute(query, values).fetchall())


def _values(search: LessonQuery) -> dict[str, object]:
    day_s = search.day.timestamp() if search.day else None
    return {"text": code_key(search.text), "day": day_s, "day_s": DAY_S}


def _add(database: sqlite3.Connection, records: Iterable[LessonRecord], keep_days: int) -> None:
    retention.advance(database)
    for record in records:
        header, started_s = record.header, record.header.started.timestamp()
        database.execute(
            "INSERT INTO lessons VALUES (?, ?, ?, ?)",
            [header.id, started_s, started_s + keep_days * DAY_S, queries.header_json(header)],
        )
        queries.put_seats(database, header.id, record.seats)
        queries.append(database, header.id, len(record.seats), record.entries, {})
        queries.annotate(database, header.id, record.notes)
        retention.mark_if_undated(database, header.id)
