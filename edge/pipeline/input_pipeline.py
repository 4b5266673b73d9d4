"""The audio path: frames go in, and learners' turns come out."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from onnxruntime import InferenceSession

from edge.asr.recogniser import Recogniser
from edge.audio.echo import EchoCanceller
from edge.audio.signal import FRAME_S, Samples
from edge.audio.sources import AudioFrame, AudioSource
from edge.endpointing.turn_detector import (
    Backchannel,
    PauseBegan,
    Signal,
    SpeechResumed,
    TurnBegan,
    TurnDetector,
)
from edge.events import DialogueContext, LearnerSilent, LearnerStarted, LearnerTurn
from edge.lesson.schema import Vocabulary
from edge.nlu.protocol import Nlu
from edge.pipeline.asr_worker import AsrResult, AsrWorker, SpeakerHistory
from edge.pipeline.hotwords import expected_words
from edge.records.record import CLIP_MARGIN_S
from edge.vad.attribution import SeatAttribution
from edge.vad.detector import VoiceActivityDetector

log = logging.getLogger(__name__)

Noticed: TypeAlias = LearnerStarted | LearnerTurn | LearnerSilent | Backchannel


@dataclass(frozen=True)
class InputModels:
    silero: InferenceSession
    recogniser: Recogniser
    reader: Nlu
    patience: float
    seats: int
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    """The slots' values, for the recogniser to listen out for."""


class InputPipeline:
    def __init__(
        self,
        senses: InputModels,
        source: AudioSource,
        context: Callable[[], DialogueContext],
        deliver: Callable[[AsrResult | BaseException], None],
        worker: Executor,
    ) -> None:
        """`worker` runs one job at a time. What it hands to `deliver` is for `result`."""
        self.floor = TurnDetector(senses.patience)
        self._context = context
        self._echo = EchoCanceller(source.channels) if source.hears_robot else None
        self._activity = VoiceActivityDetector(senses.silero, source.channels)
        self._hearing = AsrWorker(
            senses.recogniser, senses.reader, source.channels, deliver, worker
        )
        self._shares_microphone = source.channels < senses.seats
        self._attribution = SeatAttribution() if source.channels == senses.seats == 2 else None
        self._vocabulary = senses.vocabulary
        self._speakers: dict[int, int] = {}
        self._results: dict[int, AsrResult] = {}
        """The latest of each microphone's turn."""
        self._pasts: dict[int, SpeakerHistory] = {}
        """By speaker."""
        self._silent_frames = 0

    def robot_sounds(self, samples: Samples, stream_s: float | None) -> None:
        if self._echo:
            self._echo.playback.start(samples, stream_s)

    def robot_is_silent(self) -> None:
        if self._echo:
            self._echo.playback.stop()

    def frame(self, frame: AudioFrame) -> list[Noticed]:
        samples, echoes = self._echo.clean(frame.samples) if self._echo else (frame.samples, None)
        sounds = self._activity.sounds(samples, echoes)
        if self._attribution:
            self._attribution.hear(frame.end_s, samples, sounds, echoes)
        was_ever_late = self.floor.late_turns > 0
        signals = self.floor.frame(frame.end_s, sounds)
        if self.floor.late_turns and not was_ever_late:
            log.warning(
                "Recognition was too slow for a turn; if that recurs, choose a smaller model with "
                "--model, or raise --patience."
            )
        # The recogniser must know of a new turn before it gets this frame, and of a pause after it.
        self._act_on([each for each in signals if isinstance(each, TurnBegan | SpeechResumed)])
        self._hearing.feed(samples, sounds)
        is_silent = not (any(sounds) or self.floor.robot_is_speaking)
        self._silent_frames = self._silent_frames + 1 if is_silent else 0
        return self._act_on(
            [each for each in signals if not isinstance(each, TurnBegan | SpeechResumed)]
        )

    def result(self, result: AsrResult) -> list[Noticed]:
        if self._hearing.awaits(result.pause):
            self._results[result.pause.seat] = result
        return self._act_on(self.floor.hear(result.pause, result.heard))

    def conclude(self) -> list[Noticed]:
        return self._act_on(self.floor.conclude())

    def _act_on(self, signals: list[Signal]) -> list[Noticed]:
        noticed: list[Noticed] = []
        for signal in signals:
            match signal:
                case TurnBegan():
                    self._begin(signal)
                case SpeechResumed():
                    self._hearing.resume(signal)
                case PauseBegan():
                    context = self._context()
                    self.floor.asked = context.asks
                    self._hearing.recognise(signal, self._speakers[signal.seat], context)
                case LearnerTurn():
                    noticed.append(self._completed(signal))
                case _:
                    noticed.append(replace(signal, seat=self._speakers[signal.seat]))
        return noticed

    def _begin(self, signal: TurnBegan) -> None:
        context = self._context()
        # With no voiceprints, a shared microphone is taken to hear who was asked.
        speaker = context.seat if self._shares_microphone else signal.seat
        self._speakers[signal.seat] = speaker
        self._results.pop(signal.seat, None)
        past, expected = (
            self._pasts.get(speaker, SpeakerHistory()),
            expected_words(self._vocabulary, context),
        )
        self._hearing.begin(signal, self._silent_frames * FRAME_S, past, expected)

    def _completed(self, turn: LearnerTurn) -> LearnerTurn:
        """A turn that ends before any recognition of it has no prosody."""
        speaker = self._speakers[turn.seat]
        self._hearing.drop(turn.seat)
        if result := self._results.get(turn.seat):
            self._pasts[speaker] = result.past
        prosody = result.prosody if result else {}
        return replace(turn, seat=speaker, prosody=prosody, seat_in_doubt=self._is_in_doubt(turn))

    def _is_in_doubt(self, turn: LearnerTurn) -> bool:
        if not self._attribution:
            return self._shares_microphone
        kept_s = turn.start_s - CLIP_MARGIN_S, turn.end_s + CLIP_MARGIN_S
        return self._attribution.is_in_doubt(turn.seat - 1, *kept_s)
