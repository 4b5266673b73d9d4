import sys
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError

if TYPE_CHECKING:
    from edge.prosody.topic_shifts import Passage


def transcribe(
    files: Annotated[list[str], Argument(metavar="FILE...", help="WAV, FLAC, MP3 or OGG.")],
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    expect: Annotated[
        list[str] | None,
        Option(metavar="WORD[,WORD...]", help="Names and words to listen out for. Repeatable."),
    ] = None,
    topics: Annotated[
        bool, Option("--topics", help="Part the text where the topic changes.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Write down the Swedish in sound files."""
    from edge.audio.files import read_mono
    from edge.device.config import load_config
    from edge.pipeline.hotwords import MAX_ALTERNATIVES, shares
    from edge.pipeline.transcriber import joined
    from edge.prosody.topic_shifts import topic_starts

    listed = {" ".join(text.split()) for each in expect or () for text in each.split(",")} - {""}
    if len(listed) > MAX_ALTERNATIVES:
        raise PrataError(f"--expect takes up to {MAX_ALTERNATIVES:,} words; give the likeliest.")
    expected = shares(sorted(listed))
    models = load_config().models(engine, model)
    embedder = models.nlu.embedder() if topics else None
    _, transcriber = models.open_transcriber()
    failed = False
    for name in files:
        try:
            samples = read_mono(Path(name))
        except PrataError as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        started_s = time.perf_counter()
        passages = list(transcriber.passages(samples, expected, at_each_pause=topics))
        latency_ms = round((time.perf_counter() - started_s) * 1000, 1)
        heard = joined(passages)
        starts = topic_starts(passages, embedder) if embedder else []
        parts = [_topic(passages[start:end]) for start, end in pairwise([*starts, len(passages)])]
        if as_json:
            emit(
                file=name,
                text=heard.text,
                confidence=round(heard.confidence, 3),
                latency_ms=latency_ms,
                words=[
                    {"text": word.text, "confidence": round(word.confidence, 3)}
                    for word in heard.words
                ],
                passages=[_passage(passage) for passage in passages],
                **({"topics": parts} if topics else {}),
            )
        else:
            text = f"{len(parts)} topic{'s' * (len(parts) > 1)}" if parts else heard.text
            print(
                f"{name}: {text or '(no speech)'}  "
                f"[confidence {heard.confidence:.2f}, {latency_ms:.0f} ms]"
            )
            for part in parts:
                print("  {}:{:02}  {}".format(*divmod(int(part["start_s"]), 60), part["text"]))
    raise Exit(int(failed))


def _topic(passages: Sequence["Passage"]) -> dict[str, Any]:
    return {
        "start_s": round(passages[0].start_s, 3),
        "end_s": round(passages[-1].end_s, 3),
        "text": " ".join(passage.transcript.text for passage in passages),
    }


def _passage(passage: "Passage") -> dict[str, Any]:
    from edge.nlu.intonation import rises

    prosody = {name: round(value, 3) for name, value in passage.prosody.items()}
    return _topic([passage]) | {
        "rises": rises(passage.transcript, passage.prosody),
        "prosody": prosody,
    }
