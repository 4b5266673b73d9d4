"""Opening a recogniser."""

from pathlib import Path

from edge.asr.recogniser import Recogniser
from edge.asr.whisper.recogniser import Whisper
from edge.settings import Engine


def open_recogniser(engine: Engine, folder: Path, provider: str = "cpu") -> Recogniser:
    if engine is Engine.WHISPER:
        return Whisper(folder, provider=provider)
    from edge.asr.vosk import Vosk  # its library takes a while to load

    return Vosk(folder)
