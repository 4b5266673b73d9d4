"""The models on this machine.

Each is a folder of built files, and a manifest that names the folder. A build goes into a new
folder and comes into use only when its manifest is renamed into place, so at any moment, after a
power cut too, a model is either wholly the old one or wholly the new one.
"""

import os
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from uuid import uuid4

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from edge.errors import PrataError
from edge.settings import model_dir
from edge.store.catalogue import Entry, Role, catalogue
from edge.store.sources import file_digest, obtain

Builder = Callable[[Path, Path], str]
"""Turns published files into a model folder, and returns what it proved about the result."""


class MissingModelError(PrataError):
    pass


class Model(BaseModel, frozen=True):
    """An installed model's manifest."""

    format: Literal[1] = 1
    id: str
    role: Role
    licence: str
    revision: str
    build: str
    proof: str
    sha256: dict[str, str]

    @property
    def folder(self) -> Path:
        return model_dir() / "builds" / self.build

    def damaged_files(self) -> list[str]:
        return [
            name
            for name, digest in self.sha256.items()
            if not (self.folder / name).is_file() or file_digest(self.folder / name) != digest
        ]


def installed() -> list[Model]:
    """In the catalogue's order of merit, after any model from a local folder.

    A local recogniser comes last instead, since merely naming one to --model installs it.
    """
    merit = {entry.id: rank for rank, entry in enumerate(catalogue())}

    def rank(model: Model) -> int:
        return merit.get(model.id, len(merit) if model.role in (Role.WHISPER, Role.VOSK) else -1)

    return sorted(map(_read, sorted((model_dir() / "manifests").glob("*.json"))), key=rank)


def find(role: Role, model_id: str | None = None) -> Model:
    """The named model, or else the best one installed for the role."""
    for model in installed():
        if model.role is role and model_id in (None, model.id):
            if not all((model.folder / name).is_file() for name in model.sha256):
                raise PrataError(
                    f"Files of {model.id} are missing; run `prata models fetch --force {model.id}`."
                )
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
                _flush(*files, draft, folder, builds)
                draft.replace(manifests / f"{sha256(entry.id.encode()).hexdigest()[:16]}.json")
                _flush(manifests)
        finally:
            _sweep(builds)
    return model


def _read(manifest: Path) -> Model:
    try:
        return Model.model_validate_json(manifest.read_bytes())
    except ValidationError as error:
        raise PrataError(
            f"{manifest} is damaged or from a later Prata; delete it and run `prata models fetch`."
        ) from error


def _sweep(builds: Path) -> None:
    """Remove what replaced, failed and killed builds have left."""
    in_use = {model.build for model in installed()}
    for folder in builds.iterdir():
        if folder.name not in in_use:
            shutil.rmtree(folder)


def _flush(*paths: Path) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
