"""Doing work on the database, also when it is damaged, or its disk is full or read-only."""

import fcntl
import logging
import os
import sqlite3
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TypeAlias, TypeVar

from edge.errors import Fault, PrataError
from edge.records import queries
from edge.records.database import PAGE_BYTES, SPARES, connect, transaction
from edge.records.faults import disk_fault
from edge.records.salvage import salvage
from edge.records.sqlite_pages import wipe

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Work: TypeAlias = Callable[[sqlite3.Connection], Result]
"""It is run again if it meets damage, which it reports as a plain `sqlite3.DatabaseError`."""

_FAILURES = sqlite3.Error, OSError
_REPAIRED = "%s was damaged, and has been repaired. %s"
_CURES = {
    Fault.RECORDS_LOCKED: "close what holds it open",
    Fault.DISK_FULL: "free some space",
    Fault.DISK_READ_ONLY: "check its owner and the card, or copy it to another disk",
    Fault.DISK_UNUSABLE: "free some space, and run `prata doctor`",
}
# The header of a database that has one page, and that page's empty list of tables.
_EMPTY = struct.pack(
    ">16sH6B2I12xI8xI32xI4xB4xH",
    *(b"SQLite format 3", PAGE_BYTES, 1, 1, 0, 64, 32, 32, 1, 1, 4, 1, 1, 13, PAGE_BYTES),
).ljust(PAGE_BYTES, b"\0")

_copies: dict[tuple[object, ...], sqlite3.Connection] = {}
"""The salvage, in memory, of the last file that could not be repaired."""
_copy_lock = Lock()


def damaged_copy(path: Path) -> Path:
    """The file as it was before a repair."""
    return path.with_name(f"{path.name}.damaged")


def read(path: Path, work: Work[Result], is_own: bool, is_long: bool = False) -> Result:
    """Only this device's own file is repaired. Another is read around its damage.

    Long work has the file to itself, so that a writer waits for it and does not time out.
    """
    with _explained(path):
        if not (_copies and _stamp(path) in _copies):
            try:
                return _attempt(path, work, False, is_own, is_long)
            except _FAILURES as error:
                if disk_fault(error) is Fault.RECORDS_LOCKED:
                    raise
        with _copy_lock:
            if not (copy := _copies.get(stamp := _stamp(path))):
                _forget_copy()
                copy = _salvage_of(path)
                if not is_own and not _count(copy):
                    raise PrataError(f"{path} holds no lesson that can be read; give another file.")
                log.warning("%s is damaged, and is left as it is. %s", path, _account(copy))
                _copies[stamp] = copy
            return work(copy)


def examine(path: Path, check: Work[object], work: Work[Result]) -> tuple[bool, Result]:
    """Whether `check` meets no damage, and `work` on what can be read. Nothing is changed."""
    with _explained(path):
        try:
            _attempt(path, check, writes=False, repairs=False, is_long=True)
            return True, _attempt(path, work, writes=False, repairs=False)
        except sqlite3.Error as error:
            if disk_fault(error) is Fault.RECORDS_LOCKED:
                raise
        with closing(_salvage_of(path)) as copy:
            return False, work(copy)


def is_salvage(database: sqlite3.Connection) -> bool:
    return database in _copies.values()


def write(path: Path, work: Work[Result]) -> Result:
    with _explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        return _attempt(path, work)


def remove(path: Path, work: Work[Result]) -> Result:
    """For work that deletes: it needs no free space, and leaves no trace in any file."""
    with _explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _locked(path, fcntl.LOCK_EX):
            try:
                result = _repairing(path, partial(_run, path, work))
                _repairing(path, partial(_wipe, path))
            except _FAILURES as error:
                if disk_fault(error) is Fault.RECORDS_LOCKED:
                    raise
                result = _remove_in_place(path, work)
            for leftover in damaged_copy(path), _draft(path):
                leftover.unlink(missing_ok=True)
        with _copy_lock:
            _forget_copy()
        return result


def _run(path: Path, work: Work[Result], writes: bool = True, in_place: bool = False) -> Result:
    with transaction(path, writes, in_place) as database:
        return work(database)


