"""Naming an export, so that two of them can be told apart."""

from edge.records.archive import Archive


def export_name(archive: Archive, lesson_id: str | None, suffix: str) -> str:
    """By one lesson's start and id, or by the time of an export of all. Check it first."""
    damaged = archive.condition().damaged
    when = archive.header(lesson_id).started if lesson_id else archive.now()
    parts = ["prata", f"{when.astimezone():%Y-%m-%d-%H%M}", lesson_id or "all"]
    parts += ["elan"] if suffix == "zip" else []
    parts += ["incomplete"] if (lesson_id in damaged if lesson_id else damaged) else []
    return f"{'-'.join(parts)}.{suffix}"
