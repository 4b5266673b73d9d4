"""Writing that survives a power cut."""

import os
from pathlib import Path


def flush(*paths: Path) -> None:
    """A file's content, or a folder's names."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_whole(path: Path, content: bytes, mode: int | None = None) -> None:
    """The file is always wholly old or wholly new, and never more widely readable than `mode`.

    Writers of one path must take turns.
    """
    draft = _draft_of(path)
    if mode is not None:
        draft.touch(mode)
        draft.chmod(mode)
    draft.write_bytes(content)
    flush(draft)
    draft.replace(path)
    flush(path.parent)


def link_whole(path: Path, target: Path) -> None:
    """The link always leads to its old or its new target."""
    draft = _draft_of(path)
    draft.unlink(missing_ok=True)
    draft.symlink_to(target)
    draft.replace(path)
    flush(path.parent)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")
