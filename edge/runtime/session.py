"""A live lesson. One loop takes frames, recognition results and the head's reports in turn."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, replace
from queue import SimpleQueue
from threading import Event as Flag
from threading import Thread
from typing import TypeAlias

import numpy as np

from edge.audio.signal import Samples
from edge.audio.sources import Frame, Source
from edge.decisions import Decision
from edge.dialogue.conversation import Conversation
from edge.errors import PrataError
from edge.events import (
    Event,
    LearnerTurn,
    Listen,
    Mode,
    ModeSet,
    Order,
    Ordered,
    Picked,
    RobotFinished,
    RobotTurn,
    Steering,
    StopSpeaking,
    Tick,
)
from edge.runtime.body import Body
from edge.runtime.ears import Ears, Noticed, Senses
from edge.runtime.hearing import Result
from edge.turns.floor import Backchannel
from firmware_bridge.link import Link, Progress
from firmware_bridge.messages import Ended, Failed, Started

log = logging.getLogger(__name__)

MAX_HEADLESS_S = 30.0
_MAX_UNHEARD_LINES = 10
_MAX_WAIT_FOR_WORDS_S = 0.8
"""By which a wizard's key may be held up, when it comes before the turn has been recognised."""


@dataclass(frozen=True)
class Spoken:
    """A robot's turn, timed at when its command left for the head."""

    turn: RobotTurn
    latency_s: float | None
    """From the end of the learner's speech, if it answers any."""
    samples: Samples


Happening: TypeAlias = (
    Frame
    | LearnerTurn
    | Spoken
    | StopSpeaking
    | RobotFinished
    | Backchannel
    | Decision
    | Ordered
    | ModeSet
)
_Item: TypeAlias = Frame | Result | Progress | Steering | BaseException


