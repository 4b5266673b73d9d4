"""Atomic, durable writes: after a crash or a power cut, a file is wholly old or wholly new."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def fsync(*paths: Path) -> None:
    """Flush a file's content, or a folder's entries, to the disk."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def replacing(path: Path, draft: Path | None = None, mode: int | None = None) -> Iterator[Path]:
    """Yields a draft to fill, which then takes the file's place, or is removed if the block fails.

    The file is never more widely readable than `mode`. Writers of one draft must take turns.
    """
    draft = draft or _draft_of(path)
    try:
        if mode is not None:
            draft.unlink(missing_ok=True)  # it may be a link, or open in another program
            draft.touch(mode, exist_ok=False)
            draft.chmod(mode)
        yield draft
        fsync(draft)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    fsync(path.parent)


def write_atomically(path: Path, content: bytes, mode: int | None = None) -> None:
    with replacing(path, mode=mode) as draft:
        draft.write_bytes(content)


def symlink_atomically(path: Path, target: Path) -> None:
    draft = _draft_of(path)
    draft.unlink(missing_ok=True)
    draft.symlink_to(target)
    draft.replace(path)
    fsync(path.parent)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")
