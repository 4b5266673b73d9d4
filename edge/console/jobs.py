"""The work that grows with the records, for `background` to run. Each imports what it needs."""

from dataclasses import asdict
from typing import IO

from edge.lesson.lesson import Lesson
from edge.records.archive import open_archive
from edge.workspace import Workspace


def export(workspace: Workspace, lesson_id: str | None, suffix: str, file: IO[bytes]) -> None:
    from edge.records.export import write_export

    archive = open_archive(workspace)
    records = [archive.lesson(lesson_id)] if lesson_id else archive.lessons()
    write_export(archive, records, suffix, file)


def train(workspace: Workspace, lesson: Lesson) -> dict[str, object]:
    from edge.training.logs import LogReader
    from edge.training.retrain import retrain

    return asdict(retrain(LogReader(workspace, lesson)))


def settle_choices(workspace: Workspace, lesson_id: str, lesson: Lesson) -> None:
    from edge.study import rating

    rating.settle_choices(workspace, lesson_id, lesson)
