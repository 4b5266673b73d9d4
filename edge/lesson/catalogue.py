"""A teacher's list of things that can be asked for, and what a search of it returns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from edge.errors import PrataError
from edge.spreadsheets import Table, column_key, read_table
from edge.text import one_line

TITLE, AUTHOR, NUMBER = "title", "author", "number"
ANY = "any"
"""For words that may be of any field."""
MAX_ROWS, MAX_FIELDS = 2_000_000, 50

_ID = "id"
_HEADINGS = {
    _ID: "id",
    NUMBER: "number nummer nr nr. no katalognummer",
    TITLE: "title titel boktitel bok book",
    AUTHOR: "author authors författare forfattare",
}
_FIELDS = {heading: field for field, names in _HEADINGS.items() for heading in names.split()}


@dataclass(frozen=True)
class Catalogue:
    ids: Sequence[str]
    fields: Mapping[str, Sequence[str]]
    """The columns that are searched by spelling and sound, with a text for each row."""
    numbers: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.ids)

    def text(self, row: int, field: str) -> str:
        return self.fields[field][row] if field in self.fields else ""


class Found(NamedTuple):
    """One thing that may have been said, and the rows that it names."""

    field: str
    rows: tuple[int, ...]
    probability: float
    """That this was said. What the results leave of 1 is the chance of something else."""
    likeness: float
    """From 0 to 1, where 1 is a perfect match."""


class Search(Protocol):
    def __call__(
        self, heard: str, field: str | None = None, expected: Mapping[int, float] | None = None
    ) -> Sequence[Found]:
        """The likeliest first. `expected` is what earlier turns made some rows' probabilities."""


def read_catalogue(path: Path, columns: Sequence[str] = ()) -> Catalogue:
    """Without `columns`, a list of books is searched by title and author, and any other whole."""
    table = read_table(path, required=columns)
    if not 0 < len(table) <= MAX_ROWS:
        raise PrataError(
            f"{path} has {len(table):,} rows under its column names; it needs 1 to {MAX_ROWS:,}."
        )
    headings = {_field(name): name for name in reversed(table.columns) if name}
    of_books = [field for field in (TITLE, AUTHOR) if field in headings]
    others = [field for field in reversed(headings) if field not in (_ID, NUMBER)]
    if not (fields := [*map(_field, columns)] or (of_books if TITLE in headings else others)):
        raise PrataError(f"{path} has nothing to search; add a column, such as “title”.")
    if len(fields) > MAX_FIELDS:
        raise PrataError(
            f"{path} has over {MAX_FIELDS} columns to search; name some with --column."
        )
    lines = [str(number) for number in range(1, len(table) + 1)]
    id_heading = headings.get(_ID) or headings.get(NUMBER)
    ids = _codes(table, id_heading) if id_heading else lines
    if "" in ids:
        raise table.error(ids.index(""), f"“{id_heading}” is empty; fill it in.")
    if len(set(ids)) < len(ids):
        twice = Counter(ids).most_common(1)[0][0]
        row = ids.index(twice, ids.index(twice) + 1)
        raise table.error(row, f"“{twice[:40]}” is taken; give each row its own “{id_heading}”.")
    texts = {field: [*map(one_line, table.texts(headings[field]))] for field in fields}
    if not columns and headings.keys().isdisjoint(_HEADINGS):
        # Nothing shows that the first row is headings, and not the list's first item.
        ids.append("0")
        for field in fields:
            texts[field].append(one_line(headings[field]))
    if AUTHOR in texts:
        texts[AUTHOR] = [*map(_as_spoken, texts[AUTHOR])]
    return Catalogue(ids, texts, _codes(table, headings[NUMBER]) if NUMBER in headings else ids)


def _field(heading: str) -> str:
    return _FIELDS.get(column_key(heading), column_key(heading))


def _codes(table: Table, heading: str) -> list[str]:
    """A spreadsheet may write 12 as 12.0."""
    return [one_line(code).removesuffix(".0") for code in table.texts(heading)]


def _as_spoken(author: str) -> str:
    """Libraries write "Lindgren, Astrid"."""
    surname, comma, given = author.partition(", ")
    return f"{given} {surname}" if comma and " " not in surname and "," not in given else author
