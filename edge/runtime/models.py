"""The models that lessons share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from edge.activities.resources import NluModels
from edge.model_store.installed import Model, ModelStore
from edge.settings import Engine, Scoring
from edge.workspace import Workspace

if TYPE_CHECKING:  # a chat in text loads nothing for sound
    from edge.asr.recogniser import Recogniser
    from edge.pipeline.models import InputModels
    from edge.pipeline.transcriber import Transcriber
    from edge.runtime.recognisers import RecogniserFactory
    from edge.tts.voice import Synthesiser

First = TypeVar("First")
Second = TypeVar("Second")


class SpeechModels(NamedTuple):
    input: InputModels
    synthesiser: Synthesiser
    recogniser_name: str


class Models:
    """Each model is loaded when first needed. Any number of lessons may then use it at once."""

    def __init__(
        self,
        workspace: Workspace,
        engine: str | RecogniserFactory | None = None,
        model: str | None = None,
        scoring: Scoring = Scoring.TWO_TOWER,
        default_model: Callable[[Sequence[Model]], str | None] = lambda _: None,
    ) -> None:
        """`default_model` picks a recogniser among the installed models, if none is named."""
        self._workspace, self._engine, self._model = workspace, engine, model
        self._default_model = default_model
        self.nlu = NluModels(workspace, scoring)
        self._speech: SpeechModels | None = None
        self._lock = Lock()

    @property
    def speech(self) -> SpeechModels:
        return self.load_speech(meanwhile=lambda: None)[1]

    def load_speech(self, meanwhile: Callable[[], First]) -> tuple[First, SpeechModels]:
        """If `meanwhile` fails nothing is kept, so that a rollback gets the older models."""
        from edge.pipeline.models import InputModels
        from edge.tts.engines import open_synthesiser
        from edge.vad.silero import open_silero

        def load() -> SpeechModels:
            store = ModelStore(self._workspace)
            listening = InputModels.load(open_recogniser(), open_silero(store))
            return SpeechModels(listening, open_synthesiser(store), name)

        with self._lock:
            if not self._speech:
                name, open_recogniser = self._find_recogniser()
                result, self._speech = in_parallel(meanwhile, load)
                return result, self._speech
        return meanwhile(), self._speech

    def open_transcriber(self) -> tuple[str, Transcriber]:
        """With its recogniser's name. It is for a command that needs no voice."""
        from edge.pipeline.models import InputModels
        from edge.pipeline.transcriber import Transcriber
        from edge.vad.silero import open_silero

        name, open_recogniser = self._find_recogniser()
        models = InputModels.load(open_recogniser(), open_silero(ModelStore(self._workspace)))
        return name, Transcriber(models)

    def _find_recogniser(self) -> tuple[str, Callable[[], Recogniser]]:
        from edge.runtime.recognisers import find_recogniser

        model = self._model
        if not model and self._engine not in list(Engine):  # each of which has its own best
            model = self._default_model(ModelStore(self._workspace).installed())
        return find_recogniser(self._workspace, self._engine, model)


def in_parallel(first: Callable[[], First], second: Callable[[], Second]) -> tuple[First, Second]:
    """`second` gets a thread, so it should mostly wait or run native code. `first` fails first."""
    with ThreadPoolExecutor(1, "startup") as thread:
        other = thread.submit(second)
        return first(), other.result()
