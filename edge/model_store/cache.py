"""Results of a model for the lesson's texts, kept between runs by a hash of the text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

Key = TypeVar("Key")


def digest(key: object) -> str:
    return blake2b(repr(key).encode(), digest_size=16).hexdigest()


def save_cached(path: Path, array: NDArray[Any]) -> None:
    """A cache that cannot be written only costs time, so a full or read-only disk is no error."""
    draft = path.with_name(f"{uuid4().hex}.npy")
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(draft, array)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def load_cached(path: Path) -> NDArray[Any] | None:
    try:
        return np.asarray(np.load(path))
    except (OSError, ValueError, EOFError):
        return None


def cached_results(
    path: Path, keys: Sequence[Key], compute: Callable[[list[Key]], NDArray[np.float32]]
) -> NDArray[np.float32]:
    """A row for each key. Only those that are new are computed."""
    stored = load_cached(path)
    rows = () if stored is None else zip(stored["key"].tolist(), stored["result"], strict=True)
    known = dict(rows)
    digests = [digest(key).encode() for key in keys]
    if missing := {each: key for each, key in zip(digests, keys, strict=True) if each not in known}:
        results = compute(list(missing.values()))
        known.update(zip(missing, results, strict=True))
        row_type = [("key", "S32"), ("result", "f4", results.shape[1:])]
        save_cached(path, np.array(list(known.items()), row_type))
    return np.array([known[each] for each in digests], np.float32)
