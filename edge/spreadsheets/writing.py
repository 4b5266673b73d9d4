"""CSV in which no spreadsheet takes people's words for a formula."""

import csv
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(
    file: Path | TextIO, columns: Sequence[str], rows: Iterable[Iterable[object]]
) -> None:
    """A file on disk begins with a BOM, without which Excel garbles å, ä and ö."""
    if isinstance(file, Path):
        with file.open("w", encoding="utf-8-sig", newline="") as opened:
            return write_csv(opened, columns, rows)
    return csv.writer(file).writerows(map(_guarded, row) for row in chain([columns], rows))


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    """So does a text that only looks guarded, or it would be read back as a formula."""
    return text.lstrip("'").startswith(_FORMULA_STARTS)
