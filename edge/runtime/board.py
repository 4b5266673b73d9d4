"""All that the console shows. It is always whole, so a page can join or reload at any time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any

from edge.dialogue.part import Key
from edge.errors import PrataError
from edge.events import LearnerTurn, Mode, RobotTurn
from edge.settings import Plan


@dataclass(frozen=True)
class Health:
    microphones: tuple[bool, ...] = ()
    """Whether each device is sending sound. There are none when a recording is played."""
    overflows: int = 0
    head: str | None = None
    """The driver of the head that is in reach."""
    head_is_mute: bool = False
    """It is in reach, but cannot speak just now."""


@dataclass(frozen=True)
class Suggestion:
    id: str
    """That of a key, unless the robot is answering a request."""
    text: str
    due_s: float
    """When it will be said, on the lesson's clock."""
    reason: str | None = None
    """The strongest `Evidence` for it."""


@dataclass(frozen=True)
class Live:
    """A lesson. It holds names and words that no consent covers, and so must stay in memory."""

    id: str
    """That of its record."""
    plan: Plan
    mode: Mode
    finished: bool = False
    paused: bool = False
    slow: bool = False
    at_s: float = 0.0
    remaining_s: float = 0.0
    talk_s: Mapping[int, float] = field(default_factory=dict)
    talking: frozenset[int] = frozenset()
    robot_is_speaking: bool = False
    turns: tuple[LearnerTurn | RobotTurn, ...] = ()
    """The latest ones, the oldest first."""
    spoken_ids: tuple[str, ...] = ()
    """Of every phrase so far. An explained word's is "glossary.WORD"."""
    keys: tuple[Key, ...] = ()
    queued_id: str | None = None
    """A key that was pressed while the robot was speaking, and comes next."""
    suggestion: Suggestion | None = None
    unrecorded: PrataError | None = None
    """Why the record cannot be written just now."""


@dataclass(frozen=True)
class View:
    levels_db: tuple[float, ...] = ()
    """Each channel's recent peak, from -90 to 0 dB of full scale."""
    health: Health = Health()
    starting: bool = False
    lesson: Live | None = None
    """The one that is going on, or else the last."""
    problem: PrataError | None = None
    """Why the last lesson could not start or go on."""

    @property
    def is_busy(self) -> bool:
        return self.starting or (self.lesson is not None and not self.lesson.finished)


class Board:
    """The classroom changes the view and the pages watch it, so no page can hold a lesson up."""

    def __init__(self) -> None:
        self.view = View()
        self._lock = Lock()
        self._watchers: list[Callable[[], object]] = []

    def change(self, **fields: Any) -> None:
        with self._lock:
            self.view = replace(self.view, **fields)
            for wake in self._watchers:
                wake()

    @contextmanager
    def watched(self, wake: Callable[[], object]) -> Iterator[None]:
        """`wake` is called about ten times a second from the audio loop, and must not block."""
        with self._lock:
            self._watchers.append(wake)
        try:
            yield
        finally:
            with self._lock:
                self._watchers.remove(wake)
