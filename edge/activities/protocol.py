"""What a lesson needs of an activity, and what the commands need of an activity's files."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeAlias

from edge.actions import Phrase
from edge.decisions import Situation
from edge.dialogue.manager import DialogueManager
from edge.dialogue.policy import Policy
from edge.handout.lesson_text import LessonText
from edge.lesson.check import Finding
from edge.lesson.schema import Vocabulary
from edge.nlu.protocol import Nlu
from edge.records.record import LineText
from edge.settings import Level, Plan

if TYPE_CHECKING:  # these load onnxruntime and Numba, which checking a lesson does without
    from edge.activities.resources import Resources
    from edge.selection.fused import Reason


class Activity(ABC):
    """What the robot and the learners do in a lesson, such as a café or a visit to the library.

    A subclass needs `name`, `title` and `policy`; all else has a default. It holds nothing of any
    one conversation, so several lessons may use it at once, from several threads.
    """

    name: str
    """Stored in each record, so it must never change."""
    title: str
    """In Swedish, for the teacher and the learners."""
    lines: Mapping[str, str] = {}
    """What the robot may say, by id, for the default `text`. A `{slot}` is filled in later."""
    vocabulary = Vocabulary()
    """Names of countries and the like, which the recogniser should listen for."""
    murmur = Phrase("mm", "Mm.")
    """Said while a line is not yet ready as sound."""
    versions: Mapping[str, str] = {}
    """Of its models, by role, for the records."""
    plan: Plan

    def __init__(self, plan: Plan, resources: Resources) -> None:
        self.plan = plan

    @cached_property
    def nlu(self) -> Nlu:
        """Understands a learner's turn, on the input pipeline's thread."""
        from edge.nlu.general import GeneralNlu

        return GeneralNlu()

    @abstractmethod
    def policy(self, plan: Plan, met: Mapping[str, int]) -> Policy:
        """A new one for each lesson.

        `plan` may differ from the activity's own in its learners, level, length and seed. `met`
        counts how often these learners have heard each line in earlier lessons.
        """

    def converse(
        self, plan: Plan | None = None, met: Mapping[str, int] | None = None
    ) -> DialogueManager:
        plan = plan or self.plan
        return DialogueManager(self.policy(plan, met or {}), plan)

    def text(self, level: Level) -> LessonText:
        """The wording that the record keeps, and that the handout is made from."""
        return LessonText(
            {name: LineText(text, self.title, "?" in text) for name, text in self.lines.items()}
        )

    def warning(self) -> str | None:
        """What the teacher should know before a lesson with this plan."""
        return None

    def why(self, situation: Situation, line_id: str) -> list[Reason]:
        """What spoke for a line that the selector chose, the strongest first."""
        return []


ActivityFactory: TypeAlias = Callable[[Plan, "Resources"], Activity]
"""What `--lesson package.module:factory` names. A subclass of `Activity` is one."""


class CheckReport(NamedTuple):
    findings: Sequence[Finding]
    size: str
    """Such as "Lines: 41."."""


@dataclass(frozen=True)
class ActivityLoader(ABC):
    """One lesson's files, for an activity whose lessons a teacher can write and an update bring."""

    path: Path
    own_topics: Sequence[Path] = ()
    catalogue: Path | None = None

    activity: ClassVar[str]
    """The `name` of the activity that it loads."""
    shipped: ClassVar[Path]
    """The lesson that comes with Prata."""
    title: ClassVar[str]
    marker: ClassVar[str] = ""
    """A folder that holds this file is the activity's."""
    reads_catalogue: ClassVar[bool] = False

    @staticmethod
    @abstractmethod
    def files_read(names: Collection[PurePath]) -> list[PurePath]:
        """Of these names, which are relative to a lesson's folder, those that loading it reads."""

    @abstractmethod
    def load(self, plan: Plan, resources: Resources) -> Activity: ...

    @abstractmethod
    def check(self) -> CheckReport:
        """It needs no model. A lesson that cannot be read at all is refused by file and line."""

    @abstractmethod
    def text(self, level: Level) -> LessonText:
        """As `Activity.text`, but it needs no model."""
