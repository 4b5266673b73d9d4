"""The models on this machine.

Each is a folder of built files, and a manifest that names the folder. A build goes into a new
folder and comes into use only when its manifest is renamed into place, so at any moment, after a
power cut too, a model is either wholly the old one or wholly the new one.

The update in use may hold a second such store, which is only read here.
"""

import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from uuid import uuid4

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from edge.errors import PrataError
from edge.model_store.catalogue import Entry, ModelRole, catalogue
from edge.model_store.disk import flush
from edge.model_store.sources import file_digest, obtain
from edge.settings import model_dir, updates_dir

Builder = Callable[[Path, Path], str]
"""Turns published files into a model folder, and returns what it proved about the result."""


class MissingModelError(PrataError):
    pass


class Model(BaseModel, frozen=True):
    """An installed model's manifest."""

    format: Literal[1] = 1
    id: str
    role: ModelRole
    licence: str
    revision: str
    build: str
    proof: str
    sha256: dict[str, str]
    store: Path = Field(default_factory=model_dir, exclude=True)

    @property
    def folder(self) -> Path:
        return self.store / "builds" / self.build

    @property
    def manifest(self) -> Path:
        return self.store / "manifests" / f"{sha256(self.id.encode()).hexdigest()[:16]}.json"

    @property
    def bundled(self) -> bool:
        """It came with an update."""
        return self.store != model_dir()

    @property
    def cure(self) -> str:
        """For damaged files."""
        command = "update repair" if self.bundled else f"models fetch --force {self.id}"
        return f"run `prata {command}`"

    def damaged_files(self) -> list[str]:
        return [
            name
            for name, digest in self.sha256.items()
            if not (self.folder / name).is_file() or file_digest(self.folder / name) != digest
        ]


def installed() -> list[Model]:
    """The best first: the user's own, an update's, and those fetched from the catalogue.

    A recogniser from a local folder comes last, since merely naming one to --model installs it.
    """
    known = {entry.id for entry in catalogue()}
    bundled_rank = 3 if preference_mark().exists() else 1

    def rank(model: Model) -> int:
        if model.bundled:
            return bundled_rank
        if model.id in known:
            return 2
        return 4 if model.role in (ModelRole.WHISPER, ModelRole.VOSK) else 0

    return sorted(models_in(model_dir()) + models_in(bundle_store()), key=rank)


def outranked() -> list[Model]:
    """The update's models whose role a model built here fills."""
    models = installed()
    in_use = {model.role: model for model in reversed(models)}
    return [model for model in models if model.bundled and not in_use[model.role].bundled]


def models_in(store: Path) -> list[Model]:
    """In the catalogue's order of merit, after any model that it does not list."""
    merit = {entry.id: rank for rank, entry in enumerate(catalogue())}
    models = [
        read_manifest(manifest, store) for manifest in sorted((store / "manifests").glob("*.json"))
    ]
    return sorted(models, key=lambda model: merit.get(model.id, -1))


def bundle_store() -> Path:
    """Resolved, so that a model stays in its own version when `current` moves on."""
    return (updates_dir() / "current" / "models").resolve()


def preference_mark() -> Path:
    """While this file exists, the models fetched here outrank an update's."""
    return updates_dir() / "prefer-local"


def find(role: ModelRole, model_id: str | None = None) -> Model:
    """The named model, or else the best one installed for the role."""
    for model in installed():
        if model.role is role and model_id in (None, model.id):
            if not all((model.folder / name).is_file() for name in model.sha256):
                raise PrataError(f"Files of {model.id} are missing; {model.cure}.")
            return model
    known = [entry.id for entry in catalogue() if entry.role is role]
    if model_id and model_id not in known:
        raise MissingModelError(
            f"There is no {role} model or folder called {model_id}; choose from {', '.join(known)}."
        )
    what = f"The model {model_id} is not" if model_id else f"No {role} model is"
    raise MissingModelError(
        f"{what} installed in {model_dir()}; run `prata models fetch {model_id or role}`."
    )


def install(entry: Entry, build: Builder) -> Model:
    builds, manifests = model_dir() / "builds", model_dir() / "manifests"
    for folder in builds, manifests:
        folder.mkdir(parents=True, exist_ok=True)
    with FileLock(model_dir() / "install.lock"):
        _sweep(builds)
        try:
            with TemporaryDirectory(dir=builds) as scratch:
                published = obtain(entry, Path(scratch))
                folder = builds / uuid4().hex
                folder.mkdir()
                proof = build(published.path, folder)
                files = sorted(path for path in folder.rglob("*") if path.is_file())
                model = Model(
                    **entry.model_dump(exclude={"source"}),
                    revision=published.revision,
                    build=folder.name,
                    proof=proof,
                    sha256={str(path.relative_to(folder)): file_digest(path) for path in files},
                )
                draft = Path(scratch) / "manifest.json"
                draft.write_text(model.model_dump_json(indent=2), encoding="utf-8")
                flush(*files, draft, folder, builds)
                draft.replace(model.manifest)
                flush(manifests)
        finally:
            _sweep(builds)
    return model


def read_manifest(manifest: Path, store: Path) -> Model:
    try:
        return Model.model_validate_json(manifest.read_bytes()).model_copy(update={"store": store})
    except ValidationError as error:
        is_local = store == model_dir()
        cure = "delete it and run `prata models fetch`" if is_local else "run `prata update repair`"
        raise PrataError(f"{manifest} is damaged or from a later Prata; {cure}.") from error


def _sweep(builds: Path) -> None:
    """Remove what replaced, failed and killed builds have left."""
    in_use = {model.build for model in models_in(model_dir())}
    for folder in builds.iterdir():
        if folder.name not in in_use:
            shutil.rmtree(folder)
