"""A table that has been read, and its columns as texts or as numbers."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from edge.errors import PrataError
from edge.spreadsheets.numbers import decimal_marks, unpadded, values_by_mark
from edge.spreadsheets.writing import unguarded

_WORDS: Mapping[str, float | None] = {
    **dict.fromkeys(["", "-", "–", "na", "n/a", "#n/a", "#saknas!", "nan", "null", "none"]),
    **dict.fromkeys(["true", "sant", "yes", "ja"], 1.0),
    **dict.fromkeys(["false", "falskt", "no", "nej"], 0.0),
}


def column_key(name: str) -> str:
    """What "Task success" and "task_success" have in common."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


@dataclass(frozen=True)
class Table:
    """Read by column, whatever the case of its name. Every list has one item for each row."""

    name: str
    columns: tuple[str, ...]
    lines: Sequence[int]
    _rows: Sequence[Sequence[str]]
    _delimiter: str | None

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, column: str) -> bool:
        return column_key(column) in self._places

    def error(self, row: int, problem: str) -> PrataError:
        """`row` counts from 0, as the lists do."""
        return PrataError(f"{self.name}, line {self.lines[row]}: {problem}")

    def cells(self, row: int) -> list[str]:
        return [cell.strip() for cell in self._rows[row]]

    def without(self, rows: Collection[int]) -> "Table":
        kept = [row for row in range(len(self)) if row not in rows]
        return replace(
            self, lines=[self.lines[n] for n in kept], _rows=[self._rows[n] for n in kept]
        )

    def texts(self, column: str) -> list[str]:
        if not (places := self._places.get(column_key(column))):
            raise lacking_columns(self.name, [column], self.columns)
        if len(places) > 1:
            raise PrataError(f"{self.name} has several columns called “{column}”; keep one.")
        place = places[0]
        return [unguarded(row[place].strip()) if place < len(row) else "" for row in self._rows]

    def numbers(self, column: str) -> list[float | None]:
        """None where a cell is empty, or "NA" or the like. True and false are 1 and 0."""
        texts = self.texts(column)
        cells = list(map(unpadded, texts))
        marks = decimal_marks(cells)
        numbers: list[float | None] = []
        for row, cell in enumerate(cells):
            if cell.casefold() in _WORDS:
                numbers.append(_WORDS[cell.casefold()])
                continue
            if not (values := values_by_mark(cell)):
                problem = f"“{texts[row][:40]}” under “{column}” is not a number"
                raise self.error(row, f"{problem}; correct it or leave it empty.")
            if len(set(values.values())) > 1:
                numbers.append(values[self._mark_of(row, cell, marks)])
            else:
                numbers.append(max(values.values()))
        return numbers

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, column in enumerate(self.columns):
            places.setdefault(column_key(column), []).append(place)
        return places

    @cached_property
    def _marks_anywhere(self) -> set[str]:
        return decimal_marks(map(str.strip, chain.from_iterable(self._rows)))

    def _mark_of(self, row: int, cell: str, in_column: set[str]) -> str:
        """For a cell such as "1,234". A workbook's own numbers always come with a point."""
        if "." in cell and (not self._delimiter or not (in_column or self._delimiter == ";")):
            return "."
        if len(marks := in_column or self._marks_anywhere) == 1:
            return min(marks)
        problem = f"“{cell}” may have decimals or thousands; write it with a fourth decimal"
        raise self.error(row, f"{problem}, or without the separator.")


def lacking_columns(name: str, missing: Sequence[str], columns: Sequence[str]) -> PrataError:
    has = ", ".join(column.strip()[:40] for column in columns[:30] if column.strip())
    wanted = " or ".join(f"“{column}”" for column in missing)
    return PrataError(f"{name} has no column {wanted}; its columns are {has}.")
