"""Finding the recogniser that --engine and --model name, whether built in or a user's own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias

from edge import plugins
from edge.asr.engines import open_recogniser
from edge.asr.recogniser import Recogniser, RecognitionStream
from edge.audio.signal import silence
from edge.errors import PrataError
from edge.model_store.catalogue import ModelRole, catalogue
from edge.model_store.installed import ModelStore
from edge.settings import Engine
from edge.transcript import Transcript
from edge.workspace import Workspace


@dataclass(frozen=True)
class RecogniserContext:
    """What a user's recogniser is made from."""

    workspace: Workspace
    model: str | None
    """What --model names, or else this device's default."""

    def built_in(self) -> Recogniser:
        """Whisper or Vosk with that model, to build on."""
        return find_recogniser(self.workspace, None, self.model)[1]()


RecogniserFactory: TypeAlias = Callable[[RecogniserContext], Recogniser]


def find_recogniser(
    workspace: Workspace, engine: str | RecogniserFactory | None, model: str | None
) -> tuple[str, Callable[[], Recogniser]]:
    """Its name for the records, and the slow call that opens it."""
    if callable(engine) or (engine and engine not in list(Engine)):
        factory = engine if callable(engine) else plugins.find(engine)
        name = plugins.name_of(engine)
        return name, partial(_open_own, name, factory, RecogniserContext(workspace, model))
    kind, folder, name = find_model(workspace, Engine(engine) if engine else None, model)
    return name, partial(open_recogniser, kind, folder, workspace.provider)


def find_model(
    workspace: Workspace, engine: Engine | None, model: str | None
) -> tuple[Engine, Path, str]:
    """A built-in recogniser's engine, folder and name.

    A Whisper checkpoint in a folder is built the first time. A Vosk folder is used as it is.
    """
    store = ModelStore(workspace)
    if model and Path(model).is_dir():
        folder = Path(model).resolve()
        if engine is Engine.VOSK or (engine is None and (folder / "am").is_dir()):
            built = [each.folder for each in store.installed() if each.id == str(folder)]
            return Engine.VOSK, built[0] if built else folder, folder.name
        from edge.model_build.fetch import fetch

        return Engine.WHISPER, fetch(store, str(folder), ModelRole.WHISPER).folder, folder.name
    roles = {each.id: each.role for each in catalogue()}
    roles |= {each.id: each.role for each in store.installed()}
    is_vosk = roles.get(model or "") is ModelRole.VOSK
    engine = engine or (Engine.VOSK if is_vosk else Engine.WHISPER)
    found = store.find(ModelRole(engine.value), model)
    return engine, found.folder, f"{found.id}@{found.revision}"


def _open_own(name: str, factory: RecogniserFactory, context: RecogniserContext) -> Recogniser:
    """It is tried on a moment of silence, so that a mistake shows before a learner speaks."""
    recogniser = plugins.make(factory, Recogniser, context)
    with plugins.blaming(name):
        stream = plugins.make(recogniser.begin, RecognitionStream)
        stream.feed(silence(0.1))
        transcript: object = stream.transcript()
    if not isinstance(transcript, Transcript):
        raise PrataError(
            f"The recogniser {name} gave {plugins.kind_of(transcript)} as its transcript; "
            "return a Transcript, such as Transcript.typed(text, confidence)."
        )
    return recogniser
