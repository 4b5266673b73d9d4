"""Which lessons a study is made of. Real and simulated ones never share a figure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from edge.errors import PrataError
from edge.records.archive import Archive, open_archive
from edge.records.export import read_jsonl
from edge.records.record import LessonRecord
from edge.workspace import Workspace


@dataclass(frozen=True)
class StudyCorpus:
    """The lessons of one kind, real or simulated, in some exports or in a device's records."""

    workspace: Workspace
    exports: Sequence[Path]
    """Empty means the workspace's records."""
    simulated: bool

    @classmethod
    def of(
        cls, workspace: Workspace, exports: Sequence[Path] | None = None, simulated: bool = False
    ) -> "StudyCorpus":
        """Where no lesson is real, the simulated ones are taken."""
        exported = (record.header for record in _exported(exports or []))
        is_all_simulated = False
        for header in exported if exports else open_archive(workspace).headers():
            if not (is_all_simulated := header.simulated):
                break
        return cls(workspace, exports or [], simulated or is_all_simulated)

    def records(
        self, ids_in: Callable[[Archive], Iterable[str]] = lambda archive: archive.ids()[::-1]
    ) -> Iterator[LessonRecord]:
        """Both real and simulated ones. `ids_in` picks and orders the workspace's records."""
        if self.exports:
            return _exported(self.exports)
        archive = open_archive(self.workspace)
        return archive.lessons(ids_in(archive))


def _exported(paths: Sequence[Path]) -> Iterator[LessonRecord]:
    """A lesson that is in several files counts once, as the last of them has it."""
    seen = set()
    for path in reversed(paths):
        if not path.is_file():
            raise PrataError(f"There is no file {path}; make it with `prata records export`.")
        for record in read_jsonl(path):
            if record.header.id not in seen:
                seen.add(record.header.id)
                yield record
