"""Two synthetic learners, who listen to the robot and answer aloud into their microphones."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle

import numpy as np
import yaml
from pydantic import BaseModel

from edge import DATA_DIR
from edge.actions import RobotTurn, StopSpeaking, TurnKind
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples
from edge.audio.sources import AudioFrame, Clock, frame_times
from edge.events import RobotFinished
from edge.lesson.lesson import Lesson
from edge.runtime.session_events import SessionEvent, Spoken
from edge.settings import Consent, Learner, Plan, Strategy
from edge.tts.espeak import Espeak

_REACTION_S = 0.5
_PACE = 0.9
_ROOM_TONE = 3e-4


class _Script(BaseModel):
    names: tuple[str, str]
    voices: tuple[str, str]
    topics: tuple[str, ...]
    requests: dict[int, str]
    """By the number of the learners' turn."""
    answers: dict[str, str]
    """By the id of the robot's line."""
    otherwise: dict[str, tuple[str, ...]]
    """By what the line asks for."""
    goodbye: str


SCRIPT = _Script.model_validate(yaml.load((DATA_DIR / "demo.yaml").read_bytes(), yaml.CBaseLoader))


def demo_plan(strategy: Strategy, seed: int) -> Plan:
    consent = Consent(transcripts=True, audio=True)
    learners = tuple(
        Learner({"name": name}, f"demo-{seat}", consent=consent)
        for seat, name in enumerate(SCRIPT.names, 1)
    )
    return Plan(learners, strategy, topic_ids=SCRIPT.topics, seed=seed)


@dataclass
class _Sound:
    start: int
    samples: Samples
    seat: int | None
    """None for the robot."""

    @property
    def end(self) -> int:
        return self.start + len(self.samples)


class SyntheticLearners:
    """The demo's audio source: espeak-ng speaks a scripted answer to each of the robot's lines."""

    channels = 2
    hears_robot = False

    def __init__(self, lesson: Lesson, turns: int, announce: Callable[[int, str], None]) -> None:
        """They say goodbye in turn number `turns`. `announce` is told what a seat really says."""
        self._lesson, self._turns, self._announce = lesson, turns, announce
        self._otherwise = {asks: cycle(texts) for asks, texts in SCRIPT.otherwise.items()}
        self._sounds: list[_Sound] = []
        self._unfinished: deque[_Sound] = deque()
        """The learners' sounds that are still to be heard. Only `frames` removes any."""
        self._turn_number = 0
        self.said: list[tuple[float, str]] = []
        """Each answer, and when it began."""
        self._last: RobotTurn | None = None

    def observe(self, event: SessionEvent) -> None:
        match event:
            case Spoken(turn=turn):
                self._last = turn
                self._add(turn.at_s, event.samples, seat=None)
            case StopSpeaking():
                line = next(sound for sound in reversed(self._sounds) if sound.seat is None)
                line.samples = line.samples[: round(event.at_s * RATE_HZ) - line.start]
            case RobotFinished() if self._last and (text := self._reply(self._last)):
                seat = self._last.addressee or self._turn_number % 2 + 1
                self._announce(seat, text)
                self.said.append((event.at_s + _REACTION_S, text))
                speech = Espeak(SCRIPT.voices[seat - 1]).render(text, _PACE)
                self._add(event.at_s + _REACTION_S, speech * np.float32(0.5), seat)

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        rng = np.random.default_rng(0)
        for number, end_s in enumerate(frame_times(clock)):
            room = _ROOM_TONE * rng.standard_normal((self.channels, FRAME_SAMPLES), np.float32)
            start = number * FRAME_SAMPLES
            while self._unfinished and self._unfinished[0].end <= start:
                self._unfinished.popleft()
            yield AudioFrame(end_s, _mixed(room, start, self._unfinished.copy()))

    def recording(self) -> Samples:
        """Seat 1 to the left, seat 2 to the right, and the robot between them."""
        length = max((sound.end for sound in self._sounds), default=0)
        return _mixed(np.zeros((self.channels, length), np.float32), 0, self._sounds)

    def _reply(self, turn: RobotTurn) -> str | None:
        line = self._lesson.lines.get(turn.id)
        asks = line.asks if line else None
        if turn.kind is TurnKind.CLOSING or not (asks or turn.kind is TurnKind.CLARIFY):
            return None
        self._turn_number += 1
        if self._turn_number >= self._turns:
            return SCRIPT.goodbye
        planned = SCRIPT.requests.get(self._turn_number) or SCRIPT.answers.get(turn.id)
        return planned or next(self._otherwise[asks or "open"])

    def _add(self, at_s: float, samples: Samples, seat: int | None) -> None:
        self._sounds.append(sound := _Sound(round(at_s * RATE_HZ), samples, seat))
        if seat:
            self._unfinished.append(sound)


def _mixed(room: Samples, start: int, sounds: Iterable[_Sound]) -> Samples:
    """Adds the sounds to `room`, whose first sample is number `start`."""
    for sound in sounds:
        first, end = max(start, sound.start), min(start + room.shape[1], sound.end)
        if first < end:
            rows = slice(None) if sound.seat is None else slice(sound.seat - 1, sound.seat)
            part = sound.samples[first - sound.start : end - sound.start]
            room[rows, first - start : end - start] += part if sound.seat else part / 2
    return room
