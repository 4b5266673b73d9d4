"""Running transactions, also when the file is damaged or its disk is full or read-only.

damaged       the readable rows are salvaged to a new file, and the work is run again
unwritable    they are salvaged to memory, and read from there
full          a deletion is made in place, without a journal
"""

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

from edge.errors import PrataError
from edge.records import queries
from edge.records.database import PAGE_BYTES, SPARE_INDEXES, DamageError, connect, transaction
from edge.records.faults import unusable
from edge.records.record import DAMAGE
from edge.records.salvage import salvage
from edge.records.sqlite_pages import wipe

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Work: TypeAlias = Callable[[sqlite3.Connection], Result]
"""If it raises `DamageError`, it is run again on what can be salvaged."""

_FAILURES = sqlite3.Error, OSError
_REPAIRED = "%s was damaged, and has been repaired. %s"
# The header of a database that has one page, and that page's empty list of tables.
_EMPTY = struct.pack(
    ">16sH6B2I12xI8xI32xI4xB4xH",
    *(b"SQLite format 3", PAGE_BYTES, 1, 1, 0, 64, 32, 32, 1, 1, 4, 1, 1, 13, PAGE_BYTES),
).ljust(PAGE_BYTES, b"\0")

_copies: dict[tuple[object, ...], sqlite3.Connection] = {}
"""The salvage, in memory, of the last file that could not be repaired."""
_copy_lock = Lock()


class RecordsFile:
    """One database file. Only the robot's own is repaired: another is read around its damage."""

    def __init__(self, path: Path, is_own: bool) -> None:
        self.path, self.is_own = path, is_own
        self.damaged_copy = path.with_name(f"{path.name}.damaged")
        """The file as it was before a repair."""
        self._draft = path.with_name(f".{path.name}.draft")

    def read(self, work: Work[Result], is_long: bool = False) -> Result:
        """Long work has the file to itself, so that a writer waits for it and does not time out."""
        with self._explaining():
            if not (_copies and self._stamp() in _copies):
                with suppress(*_FAILURES):
                    return self._attempt(work, writes=False, repairs=self.is_own, is_long=is_long)
            with _copy_lock:
                return work(self._cached_salvage())

    def examine(self, check: Work[object], work: Work[Result]) -> tuple[bool, Result]:
        """Whether `check` meets no damage, and `work` on what can be read. Nothing is changed."""
        with self._explaining():
            with suppress(sqlite3.Error):
                self._attempt(check, writes=False, repairs=False, is_long=True)
                return True, self._attempt(work, writes=False, repairs=False)
            with closing(self._salvage_in_memory()) as copy:
                return False, work(copy)

    def write(self, work: Work[Result]) -> Result:
        with self._explaining():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            return self._attempt(work, writes=True, repairs=True)

    def delete(self, work: Work[Result]) -> Result:
        """For work that deletes: it needs no free space, and leaves no trace in any file."""
        with self._explaining():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._locked(fcntl.LOCK_EX):
                try:
                    result = self._repairing(partial(self._run, work))
                    self._repairing(self._wipe)
                except _FAILURES:
                    result = self._delete_in_place(work)
                self.damaged_copy.unlink(missing_ok=True)
                self._draft.unlink(missing_ok=True)
            with _copy_lock:
                _forget_copy()
            return result

    def _run(self, work: Work[Result], writes: bool = True, in_place: bool = False) -> Result:
        with transaction(self.path, writes, in_place) as database:
            return work(database)

    def _attempt(
        self, work: Work[Result], writes: bool, repairs: bool, is_long: bool = False
    ) -> Result:
        try:
            with self._locked(fcntl.LOCK_EX if is_long else fcntl.LOCK_SH):
                return self._run(work, writes)
        except DamageError:
            if not repairs:
                raise
        with self._locked(fcntl.LOCK_EX):  # another process may have repaired it meanwhile
            return self._repairing(partial(self._run, work, writes))

    def _repairing(self, run: Callable[[], Result]) -> Result:
        with suppress(DamageError):
            return run()
        self._repair()
        return run()

    def _repair(self) -> None:
        try:
            self._draft.unlink(missing_ok=True)
            self._draft.touch(0o600)
            os.chown(self._draft, self.path.stat().st_uid, -1)  # or root would lock the robot out
            with closing(connect(self._draft)) as database:
                database.execute("PRAGMA journal_mode = MEMORY")
                salvage(self.path, database)
                summary = _summary(database)
            with suppress(FileExistsError):  # the earlier one holds more
                os.link(self.path, self.damaged_copy)
            self._draft.replace(self.path)
        finally:
            self._draft.unlink(missing_ok=True)
        log.warning(_REPAIRED, self.path, summary)

    def _cached_salvage(self) -> sqlite3.Connection:
        if not (copy := _copies.get(stamp := self._stamp())):
            _forget_copy()
            copy, path = self._salvage_in_memory(), self.path
            if not self.is_own and not _lesson_count(copy):
                raise PrataError(f"{path} holds no lesson that can be read; give another file.")
            log.warning("%s is damaged, and is left as it is. %s", path, _summary(copy))
            _copies[stamp] = copy
        return copy

    def _salvage_in_memory(self) -> sqlite3.Connection:
        with self._locked(fcntl.LOCK_EX):
            salvage(self.path, copy := connect(":memory:"))
        return copy

    def _wipe(self) -> None:
        query = "SELECT rootpage FROM sqlite_master"
        roots = self._run(lambda each: [page for (page,) in each.execute(query)], writes=False)
        wipe(self.path, roots)

    def _delete_in_place(self, work: Work[Result]) -> Result:
        """Only the file's own pages are written, which a full disk cannot refuse."""
        try:
            result = self._run(work, in_place=True)
            self._wipe()
        except DamageError:
            with closing(connect(":memory:")) as copy:
                salvage(self.path, copy)
                result = work(copy)
                _overwrite(self.path, copy)
                log.warning(_REPAIRED, self.path, _summary(copy))
        return result

    def _stamp(self) -> tuple[object, ...]:
        with suppress(FileNotFoundError):
            return self.path, self.path.stat().st_ino, self.path.stat().st_mtime_ns
        return (self.path,)

    @contextmanager
    def _locked(self, how: int) -> Iterator[None]:
        """A repair has the file to itself. Locking the folder works on any disk."""
        if not self.path.parent.exists():
            yield
            return
        folder = os.open(self.path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, how)
            yield
        finally:
            fcntl.flock(folder, fcntl.LOCK_UN)  # or a child that was forked meanwhile would keep it
            os.close(folder)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise unusable(self.path, error) from error


def is_salvage(database: sqlite3.Connection) -> bool:
    return database in _copies.values()


def _forget_copy() -> None:
    while _copies:
        _copies.popitem()[1].close()


def _overwrite(path: Path, copy: sqlite3.Connection) -> None:
    if _packed_bytes(copy) > path.stat().st_size:
        for index in SPARE_INDEXES:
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


def _summary(database: sqlite3.Connection) -> str:
    damaged = queries.notes_named(database, DAMAGE)
    return (
        f"Lessons found: {_lesson_count(database)}, of which incomplete: {len(damaged)}. "
        "`prata records list` tells what each has lost."
    )


def _lesson_count(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM lessons").fetchone()[0])
