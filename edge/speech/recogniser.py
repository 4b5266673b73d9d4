"""The one interface to recognition, and transcribing a whole recording through it."""

from typing import Protocol

import numpy as np
from onnxruntime import InferenceSession

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, pad_to_frames, silence
from edge.events import Transcript
from edge.speech.activity import voiced_frames

MARGIN_FRAMES = round(0.45 / FRAME_S)
"""Sound on either side of detected speech that is recognised too, for the sake of soft words."""


class Dictation(Protocol):
    """One turn's speech, given a stretch at a time."""

    def feed(self, samples: Samples) -> None: ...

    def mark_pause(self) -> None:
        """No word spans this point, so all before it may be settled."""

    def transcript(self) -> Transcript:
        """Everything so far. More may be fed afterwards."""


class Recogniser(Protocol):
    def begin(self) -> Dictation: ...


def warm_up(recogniser: Recogniser) -> None:
    """A graph's first run allocates its buffers, which no learner should wait for."""
    dictation = recogniser.begin()
    dictation.feed(silence(0.1))
    dictation.transcript()


def transcribe(recogniser: Recogniser, silero_graph: InferenceSession, mono: Samples) -> Transcript:
    """Recognisers turn any noise into words, so only what lies around a voice reaches them."""
    mono = pad_to_frames(mono)
    voiced = voiced_frames(silero_graph, mono)
    near_voice = (
        np.convolve(voiced, np.ones(2 * MARGIN_FRAMES + 1))[MARGIN_FRAMES:-MARGIN_FRAMES] > 0
    )
    edges = np.flatnonzero(np.diff(near_voice, prepend=False, append=False)) * FRAME_SAMPLES
    dictation = recogniser.begin()
    for start, end in edges.reshape(-1, 2):
        dictation.feed(mono[start:end])
        dictation.mark_pause()
    return dictation.transcript()
