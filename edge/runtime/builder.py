"""Where the application is put together, for the commands, the API and the benchmarks alike."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from edge.activities.protocol import Activity, ActivityFactory
from edge.activities.registry import ActivityRegistry
from edge.records.archive import Archive, open_archive
from edge.runtime import memory
from edge.runtime.chat import Chat
from edge.runtime.models import Models
from edge.selection.method import Method
from edge.selection.selectors import SelectorFactory, WizardChoice, find_method
from edge.settings import Plan
from edge.workspace import Workspace

if TYPE_CHECKING:  # a chat in text loads nothing for sound or MQTT
    from edge.audio.sources import AudioSource
    from edge.runtime.robot import Robot
    from edge.runtime.session_events import SessionEvent
    from firmware_bridge.link import Link

log = logging.getLogger(__name__)


class RobotBuilder:
    """Makes a `Robot` or a `Chat` of a workspace, the shared models and a user's choices."""

    def __init__(
        self,
        workspace: Workspace,
        models: Models,
        lesson: str | Path | ActivityFactory | None = None,
        catalogue: Path | None = None,
        method: str | SelectorFactory = Method.FUSED,
    ) -> None:
        """It loads no model, and refuses a lesson or a method that cannot be found."""
        self.workspace, self.models = workspace, models
        found = find_method(method, self._wizard_choices)
        self.activities = ActivityRegistry(
            workspace, lesson, catalogue, method=found, models=models.nlu
        )

    def activity(self, plan: Plan, lesson_id: str | None = None) -> Activity:
        activity = self.activities.open(plan, lesson_id)
        if warning := activity.warning():
            log.warning("%s", warning)
        return activity

    @contextmanager
    def chat(self, plan: Plan) -> Iterator[Chat]:
        """It stores only which lines were said to the learners who have a code."""
        activity, archive = self.activity(plan), Archive(self.workspace)
        codes = [learner.code for learner in plan.learners if learner.code]
        manager = activity.converse(met=archive.lines_met(codes))
        try:
            yield Chat(manager, activity.nlu)
        finally:
            archive.remember(codes, manager.said_ids, plan.keep_days)

    def start_up(self, plan: Plan, waits: bool) -> tuple[Activity | None, int]:
        """Load all that a device needs, and roll back an update that fails to load.

        Returns the plan's activity and the update's version. A robot that `waits` for teachers
        gets no activity, since each lesson has its own, with the latest topics and selector.
        """
        from edge.updates.store import UpdateStore
        from edge.updates.switching import start

        def open_activity() -> Activity | None:
            if not waits:
                return self.activity(plan)
            self.activities.rehearse(plan)
            return None

        updates = UpdateStore(self.workspace)
        with memory.loading_for_good():
            return start(
                updates,
                lambda: (self.models.load_speech(open_activity)[0], updates.version_in_use()),
            )

    def robot(
        self,
        source: AudioSource,
        link: Link,
        observe: Callable[[SessionEvent], None] = lambda _: None,
        pulse: Callable[[], None] = lambda: None,
    ) -> Robot:
        from edge.runtime.robot import Robot

        return Robot(
            self.workspace, self.models.speech, source, link, self.activity, observe, pulse
        )

    def _wizard_choices(self) -> Sequence[WizardChoice]:
        from edge.training.logs import LogReader

        log = LogReader(self.workspace).of_archive(open_archive(self.workspace))
        return log.of_people().examples
