"""Opening the lessons and models that the options name."""

from pathlib import Path
from typing import TYPE_CHECKING

from edge.errors import PrataError
from edge.settings import Engine
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.asr.recogniser import Recogniser
    from edge.lesson.lesson import Lesson


def open_lesson(given: Path | None) -> "Lesson":
    """By default the café as last updated, with the teacher's own topics."""
    from edge.activities import registry

    return registry.open_lesson(Workspace.from_environment(), given)


def check_books(books: Path | None, is_used: bool) -> None:
    if books and not is_used:
        raise PrataError("--catalogue is for the library role-play; add --lesson biblioteket.")


def find_recogniser(engine: Engine | None, model: str | None) -> tuple[Engine, Path, str]:
    """Its engine, its folder and its name for the records.

    A Whisper checkpoint in a folder is built the first time. A Vosk folder is used as it is.
    """
    from edge.device.config import load_config
    from edge.model_store.catalogue import ModelRole, catalogue
    from edge.model_store.installed import ModelStore

    models = ModelStore(load_config().workspace())
    model = model or (None if engine else load_config().recogniser(models.installed()))
    if model and Path(model).is_dir():
        folder = Path(model).resolve()
        if engine is Engine.VOSK or (engine is None and (folder / "am").is_dir()):
            built = [each.folder for each in models.installed() if each.id == str(folder)]
            return Engine.VOSK, built[0] if built else folder, folder.name
        from edge.model_build.fetch import fetch

        return (
            Engine.WHISPER,
            fetch(models, str(folder), ModelRole.WHISPER).folder,
            folder.name,
        )
    roles = {each.id: each.role for each in catalogue()} | {
        m.id: m.role for m in models.installed()
    }
    is_vosk = roles.get(model or "") is ModelRole.VOSK
    engine = engine or (Engine.VOSK if is_vosk else Engine.WHISPER)
    found = models.find(ModelRole(engine.value), model)
    return engine, found.folder, f"{found.id}@{found.revision}"


def open_recogniser(engine: Engine | None, model: str | None) -> "Recogniser":
    from edge.asr import engines
    from edge.device.config import load_config

    return engines.open_recogniser(
        *find_recogniser(engine, model)[:2], load_config().workspace().provider
    )
