"""Which lines each learner has met, so that next week's conversation is another one.

Only the teacher's code for a learner and the ids of the robot's lines are kept.
"""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from itertools import product

from edge.records.database import DAY_S, code_key, now_s, transaction


def lines_met(codes: Sequence[str]) -> dict[str, int]:
    """In how many lessons the one of these learners who knows it best has heard each line."""
    met: dict[str, int] = {}
    for code in codes:
        with transaction(writes=False) as database:
            for line_id, lessons in database.execute(
                "SELECT line_id, lessons FROM met WHERE code = ? AND expires_s >= ?",
                [code_key(code), time.time()],
            ):
                met[line_id] = max(lessons, met.get(line_id, 0))
    return met


def remember(codes: Sequence[str], line_ids: Iterable[str], keep_days: int) -> None:
    if codes:
        with transaction() as database:
            _remember(database, codes, line_ids, keep_days)


def remember_of_lesson(lesson_id: str, line_ids: Iterable[str], keep_days: int) -> None:
    """The codes are read under the lock, so one that is being erased does not come back."""
    with transaction() as database:
        seats = database.execute("SELECT code FROM seats WHERE lesson = ?", [lesson_id])
        _remember(database, [code for (code,) in seats if code], line_ids, keep_days)


def _remember(
    database: sqlite3.Connection, codes: Sequence[str], line_ids: Iterable[str], keep_days: int
) -> None:
    database.execute("DELETE FROM met WHERE expires_s < ?", [time.time()])
    expires_s = now_s(database) + keep_days * DAY_S
    database.executemany(
        "INSERT INTO met VALUES (?, ?, 1, ?) ON CONFLICT (code, line_id) "
        "DO UPDATE SET lessons = lessons + 1, expires_s = excluded.expires_s",
        product(set(map(code_key, codes)), set(line_ids), [expires_s]),
    )
