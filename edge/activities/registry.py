"""Finding the activity that a lesson's name, path or `package.module:factory` stands for."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path, PurePath
from threading import Lock
from typing import TYPE_CHECKING

from edge import plugins
from edge.activities.cafe.loader import CafeLoader
from edge.activities.library.loader import LibraryLoader
from edge.activities.protocol import Activity, ActivityFactory, ActivityLoader, CheckReport
from edge.dialogue.policy import Policy
from edge.handout.lesson_text import LessonText
from edge.lesson.check import passed_over
from edge.lesson.folder import names_in
from edge.lesson.lesson import Lesson, own_topic_files
from edge.records.record import Header
from edge.selection.method import Method
from edge.settings import Plan
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.activities.resources import NluModels, Resources
    from edge.selection.selectors import AnyMethod

CAFE_ID = ""
LOADERS: dict[str, type[ActivityLoader]] = {
    CAFE_ID: CafeLoader,
    LibraryLoader.shipped.name: LibraryLoader,
}
"""The built-in activities, by the id of the lesson that each comes with. Add a new one here."""


class ActivityRegistry:
    """The lessons that a robot offers, and the models that they share. Any thread may use it.

    It offers one lesson of each built-in activity. A `lesson` that is given as a name or a path
    takes the place of its activity's, and one that is given as a factory is added to them.
    """

    def __init__(
        self,
        workspace: Workspace,
        lesson: str | Path | ActivityFactory | None = None,
        catalogue: Path | None = None,
        method: AnyMethod = Method.FUSED,
        models: NluModels | None = None,
    ) -> None:
        """`models` are another registry's, if the two are to share them."""
        self.workspace, self._given, self._catalogue = workspace, lesson, catalogue
        self._method, self._models, self._lock = method, models, Lock()
        self._paths = {name: Path(name) for name in LOADERS if name}
        self._factories: dict[str, ActivityFactory] = {}
        self.titles = {name: LOADERS[name].title for name in self._paths}
        """By id, of the lessons other than the café."""
        self.given_id = CAFE_ID
        if callable(lesson) or (plugins.is_plugin(str(lesson)) and not Path(str(lesson)).exists()):
            factory = lesson if callable(lesson) else plugins.find(str(lesson))
            self.given_id = name = plugins.name_of(factory)
            self._factories[name], self.titles[name] = factory, getattr(factory, "title", name)
        elif lesson:
            self.given_id, _ = _resolve(workspace, Path(lesson))
            self._paths[self.given_id] = Path(lesson)
            if self.given_id == CAFE_ID:
                self.topics()  # a mistake shows before any device is opened, and the parse is kept

    @property
    def reads_catalogue(self) -> bool:
        return self.given_id in LOADERS and LOADERS[self.given_id].reads_catalogue

    def open(self, plan: Plan, lesson_id: str | None = None) -> Activity:
        """By default the lesson that was given. It gets today's files and trained selector."""
        name = self.given_id if lesson_id is None else lesson_id
        if factory := self._factories.get(name):
            activity = plugins.make(factory, Activity, plan, self._resources())
            plugins.make(activity.policy, Policy, plan, {})  # a mistake shows before the lesson
            return activity
        return self.loader(name).load(plan, self._resources())

    def rehearse(self, plan: Plan) -> None:
        """Load what a later lesson will need, to see that it can be, and to have it at hand."""
        if self._given:
            self.open(plan)
        else:  # a teacher's broken topic must not keep them from the console, where it is mended
            loader = replace(self.loader(CAFE_ID), own_topics=())
            loader.load(replace(plan, topic_ids=()), self._resources())

    def check(self) -> CheckReport:
        """Of the lesson that was given. A factory has no files, so it is only made to start."""
        if self._factories:
            activity = self.open(plan := Plan())
            with plugins.blaming(self.given_id):
                return CheckReport([], f"Lines: {len(activity.text(plan.level).lines)}.")
        loader = self.loader(self.given_id)
        findings, size = loader.check()
        names = names_in(loader.path, "*", "*/*")
        unread = sorted({*names} - {*loader.files_read(names)})
        return CheckReport([*passed_over(loader.path / name for name in unread), *findings], size)

    def text_today(self, header: Header) -> LessonText:
        """The nearest there is to a recorded lesson's wording, if the record has none."""
        name = next((n for n, each in LOADERS.items() if each.activity == header.activity), None)
        return LessonText() if name is None else self.loader(name).text(header.level)

    def topics(self) -> Lesson:
        """The café's, whichever lesson was given."""
        return open_lesson(self.workspace, self._paths.get(CAFE_ID))

    def loader(self, lesson_id: str) -> ActivityLoader:
        given = self._paths.get(lesson_id)
        name, path = _resolve(self.workspace, given)
        return LOADERS[name](path, _own_topics(self.workspace, given), self._catalogue)

    def _resources(self) -> Resources:
        from edge.activities.resources import NluModels, Resources  # loads onnxruntime and Numba
        from edge.selection.selector_store import SelectorStore

        SelectorStore(self.workspace).expire_if_possible()
        with self._lock:
            self._models = self._models or NluModels(self.workspace)
        return Resources.of(self.workspace, self._method, self._models)


def open_lesson(workspace: Workspace, given: Path | None = None) -> Lesson:
    """For what works on topics. By default the café as last updated, with the teacher's own."""
    return CafeLoader(_resolve(workspace, given)[1], _own_topics(workspace, given)).lesson()


def lesson_id_of(names: Collection[PurePath]) -> str:
    """The key in `LOADERS` for a folder that holds these files."""
    marked = (name for name, each in LOADERS.items() if name and PurePath(each.marker) in names)
    return next(marked, CAFE_ID)


def files_read(names: Collection[PurePath]) -> list[PurePath]:
    """Of these names in a lesson's folder, those that its activity reads."""
    return LOADERS[lesson_id_of(names)].files_read(names)


def _resolve(workspace: Workspace, given: Path | None) -> tuple[str, Path]:
    path = workspace.lesson_folder(given)
    if name := lesson_id_of(names_in(path, "*")):
        return name, path
    name = str(path).casefold()
    return (name, LOADERS[name].shipped) if name in LOADERS else (CAFE_ID, path)


def _own_topics(workspace: Workspace, given: Path | None) -> list[Path]:
    return [] if given else own_topic_files(workspace)