def _attempt(
    path: Path, work: Work[Result], writes: bool = True, repairs: bool = True, is_long: bool = False
) -> Result:
    try:
        with _locked(path, fcntl.LOCK_EX if is_long else fcntl.LOCK_SH):
            return _run(path, work, writes)
    except sqlite3.Error as error:
        if not (repairs and _is_damage(error)):
            raise
    with _locked(path, fcntl.LOCK_EX):  # another process may have repaired it meanwhile
        return _repairing(path, partial(_run, path, work, writes))


def _repairing(path: Path, run: Callable[[], Result]) -> Result:
    try:
        return run()
    except sqlite3.Error as error:
        if not _is_damage(error):
            raise
    log.warning(_REPAIRED, path, _repair(path))
    return run()


def _salvage_of(path: Path) -> sqlite3.Connection:
    with _locked(path, fcntl.LOCK_EX):
        salvage(path, copy := connect(":memory:"))
    return copy


def _forget_copy() -> None:
    while _copies:
        _copies.popitem()[1].close()


def _wipe(path: Path) -> None:
    query = "SELECT rootpage FROM sqlite_master"
    wipe(path, _run(path, lambda each: [page for (page,) in each.execute(query)], writes=False))


def _repair(path: Path) -> str:
    draft, old = _draft(path), damaged_copy(path)
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        os.chown(draft, path.stat().st_uid, -1)  # or a repair by root would lock the robot out
        with closing(connect(draft)) as database:
            database.execute("PRAGMA journal_mode = MEMORY")
            salvage(path, database)
            account = _account(database)
        with suppress(FileExistsError):  # the earlier one holds more
            os.link(path, old)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return account


def _remove_in_place(path: Path, work: Work[Result]) -> Result:
    """Only the file's own pages are written, which a full disk cannot refuse."""
    try:
        result = _run(path, work, in_place=True)
        _wipe(path)
    except sqlite3.Error as error:
        if not _is_damage(error):
            raise
        with closing(connect(":memory:")) as copy:
            salvage(path, copy)
            result = work(copy)
            _overwrite(path, copy)
            log.warning(_REPAIRED, path, _account(copy))
    return result


def _overwrite(path: Path, copy: sqlite3.Connection) -> None:
    if _packed_bytes(copy) > path.stat().st_size:
        for index in SPARES:
            copy.execute(f"DROP INDEX {index}")
    size = _packed_bytes(copy)
    with path.open("r+b") as file:
        os.posix_fallocate(file.fileno(), 0, size)
        file.write(_EMPTY)
    with closing(connect(path)) as database:
        database.execute("PRAGMA journal_mode = OFF")
        copy.backup(database)
    os.truncate(path, size)


def _packed_bytes(database: sqlite3.Connection) -> int:
    database.execute("VACUUM")
    return int(database.execute("PRAGMA page_count").fetchone()[0]) * PAGE_BYTES


def _account(database: sqlite3.Connection) -> str:
    damaged = queries.marked(database, queries.DAMAGE)
    return (
        f"Lessons found: {_count(database)}, of which incomplete: {len(damaged)}. "
        "`prata records list` tells what each has lost."
    )


def _count(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM lessons").fetchone()[0])


def _is_damage(error: sqlite3.Error) -> bool:
    return type(error) is sqlite3.DatabaseError


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def _stamp(path: Path) -> tuple[object, ...]:
    with suppress(FileNotFoundError):
        return path, path.stat().st_ino, path.stat().st_mtime_ns
    return (path,)


@contextmanager
def _locked(path: Path, how: int) -> Iterator[None]:
    """A repair has the file to itself. Locking the folder works on any disk."""
    if not path.parent.exists():
        yield
        return
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, how)
        yield
    finally:
        fcntl.flock(folder, fcntl.LOCK_UN)  # or a child that was forked meanwhile would keep it
        os.close(folder)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        why, fault = getattr(error, "strerror", None) or str(error), disk_fault(error)
        raise PrataError(f"{path} cannot be used ({why}); {_CURES[fault]}.", fault, why) from error
