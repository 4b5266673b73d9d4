"""Which lines each learner has met, so that next week's conversation is another one.

Only the teacher's code for a learner and the ids of the robot's lines are kept.
"""

import sqlite3
from collections.abc import Collection, Sequence
from itertools import product

from edge.records import retention
from edge.records.codes import code_key


def lines_met(database: sqlite3.Connection, codes: Sequence[str]) -> dict[str, int]:
    query = f"""SELECT line_id, max(lessons) FROM met
        WHERE expires_s >= ? AND code IN ({", ".join("?" * len(codes))}) GROUP BY 1"""
    date_s = retention.calendar(database).date_s
    return dict(database.execute(query, [date_s, *map(code_key, codes)]))


def remember(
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
