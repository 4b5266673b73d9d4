"""The input pipeline: frames of sound go in, and learners' turns come out.

each frame     echo cancellation → VAD → turn detection ──────────────→ LearnerTurn
                                          ↓ at a pause      ↑ how long to wait
on a worker    ASR → prosody → confidence → NLU → end-of-turn model

A channel is a microphone's row in a frame, from 0. A seat is a learner's place, from 1.
"""

import logging
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from edge.audio.echo import EchoCanceller
from edge.audio.signal import FRAME_S, Samples
from edge.audio.sources import AudioFrame, AudioSource
from edge.endpointing.turn import Turn
from edge.endpointing.turn_detector import TurnDetector, TurnSignal, TurnStep
from edge.events import Backchannel, LearnerSilent, LearnerStarted, LearnerTurn
from edge.lesson.schema import Vocabulary
from edge.nlu.protocol import Nlu
from edge.nlu_result import DialogueContext
from edge.pipeline.hotwords import expected_words
from edge.pipeline.models import InputModels
from edge.pipeline.turn_recogniser import SpeakerHistory, TurnRecogniser
from edge.records.record import CLIP_MARGIN_S
from edge.vad.attribution import SeatAttribution
from edge.vad.detector import VoiceActivityDetector
from edge.vad.labels import VadLabel

log = logging.getLogger(__name__)

InputEvent: TypeAlias = LearnerStarted | LearnerTurn | LearnerSilent | Backchannel


@dataclass(frozen=True)
class InputConfig:
    """The shared models, and what is particular to one lesson."""

    models: InputModels
    nlu: Nlu
    seats: int = 1
    patience: float = 1.0
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    """The slots' values, for the recogniser to listen out for."""


