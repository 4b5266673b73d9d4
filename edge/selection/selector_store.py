"""The bundles on this device, and which one is in use. A local one outranks an update's."""

import logging
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from edge.errors import PrataError
from edge.model_store.disk import write_whole
from edge.records.archive import Archive
from edge.selection.bundle import Manifest, SelectorBundle, load_bundle, read_manifest, save_bundle
from edge.settings import state_dir, updates_dir

PRIORS = "priors"
"""The version of having no bundle."""
KEPT = 3

_VERSION = re.compile(r"(\d+)-[\w-]+")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Standing:
    """What a teacher is told of the model in use."""

    version: str
    trained: datetime
    decisions: int
    lessons: int
    agreement: float | None
    simulated: bool
    from_update: bool


def shipped_folder() -> Path | None:
    folder = updates_dir() / "current" / "selector"
    return folder if folder.is_dir() else None


def folder_in_use() -> Path | None:
    chosen = _chosen()
    if chosen == PRIORS:
        return None
    return next((folder for folder in _folders() if folder.name == chosen), shipped_folder())


def in_use() -> SelectorBundle | None:
    """A damaged bundle does not stop a lesson, since the priors always give a good line."""
    with suppress(PrataError, OSError):  # the recorder reports records that cannot be used
        expire()
    try:
        return load_bundle(folder) if (folder := folder_in_use()) else None
    except PrataError as error:
        _log.warning("%s The lesson's priors are used until then.", error)
        return None


def standing() -> Standing | None:
    """None while lessons follow their priors."""
    if not (bundle := in_use()):
        return None
    held = bundle.manifest
    return Standing(
        held.version,
        held.trained,
        held.decisions,
        len(held.lesson_ids),
        held.agreement,
        held.simulated,
        from_update=folder_in_use() == shipped_folder(),
    )


def version_of(bundle: SelectorBundle | None) -> str:
    return bundle.manifest.version if bundle else PRIORS


def local() -> dict[Path, Manifest]:
    """The oldest first."""
    found = {}
    for folder in _folders():
        with suppress(PrataError):
            found[folder] = read_manifest(folder)
    return found


def add(bundle: SelectorBundle) -> str:
    """Put it to use under the next number, and return its version."""
    with _locked():
        number = max(map(_number, _folders()), default=0) + 1
        version = f"{number}-{re.sub(r'^[0-9]+-', '', bundle.manifest.version)}"[:64]
        save_bundle(bundle.relabelled(version=version), _home() / version)
        _choose(version)
        for folder in set(_folders()) - set(list(local())[-KEPT:]):
            shutil.rmtree(folder)
    return version


def adopt(folder: Path) -> str:
    """Put a copy of a bundle from elsewhere to use, and return its version."""
    return add(load_bundle(folder).relabelled(from_own_records=False))


def use(version: str) -> None:
    with _locked():
        known = [PRIORS, *(folder.name for folder in local())]
        if version not in known:
            raise PrataError(
                f"There is no bundle or folder called {version}; choose from {', '.join(known)}."
            )
        if version != PRIORS:
            load_bundle(_home() / version)
        _choose(version)


def reset() -> None:
    """Let an update's bundle be used, or the priors if there is none."""
    with _locked():
        _choose("")


def trained_on(lesson_ids: Collection[str]) -> list[str]:
    return [
        f.name for f, held in local().items() if not held.agreements.keys().isdisjoint(lesson_ids)
    ]


def erase(lesson_ids: Collection[str]) -> list[str]:
    """Delete the bundles that were or may have been trained on these. An older one steps in.

    It needs no room on the disk, and a bundle that cannot be deleted does not save the others.
    """
    if not (lesson_ids and _folders()):
        return []
    with _locked_for_deleting():
        unreadable = [folder.name for folder in set(_folders()) - local().keys()]
        versions = trained_on(lesson_ids) + unreadable
        left = [version for version in versions if not _deleted(_home() / version)]
        with suppress(OSError):  # The name of a bundle that is gone chooses none.
            if _chosen() in versions:
                _choose(next((f.name for f in reversed(local()) if f.name not in versions), ""))
    if left:
        raise PrataError(
            f"The trained model {', '.join(left)} cannot be deleted; make {_home()} writable, and "
            "delete the folder of that name there."
        )
    return versions


def expire() -> None:
    """A bundle's word features last no longer than the record of any lesson that they came from."""
    if worded := {f: m for f, m in local().items() if m.has_words and m.from_own_records}:
        on_record = set(Archive().ids())
        for folder, manifest in worded.items():
            if not on_record.issuperset(manifest.lesson_ids):
                with _locked_for_deleting():
                    try:
                        save_bundle(load_bundle(folder).without_words(), folder)
                    except (PrataError, OSError):  # A damaged bundle or a full disk keeps no words.
                        if _deleted(folder):
                            _log.warning("The model %s has expired; train again.", folder.name)


def _deleted(folder: Path) -> bool:
    if folder.is_dir() and not folder.is_symlink():
        shutil.rmtree(folder, ignore_errors=True)
    else:
        with suppress(OSError):
            folder.unlink()
    return not folder.exists()


def _home() -> Path:
    return state_dir() / "selectors"


def _folders() -> list[Path]:
    return sorted((f for f in _home().glob("*") if _VERSION.fullmatch(f.name)), key=_number)


def _number(folder: Path) -> int:
    return int(folder.name.partition("-")[0])


def _chosen() -> str:
    path = _home() / "in-use"
    return path.read_text("utf-8", "replace").strip() if path.is_file() else ""


def _choose(version: str) -> None:
    write_whole(_home() / "in-use", version.encode())


@contextmanager
def _locked() -> Iterator[None]:
    state_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    _home().mkdir(mode=0o700, exist_ok=True)
    with FileLock(_home() / "lock"):
        yield


@contextmanager
def _locked_for_deleting() -> Iterator[None]:
    """Where the lock cannot be made, nobody can add a bundle either."""
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(_locked())
        yield
