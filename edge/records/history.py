"""Which lines each learner has met, so that next week's conversation is another one.

Only the teacher's code for a learner and the ids of the robot's lines are kept.
"""

from collections.abc import Iterable, Sequence

from edge.records.database import DAY_S, now_s, transaction


def lines_met(codes: Sequence[str]) -> dict[str, int]:
    """In how many lessons the one of these learners who knows it best has heard each line."""
    met: dict[str, int] = {}
    for code in codes:
        with transaction(writes=False) as database:
            for line_id, lessons in database.execute(
                "SELECT line_id, lessons FROM met WHERE code = ?", [code]
            ):
                met[line_id] = max(lessons, met.get(line_id, 0))
    return met


def remember(codes: Sequence[str], line_ids: Iterable[str], keep_days: int) -> None:
    if rows := [(code, line_id) for line_id in set(line_ids) for code in codes]:
        with transaction() as database:
            expires_s = now_s(database) + keep_days * DAY_S
            database.executemany(
                "INSERT INTO met VALUES (?, ?, 1, ?) ON CONFLICT (code, line_id) "
                "DO UPDATE SET lessons = lessons + 1, expires_s = excluded.expires_s",
                [(*row, expires_s) for row in rows],
            )
