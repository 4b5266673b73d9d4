"""Which files of a lesson's folder are read. A misnamed one is refused, with its right name."""

import re
from collections.abc import Collection
from pathlib import Path, PurePath

from edge.errors import PrataError
from edge.lesson.documents import MAX_FILE_BYTES

SHARED_FILES = "lesson.yaml", "persona.yaml", "glossary.yaml", "slots.yaml"
PLAY = "roleplay.yaml"
"""A folder that holds this is no lesson of topics."""
MAX_TOPICS, MAX_MEGABYTES = 1000, 20

_YAML = re.compile(r"(?!\.|~\$)(.+?)\.ya?ml(\.(ya?ml|txt|rtf|docx?|odt))*", re.IGNORECASE)
"""Editors add an ending of their own to a name, and Windows then hides it."""
_STATES = re.compile(rb"^states:", re.MULTILINE)
_TOPIC_FOLDERS = PurePath(), PurePath("topics")


def is_yaml(file: PurePath) -> bool:
    return bool(_YAML.fullmatch(file.name))


def files_read(names: Collection[PurePath]) -> list[PurePath]:
    """Of these names, which are relative to a lesson's folder, those that loading it reads."""
    return sorted(name for name in names if name.parent in _TOPIC_FOLDERS and is_yaml(name))


def topic_files(folder: Path) -> list[Path]:
    names = names_in(folder, "*", "topics/*")
    topics = [name for name in files_read(names) if str(name) not in SHARED_FILES]
    for name in names:
        if proper := _proper_name(folder / name, is_topic=name in topics):
            raise PrataError(f"{folder / name} is not read under that name; call it {proper}.")
    if not 0 < len(topics) <= MAX_TOPICS:
        raise PrataError(
            f"{folder} holds {len(topics)} topic files; a lesson needs 1 to {MAX_TOPICS}."
        )
    files = [folder / name for name in topics]
    if sum(file.stat().st_size for file in files) > MAX_MEGABYTES << 20:
        raise PrataError(f"{folder} holds more than {MAX_MEGABYTES} MB of topics; split it.")
    return files


def names_in(folder: Path, *patterns: str) -> list[PurePath]:
    found = [file for pattern in patterns for file in folder.glob(pattern)]
    names = (PurePath(file.relative_to(folder)) for file in found if not file.is_dir())
    return [name for name in names if not any(part.startswith(".") for part in name.parts)]


def _proper_name(file: Path, is_topic: bool) -> str | None:
    """For a shared file that would be taken for a topic, or a topic that would be passed over."""
    if is_topic and (found := _YAML.fullmatch(file.name)):
        proper = f"{found[1].lower()}.yaml"
        is_shared = proper in (*SHARED_FILES, PLAY) and proper != file.name
        return proper if is_shared and not _holds_a_topic(file) else None
    is_plain_text = file.suffix.lower() in ("", ".txt") and file.is_file()
    return f"{file.stem}.yaml" if is_plain_text and _holds_a_topic(file) else None


def _holds_a_topic(file: Path) -> bool:
    with file.open("rb") as opened:
        return bool(_STATES.search(opened.read(MAX_FILE_BYTES)))
