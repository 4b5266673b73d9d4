"""Downloading a version into a content-addressed store, and removing old versions.

Each file is stored once, under its hash, and a version is a folder of hard links. So only changed
files are fetched or take room, and an interrupted download keeps the files that it finished.
"""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from edge.atomic import fsync, replacing, write_atomically
from edge.model_store.sources import file_digest
from edge.updates.bundle import BundleFile, RefusalError, UpdateBundle
from edge.updates.client import Client
from edge.updates.store import BUNDLE_JSON, NO_BUNDLE, UpdateStore

RESERVE_BYTES = 100 << 20
"""An update leaves this much free, for the records of lessons."""

Progress = Callable[[int, int], None]
"""Is called with the bytes fetched so far, and the total."""


def stage(store: UpdateStore, bundle: UpdateBundle, client: Client, progress: Progress) -> int:
    """Fill the version's folder. Returns how many files had to be fetched."""
    folder = store.version_dir(bundle.version)
    missing = [file for file in dict.fromkeys(bundle.files.values()) if not _has_blob(store, file)]
    _fetch(store, missing, client, progress)
    folder.mkdir(parents=True, exist_ok=True)
    for name, file in bundle.files.items():
        path, draft = folder / name, folder / ".draft"
        if not (path.exists() and path.samefile(_blob(store, file))):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            draft.hardlink_to(_blob(store, file))
            draft.replace(path)
    fsync(*(path for path in folder.rglob("*") if path.is_dir()), folder.parent)
    write_atomically(folder / BUNDLE_JSON, bundle.model_dump_json().encode())
    return len(missing)


def collect_garbage(store: UpdateStore, sparing: Iterable[BundleFile] = ()) -> None:
    """Keep the wanted version, the one before it, and the last that is known to start."""
    with store.editing_state() as state:
        proven = [each for each in state.accepted if each in state.started]
        needed = {NO_BUNDLE, store.version_in_use(), *state.accepted[-2:], *proven[-1:]}
        state.accepted = [each for each in state.accepted if each in needed]
        state.started = {each: state.started[each] for each in proven if each in needed}
    trash = store.folder / "trash"
    shutil.rmtree(trash, ignore_errors=True)
    trash.mkdir()
    # A version is removed by one rename, so that its folder is never half empty.
    with store.lock("state"):
        kept = set(map(store.version_dir, [store.version_in_use(), *store.read_state().accepted]))
        for folder in set(store.folder.glob("versions/*")) - kept:
            folder.rename(trash / folder.name)
    shutil.rmtree(trash)
    for path in set(store.folder.glob("files/*")) - {_blob(store, file) for file in sparing}:
        if path.stat().st_nlink == 1:
            path.unlink()


def _blob(store: UpdateStore, file: BundleFile) -> Path:
    return store.folder / file.target


def _has_blob(store: UpdateStore, file: BundleFile) -> bool:
    return _blob(store, file).is_file() and file_digest(_blob(store, file)) == file.sha256


def _fetch(store: UpdateStore, files: list[BundleFile], client: Client, progress: Progress) -> None:
    done, total = 0, sum(file.size for file in files)
    free = shutil.disk_usage(store.folder).free
    if files and (short := total + RESERVE_BYTES - free) > 0:
        raise RefusalError(
            f"The disk is too full for an update of {total / 1e6:,.0f} MB; "
            f"free {short / 1e6 + 1:,.0f} MB more in {store.folder}."
        )
    for file in files:
        (path := _blob(store, file)).parent.mkdir(exist_ok=True)
        with replacing(path, store.folder / "download") as draft, draft.open("wb") as written:
            for chunk in client.content(file):
                done += written.write(chunk)
                progress(done, total)
        # Versions share the file, so an edit in place would also change the older ones.
        path.chmod(0o444)
