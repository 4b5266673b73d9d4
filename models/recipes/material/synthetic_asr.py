"""What the recogniser makes of a text that a synthetic learner says."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from huggingface_hub import hf_hub_download
from rich.console import Console
from rich.progress import track

from edge.asr.confidence import ConfidenceEstimator
from edge.asr.engines import open_recogniser
from edge.asr.recogniser import transcribe
from edge.audio.signal import RATE_HZ, Samples
from edge.model_store.cache import digest
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.settings import Engine
from edge.transcript import Transcript, Word
from edge.tts.piper import Piper
from edge.tts.voice import Synthesiser
from edge.vad.silero import open_silero
from edge.workspace import Workspace

SWEDISH_VOICES = "sv", "sv+m3", "sv+f2", "sv+m7"
"""Of espeak-ng, for training."""

_PACES = 0.8, 0.9, 1.0, 1.1


class SyntheticSound(NamedTuple):
    key: str
    render: Callable[[], Samples]
    expected: Mapping[str, float] | None = None


def voice_folder(speaker: str) -> Path:
    """Of one of Piper's American voices: "john", "ljspeech", "norman"."""
    name = f"en/en_US/{speaker}/medium/en_US-{speaker}-medium.onnx"
    files = [hf_hub_download("rhasspy/piper-voices", each) for each in (name, f"{name}.json")]
    return Path(files[0]).parent


def accented_voice(speaker: str) -> Piper:
    return Piper(voice_folder(speaker), f"en_US-{speaker}-medium.onnx")


def hear(speeches: Sequence[tuple[Synthesiser, str]]) -> list[Transcript]:
    """As far trusted as words alone allow, since the sound is not kept."""
    keys = [digest((voice.name, text)) for voice, text in speeches]
    transcripts = recognise(
        [
            SyntheticSound(key, partial(spoken, voice, text, Random(key).choice(_PACES)))
            for key, (voice, text) in zip(keys, speeches, strict=True)
        ]
    )
    estimator = ConfidenceEstimator.load()
    return [estimator.estimate(transcript, {}) for transcript in transcripts]


def spoken(voice: Synthesiser, text: str, pace: float = 1.0) -> Samples:
    return np.pad(voice.render(text, pace), RATE_HZ // 3)


def recognise(sounds: Sequence[SyntheticSound], model_id: str | None = None) -> list[Transcript]:
    """Each takes a tenth of a second or more, so the results are kept by key as they come."""
    model = ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER, model_id)
    recogniser, silero = (
        open_recogniser(Engine.WHISPER, model.folder),
        open_silero(ModelStore(Workspace.from_environment())),
    )
    path = Workspace.from_environment().cache / f"hearsay-{model.build}.jsonl"
    path.parent.mkdir(exist_ok=True)
    with path.open("a+", encoding="utf-8", buffering=1) as file:
        file.seek(0)
        known = dict(map(json.loads, file))
        for key, render, expected in track(sounds, "Recognising", console=Console(stderr=True)):
            if key not in known:
                words = transcribe(recogniser, silero, render(), expected).words
                known[key] = [(word.text, word.confidence) for word in words]
                print(json.dumps([key, known[key]]), file=file)
    return [Transcript(tuple(Word(*word) for word in known[key])) for key, *_ in sounds]
