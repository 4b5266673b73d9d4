"""The library's files: the librarian's lines and a catalogue. docs/library.md describes them."""

from collections.abc import Collection
from pathlib import PurePath
from typing import TYPE_CHECKING

from edge.activities.library.dialogue.lines import phrase_id
from edge.activities.library.roleplay import BOOKS, LIBRARY, Play, RolePlay, load_role_play
from edge.activities.protocol import Activity, ActivityLoader, CheckReport
from edge.handout.lesson_text import GlossaryIndex, LessonText, meanings_of
from edge.lesson.documents import read_document
from edge.lesson.folder import PLAY
from edge.records.record import LineText
from edge.settings import MANNERS, Level, Plan

if TYPE_CHECKING:
    from edge.activities.resources import Resources


class LibraryLoader(ActivityLoader):
    """Loads and checks a role-play at the library."""

    activity, shipped, title = "library", LIBRARY, "På biblioteket"
    marker, reads_catalogue = PLAY, True

    @staticmethod
    def files_read(names: Collection[PurePath]) -> list[PurePath]:
        return [name for name in map(PurePath, (PLAY, BOOKS)) if name in names]

    def role_play(self) -> RolePlay:
        return load_role_play(self.path, self.catalogue)

    def load(self, plan: Plan, resources: "Resources") -> Activity:
        from edge.activities.library.activity import LibraryActivity  # loads Numba

        return LibraryActivity(self.role_play(), plan, resources)

    def check(self) -> CheckReport:
        loaded = self.role_play()
        return CheckReport([], f"Lines: {len(loaded.play.lines)}. Books: {len(loaded.catalogue)}.")

    def text(self, level: Level) -> LessonText:
        return library_text(read_document(self.path / PLAY, Play).content, level)


def library_text(play: Play, level: Level) -> LessonText:
    easy = MANNERS[level].easy_wording
    lines = {
        phrase_id(name): LineText(line.template(easy), play.title, "?" in line.text)
        for name, line in play.lines.items()
    }
    return LessonText(lines, GlossaryIndex(meanings_of(play.glossary)))
