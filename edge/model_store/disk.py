"""Writing that survives a power cut."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def flush(*paths: Path) -> None:
    """A file's content, or a folder's names."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def replacing(path: Path, draft: Path | None = None, mode: int | None = None) -> Iterator[Path]:
    """Yields a draft to fill, which then takes the file's place, or goes if the block fails.

    So the file is always wholly old or wholly new, and never more widely readable than `mode`.
    Writers of one draft must take turns.
    """
    draft = draft or _draft_of(path)
    try:
        if mode is not None:
            draft.touch(mode)
            draft.chmod(mode)
        yield draft
        flush(draft)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    flush(path.parent)


def write_whole(path: Path, content: bytes, mode: int | None = None) -> None:
    with replacing(path, mode=mode) as draft:
        draft.write_bytes(content)


def link_whole(path: Path, target: Path) -> None:
    """The link always leads to its old or its new target."""
    draft = _draft_of(path)
    draft.unlink(missing_ok=True)
    draft.symlink_to(target)
    draft.replace(path)
    flush(path.parent)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")
