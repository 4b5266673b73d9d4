"""The one interface to recognition, and transcribing a whole recording through it."""

from collections.abc import Iterable, Mapping
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, pad_to_frames, silence
from edge.transcript import Transcript
from edge.vad.detector import voiced_frames

_MARGIN_FRAMES = round(1.0 / FRAME_S)
"""Sound on either side of a voice that is recognised too, for the sake of soft words in noise."""
_PAUSE_FRAMES = round(0.5 / FRAME_S)


class RecognitionStream(Protocol):
    """One turn's speech, given a stretch at a time."""

    def feed(self, samples: Samples) -> None: ...

    def mark_pause(self) -> None:
        """No word spans this point, so all before it may be settled."""

    def transcript(self) -> Transcript:
        """Everything so far. More may be fed afterwards."""

    @property
    def continuation(self) -> float | None:
        """The probability that more words follow the latest transcript, or None if unknown."""


class Recogniser(Protocol):
    is_calibrated: bool
    """It is calibrated and errs as Whisper does, so `ConfidenceEstimator` may raise its scores."""

    def begin(self, expected: Mapping[str, float] | None = None) -> RecognitionStream:
        """`expected` has words that may well be said, each with its share among its kind."""


def warm_up(recogniser: Recogniser) -> None:
    """A graph's first run allocates its buffers, which no learner should wait for."""
    stream = recogniser.begin()
    stream.feed(silence(0.1))
    stream.transcript()


def transcribe(
    recogniser: Recogniser,
    silero_graph: InferenceSession,
    mono: Samples,
    expected: Mapping[str, float] | None = None,
) -> Transcript:
    """A whole recording, with the recogniser's own confidences and not the estimator's."""
    mono = pad_to_frames(mono)
    return recognise_ranges(
        recogniser.begin(expected), mono, speech_ranges(voiced_frames(silero_graph, mono))
    )


def recognise_ranges(
    stream: RecognitionStream, mono: Samples, ranges: Iterable[tuple[int, int]]
) -> Transcript:
    """Recognisers turn any noise into words, so only what lies around a voice reaches them."""
    for start, end in ranges:
        stream.feed(mono[start * FRAME_SAMPLES : end * FRAME_SAMPLES])
        stream.mark_pause()
    return stream.transcript()


def speech_ranges(is_voiced: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Frame ranges from pause to pause. A pause shorter than two margins is cut in the middle."""
    if not len(voiced := np.flatnonzero(is_voiced)):
        return []
    pauses = np.flatnonzero(np.diff(voiced) > _PAUSE_FRAMES)
    before, after = voiced[pauses], voiced[pauses + 1]
    middles = (before + after) // 2
    starts = [max(0, voiced[0] - _MARGIN_FRAMES), *np.maximum(middles, after - _MARGIN_FRAMES)]
    ends = [*np.minimum(middles, before + _MARGIN_FRAMES), voiced[-1] + _MARGIN_FRAMES]
    return list(zip(starts, ends, strict=True))