class InputPipeline:
    """Turns one lesson's sound into understood turns, and holds all the state that this takes."""

    def __init__(
        self,
        config: InputConfig,
        source: AudioSource,
        context: Callable[[], DialogueContext],
        wake: Callable[[], object],
        worker: Executor | None = None,
        detector: TurnDetector | None = None,
    ) -> None:
        """The worker calls `wake` when `poll` has something. A simulation gives the last two."""
        self._config, self._context, self._wake = config, context, wake
        channels, seats = source.channels, config.seats
        self._echo = EchoCanceller(channels) if source.hears_robot else None
        self._vad = VoiceActivityDetector(config.models.silero, channels)
        self._attribution = SeatAttribution() if channels == seats == 2 else None
        self._shares_microphone = channels < seats
        self._detector = detector or TurnDetector(config.patience)
        self._worker = worker or ThreadPoolExecutor(1, "recognition")
        self._jobs: deque[Future[Any]] = deque()
        self._recognisers = [
            TurnRecogniser(config.models, config.nlu, self._submit) for _ in range(channels)
        ]
        self._history_by_seat = defaultdict[int, SpeakerHistory](SpeakerHistory)
        self._silent_frames = 0
        self._is_playing = self._is_in_gap = self._has_been_late = False

    @property
    def is_idle(self) -> bool:
        return not self._detector.turns

    @property
    def is_recognising(self) -> bool:
        """A learner has paused, and their words are still to come."""
        turns = self._detector.turns
        return any(turn.announced and turn.is_paused and not turn.is_recognised for turn in turns)

    def process(
        self, frame: AudioFrame, robot_is_speaking: bool, is_paused: bool = False
    ) -> list[InputEvent]:
        """For every frame, though nothing is heard while the lesson is paused."""
        # A gap in the sound puts the echo out of step, so a line that spans one is sat out.
        self._is_in_gap = frame.is_deaf or (self._is_in_gap and self._is_playing)
        if is_paused or self._is_in_gap:
            return []
        samples = frame.samples.copy()
        # Whoever is heard at an empty seat is no learner, and has consented to nothing.
        samples[self._config.seats :] = 0
        samples, echoes = self._echo.clean(samples) if self._echo else (samples, None)
        labels = self._vad.labels(samples, echoes)
        if self._attribution:
            self._attribution.add(frame.end_s, samples, labels, echoes)
        signals = self._detector.process(frame.end_s, labels, robot_is_speaking)
        # The recogniser must know of new speech before it gets this frame, and of a pause after it.
        for signal in signals:
            self._before_feeding(signal)
        for recogniser, row, label in zip(self._recognisers, samples, labels, strict=True):
            recogniser.feed(row, label is not VadLabel.QUIET, any(labels))
        self._silent_frames = 0 if any(labels) or robot_is_speaking else self._silent_frames + 1
        return self._events(signals) + self.poll()

    def poll(self) -> list[InputEvent]:
        """Take in what the worker has recognised, and raise what it has failed with."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()
        events = []
        for channel, recogniser in enumerate(self._recognisers):
            if hypothesis := recogniser.take_hypothesis():
                events += self._events(self._detector.set_hypothesis(channel, hypothesis))
        return events

    def end_turns(self) -> list[InputEvent]:
        """End those under way at once, on the words recognised so far."""
        return self._events(self._detector.end_turns())

    def playback_started(self, samples: Samples, stream_s: float | None) -> None:
        self._is_playing = True
        if self._echo:
            self._echo.playback.start(samples, stream_s)

    def playback_stopped(self) -> None:
        self._is_playing = False
        if self._echo:
            self._echo.playback.stop()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _submit(self, job: Callable[[], Any]) -> Future[Any]:
        self._jobs.append(self._worker.submit(job))
        return self._jobs[-1]

    def _before_feeding(self, signal: TurnSignal) -> None:
        recogniser = self._recognisers[signal.turn.channel]
        match signal.step:
            case TurnStep.ONSET:
                context = self._context()
                # With no voiceprints, a shared microphone is taken to hear who was asked.
                seat = context.seat if self._shares_microphone else signal.turn.channel + 1
                hotwords = expected_words(self._config.vocabulary, context)
                pause_s = self._silent_frames * FRAME_S
                recogniser.begin(seat, self._history_by_seat[seat], pause_s, hotwords)
            case TurnStep.SAME_WORD:
                recogniser.cancel()
            case TurnStep.NEXT_WORD:
                recogniser.cancel()
                recogniser.mark_pause()

    def _events(self, signals: Iterable[TurnSignal]) -> list[InputEvent]:
        events: list[InputEvent] = []
        for step, at_s, turn in signals:
            recogniser = self._recognisers[turn.channel]
            seat = recogniser.seat
            match step:
                case TurnStep.STARTED:
                    events.append(LearnerStarted(at_s, seat, turn.resumed))
                case TurnStep.PAUSED:
                    recogniser.recognise(self._context(), self._wake)
                case TurnStep.NOD | TurnStep.NOD_ALOUD:
                    events.append(Backchannel(at_s, seat, aloud=step is TurnStep.NOD_ALOUD))
                case TurnStep.ENDED:
                    self._stop_recognising(turn)
                    self._history_by_seat[seat] = recogniser.history
                    events.append(self._learner_turn(at_s, seat, turn))
                case TurnStep.NO_TURN:
                    self._stop_recognising(turn)
                    if turn.announced:
                        events.append(LearnerSilent(at_s, seat))
        return events

    def _stop_recognising(self, turn: Turn) -> None:
        self._recognisers[turn.channel].cancel()
        if not (turn.is_recognised or self._has_been_late):
            self._has_been_late = True
            log.warning(
                "Recognition was too slow for a turn; if that recurs, choose a smaller model with "
                "--model, or raise --patience."
            )

    def _learner_turn(self, at_s: float, seat: int, turn: Turn) -> LearnerTurn:
        is_in_doubt = self._shares_microphone
        if self._attribution:
            kept_s = turn.start_s - CLIP_MARGIN_S, turn.voice_end_s + CLIP_MARGIN_S
            is_in_doubt = self._attribution.is_in_doubt(turn.channel, *kept_s)
        return LearnerTurn(
            at_s,
            seat,
            turn.start_s,
            turn.voice_end_s,
            turn.hypothesis.transcript,
            turn.hypothesis.nlu,
            turn.resumed,
            turn.hypothesis.prosody,
            is_in_doubt,
            id=turn.id,
        )
