"""The robot's state as the console shows it. A page gets all of it at each change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from threading import RLock
from typing import Any

from edge.errors import PrataError
from edge.runtime.lesson_status import LessonStatus


@dataclass(frozen=True)
class EquipmentHealth:
    microphones: tuple[bool, ...] = ()
    """Whether each device is sending sound. There are none when a recording is played."""
    overflows: int = 0
    head: str | None = None
    """The driver of the head that is in reach."""
    head_is_mute: bool = False
    """It is in reach, but cannot speak just now."""


@dataclass(frozen=True)
class RobotStatus:
    levels_db: tuple[float, ...] = ()
    """Each channel's recent peak, from -90 to 0 dB of full scale."""
    health: EquipmentHealth = EquipmentHealth()
    starting: bool = False
    lesson: LessonStatus | None = None
    """The one that is going on, or else the last, of which no words are left."""
    problem: PrataError | None = None
    """Why the last lesson could not start or go on."""

    @property
    def is_busy(self) -> bool:
        return self.starting or (self.lesson is not None and not self.lesson.finished)


class StatusStore:
    """Holds the current `RobotStatus`. Watchers are only woken, so no page can delay a lesson."""

    def __init__(self) -> None:
        self.current = RobotStatus()
        self._lock = RLock()
        self._watchers: list[Callable[[], object]] = []

    def change(self, **fields: Any) -> None:
        with self._lock:
            self.current = replace(self.current, **fields)
            for wake in self._watchers:
                wake()

    def replace_lesson(self, lesson_id: str, lesson: LessonStatus | None) -> None:
        """Unless another has begun meanwhile."""
        with self._lock:
            if self.current.lesson and self.current.lesson.id == lesson_id:
                self.change(lesson=lesson)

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
