"""Getting a version's files on to the disk, and clearing old ones away.

Each file is kept once, under its hash, and a version is a folder of hard links. So only what has
changed is fetched or takes room, and what was finished before a break is not fetched again.
"""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from edge.model_store.disk import flush, write_whole
from edge.model_store.sources import file_digest
from edge.settings import updates_dir
from edge.updates.bundle import BundleFile, RefusalError, UpdateBundle
from edge.updates.client import Client
from edge.updates.state import (
    LISTING,
    NO_BUNDLE,
    editing_state,
    lock,
    read_state,
    version_dir,
    version_in_use,
)

RESERVE_BYTES = 100 << 20
"""An update leaves this much free, for the records of lessons."""

Progress = Callable[[int, int], None]
"""Is told the bytes fetched so far, and in all."""


def stage(bundle: UpdateBundle, client: Client, progress: Progress) -> int:
    """Make the version's folder hold its files, whole. Returns how many had to be fetched."""
    folder = version_dir(bundle.version)
    missing = [file for file in dict.fromkeys(bundle.files.values()) if not _is_kept(file)]
    _fetch(missing, client, progress)
    folder.mkdir(parents=True, exist_ok=True)
    for name, file in bundle.files.items():
        path, draft = folder / name, folder / ".draft"
        if not (path.exists() and path.samefile(_kept(file))):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            draft.hardlink_to(_kept(file))
            draft.replace(path)
    flush(*(path for path in folder.rglob("*") if path.is_dir()), folder.parent)
    write_whole(folder / LISTING, bundle.model_dump_json().encode())
    return len(missing)


def clear_away(sparing: Iterable[BundleFile] = ()) -> None:
    """Keep the wanted version, the one before it, and the last that is known to start."""
    with editing_state() as state:
        proven = [each for each in state.accepted if each in state.started]
        needed = {NO_BUNDLE, version_in_use(), *state.accepted[-2:], *proven[-1:]}
        state.accepted = [each for each in state.accepted if each in needed]
        state.started = {each: state.started[each] for each in proven if each in needed}
    trash = updates_dir() / "trash"
    shutil.rmtree(trash, ignore_errors=True)
    trash.mkdir()
    # A version goes by one rename, so that a folder of its name is never half of it.
    with lock("state"):
        kept = {version_dir(each) for each in (version_in_use(), *read_state().accepted)}
        for folder in set(updates_dir().glob("versions/*")) - kept:
            folder.rename(trash / folder.name)
    shutil.rmtree(trash)
    for path in set(updates_dir().glob("files/*")) - set(map(_kept, sparing)):
        if path.stat().st_nlink == 1:
            path.unlink()


def _kept(file: BundleFile) -> Path:
    return updates_dir() / file.target


def _is_kept(file: BundleFile) -> bool:
    return _kept(file).is_file() and file_digest(_kept(file)) == file.sha256


def _fetch(files: list[BundleFile], client: Client, progress: Progress) -> None:
    done, total = 0, sum(file.size for file in files)
    free = shutil.disk_usage(updates_dir()).free
    if files and (short := total + RESERVE_BYTES - free) > 0:
        raise RefusalError(
            f"The disk is too full for an update of {total / 1e6:,.0f} MB; "
            f"free {short / 1e6 + 1:,.0f} MB more in {updates_dir()}."
        )
    draft = updates_dir() / "download"
    for file in files:
        try:
            with draft.open("wb") as written:
                for chunk in client.content(file):
                    done += written.write(chunk)
                    progress(done, total)
            flush(draft)
            _kept(file).parent.mkdir(exist_ok=True)
            draft.replace(_kept(file))
        finally:
            draft.unlink(missing_ok=True)
        # Versions share the file, so an edit in place would also change the way back.
        _kept(file).chmod(0o444)
