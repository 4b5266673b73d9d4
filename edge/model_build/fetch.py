"""Installing a model: the best of a role that can be reached, a named one, or a local folder."""

import logging
from collections.abc import Iterator
from pathlib import Path

from edge.errors import PrataError
from edge.extras import has_extra, require_extra
from edge.model_build.checkpoint import Checkpoint, UnsuitableError
from edge.model_store.catalogue import (
    ESSENTIAL_ROLES,
    CatalogueEntry,
    FolderSource,
    ModelRole,
    catalogue,
)
from edge.model_store.installed import Model, ModelStore
from edge.model_store.sources import UnreachableError, folder_revision

log = logging.getLogger(__name__)


def fetch(
    store: ModelStore, name: str, role: ModelRole | None = None, force: bool = False
) -> Model:
    """`name` is a role, a model's id or a folder. What is installed is not fetched again."""
    entries = [entry for entry in catalogue() if name in (entry.role.value, entry.id)]
    if not entries:
        entries = [_local_entry(name, role)]
    present = {model.id: model for model in reversed(store.installed())}

    def get(entry: CatalogueEntry) -> Model:
        if not force and (model := present.get(entry.id)) and _is_current(model, entry):
            return model
        require_extra("build")
        from edge.model_build.builders import builder_for

        log.info("Getting %s (%s)", entry.id, entry.licence)
        return store.install(entry, builder_for(entry.role, store.workspace.provider))

    for entry in entries[:-1]:
        try:
            return get(entry)
        except (UnreachableError, UnsuitableError) as error:
            log.warning("%s; trying the next best.", str(error).partition(";")[0])
    try:
        return get(entries[-1])
    except UnreachableError as error:
        raise UnreachableError(
            f"{error}; check the network, or give a copy: `prata models fetch FOLDER`."
        ) from error


def fetch_essentials(store: ModelStore, force: bool = False) -> Iterator[Model]:
    """Fill each role that a lesson needs. With all of them filled, this needs no network."""
    for role in ESSENTIAL_ROLES:
        present = next((model for model in store.installed() if model.role is role), None)
        yield present if present and not force else fetch(store, role.value, force=force)
    if has_extra("piper") and not any(model.role is ModelRole.VOICE for model in store.installed()):
        try:
            yield fetch(store, ModelRole.VOICE.value)
        except UnreachableError:
            log.warning(
                "No Swedish Piper voice could be fetched, so espeak-ng will speak; "
                "`prata models fetch voice` tries again."
            )


def _is_current(model: Model, entry: CatalogueEntry) -> bool:
    if isinstance(entry.source, FolderSource):
        return model.role is entry.role and model.revision == folder_revision(entry.source.folder)
    return True


def _local_entry(name: str, role: ModelRole | None) -> CatalogueEntry:
    folder = Path(name).resolve()
    if not folder.is_dir():
        raise PrataError(
            f"{name} is no role, model or folder; `prata models list` shows the names."
        )
    source = FolderSource(folder=folder)
    return CatalogueEntry(
        id=str(folder), role=_role_of(folder, role), licence="its own licence", source=source
    )


def _role_of(folder: Path, wanted: ModelRole | None) -> ModelRole:
    if wanted is ModelRole.VOSK or (folder / "am").is_dir():
        possible = [ModelRole.VOSK]
    elif any(folder.glob("*.onnx.json")):
        possible = [ModelRole.VOICE]
    elif (model_type := Checkpoint(folder).config.get("model_type")) == "whisper":
        possible = [ModelRole.WHISPER]
    elif model_type == "bert":
        embeds_sentences = (folder / "sentence_bert_config.json").exists()
        possible = [ModelRole.TWO_TOWER, ModelRole.BERT] if embeds_sentences else [ModelRole.BERT]
    else:
        raise PrataError(
            f"{folder} holds a {model_type} model; give a Whisper, Vosk, BERT or Piper model."
        )
    if wanted and wanted not in possible:
        raise PrataError(f"{folder} holds a {possible[0]} model; give a {wanted} model here.")
    return wanted or possible[0]
