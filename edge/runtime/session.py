"""A live lesson. One loop takes frames, recognition results and the head's reports in turn."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from queue import SimpleQueue
from threading import Event as Flag
from threading import Thread
from typing import TypeAlias

from onnxruntime import InferenceSession

from edge.audio.signal import Samples
from edge.audio.sources import Frame, Source
from edge.dialogue.conversation import Conversation
from edge.errors import PrataError
from edge.events import (
    Event,
    LearnerTurn,
    Listen,
    Phrase,
    RobotFinished,
    RobotTurn,
    StopSpeaking,
    Tick,
)
from edge.lesson.schema import Static
from edge.runtime.body import Body
from edge.runtime.hearing import Hearing, Result
from edge.runtime.mind import Mind
from edge.speech.activity import VoiceActivity
from edge.speech.recogniser import Recogniser
from edge.speech.voice import Voice
from edge.turns.floor import Backchannel, Begin, Floor, Pause, Resume, Signal
from firmware_bridge.link import Link, Progress
from firmware_bridge.messages import Ended, Failed

log = logging.getLogger(__name__)

MAX_HEADLESS_S = 30.0


@dataclass(frozen=True)
class Spoken:
    """A robot's turn, timed at when its command left for the head."""

    turn: RobotTurn
    latency_s: float | None
    """From the end of the learner's speech, if it answers any."""
    samples: Samples


Happening: TypeAlias = LearnerTurn | Spoken | StopSpeaking | RobotFinished | Backchannel
Inbox: TypeAlias = SimpleQueue[Frame | Result | Progress | BaseException]


@dataclass(frozen=True)
class Senses:
    source: Source
    silero: InferenceSession
    recogniser: Recogniser
    patience: float | None = None
    """In place of the level's."""


class Session:
    def __init__(
        self,
        conversation: Conversation,
        mind: Mind,
        senses: Senses,
        voice: Voice,
        link: Link,
        observe: Callable[[Happening], None],
    ) -> None:
        self._conversation, self._source, self._voice = conversation, senses.source, voice
        self._link, self._observe = link, observe
        self._inbox: Inbox = SimpleQueue()
        self._activity = VoiceActivity(senses.silero, senses.source.channels)
        self._floor = Floor(senses.patience or mind.plan.manner.patience)
        self._hearing = Hearing(
            senses.recogniser, mind.reader, senses.source.channels, self._inbox.put
        )
        self._body = Body(link, voice)
        self._murmur = Phrase(Static.MM, mind.lesson.frame.static[Static.MM].text or "")
        self._shares_microphone = senses.source.channels < len(mind.plan.learners)
        self._addressee = 1
        self._line_id: str | None = None
        self._unanswered_s: float | None = None
        self._head_seen_s = self._origin_s = 0.0
        self._head_is_lost = False

    def run(self) -> None:
        """Until the robot has said goodbye, or has answered the last turn of a recording."""
        over = Flag()
        self._link.listen(self._inbox.put)
        self._origin_s = time.monotonic()
        pump = Thread(target=self._pump, args=[over], name="audio", daemon=True)
        with ExitStack() as cleanup:
            cleanup.enter_context(closing(self._hearing))
            cleanup.callback(self._body.rest)
            pump.start()
            cleanup.callback(pump.join)
            cleanup.callback(over.set)
            while not self._conversation.finished:
                match item := self._inbox.get():
                    case Frame(exhausted=True) if self._is_at_rest():
                        return
                    case Frame():
                        self._on_frame(item)
                    case Result():
                        self._on_signals(self._floor.hear(item.pause, item.heard))
                    case BaseException():
                        raise item
                    case Ended() | Failed():
                        self._on_line_over(item)

    def _clock(self) -> float:
        return time.monotonic() - self._origin_s

    def _pump(self, over: Flag) -> None:
        try:
            for frame in self._source.frames(self._clock):
                if over.is_set():
                    return
                self._inbox.put(frame)
        except Exception as failure:
            self._inbox.put(failure)

    def _is_at_rest(self) -> bool:
        return self._floor.is_idle and not (self._line_id or self._conversation.keeps_out)

    def _on_frame(self, frame: Frame) -> None:
        sounds = self._activity.sounds(frame.samples)
        signals = self._floor.frame(frame.end_s, sounds)
        # The recogniser must know of a new turn before it gets this frame, and of a pause after it.
        self._on_signals([each for each in signals if isinstance(each, Begin | Resume)])
        self._hearing.feed(frame.samples, sounds)
        self._on_signals([each for each in signals if not isinstance(each, Begin | Resume)])
        if self._has_head(frame.end_s):
            self._dispatch(Tick(frame.end_s))

    def _has_head(self, at_s: float) -> bool:
        """Without one the lesson waits, since nobody would hear it."""
        is_lost = self._link.head is None
        if is_lost != self._head_is_lost:
            log.warning(
                "The head or its broker is out of reach; waiting for it."
                if is_lost
                else "The head is back."
            )
        self._head_is_lost = is_lost
        if not is_lost:
            self._head_seen_s = at_s
        elif at_s - self._head_seen_s > MAX_HEADLESS_S:
            raise PrataError(
                f"The head has been out of reach for {MAX_HEADLESS_S:.0f} s; "
                "check that the broker and `prata bridge` are running."
            )
        return not is_lost

    def _on_signals(self, signals: list[Signal]) -> None:
        for signal in signals:
            seat = self._addressee if self._shares_microphone else signal.seat
            match signal:
                case Begin():
                    self._hearing.begin(signal)
                case Resume():
                    self._hearing.resume(signal)
                case Pause():
                    self._hearing.recognise(signal, seat, self._conversation.context())
                case Backchannel():
                    self._body.nod()
                    if signal.aloud and not self._line_id:
                        self._body.murmur(self._murmur)
                    self._observe(signal)
                case _:
                    self._dispatch(replace(signal, seat=seat))

    def _on_line_over(self, report: Ended | Failed) -> None:
        if report.id == self._line_id:
            if isinstance(report, Failed):
                log.warning("The head could not say a line: %s.", report.reason.rstrip("."))
            self._set_line(None)
            self._dispatch(RobotFinished(self._clock()))

    def _dispatch(self, event: Event) -> None:
        if isinstance(event, LearnerTurn):
            self._unanswered_s = event.end_s
        if isinstance(event, LearnerTurn | RobotFinished):
            self._observe(event)
        for action in self._conversation.handle(event):
            match action:
                case RobotTurn():
                    self._say(action)
                case StopSpeaking():
                    self._body.stop()
                    self._set_line(None)
                    self._observe(StopSpeaking(self._clock()))
                case Listen():
                    self._body.listen(action.seat)

    def _say(self, turn: RobotTurn) -> None:
        line_id, samples = self._body.say(turn)
        sent_s = self._clock()
        latency_s = None if self._unanswered_s is None else sent_s - self._unanswered_s
        self._unanswered_s, self._addressee = None, turn.addressee or self._addressee
        self._set_line(line_id)
        self._observe(Spoken(replace(turn, at_s=sent_s), latency_s, samples))
        if len(samples):
            self._voice.prepare(self._conversation.likely_phrases(), turn.slow)

    def _set_line(self, line_id: str | None) -> None:
        self._line_id = line_id
        self._floor.robot_is_speaking = line_id is not None
        self._floor.expects = self._conversation.context().asks
