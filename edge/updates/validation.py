"""What a bundle may hold: data only, in formats that this release reads."""

import zipfile
from pathlib import Path
from typing import IO

import numpy as np

from edge.activities.registry import LOADERS, lesson_id_of
from edge.errors import PrataError
from edge.lesson.folder import names_in
from edge.model_store.catalogue import ESSENTIAL_ROLES, ModelRole
from edge.model_store.installed import Model
from edge.settings import CAFE
from edge.updates.bundle import LESSONS, MODELS, SELECTOR, UpdateBundle
from edge.updates.store import UpdateStore

_OWN_SUFFIXES = ".csv .json .md .npy .npz .onnx .safetensors .table .tsv .txt .yaml .yml"
_KALDI_SUFFIXES = ".carpa .conf .dubm .fst .ie .int .mat .mdl .raw .stats"
_DATA_SUFFIXES = f"{_OWN_SUFFIXES} {_KALDI_SUFFIXES}".split()
_DATA_NAMES = "COPYING", "LICENSE", "README", "tree"
_VOSK_NAMES = "words.txt", "word_feats.txt", "calibration.json", "COPYING", "LICENSE"
_PICKLES = b"\x80\x02", b"\x80\x03", b"\x80\x04\x95", b"\x80\x05\x95"
_PROGRAMS = b"\x7fELF", b"#!/", b"PK\x03\x04"


def model_files(model: Model) -> dict[str, str]:
    """The digests of the files to publish: those that it is run from, and its licence.

    Prata writes every file of the other models itself, but a Vosk folder is copied as it was found.
    """
    return {
        name: digest
        for name, digest in model.sha256.items()
        if model.role is not ModelRole.VOSK
        or Path(name).suffix in _KALDI_SUFFIXES.split()
        or Path(name).name in _VOSK_NAMES
    }


def check_is_data(path: Path, name: Path | None = None) -> None:
    """Nothing in Prata unpickles or runs a bundle's files. This also keeps such files out.

    `name` is the file's in the bundle, if that is another.
    """
    name = name or path
    is_named_as_data = name.suffix.lower() in _DATA_SUFFIXES or name.name in _DATA_NAMES
    try:
        if not (is_named_as_data and _holds_data(path)):
            raise PrataError(f"{path.name} is not plain data; leave out all code and pickles.")
    except (ValueError, zipfile.BadZipFile) as error:
        raise PrataError(f"{path.name} is no whole NumPy file; save it anew.") from error


def check_lesson(path: Path, name: str) -> None:
    loader = LOADERS[lesson_id_of(names_in(path, "*"))](path)
    if name == CAFE.name and loader.shipped != CAFE:
        raise PrataError(f"{path} is a role-play, and no café; give it with --lesson.")
    for finding in loader.check().findings:
        if not finding.advice:
            raise PrataError(f"{finding.place}: {finding.message}.")


def check_staged(store: UpdateStore, bundle: UpdateBundle, old: UpdateBundle | None) -> None:
    """Everything but running the models. What is the same as in `old` is not loaded again."""
    folder = store.version_dir(bundle.version)

    def is_new(prefix: str) -> bool:
        return bool(bundle.under(prefix)) and not (
            old and old.under(prefix) == bundle.under(prefix)
        )

    for name in bundle.files:
        check_is_data(folder / name)
    for name in bundle.lessons:
        if is_new(f"{LESSONS}/{name}"):
            check_lesson(folder / LESSONS / name, name)
    if is_new(SELECTOR):
        from edge.selection.bundle import load_bundle  # loads Numba, which most checks need not

        load_bundle(folder / SELECTOR)
    signed = {folder / name: file.sha256 for name, file in bundle.under(MODELS).items()}
    for model in store.models_of(bundle.version):
        listed = {model.folder / name: digest for name, digest in model.sha256.items()}
        if not listed or not listed.items() <= signed.items():
            raise PrataError(f"{model.id} names files that are not in the bundle; add it anew.")
    if old and (lost := roles_lost(store, old.version, bundle.version)):
        raise PrataError(f"it would leave this device with no {lost[0]} model; add one.")


def roles_lost(store: UpdateStore, old: int, new: int) -> list[ModelRole]:
    """The roles that a lesson needs, and that no model would fill after a switch."""

    def filled(version: int) -> set[ModelRole]:
        models = store.models_of(version) + store.models.local()
        return {model.role for model in models}

    lost = filled(old) - filled(new)
    return [role for role in (*ESSENTIAL_ROLES, ModelRole.VOSK) if role in lost]


def _holds_data(path: Path) -> bool:
    with path.open("rb") as file:
        match path.suffix.lower():
            case ".npy":
                return _is_plain_array(file)
            case ".npz":
                archive = zipfile.ZipFile(file)
                return all(_is_plain_array(archive.open(name)) for name in archive.namelist())
            case ".safetensors":
                return file.read(9).endswith(b"{")  # after a length, which may be any bytes
        return not file.read(4).startswith(_PICKLES + _PROGRAMS)


def _is_plain_array(file: IO[bytes]) -> bool:
    """An array of objects is stored as a pickle."""
    layout = np.lib.format
    is_first = layout.read_magic(file) == (1, 0)
    *_, dtype = (layout.read_array_header_1_0 if is_first else layout.read_array_header_2_0)(file)
    return not dtype.hasobject
