"""Which lines each learner has met, so that next week's conversation is another one.

Only the teacher's code for a learner and the ids of the robot's lines are kept.
"""

import sqlite3
from collections.abc import Collection, Sequence
from itertools import product

from edge.records import access, retention, rows
from edge.records.database import code_key, default_path


def lines_met(codes: Sequence[str]) -> dict[str, int]:
    """In how many lessons the one of these learners who knows it best has heard each line."""
    query = f"""SELECT line_id, max(lessons) FROM met
        WHERE expires_s >= ? AND code IN ({", ".join("?" * len(codes))}) GROUP BY 1"""

    def read(database: sqlite3.Connection) -> dict[str, int]:
        date_s = retention.calendar(database).date_s
        return dict(database.execute(query, [date_s, *map(code_key, codes)]))

    return access.read(default_path(), read) if codes else {}


def remember(codes: Sequence[str], line_ids: Collection[str], keep_days: int) -> None:
    if codes:
        access.write(default_path(), lambda each: _remember(each, codes, line_ids, keep_days))


def remember_of_lesson(lesson_id: str, line_ids: Collection[str], keep_days: int) -> None:
    """The codes are read under the lock, so one that is being erased does not come back."""

    def write(database: sqlite3.Connection) -> None:
        codes = [seat.code for seat in rows.seats(database, lesson_id).values() if seat.code]
        _remember(database, codes, line_ids, keep_days)

    access.write(default_path(), write)


def _remember(
    database: sqlite3.Connection, codes: Sequence[str], line_ids: Collection[str], keep_days: int
) -> None:
    """It counts from Prata's own date, so that a clock far ahead keeps nothing for years."""
    retention.advance(database)
    date_s = retention.calendar(database).date_s
    database.execute("DELETE FROM met WHERE expires_s < ?", [date_s])
    database.executemany(
        "INSERT INTO met VALUES (?, ?, 1, ?) ON CONFLICT (code, line_id) "
        "DO UPDATE SET lessons = lessons + 1, expires_s = excluded.expires_s",
        product(set(map(code_key, codes)), set(line_ids), [date_s + keep_days * retention.DAY_S]),
    )
