"""Reading back a small JSON file that Prata wrote, such as a ticket or a benchmark's report."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from edge.errors import PrataError

Saved = TypeVar("Saved", bound=BaseModel)

_MAX_BYTES = 64 << 10


def read_saved(kind: type[Saved], path: Path, noun: str, command: str) -> Saved:
    """`noun` is what users call such a file, and `command` is the one that writes it."""
    with path.open("rb") as file:
        text = file.read(_MAX_BYTES).decode("utf-8-sig", errors="replace")
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise PrataError(
            f"{path} is no {noun}, or one from a later Prata; give a file that `{command}` wrote."
        ) from error
