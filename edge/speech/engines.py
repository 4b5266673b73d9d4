"""Opening the installed speech models."""

from pathlib import Path

from onnxruntime import InferenceSession

from edge.settings import Engine
from edge.speech import silero
from edge.speech.espeak import Espeak
from edge.speech.piper import Piper
from edge.speech.recogniser import Recogniser
from edge.speech.voice import Synthesiser
from edge.speech.whisper.recogniser import Whisper
from edge.store.catalogue import Role
from edge.store.installed import MissingModelError, find
from edge.store.sessions import open_graph


def open_silero() -> InferenceSession:
    return open_graph(find(Role.VAD).folder / silero.GRAPH, threads=1)


def open_recogniser(engine: Engine, folder: Path) -> Recogniser:
    if engine is Engine.WHISPER:
        return Whisper(folder)
    from edge.speech.vosk import Vosk  # its library takes a while to load

    return Vosk(folder)


def open_synthesiser() -> Synthesiser:
    """Piper if a voice for it is installed, and otherwise espeak-ng."""
    try:
        return Piper(find(Role.VOICE).folder)
    except MissingModelError:
        return Espeak()
