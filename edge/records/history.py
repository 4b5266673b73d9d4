"""Which lines each learner has met, so that next week's conversation is another one.

Only the teacher's code for a learner and the ids of the robot's lines are kept.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager

from edge.errors import PrataError
from edge.settings import state_dir

_FORMAT = 1
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE IF NOT EXISTS met (
        code TEXT, line_id TEXT, lessons INTEGER NOT NULL, PRIMARY KEY (code, line_id)
    ) WITHOUT ROWID;
    PRAGMA user_version = {_FORMAT};
    COMMIT;
"""


def lines_met(codes: Sequence[str]) -> dict[str, int]:
    """In how many lessons the one of these learners who knows it best has heard each line."""
    met: dict[str, int] = {}
    for code in codes:
        with _database() as database:
            for line_id, lessons in database.execute(
                "SELECT line_id, lessons FROM met WHERE code = ?", [code]
            ):
                met[line_id] = max(lessons, met.get(line_id, 0))
    return met


def remember(codes: Sequence[str], line_ids: Iterable[str]) -> None:
    if rows := [(code, line_id) for line_id in set(line_ids) for code in codes]:
        with _database() as database:
            database.executemany(
                "INSERT INTO met VALUES (?, ?, 1) "
                "ON CONFLICT (code, line_id) DO UPDATE SET lessons = lessons + 1",
                rows,
            )


def forget(code: str) -> int:
    """Returns how many lines were on record."""
    with _database() as database:
        return database.execute("DELETE FROM met WHERE code = ?", [code]).rowcount


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    state_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    path = state_dir() / "records.sqlite"
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA secure_delete = ON")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT:
                raise PrataError(f"{path} is from a later Prata; upgrade to use it.")
            if version == 0:
                database.executescript(_SCHEMA)
            yield database
    except sqlite3.Error as error:
        raise PrataError(
            f"{path} cannot be used ({error}); free some space, or move it away."
        ) from error
