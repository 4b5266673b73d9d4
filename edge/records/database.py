"""The one SQLite file, and the steps that bring any released format of it up to date."""

import sqlite3
import time
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import inf
from pathlib import Path

from edge.errors import Fault, PrataError
from edge.records.faults import disk_fault
from edge.settings import KEEP_DAYS, state_dir

DAY_S = 24 * 3600
_BUSY_S = 10.0
_YEAR_S = 365 * DAY_S

# Step n makes format n + 1 of format n. A released step is never edited.
_MIGRATIONS = (
    """CREATE TABLE met (
        code TEXT, line_id TEXT, lessons INTEGER NOT NULL, PRIMARY KEY (code, line_id)
    ) WITHOUT ROWID""",
    f"""ALTER TABLE met ADD COLUMN expires_s REAL;
    UPDATE met SET expires_s = strftime('%s', 'now') + {KEEP_DAYS * DAY_S};
    CREATE TABLE lessons (
        id TEXT PRIMARY KEY, started_s REAL NOT NULL, expires_s REAL NOT NULL, header TEXT NOT NULL
    );
    CREATE TABLE seats (
        lesson TEXT REFERENCES lessons ON DELETE CASCADE, seat INTEGER, code TEXT,
        transcripts INTEGER NOT NULL, audio INTEGER NOT NULL, training INTEGER NOT NULL,
        PRIMARY KEY (lesson, seat)
    );
    CREATE TABLE entries (
        lesson TEXT REFERENCES lessons ON DELETE CASCADE, number INTEGER, seat INTEGER,
        type TEXT NOT NULL, body TEXT NOT NULL, flac BLOB, PRIMARY KEY (lesson, number)
    );
    CREATE TABLE notes (
        lesson TEXT REFERENCES lessons ON DELETE CASCADE, entry INTEGER, seat INTEGER,
        author TEXT, name TEXT, value NOT NULL, PRIMARY KEY (lesson, entry, seat, author, name)
    )""",
    """ALTER TABLE met RENAME TO met_as_typed;
    CREATE TABLE met (
        code TEXT, line_id TEXT, lessons INTEGER NOT NULL, expires_s REAL NOT NULL,
        PRIMARY KEY (code, line_id)
    ) WITHOUT ROWID;
    INSERT INTO met SELECT code_key(code), line_id, sum(lessons), max(expires_s)
        FROM met_as_typed GROUP BY 1, 2;
    DROP TABLE met_as_typed;
    CREATE INDEX met_by_expiry ON met (expires_s);
    CREATE INDEX lessons_by_expiry ON lessons (expires_s);
    CREATE INDEX lessons_by_start ON lessons (started_s, id)""",
)
FORMAT = len(_MIGRATIONS)


def default_path() -> Path:
    return state_dir() / "records.sqlite"


def now_s(database: sqlite3.Connection) -> float:
    """A Pi that has lost its clock must not date a lesson back, and so have it expire at once.

    Nor may one lesson under a clock that ran years ahead keep all later ones from expiring.
    """
    clock_s, installed_s = time.time(), Path(__file__).stat().st_mtime
    (latest_s,) = database.execute(
        "SELECT coalesce(max(started_s), 0) FROM lessons WHERE started_s < ?",
        [clock_s + _YEAR_S if clock_s >= installed_s else inf],
    ).fetchone()
    return max(clock_s, float(latest_s) + 1, installed_s)


@contextmanager
def transaction(path: Path | None = None, writes: bool = True) -> Iterator[sqlite3.Connection]:
    """It is on the disk, past any power cut, when the block ends."""
    path = path or default_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, _BUSY_S, isolation_level=None)) as database:
            database.execute("PRAGMA foreign_keys = ON")
            database.execute("PRAGMA secure_delete = ON")
            database.execute("PRAGMA synchronous = EXTRA")
            database.create_function("code_key", 1, code_key, deterministic=True)
            _migrate(database, path)
            with database:
                database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield database
    except (sqlite3.Error, OSError) as error:
        fault, cure = disk_fault(error), "free some space, or move it away"
        if "is locked" in str(error):
            fault, cure = Fault.RECORDS_LOCKED, "close what holds it open"
        raise PrataError(f"{path} cannot be used ({error}); {cure}.", fault, str(error)) from error


def code_key(code: str | None) -> str | None:
    """A learner is found however their code was typed. The table `met` holds it in this form."""
    return code and unicodedata.normalize("NFC", code).strip().casefold()


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    def version() -> int:
        return int(database.execute("PRAGMA user_version").fetchone()[0])

    if version() > FORMAT:
        raise PrataError(f"{path} is from a later Prata; upgrade to use it.")
    if version() < FORMAT:
        with database:
            # The version is read again under the lock, since another process may have got there.
            database.execute("BEGIN IMMEDIATE")
            for step in _MIGRATIONS[version() :]:
                for statement in step.split(";"):
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {FORMAT}")
