"""The console's own small files: its codes, its certificate and its address.

A state folder that is full or read-only must stop no lesson, so they then go in a spare folder in
memory. This user's other commands find them there too, until the machine is switched off.
"""

import logging
import os
import stat
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from edge.model_store.disk import write_whole
from edge.settings import state_dir

log = logging.getLogger(__name__)

_MEMORY = Path("/dev/shm")
_PRIVATE = stat.S_IFDIR | 0o700


def console_dir() -> Path:
    return state_dir() / "console"


def find(name: str) -> Path | None:
    """A spare is the newer, since it is removed as soon as the state folder can take its place."""
    folders = [_spare_dir()] * _is_private(_spare_dir()) + [console_dir()]
    return next((folder / name for folder in folders if (folder / name).exists()), None)


def keep(name: str, content: Callable[[], bytes], must_last: bool = False) -> Path:
    """`content` is called while no other process writes, so it may build on what `find` gives."""
    try:
        state_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        console_dir().mkdir(mode=0o700, exist_ok=True)
        with FileLock(console_dir() / "lock"):
            write_whole(console_dir() / name, content(), 0o600)
            if _is_private(_spare_dir()):
                (_spare_dir() / name).unlink(missing_ok=True)
        return console_dir() / name
    except OSError as error:
        if must_last:
            raise
        (spare := _spare_dir()).mkdir(mode=0o700, exist_ok=True)
        if not _is_private(spare):
            raise
        log.warning(
            "%s cannot be written (%s), so its %s lasts only until the machine is switched off.",
            *(console_dir(), error.strerror, name),
        )
    with FileLock(spare / "lock"):
        write_whole(spare / name, content(), 0o600)
    return spare / name


def keep_once(name: str, make: Callable[[], bytes]) -> Path:
    """What has been made stays as it is, but a spare moves to the state folder when it can."""
    if (found := find(name)) and found.parent == console_dir():
        return found
    return keep(name, lambda: old.read_bytes() if (old := find(name)) else make())


def _spare_dir() -> Path:
    whose = sha256(os.fsencode(state_dir().absolute())).hexdigest()[:16]
    return _MEMORY / f"prata-{os.geteuid()}-{whose}"


def _is_private(folder: Path) -> bool:
    """Any user may make a folder there, and fill it with codes of their own."""
    try:
        about = folder.lstat()
    except FileNotFoundError:
        return False
    return (about.st_uid, about.st_mode) == (os.geteuid(), _PRIVATE)
