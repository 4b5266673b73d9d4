"""A lesson in real time, timed from outside: from the learners' samples to the bridge."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from threading import Event
from typing import NamedTuple

import numpy as np

from edge.actions import TurnKind
from edge.activities.cafe.activity import CafeActivity
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples
from edge.audio.sources import AudioFrame, Clock, frame_times
from edge.device.bench.report import Timings
from edge.device.bench.stages import linked
from edge.endpointing.policy import UNHEARD_WAIT_S
from edge.events import LearnerTurn, RobotFinished
from edge.runtime.builder import RobotBuilder
from edge.runtime.robot import LessonRequest
from edge.runtime.session_events import SessionEvent, Spoken
from edge.settings import MAX_SEATS
from firmware_bridge.address import Address
from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart

_LINE_S = 1.0
"""Lines are cut to this, which saves time and leaves less of it for rendering the next."""
_STOP_WAIT_S = 2.0
_REACTION_S = 0.5
_BREAK_IN_S = 1.0
"""Any sooner, and the learner would be going on with a turn that the robot had cut off."""
_ROOM_TONE, _SPEECH_LEVEL = 3e-4, 3e-3


@dataclass
class TimedSpan:
    """On the monotonic clock."""

    start_s: float
    end_s: float = -inf


class TimingHead:
    """A head that notes when each line arrives and is stopped."""

    name, own_voice = "stopwatch", False

    def __init__(self) -> None:
        self.lines: list[TimedSpan] = []
        self.awaits_stop = False

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        span = TimedSpan(time.monotonic())
        if line.caption:  # an "mm" is no answer
            self.lines.append(span)
        started()
        if not stop.wait(min(line.duration_s, _LINE_S)) and self.awaits_stop:
            stop.wait(_STOP_WAIT_S)
        span.end_s = time.monotonic()

    def express(self, command: Attend | Gesture | Led) -> None:
        pass

    def close(self) -> None:
        pass


class BenchTurn(NamedTuple):
    speech: Samples
    """A row for the learner who is addressed, and another if the other one talks too."""
    breaks_in: bool = False

    @classmethod
    def of(cls, *voices: Samples, breaks_in: bool = False) -> "BenchTurn":
        """From the first sample of speech to the last."""
        length = max(map(len, voices))
        rows = np.array([np.pad(voice, (0, length - len(voice))) for voice in voices])
        loud = np.flatnonzero(np.abs(rows).max(axis=0) > _SPEECH_LEVEL)
        return cls(rows[:, loud[0] : loud[-1] + 1], breaks_in)


class ScriptedLearners:
    """An audio source that plays the next turn after each of the robot's lines."""

    channels, hears_robot = MAX_SEATS, False

    def __init__(self, turns: Iterable[BenchTurn], head: TimingHead) -> None:
        self.spans: list[TimedSpan] = []
        self.turns, self._head = deque(turns), head
        self._speech, self._first_sample = np.zeros((self.channels, 0), np.float32), 0
        self._origin_s = 0.0
        self._seat = 1
        self._is_answered = True

    def observe(self, event: SessionEvent) -> None:
        if isinstance(event, Spoken) and event.turn.kind is TurnKind.CLOSING:
            self._is_answered = self._head.awaits_stop = False
        elif isinstance(event, Spoken) and self.is_silent_at(event.turn.at_s):
            self._seat, self._is_answered = event.turn.addressee or self._seat, True
            self._head.awaits_stop = bool(self.turns and self.turns[0].breaks_in)
            if self._head.awaits_stop:
                self.speak(event.turn.at_s + _BREAK_IN_S)
        elif isinstance(event, RobotFinished) and self._is_answered and self.turns:
            self.speak(event.at_s + _REACTION_S)

    def speak(self, at_s: float) -> None:
        rows, self._is_answered = self.turns.popleft().speech, False
        seated = np.roll(np.pad(rows, [(0, self.channels - len(rows)), (0, 0)]), self._seat - 1, 0)
        self._first_sample, self._speech = round(at_s * RATE_HZ), seated
        start_s = self._origin_s + at_s
        self.spans.append(TimedSpan(start_s, start_s + rows.shape[1] / RATE_HZ))

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        self._origin_s, rng = time.monotonic() - clock(), np.random.default_rng(0)
        self._speech, self._first_sample = self._speech[:, :0], 0
        for number, end_s in enumerate(frame_times(clock)):
            samples = _ROOM_TONE * rng.standard_normal((self.channels, FRAME_SAMPLES), np.float32)
            at = np.arange(FRAME_SAMPLES) + number * FRAME_SAMPLES - self._first_sample
            sounds = (at >= 0) & (at < self._speech.shape[1])
            samples[:, sounds] += self._speech[:, at[sounds]]
            yield AudioFrame(end_s, samples, exhausted=self._is_answered and not self.turns)

    def is_silent_at(self, at_s: float) -> bool:
        return at_s * RATE_HZ >= self._first_sample + self._speech.shape[1]


def lesson(
    builder: RobotBuilder,
    activity: CafeActivity,
    address: Address,
    turns: Iterable[BenchTurn],
    observe: Callable[[SessionEvent], None] = lambda _: None,
) -> list[Timings]:
    head = TimingHead()
    learners, long_waits = ScriptedLearners(turns, head), 0

    def on_event(event: SessionEvent) -> None:
        nonlocal long_waits
        if isinstance(event, LearnerTurn):
            long_waits += event.at_s - event.end_s > UNHEARD_WAIT_S + 2 * FRAME_S
        learners.observe(event)
        observe(event)

    with linked(address, head) as link:
        robot = builder.robot(learners, link, on_event)
        while learners.turns:  # one may be taken for a goodbye
            robot.run_lesson(LessonRequest(activity.plan, simulated=True), activity)
    answers, stops = delays(learners.spans, head.lines)
    waited = f"endings that sounded unfinished, and were waited for: {long_waits}"
    notes = answers.note, waited if long_waits else ""
    return [answers._replace(note="; ".join(filter(None, notes))), stops]


def delays(turns: list[TimedSpan], lines: list[TimedSpan]) -> list[Timings]:
    """A line that began before the learner had finished is no quick answer, and is counted apart.

    A line that was never stopped counts as stopped when it ended.
    """
    answers_s, stops_s, cut_off = [], [], 0
    for turn in turns:
        stops_s += [x.end_s - turn.start_s for x in lines if x.start_s < turn.start_s < x.end_s]
        cut_off += any(turn.start_s < line.start_s < turn.end_s for line in lines)
        answers_s += [x.start_s - turn.end_s for x in lines if x.start_s >= turn.end_s][:1]
    note = f"turns that were cut off first: {cut_off}" if cut_off else ""
    return [Timings("answer", answers_s, note), Timings("barge_in", stops_s)]
