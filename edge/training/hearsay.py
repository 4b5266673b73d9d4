"""What the recogniser makes of a text that a synthetic learner says."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from huggingface_hub import hf_hub_download
from rich.progress import track

from edge.audio.signal import RATE_HZ
from edge.events import Transcript, Word
from edge.settings import Engine
from edge.speech.engines import open_recogniser, open_silero
from edge.speech.piper import Piper
from edge.speech.recogniser import transcribe
from edge.speech.voice import Synthesiser
from edge.store.cache import cache_path, digest
from edge.store.catalogue import Role
from edge.store.installed import find

_PACES = 0.8, 0.9, 1.0, 1.1


def voice_folder(speaker: str) -> Path:
    """Of one of Piper's American voices: "john", "ljspeech", "norman"."""
    name = f"en/en_US/{speaker}/medium/en_US-{speaker}-medium.onnx"
    files = [hf_hub_download("rhasspy/piper-voices", each) for each in (name, f"{name}.json")]
    return Path(files[0]).parent


def accented_voice(speaker: str) -> Piper:
    return Piper(voice_folder(speaker), f"en_US-{speaker}-medium.onnx")


def hear(speeches: Sequence[tuple[Synthesiser, str]]) -> list[Transcript]:
    """Each takes a tenth of a second or more, so the results are kept as they come."""
    model = find(Role.WHISPER)
    recogniser, silero = open_recogniser(Engine.WHISPER, model.folder), open_silero()
    path = cache_path(f"hearsay-{model.build}.jsonl")
    path.parent.mkdir(exist_ok=True)
    with path.open("a+", encoding="utf-8", buffering=1) as file:
        file.seek(0)
        known = dict(map(json.loads, file))
        keys = [digest((voice.name, text)) for voice, text in speeches]
        for key, (voice, text) in track(
            list(zip(keys, speeches, strict=True)), "Speaking and recognising"
        ):
            if key not in known:
                samples = np.pad(voice.render(text, Random(key).choice(_PACES)), RATE_HZ // 3)
                words = transcribe(recogniser, silero, samples).words
                known[key] = [(word.text, word.confidence) for word in words]
                print(json.dumps([key, known[key]]), file=file)
    return [Transcript(tuple(Word(*word) for word in known[key])) for key in keys]
