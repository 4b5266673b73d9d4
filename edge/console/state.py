"""What the routes work with: the robot, and what the console itself holds in memory."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from edge.activities.registry import ActivityRegistry
from edge.console.learner_store import LearnerStore
from edge.console.pairing import Pairing
from edge.console.start_form import FormDraft
from edge.errors import PrataError
from edge.lesson.lesson import Lesson, own_topic_files
from edge.records.archive import Archive, open_archive
from edge.runtime.robot import Robot
from edge.runtime.status import RobotStatus
from edge.settings import Plan
from edge.swedish.notice import notice
from edge.workspace import Workspace


@dataclass(frozen=True)
class TrainingJob:
    """The latest training that was started from the console."""

    running: bool = False
    outcome: Mapping[str, object] | None = None
    problem: PrataError | None = None


@dataclass
class ConsoleState:
    """What every route is given: the robot, its activities and records, and the learners."""

    robot: Robot
    activities: ActivityRegistry
    defaults: Plan = field(default_factory=Plan)
    starts_lessons: bool = True
    """False if the process ends with the lesson that it was started for."""
    face_port: int | None = None
    """Where a face on this machine serves its scene."""
    training: TrainingJob = TrainingJob()
    exports: int = 0
    """How many are under way."""
    settling: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the methods are replayed for a rating sheet, so one process does it at a time."""
    drafts: dict[str, bytes] = field(default_factory=dict)
    """Half-written topics."""
    _opened: tuple[object, Lesson] | None = None

    def __post_init__(self) -> None:
        first = FormDraft.of(self.defaults, self.activities.given_id)
        self.learners = LearnerStore(self.workspace, self.robot, first, self._is_sensitive)
        self.pairing = Pairing(self.workspace)
        self.defaults = replace(self.defaults, learners=Plan.learners)

    @property
    def workspace(self) -> Workspace:
        return self.activities.workspace

    @property
    def status(self) -> RobotStatus:
        return self.robot.status.current

    @property
    def notice(self) -> str:
        """What the robot keeps, in easy Swedish, with a line for each point."""
        return "\n".join(phrase.text for phrase in notice(self.defaults.keep_days))

    def archive(self) -> Archive:
        return open_archive(self.workspace)

    def lesson(self) -> Lesson:
        """The café's topics. Read again only after an edit, to spare a lesson under way."""
        edits = [(file, file.stat().st_mtime_ns) for file in own_topic_files(self.workspace)]
        if not self._opened or self._opened[0] != edits:
            self._opened = edits, self.activities.topics()
        return self._opened[1]

    def _is_sensitive(self, topic_id: str) -> bool:
        try:
            return self.lesson().topics[topic_id].sensitive is not None
        except (KeyError, OSError, PrataError):
            return True
