"""One lesson in a real classroom, which can be brought into each state and have a part killed."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Event, Thread

from benchmarks.classroom import builder_with, end_lesson, wait_for
from benchmarks.faults.parts import Part
from benchmarks.faults.witness import Line, said_late, said_twice
from edge.activities.cafe.activity import CafeActivity
from edge.audio.signal import Samples
from edge.events import Button, ButtonPressed, KeyPressed, Mode, ModeSet
from edge.runtime.lesson_status import LessonStatus
from edge.runtime.robot import LessonRequest, Robot
from edge.settings import Learner, Level, Plan, Strategy
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser

PLAN = Plan((Learner(),), Strategy.INTERVIEWER, Level.ABOVE, seed=1)
_WORDS = "Det är bra."
_LONG_WORDS = "Jag tycker att det är ganska bra."


class StandInRecogniser:
    """Always hears the same words, and can be held up in the middle of a recognition."""

    is_calibrated, continuation = False, 0.0

    def __init__(self) -> None:
        self.was_asked, self.may_answer = Event(), Event()
        self.may_answer.set()

    def begin(self, expected: Mapping[str, float] | None = None) -> "StandInRecogniser":
        return self

    def feed(self, samples: Samples) -> None:
        pass

    def mark_pause(self) -> None:
        pass

    def transcript(self) -> Transcript:
        self.was_asked.set()
        self.may_answer.wait()
        return Transcript.typed(_WORDS)


@dataclass(frozen=True)
class Outcome:
    recovery_s: float
    """From the restoring until the robot goes on. The rest of a line that it is saying is free."""
    lines: list[Line]
    twice: int
    late: int


class Room:
    def __init__(self, part: Part, robot: Robot, recogniser: StandInRecogniser) -> None:
        self.part, self._robot, self.recogniser = part, robot, recogniser
        self._lines = part.witness.lines

    @property
    def live(self) -> LessonStatus:
        view = self._robot.status.current
        if view.problem or not view.lesson:
            raise RuntimeError(f"The lesson has ended: {view.problem}")
        return view.lesson

    def begin(self) -> None:
        greeting = len(self._lines)
        self._robot.start(LessonRequest(PLAN, simulated=True))
        wait_for(lambda: self._lines[greeting:], "The greeting")
        wait_for(lambda: not self._robot.status.current.starting, "The lesson to show")

    def robot_speaks(self, down_s: float) -> Outcome:
        line = self._lines[-1]
        time.sleep(max(0.0, line.began_s + 0.4 * line.length_s - time.monotonic()))
        return self._survive(down_s, has_gone_on=lambda: not self.live.robot_is_speaking)

    def waits_for_answer(self, down_s: float) -> Outcome:
        self.settle(Mode.AUTONOMOUS)
        return self._survive(down_s, afterwards=lambda: self.part.say(_speech(_WORDS)))

    def learner_speaks(self, down_s: float) -> Outcome:
        self.settle(Mode.AUTONOMOUS)
        self.part.say(_speech(_LONG_WORDS))
        wait_for(lambda: self.live.talking, "The learner to be heard")
        return self._survive(down_s)

    def recognises(self, down_s: float) -> Outcome:
        self.settle(Mode.AUTONOMOUS)
        self.hold_recognition()
        return self._survive(down_s, meanwhile=self.recogniser.may_answer.set)

    def wizard_chooses(self, down_s: float) -> Outcome:
        self.settle(Mode.WIZARD)
        talked_s = self.live.talk_s[1]
        self.part.say(_speech(_WORDS))
        wait_for(lambda: self.live.talk_s[1] > talked_s and not self.live.talking, "The turn")
        key = KeyPressed(0, self.live.keys[0].id)
        return self._survive(down_s, meanwhile=lambda: self.part.press(key))

    def proposes(self, down_s: float) -> Outcome:
        self.settle(Mode.ASSISTED)
        self.part.say(_speech(_WORDS))
        wait_for(lambda: self.live.suggestion, "A proposal")
        return self._survive(down_s)

    def is_paused(self, down_s: float) -> Outcome:
        self.settle(Mode.AUTONOMOUS)
        self.part.press(ButtonPressed(0, Button.PAUSE))
        wait_for(lambda: self.live.paused, "The pause")
        outcome = self._survive(
            down_s, afterwards=lambda: self.part.press(ButtonPressed(0, Button.RESUME))
        )
        # After any pause, the robot asks its question once more.
        return replace(outcome, twice=said_twice(outcome.lines[1:]))

    def says_goodbye(self, down_s: float) -> Outcome:
        self.settle(Mode.AUTONOMOUS)
        goodbye = len(self._lines)
        self.part.press(ButtonPressed(0, Button.STOP))
        wait_for(lambda: self._lines[goodbye:], "The goodbye")
        return self._survive(down_s, has_gone_on=lambda: self.live.finished)

    def settle(self, mode: Mode) -> None:
        self.part.press(ModeSet(0, mode))
        wait_for(lambda: self.live.mode is mode, "The mode to be set")
        self._await_silence()

    def hold_recognition(self) -> None:
        self.recogniser.may_answer.clear()
        self.recogniser.was_asked.clear()
        self.part.say(_speech(_WORDS))
        wait_for(self.recogniser.was_asked.is_set, "Recognition to begin")

    def _await_silence(self) -> None:
        wait_for(lambda: self._lines[-1].ended_s < time.monotonic(), "The line to end")
        wait_for(lambda: self.live.finished or not self.live.robot_is_speaking, "The turn to end")

    def _survive(
        self,
        down_s: float,
        meanwhile: Callable[[], None] = lambda: None,
        afterwards: Callable[[], None] = lambda: None,
        has_gone_on: Callable[[], bool] = lambda: False,
    ) -> Outcome:
        """The robot has also gone on when it has begun a new line."""
        part, last = self.part, len(self._lines) - 1
        part.kill()
        meanwhile()
        time.sleep(0 if part.restores_itself else down_s)
        restored_s = time.monotonic()
        part.restore()
        stale = part.link.head
        wait_for(
            lambda: (head := part.link.head) and head is not stale and not head.trouble,
            "A fresh heartbeat",
        )
        wait_for(part.is_back, f"{part.name} to be back")
        afterwards()
        wait_for(lambda: self._lines[last + 1 :] or has_gone_on(), "The lesson to go on")
        recovery_s = time.monotonic() - max(restored_s, self._lines[last].ended_s)
        self._await_silence()
        lines = self._lines[last:]
        return Outcome(recovery_s, lines, said_twice(lines), said_late(lines[1:]))


STATES: Mapping[str, Callable[[Room, float], Outcome]] = {
    "Robot speaks": Room.robot_speaks,
    "Waits for an answer": Room.waits_for_answer,
    "Learner speaks": Room.learner_speaks,
    "Recognises": Room.recognises,
    "Wizard chooses": Room.wizard_chooses,
    "Proposes": Room.proposes,
    "Paused": Room.is_paused,
    "Says goodbye": Room.says_goodbye,
}
"""In an order that one lesson can go through."""


@contextmanager
def open_room(
    kind: type[Part], activity: CafeActivity, voice: Synthesiser, folder: Path
) -> Iterator[Room]:
    """`activity` is for `PLAN`."""
    with ExitStack() as stack:
        part, recogniser, over = kind(stack, folder), StandInRecogniser(), Event()

        robot = builder_with(recogniser).robot(part.source, part.link)
        robot = replace(
            robot,
            speech=robot.speech._replace(synthesiser=voice),
            open_activity=lambda *_: activity,
        )
        thread = Thread(target=robot.serve, args=[over.is_set], daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(end_lesson, robot)
        stack.callback(over.set)
        stack.callback(recogniser.may_answer.set)
        part.enter(robot)
        yield Room(part, robot, recogniser)


@cache
def _speech(words: str) -> Samples:
    return Espeak("sv+m3").render(words)
