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

from edge.atomic import write_atomically
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.selection.bundle import (
    SelectorBundle,
    SelectorManifest,
    load_bundle,
    read_manifest,
    save_bundle,
)
from edge.workspace import Workspace

PRIORS = "priors"
"""The version that is shown and recorded when no bundle is in use."""
KEPT_BUNDLES = 3

_VERSION = re.compile(r"(\d+)-[\w-]+")
_NUMBER = re.compile(r"^\d{1,7}-")  # a bundle's id has eight characters, which may all be digits
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SelectorStatus:
    """What a teacher is told of the model in use."""

    version: str
    trained: datetime
    decisions: int
    lessons: int
    agreement: float | None
    simulated: bool
    from_update: bool


@dataclass(frozen=True)
class SelectorStore:
    """The trained selectors of one workspace. Reading it changes nothing on the disk."""

    workspace: Workspace

    def shipped_folder(self) -> Path | None:
        folder = self.workspace.current_update / "selector"
        return folder if folder.is_dir() else None

    def folder_in_use(self) -> Path | None:
        chosen = self._chosen()
        if chosen == PRIORS:
            return None
        return next(
            (folder for folder in self._folders() if folder.name == chosen), self.shipped_folder()
        )

    def in_use(self) -> SelectorBundle | None:
        """A damaged bundle does not stop a lesson, since the priors always give a good line."""
        try:
            return load_bundle(folder) if (folder := self.folder_in_use()) else None
        except PrataError as error:
            _log.warning("%s The lesson's priors are used until then.", error)
            return None

    def status(self) -> SelectorStatus | None:
        """None while lessons follow their priors."""
        if not (bundle := self.in_use()):
            return None
        manifest = bundle.manifest
        return SelectorStatus(
            manifest.version,
            manifest.trained,
            manifest.decisions,
            len(manifest.lesson_ids),
            manifest.agreement,
            manifest.simulated,
            from_update=self.folder_in_use() == self.shipped_folder(),
        )

    def local(self) -> dict[Path, SelectorManifest]:
        """The readable bundles that were trained or added here, the oldest first."""
        found = {}
        for folder in self._folders():
            with suppress(PrataError):
                found[folder] = read_manifest(folder)
        return found

    def add(self, bundle: SelectorBundle) -> str:
        """Put it to use under the next number, and return its version."""
        with self._locked():
            number = max(map(_number, self._folders()), default=0) + 1
            version = f"{number}-{_NUMBER.sub('', bundle.manifest.version)}"[:64]
            save_bundle(bundle.relabelled(version=version), self._home / version)
            self._choose(version)
            for folder in set(self._folders()) - set(list(self.local())[-KEPT_BUNDLES:]):
                shutil.rmtree(folder)
        return version

    def adopt(self, folder: Path) -> str:
        """Put a copy of a bundle from elsewhere to use, and return its version."""
        return self.add(load_bundle(folder).relabelled(from_own_records=False))

    def use(self, version: str) -> None:
        with self._locked():
            known = [PRIORS, *(folder.name for folder in self.local())]
            if version not in known:
                raise PrataError(
                    f"There is no bundle or folder called {version}; "
                    f"choose from {', '.join(known)}."
                )
            if version != PRIORS:
                load_bundle(self._home / version)
            self._choose(version)

    def reset(self) -> None:
        """Let an update's bundle be used, or the priors if there is none."""
        with self._locked():
            self._choose("")

    def erase(self, lesson_ids: Collection[str]) -> list[str]:
        """Delete the bundles that may be trained on these lessons, and use the newest other.

        It needs no room on the disk, and a bundle that cannot be deleted does not save the others.
        """
        if not (lesson_ids and self._folders()):
            return []
        with self._locked_for_deleting():
            readable, erased = self.local(), set(lesson_ids)
            versions = [f.name for f in readable if not erased.isdisjoint(readable[f].lesson_ids)]
            versions += [f.name for f in self._folders() if f not in readable]
            left = [version for version in versions if not _deleted(self._home / version)]
            with suppress(OSError):  # The name of a bundle that is gone chooses none.
                if self._chosen() in versions:
                    kept = [folder.name for folder in readable if folder.name not in versions]
                    self._choose(kept[-1] if kept else "")
        if left:
            raise PrataError(
                f"The trained model {', '.join(left)} cannot be deleted; make {self._home} "
                "writable, and delete the folder of that name there."
            )
        return versions

    def expire_if_possible(self) -> None:
        """For use before a lesson, which must start even if the records cannot be opened."""
        with suppress(PrataError, OSError):
            self.expire()

    def expire(self) -> None:
        """Remove a bundle's word features once any lesson that they came from has expired."""
        worded = {f: m for f, m in self.local().items() if m.has_words and m.from_own_records}
        on_record = set(open_archive(self.workspace).ids() if worded else ())
        for folder, manifest in worded.items():
            if not on_record.issuperset(manifest.lesson_ids):
                with self._locked_for_deleting():
                    _strip_words(folder)

    @property
    def _home(self) -> Path:
        return self.workspace.state / "selectors"

    def _folders(self) -> list[Path]:
        return sorted((f for f in self._home.glob("*") if _VERSION.fullmatch(f.name)), key=_number)

    def _chosen(self) -> str:
        path = self._home / "in-use"
        return path.read_text("utf-8", "replace").strip() if path.is_file() else ""

    def _choose(self, version: str) -> None:
        write_atomically(self._home / "in-use", version.encode())

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.workspace.make_state()
        self._home.mkdir(mode=0o700, exist_ok=True)
        with FileLock(self._home / "lock"):
            yield

    @contextmanager
    def _locked_for_deleting(self) -> Iterator[None]:
        """Where the lock cannot be made, nobody can add a bundle either."""
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(self._locked())
            yield


def version_of(bundle: SelectorBundle | None) -> str:
    return bundle.manifest.version if bundle else PRIORS


def _strip_words(folder: Path) -> None:
    """A bundle that is damaged, or that a full disk cannot take, is deleted instead."""
    try:
        save_bundle(load_bundle(folder).without_words(), folder)
    except (PrataError, OSError):
        if _deleted(folder):
            _log.warning("The model %s has expired; train again.", folder.name)


def _deleted(folder: Path) -> bool:
    if folder.is_dir() and not folder.is_symlink():
        shutil.rmtree(folder, ignore_errors=True)
    else:
        with suppress(OSError):
            folder.unlink()
    return not folder.exists()


def _number(folder: Path) -> int:
    return int(folder.name.partition("-")[0])
