"""Transcribing a whole recording by a lesson's own stages: ASR, prosody and confidence."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from edge.asr.recogniser import recognise_ranges, speech_ranges
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, pad_to_frames
from edge.pipeline.models import InputModels
from edge.prosody.extractor import ProsodyExtractor
from edge.prosody.topic_shifts import Passage
from edge.transcript import Transcript
from edge.vad.detector import voiced_frames

_CONTEXT_S = 4.0
"""Shorter passages are recognised less well."""


class Transcriber:
    def __init__(self, models: InputModels) -> None:
        self._models = models

    def transcribe(self, mono: Samples) -> Transcript:
        return joined(self.passages(mono))

    def passages(
        self,
        mono: Samples,
        expected: Mapping[str, float] | None = None,
        at_each_pause: bool = False,
    ) -> Iterator[Passage]:
        """The stretches between pauses in which words were recognised."""
        mono = pad_to_frames(mono)
        voiced, end = voiced_frames(self._models.silero, mono), 0
        for group in _grouped(speech_ranges(voiced), 0 if at_each_pause else _CONTEXT_S):
            heard = recognise_ranges(self._models.recogniser.begin(expected), mono, group)
            if heard.words:
                frames = group[0][0] + np.flatnonzero(voiced[group[0][0] : group[-1][1]])
                start, pause_s = int(frames[0]), int(frames[0] - end) * FRAME_S
                end = int(frames[-1]) + 1
                speech = mono[start * FRAME_SAMPLES : end * FRAME_SAMPLES]
                measurer = ProsodyExtractor.of(speech, voiced[start:end], pause_s)
                prosody = measurer.measure(heard.text)
                transcript = self._models.confidence.estimate(heard, prosody)
                yield Passage(start * FRAME_S, end * FRAME_S, transcript, prosody)


def joined(passages: Iterable[Passage]) -> Transcript:
    return Transcript(tuple(word for passage in passages for word in passage.transcript.words))


def _grouped(ranges: Iterable[tuple[int, int]], min_s: float) -> Iterator[list[tuple[int, int]]]:
    group: list[tuple[int, int]] = []
    for frames in ranges:
        group.append(frames)
        if FRAME_S * sum(end - start for start, end in group) >= min_s:
            yield group
            group = []
    if group:
        yield group
