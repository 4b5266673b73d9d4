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


def write_whole(path: Path, content: bytes) -> None:
    """The file is always wholly old or wholly new. Writers of one path must take turns."""
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    flush(draft)
    draft.replace(path)
    flush(path.parent)
