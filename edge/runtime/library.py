"""The library role-play with its search and its learned decisions, as `Mind` is the café."""

from collections.abc import Mapping
from typing import TypeAlias

from edge.decisions import Situation
from edge.dialogue.conversation import Conversation
from edge.dialogue.library.desk import Library
from edge.dialogue.library.librarian import Librarian
from edge.dialogue.library.lines import Said
from edge.language.borrowing import BorrowerReader
from edge.language.search.index import Index
from edge.lesson.roleplay import RolePlay, Say
from edge.lesson.schema import Vocabulary
from edge.records.record import Activity
from edge.runtime.mind import Mind
from edge.runtime.textbook import Textbook
from edge.selection import shelf
from edge.selection.fused import Reason
from edge.selection.repair import Regressions
from edge.settings import Plan


class LibraryMind:
    activity = Activity.LIBRARY

    def __init__(self, role_play: RolePlay, plan: Plan) -> None:
        self._play, self.plan = role_play.play, plan
        index, bundle = Index(role_play.catalogue), shelf.in_use()
        index.warm_up()
        learned = bundle.manifest.regressions if bundle else {}
        self._library = Library(role_play.catalogue, index.search, Regressions.shipped(learned))
        self.reader = BorrowerReader(self._play, index.search)
        self.title, self.vocabulary = self._play.title, Vocabulary()
        self.murmur = Said(Say.MURMUR).phrase(self._play, easy=False)
        self.versions = {"repair": shelf.version_of(bundle) if learned else "shipped-simulated"}

    def converse(
        self, plan: Plan | None = None, met: Mapping[str, int] | None = None
    ) -> Conversation:
        plan = plan or self.plan
        return Conversation(Librarian(self._play, self._library, plan), plan)

    def textbook(self) -> Textbook:
        return Textbook.of_play(self._play, self.plan.level)

    def why(self, situation: Situation, line_id: str) -> list[Reason]:
        """The librarian's rules weigh no evidence."""
        return []


AnyMind: TypeAlias = Mind | LibraryMind
