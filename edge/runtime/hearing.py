"""Recognition and reading on a thread of their own, so that no frame of audio waits for them."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from edge.audio.signal import Samples
from edge.events import Context, Sound
from edge.language.reader import Reader
from edge.speech.recogniser import MARGIN_FRAMES, Dictation, Recogniser
from edge.turns.floor import Begin, Pause, Resume
from edge.turns.patience import Heard

_ONSET_FRAMES = 4


class Result(NamedTuple):
    pause: Pause
    heard: Heard


@dataclass
class _Seat:
    dictation: Dictation
    """Only the worker touches it."""
    unfed: deque[Samples] = field(default_factory=lambda: deque(maxlen=MARGIN_FRAMES))
    quiet_frames: int = MARGIN_FRAMES
    pause: Pause | None = None


class Hearing:
    def __init__(
        self,
        recogniser: Recogniser,
        reader: Reader,
        channels: int,
        deliver: Callable[[Result | BaseException], None],
    ) -> None:
        self._recogniser, self._reader, self._deliver = recogniser, reader, deliver
        self._seats = [_Seat(recogniser.begin()) for _ in range(channels)]
        self._worker = ThreadPoolExecutor(1, "hearing")

    def begin(self, signal: Begin) -> None:
        seat = self._seats[signal.seat - 1]
        seat.pause = None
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
            if seat.quiet_frames <= MARGIN_FRAMES:
                self._feed(seat, np.concatenate(seat.unfed))
                seat.unfed.clear()
            elif any(sounds):
                # The other learner leaks into this microphone, and is no part of this turn.
                while len(seat.unfed) > _ONSET_FRAMES:
                    seat.unfed.popleft()

    def recognise(self, pause: Pause, speaker: int, context: Context) -> None:
        seat = self._seats[pause.seat - 1]
        seat.pause = pause

        def work() -> None:
            if seat.pause == pause:
                transcript = seat.dictation.transcript()
                if seat.pause == pause:
                    reading = self._reader.read(transcript, speaker, context)
                    self._deliver(Result(pause, Heard(transcript, reading)))

        self._submit(work)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _feed(self, seat: _Seat, samples: Samples) -> None:
        self._submit(lambda: seat.dictation.feed(samples))

    def _submit(self, job: Callable[[], object]) -> None:
        self._worker.submit(job).add_done_callback(self._report_failure)

    def _report_failure(self, done: Future[object]) -> None:
        if not done.cancelled() and (failure := done.exception()):
            self._deliver(failure)
