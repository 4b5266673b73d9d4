import sys
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError


def transcribe(
    files: Annotated[list[str], Argument(metavar="FILE...", help="WAV, FLAC, MP3 or OGG.")],
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    as_json: options.Json = False,
) -> None:
    """Write down the Swedish in sound files."""
    from edge.audio.files import read_mono
    from edge.speech import recogniser as recognition
    from edge.speech.engines import open_silero

    recogniser, silero = options.open_recogniser(engine, model), open_silero()
    recognition.warm_up(recogniser)
    failed = False
    for name in files:
        try:
            samples = read_mono(Path(name))
        except PrataError as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        started_s = time.perf_counter()
        heard = recognition.transcribe(recogniser, silero, samples)
        latency_ms = round((time.perf_counter() - started_s) * 1000, 1)
        if as_json:
            words = [
                {"text": word.text, "confidence": round(word.confidence, 3)} for word in heard.words
            ]
            emit(
                file=name,
                text=heard.text,
                confidence=round(heard.confidence, 3),
                latency_ms=latency_ms,
                words=words,
            )
        else:
            print(
                f"{name}: {heard.text or '(no speech)'}  "
                f"[confidence {heard.confidence:.2f}, {latency_ms:.0f} ms]"
            )
    raise Exit(int(failed))
