"""The slow stages of the input pipeline, which run on a worker so that no frame waits for them."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple

import numpy as np

from edge.asr.recogniser import RecognitionStream
from edge.audio.signal import FRAME_S, Samples
from edge.endpointing.turn import TurnHypothesis
from edge.nlu.intonation import with_voice
from edge.nlu.protocol import Nlu
from edge.nlu_result import DialogueContext
from edge.pipeline.models import InputModels
from edge.prosody.boundary import boundary_cues, hesitates
from edge.prosody.extractor import ProsodyExtractor, SpeakerBaseline
from edge.transcript import Transcript

_MARGIN_FRAMES = round(0.6 / FRAME_S)
_ONSET_FRAMES = 4
_MELODY_FRAMES = round(3.0 / FRAME_S)


class SpeakerHistory(NamedTuple):
    """What a learner's next turn is compared with."""

    baseline: SpeakerBaseline = SpeakerBaseline()
    transcript: Transcript = Transcript()


class TurnRecogniser:
    """Takes one channel's turns through ASR, prosody, confidence, NLU and the end-of-turn model."""

    _stream: RecognitionStream
    """Only the worker touches it."""

    def __init__(
        self, models: InputModels, nlu: Nlu, submit: Callable[[Callable[[], Any]], Future[Any]]
    ) -> None:
        """`submit` gives a job to a worker that does them in order."""
        self._models, self._nlu, self._submit = models, nlu, submit
        self.seat = 0
        self.history = self._history_before = SpeakerHistory()
        """The history including this turn, as far as it has been recognised."""
        self._prosody = ProsodyExtractor()
        self._unfed: deque[Samples] = deque(maxlen=_MARGIN_FRAMES)
        self._last_fed: deque[Samples] = deque(maxlen=_MELODY_FRAMES)
        self._quiet_frames = _MARGIN_FRAMES
        self._pending: Future[tuple[TurnHypothesis, SpeakerHistory] | None] | None = None
        self._cancellations = 0

    def begin(
        self, seat: int, history: SpeakerHistory, pause_s: float, hotwords: Mapping[str, float]
    ) -> None:
        """`pause_s` is the silence before the turn."""
        self.seat, self.history, self._history_before = seat, history, history
        self._prosody = ProsodyExtractor(pause_s)
        self._last_fed.clear()
        self._submit(lambda: setattr(self, "_stream", self._models.recogniser.begin(hotwords)))

    def feed(self, samples: Samples, is_voice: bool, is_anyone_speaking: bool) -> None:
        """The recogniser gets each voice with a margin round it, and no silence beyond."""
        self._quiet_frames = 0 if is_voice else self._quiet_frames + 1
        self._unfed.append(samples)
        self._prosody.add(samples, is_voice)
        if self._quiet_frames <= _MARGIN_FRAMES:
            speech = np.concatenate(self._unfed)
            self._submit(lambda: self._stream.feed(speech))
            self._last_fed.extend(self._unfed)
            self._unfed.clear()
        elif is_anyone_speaking:
            # The other learner leaks into this microphone, and is no part of this turn.
            while len(self._unfed) > _ONSET_FRAMES:
                self._unfed.popleft()

    def mark_pause(self) -> None:
        self._submit(lambda: self._stream.mark_pause())

    def recognise(self, context: DialogueContext, on_done: Callable[[], object]) -> None:
        """Start on the turn so far, in case this pause is its end."""
        models, seat, before = self._models, self.seat, self._history_before
        speech, extractor = np.concatenate(self._last_fed), self._prosody
        cancellations = self._cancellations

        def stages() -> tuple[TurnHypothesis, SpeakerHistory] | None:
            if self._cancellations != cancellations:
                return None
            words = self._stream.transcript()
            if self._cancellations != cancellations:
                return None
            measured = extractor.measure(words.text)
            prosody = before.baseline.compare(measured)
            transcript = models.confidence.estimate(words, prosody)
            nlu = self._nlu.understand(transcript, seat, context)
            nlu = with_voice(nlu, transcript, before.transcript, prosody, context)
            boundary, continuation = boundary_cues(speech), self._stream.continuation
            completeness = models.end_of_turn.probability(transcript, boundary, continuation)
            hypothesis = TurnHypothesis(
                transcript, prosody, nlu, completeness, hesitates(speech), context.asks
            )
            return hypothesis, SpeakerHistory(before.baseline.after(measured), transcript)

        self._pending = self._submit(stages)
        self._pending.add_done_callback(lambda _: on_done())

    def cancel(self) -> None:
        """The speech goes on or the turn is over, so work on the pause would only be in the way."""
        self._pending, self._cancellations = None, self._cancellations + 1

    def take_hypothesis(self) -> TurnHypothesis | None:
        """The hypothesis for the present pause, if it is ready. It is returned only once."""
        if not (self._pending and self._pending.done() and (result := self._pending.result())):
            return None
        (hypothesis, self.history), self._pending = result, None
        return hypothesis
