"""The learners and the parts round them: in real time, and with the clock let loose."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from math import inf
from threading import Event, Lock, Semaphore
from typing import ParamSpec, TypeVar
from zlib import crc32

from rich.console import Console

from benchmarks.classroom import HastyHead, Headsets
from edge.activities.cafe.activity import CafeActivity
from edge.asr.recogniser import Recogniser, RecognitionStream
from edge.audio.signal import Samples, silence
from edge.audio.sources import AudioFrame, Clock
from edge.heads import open_head
from edge.runtime.demo import SyntheticLearners
from edge.runtime.robot import Robot
from edge.runtime.session_events import SessionEvent
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.workspace import Workspace
from firmware_bridge.heads import Head
from firmware_bridge.messages import Speak
from firmware_bridge.speaker import OnStart

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

REAL_ONE_IN = 10
_FRAMES_AHEAD = 8
_LETTERS_PER_S = 13
_ENDLESS_TURNS = 10**6


class RealTime:
    """Headsets with a new pair at each lesson, and the real parts as they are."""

    channels, hears_robot = Headsets.channels, True
    stand_ins: Mapping[str, str] = {
        "Learners and microphones": "espeak-ng voices, with no echo for the canceller to take out",
        "Loudspeaker": "none: the terminal head waits out each line",
    }

    def __init__(self) -> None:
        self._learners: SyntheticLearners | None = None
        self._have_sat_down = False
        self.last_said = ""

    def open_head(self) -> Head:
        return open_head(Workspace.from_environment(), "terminal", Console(quiet=True), "none")

    def equip(self, robot: Robot) -> Robot:
        return robot

    def seat(self, activity: CafeActivity) -> None:
        self._learners = SyntheticLearners(activity.lesson, _ENDLESS_TURNS, self._note)
        self._have_sat_down = True

    def observe(self, event: SessionEvent) -> None:
        if self._learners:
            self._learners.observe(event)

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        """Silence between lessons."""
        is_lesson, self._have_sat_down = self._have_sat_down, False
        if self._learners and is_lesson:
            return self._talk(self._learners, clock)
        self._learners = None  # with all their sound
        return Headsets().frames(clock)

    def _talk(self, learners: SyntheticLearners, clock: Clock) -> Iterator[AudioFrame]:
        return learners.frames(clock)

    def _note(self, _seat: int, text: str) -> None:
        self.last_said = text


class Accelerated(RealTime):
    """Time passes as quickly as the main loop takes frames, and stands still while models work."""

    hears_robot = False
    stand_ins: Mapping[str, str] = {
        "Learners and microphones": "espeak-ng voices; the echo canceller is off",
        "Clock": "the lesson's follows the frames; broker, bridge and records keep the wall's",
        "Recogniser": f"real for 1 turn in {REAL_ONE_IN}; the others get the words that were said",
        "Synthesiser": f"espeak-ng for 1 phrase in {REAL_ONE_IN}; the others get silence as long",
        "Head": "waits out each line on the lesson's clock",
    }

    def __init__(self) -> None:
        super().__init__()
        self.now_s = 0.0
        self._standstill, self._taken = Lock(), Semaphore(0)

    def open_head(self) -> Head:
        return _Head(lambda: self.now_s)

    def equip(self, robot: Robot) -> Robot:
        heard = robot.speech.input
        speech = robot.speech._replace(
            input=replace(heard, recogniser=_Recogniser(heard.recogniser, self)),
            synthesiser=_Synthesiser(),
        )
        return replace(robot, speech=speech, monotonic=lambda: self.now_s)

    def seat(self, activity: CafeActivity) -> None:
        super().seat(activity)
        self._taken = Semaphore(_FRAMES_AHEAD)
        activity.nlu.understand = self.timeless(activity.nlu.understand)  # type: ignore[method-assign]

    def observe(self, event: SessionEvent) -> None:
        super().observe(event)
        if isinstance(event, AudioFrame):
            self._taken.release()

    def timeless(self, job: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
        def while_time_stands(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Returned:
            with self._standstill:
                return job(*args, **kwargs)

        return while_time_stands

    def _talk(self, learners: SyntheticLearners, clock: Clock) -> Iterator[AudioFrame]:
        began_s = self.now_s
        for frame in learners.frames(lambda: inf):
            self._taken.acquire(timeout=0.2)  # a lesson that has ended takes no more
            with self._standstill:
                self.now_s = began_s + frame.end_s
            yield frame


class _Head(HastyHead):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        started()
        end_s = self._clock() + line.duration_s
        while self._clock() < end_s and not stop.is_set():
            time.sleep(0.003)


class _Synthesiser(Espeak):
    def render(self, text: str, pace: float = 1.0) -> Samples:
        if crc32(text.encode()) % REAL_ONE_IN:
            return silence(len(text) / _LETTERS_PER_S / pace)
        return super().render(text, pace)


class _Recogniser:
    def __init__(self, real: Recogniser, pace: Accelerated) -> None:
        self._real, self._pace, self._turns = real, pace, count()
        self.is_calibrated = real.is_calibrated

    def begin(self, expected: Mapping[str, float] | None = None) -> RecognitionStream:
        if next(self._turns) % REAL_ONE_IN:
            return _Told(self._pace.last_said)
        real = self._real.begin(expected)
        real.transcript = self._pace.timeless(real.transcript)  # type: ignore[method-assign]
        return real


class _Told:
    continuation = None

    def __init__(self, text: str) -> None:
        self._text = text

    def feed(self, samples: Samples) -> None:
        pass

    def mark_pause(self) -> None:
        pass

    def transcript(self) -> Transcript:
        return Transcript.typed(self._text)
