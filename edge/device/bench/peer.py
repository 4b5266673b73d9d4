"""The usual voice stack, for comparison: a silence timer, and then faster-whisper."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

import numpy as np
from onnxruntime import InferenceSession

from edge.audio.signal import FRAME_S, Samples, silence
from edge.audio.sources import AudioFrame
from edge.device.bench.live import BenchTurn, ScriptedLearners, TimingHead, delays
from edge.device.bench.report import Timings
from edge.device.bench.stages import QUESTION, linked
from edge.extras import require_extra
from edge.model_store.catalogue import catalogue
from edge.model_store.installed import Model
from edge.model_store.sessions import default_threads
from edge.model_store.sources import obtain
from edge.vad.silero import Silero
from firmware_bridge.address import Address
from firmware_bridge.messages import Speak

TIMER_S = 0.7
_SPEECH_PROBABILITY = 0.5
_LEAD_FRAMES = 8
_GIVE_UP_S = 5.0

Transcriber: TypeAlias = Callable[[Samples], str]


def open_peer(model: Model) -> Transcriber:
    """At its fastest: the language is given, with no timestamps, fallback or voice detection."""
    require_extra("peer")
    from ctranslate2.converters import TransformersConverter
    from faster_whisper import WhisperModel

    with TemporaryDirectory() as scratch:
        entry = next((entry for entry in catalogue() if entry.id == model.id), None)
        checkpoint = obtain(entry, Path(scratch)).path if entry else model.id
        converter = TransformersConverter(str(checkpoint), copy_files=["tokenizer.json"])
        converted = converter.convert(f"{scratch}/peer", quantization="int8")
        peer = WhisperModel(converted, "cpu", compute_type="int8", cpu_threads=default_threads())
    run = partial(
        peer.transcribe, language="sv", beam_size=1, temperature=0, without_timestamps=True
    )
    return lambda samples: " ".join(segment.text for segment in run(samples)[0])


def usual_stack(
    transcribe: Transcriber, silero: InferenceSession, address: Address, turns: Sequence[BenchTurn]
) -> Timings:
    """The same turns, in real time and to the same bridge. Its reply costs it no time."""
    head = TimingHead()
    learners = ScriptedLearners(turns, head)
    transcribe(silence(1))
    with linked(address, head) as link:
        for _ in turns:
            transcribe(_until_the_timer(learners, Silero(silero, 1)))
            link.send(Speak(text=QUESTION))
        time.sleep(TIMER_S)  # for the last line to arrive
    return delays(learners.spans, head.lines)[0]


def _until_the_timer(learners: ScriptedLearners, silero: Silero) -> Samples:
    began_s = time.monotonic()
    frames: list[AudioFrame] = []
    voiced_s = _GIVE_UP_S
    for frame in learners.frames(lambda: time.monotonic() - began_s):
        if not frames:
            learners.speak(_LEAD_FRAMES * FRAME_S)
        frames.append(frame)
        if silero.probabilities(frame.samples[:1]).item() >= _SPEECH_PROBABILITY:
            voiced_s = frame.end_s
        # It is spared its cut-offs, so that every turn gives a time.
        if frame.end_s - voiced_s >= TIMER_S and learners.is_silent_at(frame.end_s):
            break
    return np.concatenate([frame.samples[0] for frame in frames])
