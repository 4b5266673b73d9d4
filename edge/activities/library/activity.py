"""The library role-play with its search and its learned decisions."""

from collections.abc import Mapping
from typing import TypeAlias

from edge.activities.cafe.activity import CafeActivity
from edge.activities.library.dialogue.desk import Library
from edge.activities.library.dialogue.lines import LibraryLine
from edge.activities.library.dialogue.policy import LibraryPolicy
from edge.activities.library.nlu import LibraryNlu
from edge.activities.library.roleplay import RolePlay, Say
from edge.decisions import Situation
from edge.dialogue.manager import DialogueManager
from edge.lesson.schema import Vocabulary
from edge.records.record import ActivityKind
from edge.runtime.textbook import Textbook
from edge.search.index import Index
from edge.selection import selector_store
from edge.selection.fused import Reason
from edge.selection.repair import Regressions
from edge.selection.selector_store import SelectorStore
from edge.settings import Plan
from edge.workspace import Workspace


class LibraryActivity:
    activity = ActivityKind.LIBRARY

    def __init__(self, role_play: RolePlay, plan: Plan) -> None:
        self._play, self.plan = role_play.play, plan
        index, bundle = (
            Index(role_play.catalogue),
            SelectorStore(Workspace.from_environment()).in_use(),
        )
        index.warm_up()
        learned = bundle.manifest.regressions if bundle else {}
        self._library = Library(role_play.catalogue, index.search, Regressions.shipped(learned))
        self.reader = LibraryNlu(self._play, index.search)
        self.title, self.vocabulary = self._play.title, Vocabulary()
        self.murmur = LibraryLine(Say.MURMUR).phrase(self._play, easy=False)
        self.versions = {
            "repair": selector_store.version_of(bundle) if learned else "shipped-simulated"
        }

    def converse(
        self, plan: Plan | None = None, met: Mapping[str, int] | None = None
    ) -> DialogueManager:
        plan = plan or self.plan
        return DialogueManager(LibraryPolicy(self._play, self._library, plan), plan)

    def textbook(self) -> Textbook:
        return Textbook.of_play(self._play, self.plan.level)

    def why(self, situation: Situation, line_id: str) -> list[Reason]:
        """The librarian's rules weigh no evidence."""
        return []


AnyActivity: TypeAlias = CafeActivity | LibraryActivity
