"""Recognition and reading on a worker of their own, so that no frame of audio waits for them."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from edge.asr.confidence import ConfidenceEstimator
from edge.asr.recogniser import Recogniser, RecognitionStream
from edge.audio.signal import FRAME_S, Samples
from edge.endpointing.model import EndOfTurnModel
from edge.endpointing.policy import TurnHypothesis
from edge.endpointing.turn_detector import PauseBegan, SpeechResumed, TurnBegan
from edge.events import DialogueContext, Transcript, VadLabel
from edge.nlu.intonation import with_voice
from edge.nlu.protocol import Nlu
from edge.prosody.boundary import ending, hesitates
from edge.prosody.extractor import Prosody, ProsodyExtractor, SpeakerBaseline, warm_up

_MARGIN_FRAMES = round(0.6 / FRAME_S)
_ONSET_FRAMES = 4
_MELODY_FRAMES = round(3.0 / FRAME_S)


class SpeakerHistory(NamedTuple):
    """What a learner's next turn is compared with."""

    habit: SpeakerBaseline = SpeakerBaseline()
    transcript: Transcript = Transcript()


class AsrResult(NamedTuple):
    pause: PauseBegan
    heard: TurnHypothesis
    prosody: Prosody
    past: SpeakerHistory
    """If the pause proves to end the turn."""


@dataclass
class _Seat:
    dictation: RecognitionStream
    """Only the worker touches it."""
    unfed: deque[Samples] = field(default_factory=lambda: deque(maxlen=_MARGIN_FRAMES))
    recent: deque[Samples] = field(default_factory=lambda: deque(maxlen=_MELODY_FRAMES))
    """The last of what was fed."""
    quiet_frames: int = _MARGIN_FRAMES
    pause: PauseBegan | None = None
    delivery: ProsodyExtractor = field(default_factory=ProsodyExtractor)
    past: SpeakerHistory = field(default_factory=SpeakerHistory)


class AsrWorker:
    def __init__(
        self,
        recogniser: Recogniser,
        reader: Nlu,
        channels: int,
        deliver: Callable[[AsrResult | BaseException], None],
        worker: Executor,
    ) -> None:
        self._recogniser, self._reader, self._deliver = recogniser, reader, deliver
        self._seats = [_Seat(recogniser.begin()) for _ in range(channels)]
        self._worker = worker
        self._completeness = EndOfTurnModel()
        self._trust = ConfidenceEstimator.load(recogniser.may_gain_trust)
        warm_up()

    def begin(
        self, signal: TurnBegan, pause_s: float, past: SpeakerHistory, expected: Mapping[str, float]
    ) -> None:
        """`pause_s` is the silence before the turn."""
        seat = self._seats[signal.seat - 1]
        seat.pause, seat.delivery, seat.past = None, ProsodyExtractor(pause_s), past
        seat.recent.clear()
        self._submit(lambda: setattr(seat, "dictation", self._recogniser.begin(expected)))

    def resume(self, signal: SpeechResumed) -> None:
        seat = self._seats[signal.seat - 1]
        seat.pause = None
        if signal.between_words:
            self._submit(lambda: seat.dictation.mark_pause())

    def feed(self, frame: Samples, sounds: list[VadLabel]) -> None:
        """The recogniser gets each voice with a margin round it, and no silence beyond."""
        for seat, samples, sound in zip(self._seats, frame, sounds, strict=True):
            seat.quiet_frames = seat.quiet_frames + 1 if sound is VadLabel.QUIET else 0
            seat.unfed.append(samples)
            seat.delivery.add(samples, sound is not VadLabel.QUIET)
            if seat.quiet_frames <= _MARGIN_FRAMES:
                self._feed(seat, np.concatenate(seat.unfed))
                seat.recent.extend(seat.unfed)
                seat.unfed.clear()
            elif any(sounds):
                # The other learner leaks into this microphone, and is no part of this turn.
                while len(seat.unfed) > _ONSET_FRAMES:
                    seat.unfed.popleft()

    def recognise(self, pause: PauseBegan, speaker: int, context: DialogueContext) -> None:
        seat = self._seats[pause.seat - 1]
        seat.pause = pause
        speech, delivery, past = np.concatenate(seat.recent), seat.delivery, seat.past

        def work() -> None:
            if seat.pause != pause:
                return
            written = seat.dictation.transcript()
            if seat.pause != pause:
                return
            raw = delivery.measure(written.text)
            prosody = past.habit.compare(raw)
            transcript = self._trust.judge(written, prosody)
            nlu = self._reader.understand(transcript, speaker, context)
            nlu = with_voice(nlu, transcript, past.transcript, prosody, context)
            completeness = self._completeness.probability(
                transcript, ending(speech), seat.dictation.goes_on
            )
            heard = TurnHypothesis(transcript, nlu, completeness, hesitates(speech))
            self._deliver(
                AsrResult(pause, heard, prosody, SpeakerHistory(past.habit.after(raw), transcript))
            )

        self._submit(work)

    def drop(self, seat: int) -> None:
        """The turn is over, so work on it that has not begun would only hold up the next."""
        self._seats[seat - 1].pause = None

    def awaits(self, pause: PauseBegan) -> bool:
        return self._seats[pause.seat - 1].pause == pause

    def _feed(self, seat: _Seat, samples: Samples) -> None:
        self._submit(lambda: seat.dictation.feed(samples))

    def _submit(self, job: Callable[[], object]) -> None:
        self._worker.submit(job).add_done_callback(self._report_failure)

    def _report_failure(self, done: Future[object]) -> None:
        if not done.cancelled() and (failure := done.exception()):
            self._deliver(failure)
