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
    exports: Sequence[Path]
    """Empty means this device's records."""
    simulated: bool

    @classmethod
    def of(cls, exports: Sequence[Path] | None, simulated: bool = False) -> "StudyCorpus":
        """Where no lesson is real, the simulated ones are taken."""
        exports = exports or []
        headers = (
            (each.header for each in _exported(exports))
            if exports
            else open_archive(Workspace.from_environment()).headers()
        )
        kinds = set()
        for header in headers:
            kinds.add(header.simulated)
            if not header.simulated:
                break
        return cls(exports, simulated or kinds == {True})

    def records(
        self, ids_in: Callable[[Archive], Iterable[str]] = lambda archive: archive.ids()[::-1]
    ) -> Iterator[LessonRecord]:
        """Of both kinds. Of a device's own, those that `ids_in` names: all, the newest first."""
        if self.exports:
            return _exported(self.exports)
        archive = open_archive(Workspace.from_environment())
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
