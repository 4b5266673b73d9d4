"""Finding the recogniser that --engine and --model name, whether built in or a user's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Real
from pathlib import Path
from typing import TypeAlias

from edge import plugins
from edge.asr.engines import open_recogniser
from edge.asr.recogniser import Recogniser, RecognitionStream, warm_up
from edge.audio.signal import Samples
from edge.errors import PrataError
from edge.model_store.catalogue import ModelRole, catalogue
from edge.model_store.installed import ModelStore
from edge.settings import Engine
from edge.transcript import Transcript, Word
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
        return name, partial(_CheckedRecogniser, name, factory, RecogniserContext(workspace, model))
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


class _CheckedRecogniser:
    """A user's recogniser, whose mistakes are told as its own."""

    def __init__(self, name: str, factory: RecogniserFactory, context: RecogniserContext) -> None:
        self._name, self._recogniser = name, plugins.make(factory, Recogniser, context)
        self.is_calibrated = self._recogniser.is_calibrated
        self._private = False
        warm_up(self)  # so that most mistakes show, in full, before a learner speaks
        self._private = True

    def begin(self, expected: Mapping[str, float] | None = None) -> RecognitionStream:
        with plugins.blaming(self._name, private=self._private):
            stream = self._recogniser.begin(expected)
        plugins.checked(f"{self._name}.begin", stream, RecognitionStream)
        return _CheckedStream(self._name, stream, self._private)


@dataclass(frozen=True)
class _CheckedStream:
    name: str
    stream: RecognitionStream
    private: bool

    @property
    def continuation(self) -> float | None:
        return self.stream.continuation

    def feed(self, samples: Samples) -> None:
        with plugins.blaming(self.name, private=self.private):
            self.stream.feed(samples)

    def mark_pause(self) -> None:
        with plugins.blaming(self.name, private=self.private):
            self.stream.mark_pause()

    def transcript(self) -> Transcript:
        with plugins.blaming(self.name, private=self.private):
            transcript: object = self.stream.transcript()
        if not isinstance(transcript, Transcript):
            what = f"{plugins.kind_of(transcript)} as its transcript"
        elif not all(map(_is_fit, transcript.words)):
            what = "a word that is no Word with a confidence from 0 to 1"
        else:  # JSON cannot hold numpy's numbers
            return Transcript(tuple(Word(w.text, float(w.confidence)) for w in transcript.words))
        raise PrataError(
            f"The recogniser {self.name} gave {what}; "
            "return a Transcript, such as Transcript.typed(text, confidence)."
        )


def _is_fit(word: object) -> bool:
    confidence: object = word.confidence if isinstance(word, Word) else None
    return isinstance(confidence, Real) and 0 <= float(confidence) <= 1
