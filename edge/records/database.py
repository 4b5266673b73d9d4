"""The one SQLite file: its format, and one transaction on it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from edge.errors import Fault, PrataError
from edge.records.codes import code_key
from edge.records.faults import disk_fault, unusable

FORMAT = 4
PAGE_BYTES = 4096
_BUSY_S = 10.0
_OLDEST_FORMAT = 3
_MAX_FORMAT = 99
"""A higher number is a damaged header."""
_SIGNS_OF_DAMAGE = "unsupported file format", "no such table", "no such column", "Could not decode"

# The statements that make each format of the one before. Released ones are never edited.
_MIGRATIONS = {
    3: """CREATE TABLE lessons (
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
    );
    CREATE TABLE met (
        code TEXT, line_id TEXT, lessons INTEGER NOT NULL, expires_s REAL NOT NULL,
        PRIMARY KEY (code, line_id)
    ) WITHOUT ROWID;
    CREATE INDEX met_by_expiry ON met (expires_s);
    CREATE INDEX lessons_by_expiry ON lessons (expires_s);
    CREATE INDEX lessons_by_start ON lessons (started_s, id)""",
    4: """CREATE TABLE calendar (
        date_s REAL NOT NULL, clock_s REAL NOT NULL, is_confirmed INTEGER NOT NULL
    );
    CREATE INDEX lessons_spare ON lessons (header, id, started_s, expires_s);
    CREATE INDEX seats_spare ON seats (code, lesson, seat, transcripts, audio, training)""",
}
SPARE_INDEXES = "lessons_spare", "seats_spare"
"""Second copies, so that no one damaged page can take a lesson's header or a learner's code."""


class DamageError(sqlite3.DatabaseError):
    """The file does not hold what was written to it."""


def is_read_only(path: Path) -> bool:
    return path.exists() and not os.access(path, os.W_OK)


def connect(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, _BUSY_S, isolation_level=None, check_same_thread=False)
    database.create_function("code_key", 1, code_key, deterministic=True)
    for name in "foreign_keys", "secure_delete", "cell_size_check":
        database.execute(f"PRAGMA {name} = ON")
    database.execute("PRAGMA temp_store = MEMORY")
    database.execute(f"PRAGMA page_size = {PAGE_BYTES}")
    return database


@contextmanager
def transaction(
    path: Path, writes: bool = True, in_place: bool = False
) -> Iterator[sqlite3.Connection]:
    """It is on the disk, past any power cut, when the block ends.

    One that is `in_place` needs no room for a journal, but a power cut can damage the file.
    """
    if writes and not path.exists():
        path.touch(mode=0o600)
    with _classifying(path), closing(connect(path if path.exists() else ":memory:")) as database:
        database.execute("PRAGMA synchronous = EXTRA")
        if in_place:
            database.execute("PRAGMA journal_mode = MEMORY")
        with database:
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            migrate(database, path, lasting=writes and not in_place)
            yield database


@contextmanager
def _classifying(path: Path) -> Iterator[None]:
    """Damage becomes a `DamageError`, and a lock a `PrataError`, which no recovery catches."""
    try:
        yield
    except UnicodeDecodeError:  # of SQLite's message, which quotes the damaged schema
        raise DamageError("its schema cannot be read") from None
    except sqlite3.OperationalError as error:
        if disk_fault(error) is Fault.RECORDS_LOCKED:
            raise unusable(path, error) from error
        is_writable = not (is_read_only(path) or is_read_only(path.parent))
        if str(error).startswith(_SIGNS_OF_DAMAGE) or ("readonly" in str(error) and is_writable):
            raise DamageError("its header or schema cannot be read") from None
        raise
    except sqlite3.DatabaseError as error:
        if type(error) is sqlite3.DatabaseError:
            raise DamageError(str(error)) from error
        raise


def check_integrity(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamageError("it fails SQLite's own check")


def migrate(database: sqlite3.Connection, path: Path, lasting: bool = True) -> None:
    """Unless `lasting`, the new tables are in memory, so that a file can be used as it is."""
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found == FORMAT:
        return
    (has_tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if not 0 <= found <= _MAX_FORMAT or bool(found) != bool(has_tables):
        raise DamageError("its header does not fit its tables")
    if found > FORMAT:
        raise PrataError(f"{path} is from a later Prata; upgrade to use it.", Fault.RECORDS_FORMAT)
    if 0 < found < _OLDEST_FORMAT:
        raise PrataError(
            f"{path} has format {found}, from before Prata 0.3.0; open it with 0.3.0 first, or "
            "move it away.",
            Fault.RECORDS_FORMAT,
        )
    for step in (_MIGRATIONS[number] for number in _MIGRATIONS if number > found):
        for statement in step.split(";"):
            if lasting:
                database.execute(statement)
            elif "TABLE" in statement:
                database.execute(statement.replace("TABLE", "TEMP TABLE"))
    if lasting:
        database.execute(f"PRAGMA user_version = {FORMAT}")
