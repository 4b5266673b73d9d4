"""Deleting what has expired, by a date that a jump of the clock does not move."""

import sqlite3
import time
from dataclasses import astuple, dataclass, replace
from datetime import datetime, timezone
from pathlib import Path

from edge.errors import Fault, PrataError
from edge.records import queries
from edge.records.record import DATE, Note
from edge.settings import KEEP_DAYS

DAY_S = 24 * 3600
MAX_STEP_S = 10 * DAY_S
"""The clock is believed across the time off between two weekly classes."""
_SAVE_EVERY_S = 600
_UNKNOWN, _GUESSED = "unknown", "guessed"


@dataclass(frozen=True)
class Calendar:
    date_s: float
    """Prata's own date. It follows the clock's steps, and not its jumps."""
    clock_s: float
    is_confirmed: bool = False
    """Someone has given this date although the clock tells another."""

    @property
    def is_in_doubt(self) -> bool:
        return self.date_s != self.clock_s and not self.is_confirmed

    @property
    def today_s(self) -> float:
        """The best guess: a jump ahead is mostly a holiday, and a jump back a lost clock."""
        return self.date_s if self.is_confirmed else max(self.date_s, self.clock_s)

    def at(self, clock_s: float) -> "Calendar":
        if abs(clock_s - self.date_s) <= MAX_STEP_S:
            return Calendar(clock_s, clock_s)
        if abs(step_s := clock_s - self.clock_s) <= MAX_STEP_S:
            return replace(self, date_s=self.date_s + max(step_s, 0), clock_s=clock_s)
        return Calendar(self.date_s, clock_s)


def as_datetime(time_s: float) -> datetime:
    return datetime.fromtimestamp(time_s, timezone.utc)


def calendar(database: sqlite3.Connection) -> Calendar:
    return (_saved(database) or _first(database)).at(time.time())


def now_s(database: sqlite3.Connection) -> float:
    """For a new lesson, which comes after the others also if the clock has stepped back."""
    today_s = calendar(database).today_s
    query = "SELECT coalesce(max(started_s), 0) FROM lessons WHERE started_s < ?"
    (latest_s,) = database.execute(query, [today_s + MAX_STEP_S]).fetchone()
    return max(today_s, float(latest_s) + 1)


def expiring(database: sqlite3.Connection, date_s: float) -> int:
    """How many lessons have expired by then."""
    query = "SELECT count(*) FROM lessons WHERE expires_s < ?"
    return int(database.execute(query, [date_s]).fetchone()[0])


def has_expired(database: sqlite3.Connection) -> bool:
    date_s, query = calendar(database).date_s, "SELECT 1 FROM met WHERE expires_s < ?"
    return bool(expiring(database, date_s) or database.execute(query, [date_s]).fetchone())


def is_stale(database: sqlite3.Connection) -> bool:
    """Whether `advance` has anything to save."""
    saved = _saved(database)
    return not saved or abs(time.time() - saved.clock_s) > _SAVE_EVERY_S


def advance(database: sqlite3.Connection) -> None:
    _save(database, calendar(database))


def expire(database: sqlite3.Connection) -> int:
    """Returns how many lessons it deletes."""
    advance(database)
    date_s = calendar(database).date_s
    database.execute("DELETE FROM met WHERE expires_s < ?", [date_s])
    return database.execute("DELETE FROM lessons WHERE expires_s < ?", [date_s]).rowcount


def confirm(database: sqlite3.Connection, date_s: float) -> int:
    """The date goes back only together with the clock, or one slip would misdate every lesson."""
    now = calendar(database)
    if abs(date_s - now.clock_s) <= MAX_STEP_S:
        date_s = now.clock_s
    elif date_s < now.date_s - MAX_STEP_S:
        day = f"{as_datetime(date_s):%Y-%m-%d}"
        raise PrataError(
            f"{day} is before the last lessons; check the date.", Fault.DATE_IS_PAST, day
        )
    if date_s < now.date_s:
        database.execute("UPDATE met SET expires_s = expires_s - ?", [now.date_s - date_s])
    _save(database, Calendar(date_s, now.clock_s, is_confirmed=True))
    return expire(database)


def mark_if_undated(database: sqlite3.Connection, lesson_id: str) -> None:
    """Under a lost clock it may be any day, so the lesson's time starts once the date is known."""
    if (now := calendar(database)).is_in_doubt and now.clock_s < now.date_s:
        queries.annotate(database, lesson_id, [Note(DATE, _UNKNOWN)])


def _saved(database: sqlite3.Connection) -> Calendar | None:
    found = database.execute("SELECT date_s, clock_s, is_confirmed FROM calendar").fetchone()
    return Calendar(*found) if found else None


def _first(database: sqlite3.Connection) -> Calendar:
    """From what was written last, since today's clock may be wrong already."""
    lesson_s, met_s = database.execute(
        "SELECT (SELECT started_s FROM lessons ORDER BY rowid DESC), max(expires_s) FROM met"
    ).fetchone()
    if lesson_s is not None:
        return Calendar(lesson_s, lesson_s)
    clock_s = time.time() if met_s is None else min(time.time(), met_s - KEEP_DAYS * DAY_S)
    return Calendar(max(clock_s, Path(__file__).stat().st_mtime), clock_s)


def _save(database: sqlite3.Connection, now: Calendar) -> None:
    was = _saved(database)
    database.execute("DELETE FROM calendar")
    database.execute("INSERT INTO calendar VALUES (?, ?, ?)", astuple(now))
    if not now.is_in_doubt and (was is None or was.is_in_doubt):
        _redate(database, now.date_s)


def _redate(database: sqlite3.Connection, date_s: float) -> None:
    """Lessons that a wrong clock has dated get the first date that is known, in their order."""
    marks = queries.notes_named(database, DATE)
    lessons = database.execute("SELECT id, started_s FROM lessons ORDER BY rowid DESC").fetchall()
    wrong = [each for each, s in lessons if marks.get(each) == _UNKNOWN or s > date_s + MAX_STEP_S]
    for later, lesson_id in enumerate(wrong):
        header = replace(queries.header(database, lesson_id), started=as_datetime(date_s - later))
        database.execute(
            "UPDATE lessons SET expires_s = expires_s - started_s + ?1, started_s = ?1, header = ?2"
            " WHERE id = ?3",
            [date_s - later, queries.header_json(header), lesson_id],
        )
        queries.annotate(database, lesson_id, [Note(DATE, _GUESSED)])
