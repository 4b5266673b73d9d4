"""Forgetting a learner: their records, and every model that has learned from them."""

from dataclasses import dataclass

from edge.records.archive import open_archive
from edge.selection.selector_store import SelectorStore
from edge.workspace import Workspace


@dataclass(frozen=True)
class Erased:
    lessons: int
    lines_met: int
    model_versions: tuple[str, ...]
    """Deleted, and to be trained again from the records that remain."""


def erase(workspace: Workspace, code: str) -> Erased:
    archive = open_archive(workspace)
    # The models go first: once the records have, nothing tells which models they were.
    lesson_ids = archive.lessons_of(code)
    try:
        versions = SelectorStore(workspace).erase(lesson_ids)
    finally:
        lines_met = archive.erase(code)
    return Erased(len(lesson_ids), lines_met, tuple(versions))