class Session:
    def __init__(
        self,
        conversation: Conversation,
        source: Source,
        senses: Senses,
        link: Link,
        body: Body,
        observe: Callable[[Happening], None],
    ) -> None:
        self._conversation, self._source = conversation, source
        self._link, self._body, self._observe = link, body, observe
        self._inbox: SimpleQueue[_Item] = SimpleQueue()
        self._put_off: deque[_Item] = deque()
        self._seats = senses.seats
        self._worker = ThreadPoolExecutor(1, "hearing")
        self._ears = Ears(senses, source, conversation.context, self._inbox.put, self._worker)
        self._line_id: str | None = None
        self._sound_by_id: dict[str, Samples] = {}
        self._unanswered_s: float | None = None
        self._head_seen_s = self._origin_s = 0.0
        self._head_is_lost = False
        self._unheard_lines = 0
        """Sent since a line last began."""

    def run(self) -> None:
        """Until the robot has said goodbye, or has by itself answered a recording's last turn."""
        over = Flag()
        self._link.listen(self._inbox.put)
        self._origin_s = time.monotonic()
        pump = Thread(target=self._pump, args=[over], name="audio", daemon=True)
        with ExitStack() as cleanup:
            cleanup.callback(self._worker.shutdown, cancel_futures=True)
            cleanup.callback(self._link.listen, lambda _: None)
            cleanup.callback(self._body.rest)
            pump.start()
            cleanup.callback(pump.join)
            cleanup.callback(over.set)
            while not self._conversation.finished:
                match item := self._put_off.popleft() if self._put_off else self._inbox.get():
                    case Frame(exhausted=True) if self._is_at_rest():
                        return
                    case Frame():
                        self._on_frame(item)
                    case Ordered() | ModeSet() | Picked():
                        self._on_steering(replace(item, at_s=self._clock()))
                    case Result():
                        self._notice(self._ears.result(item))
                    case Started() if item.id in self._sound_by_id:
                        self._unheard_lines = 0
                        self._ears.robot_sounds(self._sound_by_id[item.id], item.stream_s)
                    case Ended() | Failed():
                        self._on_line_over(item)
                    case BaseException():
                        raise item

    def steer(self, steering: Steering) -> None:
        """From any thread."""
        self._inbox.put(steering)

    def _on_frame(self, frame: Frame) -> None:
        if not self._conversation.is_paused:
            self._notice(self._ears.frame(self._seated(frame)))
        if self._has_head(frame.end_s):
            self._dispatch(Tick(frame.end_s))
        self._observe(frame)

    def _seated(self, frame: Frame) -> Frame:
        """Whoever is heard at an empty seat is no learner, and has consented to nothing."""
        if len(frame.samples) <= self._seats:
            return frame
        samples = np.zeros_like(frame.samples)
        samples[: self._seats] = frame.samples[: self._seats]
        return frame._replace(samples=samples)

    def _on_steering(self, steering: Steering) -> None:
        match steering:
            case Picked() if self._conversation.mode is not Mode.AUTONOMOUS and not self._line_id:
                self._await_words()
                self._notice(self._ears.conclude())
            case Ordered(order=Order.PAUSE):
                self._ears.conclude()  # and whatever was being said is dropped
                self._body.rest()
        self._dispatch(steering)

    def _await_words(self) -> None:
        """A decision without the words that it answers would teach the robot nothing."""
        if not self._ears.floor.awaits_words:
            return
        wait([self._worker.submit(lambda: None)], _MAX_WAIT_FOR_WORDS_S)
        for _ in range(self._inbox.qsize()):
            if isinstance(item := self._inbox.get(), Result):
                self._notice(self._ears.result(item))
            else:
                self._put_off.append(item)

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
        core = self._conversation
        is_left_alone = core.mode is Mode.AUTONOMOUS and not core.is_paused
        return is_left_alone and self._ears.floor.is_idle and not (self._line_id or core.keeps_out)

    def _has_head(self, at_s: float) -> bool:
        """Without one the lesson waits, since nobody would hear it."""
        is_lost = self._link.head is None
        if is_lost != self._head_is_lost:
            log.warning(
                "The head or its broker is out of reach." if is_lost else "The head is back."
            )
        self._head_is_lost = is_lost
        if not is_lost or self._conversation.is_paused:  # a pause is the time to mend it
            self._head_seen_s = at_s
        elif at_s - self._head_seen_s > MAX_HEADLESS_S:
            raise PrataError(
                f"The head has been out of reach for {MAX_HEADLESS_S:.0f} s; "
                "check that the broker and `prata bridge` are running."
            )
        return not is_lost

    def _notice(self, noticed: Iterable[Noticed]) -> None:
        for each in noticed:
            if isinstance(each, Backchannel):
                self._body.nod()
                if each.aloud and not self._line_id:
                    self._sound_by_id.update([self._body.murmur()])
                self._observe(each)
            else:
                self._dispatch(each)

    def _on_line_over(self, report: Ended | Failed) -> None:
        self._sound_by_id.pop(report.id, None)
        if not self._sound_by_id:
            self._ears.robot_is_silent()
        if report.id == self._line_id:
            if isinstance(report, Failed):
                log.warning("The head could not say a line: %s.", report.reason.rstrip("."))
            unheard = isinstance(report, Failed) and self._unheard_lines > 0
            if unheard and self._unheard_lines >= _MAX_UNHEARD_LINES and not self._head_is_lost:
                raise PrataError("The head fails at every line; mend what it reports above.")
            self._set_line(None)
            self._dispatch(RobotFinished(self._clock(), unheard))

    def _dispatch(self, event: Event) -> None:
        if isinstance(event, LearnerTurn):
            self._unanswered_s = event.end_s
        if isinstance(event, LearnerTurn | RobotFinished | Ordered | ModeSet):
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
                case Decision():
                    self._observe(action)

    def _say(self, turn: RobotTurn) -> None:
        line_id, samples = self._body.say(turn)
        sent_s = self._clock()
        latency_s = None if self._unanswered_s is None else sent_s - self._unanswered_s
        self._unanswered_s, self._sound_by_id[line_id] = None, samples
        self._unheard_lines += 1
        self._set_line(line_id)
        self._observe(Spoken(replace(turn, at_s=sent_s), latency_s, samples))
        self._body.prepare(self._conversation.likely_phrases(), turn.slow)

    def _set_line(self, line_id: str | None) -> None:
        self._line_id = line_id
        self._ears.floor.robot_is_speaking = line_id is not None
