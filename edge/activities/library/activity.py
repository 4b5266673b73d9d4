"""The library role-play, with its search and its learned decisions."""

from collections.abc import Mapping

from edge.activities.library.dialogue.desk import Library
from edge.activities.library.dialogue.lines import LibraryLine
from edge.activities.library.dialogue.policy import LibraryPolicy
from edge.activities.library.loader import LibraryLoader, library_text
from edge.activities.library.nlu import LibraryNlu
from edge.activities.library.roleplay import RolePlay, Say
from edge.activities.protocol import Activity
from edge.activities.resources import Resources
from edge.handout.lesson_text import LessonText
from edge.search.index import Index
from edge.selection.repair import RepairModel
from edge.selection.selector_store import version_of
from edge.settings import Level, Plan


class LibraryActivity(Activity):
    """The robot is a librarian, and each learner in turn borrows books from the catalogue."""

    name = LibraryLoader.activity

    def __init__(self, role_play: RolePlay, plan: Plan, resources: Resources) -> None:
        super().__init__(plan, resources)
        self._play, self.title = role_play.play, role_play.play.title
        index, bundle = Index(role_play.catalogue), resources.bundle
        index.warm_up()
        learned = bundle.manifest.regressions if bundle else {}
        self._library = Library(role_play.catalogue, index.search, RepairModel.shipped(learned))
        self.nlu = LibraryNlu(self._play, index.search)
        self.murmur = LibraryLine(Say.MURMUR).phrase(self._play, easy=False)
        self.versions = {"repair": version_of(bundle) if learned else "shipped-simulated"}

    def policy(self, plan: Plan, met: Mapping[str, int]) -> LibraryPolicy:
        return LibraryPolicy.start(self._play, self._library, plan)

    def text(self, level: Level) -> LessonText:
        return library_text(self._play, level)
