"""The console's own small files: its codes, its certificate and its address.

A state folder that is full or read-only must stop no lesson, so they then go in a spare folder in
memory. This user's other commands find them there too, until the machine is switched off.
"""

import logging
import os
import stat
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from edge.atomic import write_atomically
from edge.workspace import Workspace

log = logging.getLogger(__name__)

_MEMORY = Path("/dev/shm")
_PRIVATE = stat.S_IFDIR | 0o700


@dataclass(frozen=True)
class ConsoleFiles:
    """Finds and writes those files for one workspace."""

    workspace: Workspace

    @property
    def folder(self) -> Path:
        return self.workspace.state / "console"

    def find(self, name: str) -> Path | None:
        """A spare is the newer, since it is removed once the state folder can take its place."""
        folders = [self._spare] * _is_private(self._spare) + [self.folder]
        return next((folder / name for folder in folders if (folder / name).exists()), None)

    def keep(self, name: str, content: Callable[[], bytes], must_last: bool = False) -> Path:
        """`content` is called while no other process writes, so it may build on `find`."""
        try:
            self.workspace.make_state()
            self.folder.mkdir(mode=0o700, exist_ok=True)
            with FileLock(self.folder / "lock"):
                write_atomically(self.folder / name, content(), 0o600)
                if _is_private(self._spare):
                    (self._spare / name).unlink(missing_ok=True)
            return self.folder / name
        except OSError as error:
            if must_last:
                raise
            (spare := self._spare).mkdir(mode=0o700, exist_ok=True)
            if not _is_private(spare):
                raise
            log.warning(
                "%s cannot be written (%s), so its %s lasts only until the machine is "
                "switched off.",
                *(self.folder, error.strerror, name),
            )
        with FileLock(spare / "lock"):
            write_atomically(spare / name, content(), 0o600)
        return spare / name

    def keep_once(self, name: str, make: Callable[[], bytes]) -> Path:
        """What has been made stays as it is, but a spare moves to the state folder when it can."""
        if (found := self.find(name)) and found.parent == self.folder:
            return found
        return self.keep(name, lambda: old.read_bytes() if (old := self.find(name)) else make())

    @property
    def _spare(self) -> Path:
        whose = sha256(os.fsencode(self.workspace.state.absolute())).hexdigest()[:16]
        return _MEMORY / f"prata-{os.geteuid()}-{whose}"


def _is_private(folder: Path) -> bool:
    """Any user may make a folder there, and fill it with codes of their own."""
    try:
        about = folder.lstat()
    except FileNotFoundError:
        return False
    return (about.st_uid, about.st_mode) == (os.geteuid(), _PRIVATE)
