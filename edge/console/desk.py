"""What the pages work with: the classroom, and what the console itself holds in memory."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from edge.activities.library.roleplay import RolePlay, load_role_play
from edge.console.form import FormDraft
from edge.console.seating import Seating
from edge.dialogue.notice import notice
from edge.errors import PrataError
from edge.lesson.lesson import Lesson, own_topic_files
from edge.runtime.classroom import Classroom
from edge.settings import Plan
from edge.workspace import Workspace


@dataclass(frozen=True)
class TrainingJob:
    """The last press of the button."""

    running: bool = False
    outcome: Mapping[str, object] | None = None
    problem: PrataError | None = None


@dataclass
class Desk:
    room: Classroom
    open_lesson: Callable[[], Lesson]
    """The one that a booking gets unless it names another."""
    defaults: Plan = field(default_factory=Plan)
    takes_bookings: bool = True
    """False if the process ends with the lesson that it was started for."""
    other_lessons: Mapping[str, str] = field(default_factory=dict)
    """The title of each name that a booking may give."""
    default_lesson: str = ""
    """One of those, if the form is to open on it."""
    face_port: int | None = None
    """Where a face on this machine serves its scene."""
    open_role_play: Callable[[], RolePlay] = load_role_play
    training: TrainingJob = TrainingJob()
    exports: int = 0
    """Under way."""
    settling: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the methods are replayed for a rating sheet, so one process does it at a time."""
    drafts: dict[str, bytes] = field(default_factory=dict)
    """Half-written topics."""
    _opened: tuple[object, Lesson] | None = None

    def __post_init__(self) -> None:
        first = FormDraft.of(self.defaults, self.default_lesson)
        self.seating = Seating(self.room, first, self._is_sensitive)
        self.defaults = replace(self.defaults, learners=Plan.learners)

    @property
    def notice(self) -> str:
        """What the robot keeps, in easy Swedish, with a line for each point."""
        return "\n".join(phrase.text for phrase in notice(self.defaults.keep_days))

    def lesson(self) -> Lesson:
        """Read again only after an edit, since reading takes time from a lesson under way."""
        edits = [
            (file, file.stat().st_mtime_ns)
            for file in own_topic_files(Workspace.from_environment())
        ]
        if not self._opened or self._opened[0] != edits:
            self._opened = edits, self.open_lesson()
        return self._opened[1]

    def _is_sensitive(self, topic_id: str) -> bool:
        try:
            return self.lesson().topics[topic_id].sensitive is not None
        except (KeyError, OSError, PrataError):
            return True
