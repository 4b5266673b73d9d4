"""A lesson in real time, timed from outside: from the learners' samples to the bridge."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from threading import Event

import numpy as np

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ
from edge.audio.sources import Clock, Frame
from edge.device.bench.report import Timings
from edge.device.bench.stages import linked
from edge.events import RobotFinished
from edge.runtime.classroom import Booking, Classroom, Equipment
from edge.runtime.demo import SyntheticLearners
from edge.runtime.mind import Mind
from edge.runtime.session import Happening, Spoken
from edge.speech.recogniser import Recogniser
from firmware_bridge.address import Address
from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart

_SPEECH_LEVEL = 0.003
"""Ten times the room's tone."""
_LINE_S = 1.0
"""Lines are cut to this, which saves time and leaves less of it for rendering the next."""
_STOP_WAIT_S = 2.0


@dataclass
class Span:
    """On the monotonic clock."""

    start_s: float = inf
    end_s: float = -inf


class Stopwatch:
    """A head that notes when each line arrives and is stopped."""

    name, own_voice = "stopwatch", False

    def __init__(self) -> None:
        self.lines: list[Span] = []
        self.awaits_stop = False

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        span = Span(time.monotonic())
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


class TimedLearners:
    """The demo's learners, who break into the robot's line at every other turn."""

    channels, hears_robot = SyntheticLearners.channels, SyntheticLearners.hears_robot

    def __init__(self, mind: Mind, turns: int, head: Stopwatch) -> None:
        self.turns: list[Span] = []
        self._head = head
        self._learners = SyntheticLearners(mind.lesson, turns, lambda *_: self.turns.append(Span()))

    def observe(self, happening: Happening) -> None:
        if not (isinstance(happening, RobotFinished) and self._head.awaits_stop):
            self._learners.observe(happening)
        if isinstance(happening, Spoken):
            if (count := len(self.turns)) % 2:
                self._learners.observe(RobotFinished(happening.turn.at_s))
            self._head.awaits_stop = len(self.turns) > count

    def frames(self, clock: Clock) -> Iterator[Frame]:
        origin_s = time.monotonic() - clock()
        for frame in self._learners.frames(clock):
            loud = np.flatnonzero(np.abs(frame.samples).max(axis=0) > _SPEECH_LEVEL)
            if len(loud):
                first_s, last_s = origin_s + frame.end_s - (FRAME_SAMPLES - loud[[0, -1]]) / RATE_HZ
                turn = self.turns[-1]
                turn.start_s, turn.end_s = min(turn.start_s, first_s), last_s
            yield frame


def lesson(mind: Mind, recogniser: Recogniser, address: Address, turns: int) -> list[Timings]:
    head = Stopwatch()
    learners = TimedLearners(mind, turns, head)
    with linked(address, head) as link:
        room = Classroom(Equipment(learners, recogniser, link), lambda _: mind, learners.observe)
        room.hold(Booking(mind.plan, simulated=True))
    return delays(learners.turns, head.lines)


def delays(turns: list[Span], lines: list[Span]) -> list[Timings]:
    """A line that began before the learner had finished is no quick answer, and is counted apart.

    A line that was never stopped counts as stopped when it ended.
    """
    answers_s, stops_s, cut_off = [], [], 0
    for turn in (turn for turn in turns if turn.start_s < turn.end_s):
        stops_s += [x.end_s - turn.start_s for x in lines if x.start_s < turn.start_s < x.end_s]
        cut_off += any(turn.start_s < line.start_s < turn.end_s for line in lines)
        answers_s += [x.start_s - turn.end_s for x in lines if x.start_s >= turn.end_s][:1]
    return [
        Timings(
            "answer", answers_s, f"turns that were cut off first: {cut_off}" if cut_off else ""
        ),
        Timings("barge_in", stops_s),
    ]
