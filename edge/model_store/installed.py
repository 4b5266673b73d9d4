"""The models on this machine.

Each is a folder of built files, and a manifest that names the folder. A build goes into a new
folder and comes into use only when its manifest is renamed into place, so at any moment, after a
power cut too, a model is either wholly the old one or wholly the new one.

The update in use may hold a second such store, which is only read here.
"""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from uuid import uuid4

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from edge.atomic import fsync, write_atomically
from edge.errors import PrataError
from edge.model_store.catalogue import CatalogueEntry, ModelRole, catalogue
from edge.model_store.sources import file_digest, obtain
from edge.workspace import Workspace

Builder = Callable[[Path, Path], str]
"""Turns published files into a model folder, and returns what it proved about the result."""


class MissingModelError(PrataError):
    """No model of that name or role is installed."""


class ModelManifest(BaseModel, frozen=True):
    """What is recorded about a model when it is built."""

    format: Literal[1] = 1
    id: str
    role: ModelRole
    licence: str
    revision: str
    build: str
    """The name of its folder."""
    proof: str
    """A sentence on what the build checked."""
    sha256: dict[str, str]


class Model(ModelManifest, frozen=True):
    """An installed model: its manifest, and where it was found."""

    store: Path = Field(exclude=True)
    workspace: Workspace = Field(exclude=True)

    @property
    def cache(self) -> Path:
        """Its results for the lessons' texts."""
        return self.workspace.cache / f"{self.build}.npy"

    @property
    def folder(self) -> Path:
        return self.store / "builds" / self.build

    @property
    def manifest(self) -> Path:
        return self.store / "manifests" / f"{sha256(self.id.encode()).hexdigest()[:16]}.json"

    @property
    def bundled(self) -> bool:
        """It came with an update."""
        return self.store != self.workspace.models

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


@dataclass(frozen=True)
class ModelStore:
    """Finds and installs the models of one workspace."""

    workspace: Workspace

    def installed(self) -> list[Model]:
        """The best first: the user's own, an update's, and those fetched from the catalogue.

        A recogniser from a local folder comes last, since merely naming one to --model installs it.
        """
        known = {entry.id for entry in catalogue()}
        # Resolved, so that a model stays in its own version when the link moves on.
        updated = (self.workspace.current_update / "models").resolve()
        bundled_rank = 3 if self.preference_mark.exists() else 1

        def rank(model: Model) -> int:
            if model.bundled:
                return bundled_rank
            if model.id in known:
                return 2
            return 4 if model.role in (ModelRole.WHISPER, ModelRole.VOSK) else 0

        return sorted(self.local() + self.models_in(updated), key=rank)

    def outranked(self) -> list[Model]:
        """The update's models whose role a model built here fills."""
        models = self.installed()
        in_use = {model.role: model for model in reversed(models)}
        return [model for model in models if model.bundled and not in_use[model.role].bundled]

    def models_in(self, store: Path) -> list[Model]:
        """In the catalogue's order of merit, after any model that it does not list."""
        merit = {entry.id: rank for rank, entry in enumerate(catalogue())}
        models = [
            self.read_manifest(manifest, store)
            for manifest in sorted((store / "manifests").glob("*.json"))
        ]
        return sorted(models, key=lambda model: merit.get(model.id, -1))

    def local(self) -> list[Model]:
        """Those that were built here."""
        return self.models_in(self.workspace.models)

    @property
    def preference_mark(self) -> Path:
        """While this file exists, the models fetched here outrank an update's."""
        return self.workspace.updates / "prefer-local"

    def find(self, role: ModelRole, model_id: str | None = None) -> Model:
        """The named model, or else the best one installed for the role."""
        for model in self.installed():
            if model.role is role and model_id in (None, model.id):
                if not all((model.folder / name).is_file() for name in model.sha256):
                    raise PrataError(f"Files of {model.id} are missing; {model.cure}.")
                return model
        known = [entry.id for entry in catalogue() if entry.role is role]
        if model_id and model_id not in known:
            raise MissingModelError(
                f"There is no {role} model or folder called {model_id}; "
                f"choose from {', '.join(known)}."
            )
        what = f"The model {model_id} is not" if model_id else f"No {role} model is"
        raise MissingModelError(
            f"{what} installed in {self.workspace.models}; "
            f"run `prata models fetch {model_id or role}`."
        )

    def install(self, entry: CatalogueEntry, build: Builder) -> Model:
        builds, manifests = self.workspace.models / "builds", self.workspace.models / "manifests"
        for folder in builds, manifests:
            folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.workspace.models / "install.lock"):
            self._remove_unused(builds)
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
                        store=self.workspace.models,
                        workspace=self.workspace,
                        sha256={str(path.relative_to(folder)): file_digest(path) for path in files},
                    )
                    fsync(*files, folder, builds)
                    write_atomically(model.manifest, model.model_dump_json(indent=2).encode())
            finally:
                self._remove_unused(builds)
        return model

    def read_manifest(self, manifest: Path, store: Path) -> Model:
        try:
            written = ModelManifest.model_validate_json(manifest.read_bytes())
            return Model(**dict(written), store=store, workspace=self.workspace)
        except ValidationError as error:
            cure = "run `prata update repair`"
            if store == self.workspace.models:
                cure = "delete it and run `prata models fetch`"
            raise PrataError(f"{manifest} is damaged or from a later Prata; {cure}.") from error

    def _remove_unused(self, builds: Path) -> None:
        """Remove what replaced, failed and killed builds have left."""
        in_use = {model.build for model in self.local()}
        for folder in builds.iterdir():
            if folder.name not in in_use:
                shutil.rmtree(folder)
