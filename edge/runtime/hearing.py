"""Recognition and reading on a worker of their own, so that no frame of audio waits for them."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from edge.audio.signal import FRAME_S, Samples
from edge.events import Context, Sound
from edge.language.completeness import Completeness
from edge.language.reader import Reader
from edge.speech.prosody import ending, hesitates
from edge.speech.recogniser import Dictation, Recogniser
from edge.turns.floor import Begin, Pause, Resume
from edge.turns.patience import Heard

_MARGIN_FRAMES = round(0.6 / FRAME_S)
_ONSET_FRAMES = 4
_MELODY_FRAMES = round(3.0 / FRAME_S)


class Result(NamedTuple):
    pause: Pause
    heard: Heard


@dataclass
class _Seat:
    dictation: Dictation
    """Only the worker touches it."""
    unfed: deque[Samples] = field(default_factory=lambda: deque(maxlen=_MARGIN_FRAMES))
    recent: deque[Samples] = field(default_factory=lambda: deque(maxlen=_MELODY_FRAMES))
    """The last of what was fed."""
    quiet_frames: int = _MARGIN_FRAMES
    pause: Pause | None = None


class Hearing:
    def __init__(
        self,
        recogniser: Recogniser,
        reader: Reader,
        channels: int,
        deliver: Callable[[Result | BaseException], None],
        worker: Executor,
    ) -> None:
        self._recogniser, self._reader, self._deliver = recogniser, reader, deliver
        self._seats = [_Seat(recogniser.begin()) for _ in range(channels)]
        self._worker = worker
        self._completeness = Completeness()

    def begin(self, signal: Begin) -> None:
        seat = self._seats[signal.seat - 1]
        seat.pause = None
        seat.recent.clear()
        self._submit(lambda: setattr(seat, "dictation", self._recogniser.begin()))

    def resume(self, signal: Resume) -> None:
        seat = self._seats[signal.seat - 1]
        seat.pause = None
        if signal.between_words:
            self._submit(lambda: seat.dictation.mark_pause())

    def feed(self, frame: Samples, sounds: list[Sound]) -> None:
        """The recogniser gets each voice with a margin round it, and no silence beyond."""
        for seat, samples, sound in zip(self._seats, frame, sounds, strict=True):
            seat.quiet_frames = seat.quiet_frames + 1 if sound is Sound.QUIET else 0
            seat.unfed.append(samples)
            if seat.quiet_frames <= _MARGIN_FRAMES:
                self._feed(seat, np.concatenate(seat.unfed))
                seat.recent.extend(seat.unfed)
                seat.unfed.clear()
            elif any(sounds):
                # The other learner leaks into this microphone, and is no part of this turn.
                while len(seat.unfed) > _ONSET_FRAMES:
                    seat.unfed.popleft()

    def recognise(self, pause: Pause, speaker: int, context: Context) -> None:
        seat = self._seats[pause.seat - 1]
        seat.pause = pause
        speech = np.concatenate(seat.recent)

        def work() -> None:
            if seat.pause == pause:
                transcript = seat.dictation.transcript()
                if seat.pause == pause:
                    reading = self._reader.read(transcript, speaker, context)
                    completeness = self._completeness.probability(
                        transcript, ending(speech), seat.dictation.goes_on
                    )
                    self._deliver(
                        Result(pause, Heard(transcript, reading, completeness, hesitates(speech)))
                    )

        self._submit(work)

    def _feed(self, seat: _Seat, samples: Samples) -> None:
        self._submit(lambda: seat.dictation.feed(samples))

    def _submit(self, job: Callable[[], object]) -> None:
        self._worker.submit(job).add_done_callback(self._report_failure)

    def _report_failure(self, done: Future[object]) -> None:
        if not done.cancelled() and (failure := done.exception()):
            self._deliver(failure)
