"""Assembling the next version's bundle in a published folder."""

import logging
import shutil
import unicodedata
from hashlib import sha256
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from packaging.version import Version
from pydantic import ValidationError

from edge.activities.registry import files_read
from edge.atomic import replacing
from edge.errors import PrataError
from edge.model_store.installed import Model, ModelStore
from edge.model_store.sources import file_digest
from edge.updates.bundle import (
    LESSONS,
    MODELS,
    SELECTOR,
    BundleFile,
    UpdateBundle,
    bundle_target,
    first_problem,
    release,
)
from edge.updates.publisher.repository import Repository
from edge.updates.publisher.rollout import models_of, read_bundle, versions
from edge.updates.store import NO_BUNDLE
from edge.updates.validation import check_is_data, check_lesson, model_files

log = logging.getLogger(__name__)


class BundleDraft:
    """The next version. It starts as a copy of another, so that nothing is dropped by mistake."""

    def __init__(self, store: ModelStore, repository: Repository, base: int | None = None) -> None:
        self._store, self._repository = store, repository
        self._latest = max(versions(repository), default=NO_BUNDLE)
        base = self._latest if base is None else base
        copied = read_bundle(repository, base) if base else None
        self._files = dict(copied.files) if copied else {}
        # An allowance stays with its model, for the devices that skip a version.
        self._slowdowns = dict(copied.slowdowns) if copied else {}
        self._models = {model.id: model for model in models_of(store, repository, self._files)}
        self._unwritten: dict[BundleFile, Path | bytes] = {}
        if copied:
            self._drop_unread(copied)

    def add_model(self, name: str, slowdown: float | None = None) -> None:
        """An installed one, by its id or as the best of a role. It replaces one of the same id."""
        wanted = name, str(Path(name).resolve())
        named = (m for m in self._store.installed() if m.id in wanted or m.role.value == name)
        if (model := next(named, None)) is None:
            raise PrataError(f"{name} is not installed here; run `prata models fetch {name}`.")
        if model.damaged_files():
            raise PrataError(f"{model.id} is damaged; {model.cure}.")
        read = model_files(model)
        for file in sorted(model.sha256.keys() - read.keys()):
            log.warning("%s is no part of %s, and is left out.", file, model.id)
        listed = model.model_copy(
            update={
                "id": Path(model.id).name if Path(model.id).is_absolute() else model.id,
                # Caches go by this name, so it changes when the content does, and only then.
                "build": sha256(repr(sorted(read.items())).encode()).hexdigest()[:32],
                "sha256": read,
                "store": Path(MODELS),
            }
        )
        self._remove_model(listed.id)
        if slowdown is not None:
            self._slowdowns[listed.id] = slowdown
        for file in read:
            self._add(listed.folder / file, model.folder / file)
        self._add_manifest(listed)

    def add_lesson(self, path: Path, name: str | None = None) -> None:
        """A folder or one topic's file. It replaces a lesson of the same name."""
        name = name or (path.resolve().name if path.is_dir() else path.stem)
        check_lesson(path, name)
        self._remove_under(Path(LESSONS, name))
        # On a device it is in a folder, where only a YAML file's name makes it a topic.
        as_topic = PurePath(f"{path.stem}.yaml")
        files = _files_in(path) if path.is_dir() else {as_topic: path}
        read = files_read(files)
        for inner, file in files.items():
            if inner in read:
                self._add(Path(LESSONS, name, inner), file)
            else:
                log.warning("%s is no part of a lesson, and is left out.", file)

    def add_selector(self, folder: Path) -> None:
        """Without what it has learnt from learners' words, which other devices could not erase."""
        from edge.selection.bundle import load_bundle, save_bundle  # loads Numba

        selector = load_bundle(folder)
        if selector.manifest.has_words:
            log.warning("What %s has learnt from learners' words is left out.", folder)
        if selector.manifest.simulated:
            log.warning("%s is trained on simulated lessons.", folder)
        self._remove_under(Path(SELECTOR))
        with TemporaryDirectory() as scratch:
            shared = selector.without_words().relabelled(from_own_records=False, agreements={})
            save_bundle(shared, Path(scratch))
            for inner, file in _files_in(Path(scratch)).items():
                self._add(Path(SELECTOR, inner), file.read_bytes())

    def drop(self, name: str) -> None:
        """A model's id, a lesson's name or "selector"."""
        before = len(self._files)
        self._remove_model(name)
        self._remove_under(Path(SELECTOR) if name == SELECTOR else Path(LESSONS, name))
        if len(self._files) == before:
            raise PrataError(f"The bundle holds no {name}; `prata publish list` shows the names.")

    def publish(
        self, version: int | None = None, releases: str | None = None, note: str = ""
    ) -> UpdateBundle:
        """Copy the files in and list the bundle. No device sees it before it is signed."""
        if version is not None and version <= self._latest:
            raise PrataError(f"Version {self._latest} is published; choose a higher number.")
        if not self._files:
            raise PrataError("The bundle would be empty; give --model, --lesson or --selector.")
        this = Version(release())
        try:
            bundle = UpdateBundle(
                version=version or self._latest + 1,
                releases=releases or f"=={this.major}.{this.minor}.*",
                note=note,
                slowdowns=self._slowdowns,
                files=dict(sorted(self._files.items())),
            )
        except ValidationError as error:
            raise PrataError(
                f"The bundle is not valid ({first_problem(error)}); correct it."
            ) from error
        for name, file in bundle.files.items():
            self._write(name, file)
        self._repository.put(bundle_target(bundle.version), bundle.model_dump_json().encode())
        return bundle

    def _drop_unread(self, copied: UpdateBundle) -> None:
        """Prata 0.3 published whole folders. What it should not have is not passed on."""
        unread = []
        for name in copied.lessons:
            folder = PurePath(LESSONS, name)
            inner = {PurePath(path).relative_to(folder) for path in copied.under(str(folder))}
            unread += [folder / each for each in inner.difference(files_read(inner))]
        for model in list(self._models.values()):
            if (read := model_files(model)) != model.sha256:
                unread += [model.folder / each for each in model.sha256.keys() - read.keys()]
                self._add_manifest(model.model_copy(update={"sha256": read}))
        for path in sorted({_bundle_path(each) for each in unread}):
            log.warning(
                "%s of version %d is not read by Prata, and is left out from now on; "
                "if it is private, delete %s and every copy of it.",
                path,
                copied.version,
                self._repository.folder / "targets" / self._files.pop(path).target,
            )

    def _add_manifest(self, model: Model) -> None:
        self._models[model.id] = model
        self._add(model.manifest, model.model_dump_json(indent=2).encode())

    def _add(self, inner: Path, source: Path | bytes) -> None:
        if isinstance(source, Path):
            check_is_data(source, inner)
            file = BundleFile(sha256=file_digest(source), size=source.stat().st_size)
        else:
            file = BundleFile(sha256=sha256(source).hexdigest(), size=len(source))
        self._files[_bundle_path(inner)], self._unwritten[file] = file, source

    def _remove_model(self, model_id: str) -> None:
        self._slowdowns.pop(model_id, None)
        if model := self._models.pop(model_id, None):
            del self._files[_bundle_path(model.manifest)]
            if all(other.build != model.build for other in self._models.values()):
                self._remove_under(model.folder)

    def _remove_under(self, folder: Path) -> None:
        start = f"{_bundle_path(folder)}/"
        self._files = {path: f for path, f in self._files.items() if not path.startswith(start)}

    def _write(self, name: str, file: BundleFile) -> None:
        path = self._repository.folder / "targets" / file.target
        if path.is_file() and file_digest(path) == file.sha256:
            return
        if (source := self._unwritten.get(file)) is None:
            raise PrataError(f"{name} is damaged in the published folder; add it anew.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, path.with_name(".draft")) as draft:
            if isinstance(source, Path):
                shutil.copyfile(source, draft)
            else:
                draft.write_bytes(source)


def _files_in(folder: Path) -> dict[PurePath, Path]:
    """Without the hidden ones that editors and file managers leave."""
    inner = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: path
        for name, path in sorted(inner.items())
        if not any(part.startswith(".") for part in name.parts)
    }


def _bundle_path(inner: PurePath) -> str:
    return unicodedata.normalize("NFC", inner.as_posix())
