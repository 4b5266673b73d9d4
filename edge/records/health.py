"""What is amiss with the records: a date in doubt, or damage."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from edge.records import queries, retention
from edge.records.database import DamageError, check_integrity
from edge.records.record import DAMAGE, DATE, LOST_CODE
from edge.records.recovery import RecordsFile, is_salvage
from edge.records.retention import Calendar

_MAX_NAMED = 5


@dataclass(frozen=True)
class RecordsHealth:
    calendar: Calendar
    waiting: int
    """How many lessons would be deleted if the clock were confirmed."""
    misdated: Collection[str]
    """The lessons that were held under a wrong clock."""
    damaged: Mapping[str, str]
    """What each incomplete lesson has lost, by its id."""
    has_lost_codes: bool
    has_damaged_copy: bool
    is_unrepaired: bool
    """The file is damaged, and is read around the damage."""

    def about_date(self) -> Iterator[str]:
        now = self.calendar
        clock, date = (
            f"{retention.as_datetime(s).astimezone():%F}" for s in (now.clock_s, now.date_s)
        )
        if now.is_in_doubt:
            held = f" ({self.waiting} past their time by the clock)" if self.waiting else ""
            yield (
                f"The clock has jumped: it says {clock}, and Prata has counted to {date}. Deletion "
                f"of old lessons waits for the date to be confirmed{held}. Set the clock if it is "
                "wrong, and run `prata records confirm-date` with today's date."
            )
        elif now.date_s != now.clock_s:
            yield f"The clock says {clock}, but records follow the confirmed date, {date}; set it."

    def about_damage(self) -> Iterator[str]:
        if self.damaged:
            named = [f"{each} ({lost})" for each, lost in self.damaged.items()]
            more = f" and {len(named) - _MAX_NAMED} more" if named[_MAX_NAMED:] else ""
            yield f"Damage has left lessons incomplete: {', '.join(named[:_MAX_NAMED])}{more}."
        if self.has_lost_codes:
            yield "Some learners' codes are lost, so the next erasure of anyone takes them too."
        if self.has_damaged_copy:
            yield (
                "The database has been repaired. The damaged one is kept as records.sqlite.damaged "
                "until the next erasure or expiry; check the card."
            )


def read_health(database: sqlite3.Connection, file: RecordsFile) -> RecordsHealth:
    now = retention.calendar(database)
    lost_code = database.execute("SELECT 1 FROM seats WHERE code = ?", [LOST_CODE]).fetchone()
    return RecordsHealth(
        now,
        retention.expiring(database, now.clock_s) - retention.expiring(database, now.date_s)
        if now.is_in_doubt and now.clock_s > now.date_s
        else 0,
        queries.notes_named(database, DATE).keys(),
        queries.notes_named(database, DAMAGE),
        has_lost_codes=bool(lost_code),
        has_damaged_copy=file.damaged_copy.exists(),
        is_unrepaired=is_salvage(database),
    )


def check_lesson(database: sqlite3.Connection, lesson_id: str) -> None:
    queries.lesson(database, lesson_id)
    for number in queries.with_sound(database, lesson_id):
        queries.flac(database, lesson_id, number)


def check_pages(database: sqlite3.Connection) -> None:
    """SQLite does all the work, so it is quick and leaves the interpreter to a lesson."""
    check_integrity(database)
    query = "SELECT 1 FROM entries WHERE substr(body, -1) != '}' OR substr(flac, -length(?1)) = ?1"
    if database.execute(query, [queries.ZEROED_END]).fetchone():
        raise DamageError("an entry is cut short")


def check_file(database: sqlite3.Connection) -> None:
    """Read all of it, so that any damage comes to light."""
    check_integrity(database)
    for (lesson_id,) in database.execute("SELECT id FROM lessons"):
        check_lesson(database, lesson_id)
