"""A teacher's list of things that can be asked for, and what a search of it returns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from edge.errors import PrataError
from edge.spreadsheets import Table, column_key
from edge.spreadsheets.reading import read_sheets
from edge.swedish import books
from edge.text import one_line

TITLE, AUTHOR, NUMBER = "title", "author", "number"
ANY = "any"
"""For words that may be of any field."""
MAX_ROWS, MAX_FIELDS = 2_000_000, 50

_ID = "id"
_HEADINGS = {_ID: "id", **books.HEADINGS}
_FIELDS = {heading: field for field, names in _HEADINGS.items() for heading in names.split()}
_SURE_HEADINGS = _FIELDS.keys() - {_ID, *books.VAGUE_HEADINGS}
"""Those that are unlikely in any other row."""
_COLUMNS_OF_A_LIST = 3


@dataclass(frozen=True)
class Catalogue:
    """The rows of a list, held by column."""

    ids: Sequence[str]
    fields: Mapping[str, Sequence[str]]
    """The columns that are searched by spelling and sound, with a text for each row."""
    numbers: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.ids)

    def text(self, row: int, field: str) -> str:
        return self.fields[field][row] if field in self.fields else ""


class SearchResult(NamedTuple):
    """One thing that may have been said, and the rows that it names."""

    field: str
    rows: tuple[int, ...]
    probability: float
    """That this was said. What the results leave of 1 is the chance of something else."""
    likeness: float
    """From 0 to 1, where 1 is a perfect match."""


class SearchFunction(Protocol):
    def __call__(
        self, heard: str, field: str | None = None, expected: Mapping[int, float] | None = None
    ) -> Sequence[SearchResult]:
        """The likeliest first. `expected` is what earlier turns made some rows' probabilities."""


def read_catalogue(path: Path, columns: Sequence[str] = ()) -> Catalogue:
    """Without `columns`, a list of books is searched by title and author, and any other whole."""
    sheets = [_Sheet(table) for table in read_sheets(path, columns, _SURE_HEADINGS)]
    main = max(sheets, key=lambda sheet: sheet.merit(columns))
    fields = [*map(_field, columns)] or _default_fields(main, sheets)
    sheets = [sheet for sheet in sheets if not fields or sheet.continues(main, fields[0])]
    if not 0 < (rows := sum(len(sheet.table) for sheet in sheets)) <= MAX_ROWS:
        raise PrataError(
            f"{path} has {rows:,} rows under its column names; it needs 1 to {MAX_ROWS:,}."
        )
    if not fields:
        raise PrataError(f"{path} has nothing to search; add a column, such as “title”.")
    if len(fields) > MAX_FIELDS:
        raise PrataError(
            f"{path} has over {MAX_FIELDS} columns to search; name some with --column."
        )
    ids = _ids(sheets)
    texts = {field: _column(sheets, field) for field in fields}
    if not columns and main.headings.keys().isdisjoint(_HEADINGS):
        # Nothing shows that the first row is headings, and not the list's first item.
        ids.append("0")
        for field in fields:
            texts[field].append(one_line(main.headings[field]))
    if AUTHOR in texts:
        spoken = {listed: books.as_spoken(listed) for listed in set(texts[AUTHOR])}
        texts[AUTHOR] = [spoken[listed] for listed in texts[AUTHOR]]
    return Catalogue(ids, texts, _codes(sheets, NUMBER) if NUMBER in main.headings else ids)


class _Sheet:
    """A sheet of a workbook, with the heading that it has for each field."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.headings = {_field(name): name for name in reversed(table.columns) if name}

    def merit(self, columns: Sequence[str]) -> tuple[bool, bool, int, int]:
        has_all = all(name in self.table for name in columns)
        known = self.headings.keys() & _HEADINGS
        return has_all, TITLE in known, len(known), len(self.table)

    def continues(self, main: "_Sheet", field: str) -> bool:
        """Notes are left out, but a sheet that is shaped like the list may be more of it."""
        shared = self.headings.keys() & main.headings
        narrowest = min(len(self.headings), len(main.headings))
        if field in shared and len(shared) >= min(narrowest, 2):
            return True
        is_as_wide = len(self.headings) >= min(len(main.headings), _COLUMNS_OF_A_LIST)
        if len(self.table) and (is_as_wide or field in shared):
            raise PrataError(
                f"{self.table.name} has other headings than the list on another sheet; give it "
                "the same, or hide it if it is no part of the list."
            )
        return False


def _default_fields(main: _Sheet, sheets: Sequence[_Sheet]) -> list[str]:
    if TITLE not in main.headings:
        return [field for field in reversed(main.headings) if field not in (_ID, NUMBER)]
    has_authors = any({TITLE, AUTHOR} <= sheet.headings.keys() for sheet in sheets)
    return [TITLE, AUTHOR] if has_authors else [TITLE]


def _ids(sheets: Sequence[_Sheet]) -> list[str]:
    def error(row: int, problem: str) -> PrataError:
        table, row = [(each.table, n) for each in sheets for n in range(len(each.table))][row]
        return table.error(row, problem)

    headings = {field: name for sheet in sheets for field, name in sheet.headings.items()}
    if not (field := next((each for each in (_ID, NUMBER) if each in headings), None)):
        return [str(row + 1) for row in range(sum(len(sheet.table) for sheet in sheets))]
    ids, heading = _codes(sheets, field), headings[field]
    if "" in ids:
        raise error(ids.index(""), f"“{heading}” is empty; fill it in.")
    if len(set(ids)) < len(ids):
        twice = Counter(ids).most_common(1)[0][0]
        row = ids.index(twice, ids.index(twice) + 1)
        raise error(row, f"“{twice[:40]}” is taken; give each row its own “{heading}”.")
    return ids


def _column(sheets: Sequence[_Sheet], field: str) -> list[str]:
    texts: list[str] = []
    for sheet in sheets:
        heading = sheet.headings.get(field)
        texts += map(one_line, sheet.table.texts(heading)) if heading else [""] * len(sheet.table)
    return texts


def _field(heading: str) -> str:
    return _FIELDS.get(column_key(heading), column_key(heading))


def _codes(sheets: Sequence[_Sheet], field: str) -> list[str]:
    """A spreadsheet may write 12 as 12.0."""
    return [code.removesuffix(".0") for code in _column(sheets, field)]
