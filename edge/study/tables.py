"""A report's tables. The page, its plots, the JSON and the CSV are all made from them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias


class Estimate(NamedTuple):
    """With its 95% interval, unless the data allow none."""

    value: float
    low: float | None = None
    high: float | None = None


Cell: TypeAlias = str | float | Estimate | None
"""None means that it could not be measured, which is not the same as zero."""


class Unit(Enum):
    TEXT = auto()
    COUNT = auto()
    NUMBER = auto()
    SHARE = auto()
    P_VALUE = auto()

    def show(self, value: str | float | None) -> str:
        if value is None or isinstance(value, str):
            return "–" if value is None else abridged(value)
        if self is Unit.P_VALUE:
            stars = " **" if value < 0.01 else " *" if value < 0.05 else ""
            return ("< 0.001" if value < 0.001 else f"{value:.3f}") + stars
        formats = {Unit.COUNT: ",.0f", Unit.SHARE: ".1%"}
        text = format(value, formats.get(self, ",.2f"))
        return text.replace("-", "−" if text.strip("-0.%") else "")

    def show_interval(self, cell: Cell) -> str:
        if not isinstance(cell, Estimate) or cell.low is None:
            return ""
        return f"[{self.show(cell.low)}, {self.show(cell.high)}]".replace("%", "")


class Column(NamedTuple):
    key: str
    title: str
    unit: Unit = Unit.TEXT
    has_interval: bool = False
    is_setting: bool = False
    """Where it is the same in every row, a page says it once, above the table."""


Row: TypeAlias = dict[Column, Cell]


class Measure(NamedTuple):
    title: str
    unit: Unit
    definition: str


class Plot(NamedTuple):
    kind: Literal["dots", "stacks", "boxes"]
    """Estimates with intervals; shares that add up to one; or five percentiles of a spread."""
    keys: Sequence[str]
    axis: str


@dataclass(frozen=True)
class ReportTable:
    """One table of a report, which the page, the plot and the data files are all made from."""

    key: str
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    plot: Plot | None = None
    measures: Mapping[str, Measure] | None = None
    """Where each row has a unit of its own, its first cell is a key of this."""
    on_page: bool = True
    """Raw rows are for the data files only."""

    @classmethod
    def of(
        cls, key: str, title: str, rows: Sequence[Row], note: str = "", plot: Plot | None = None
    ) -> "ReportTable":
        """With the columns of the first row."""
        columns = list(rows[0]) if rows else []
        return cls(key, title, columns, [list(row.values()) for row in rows], note, plot)

    def shown(self, row: Sequence[Cell]) -> list[tuple[str, str]]:
        """Each cell's text, and the smaller print that goes with it."""
        measure = self.measures[str(row[0])] if self.measures else None
        units = [measure.unit if measure and c.has_interval else c.unit for c in self.columns]
        cells = [
            (unit.show(value_of(cell)), unit.show_interval(cell))
            for unit, cell in zip(units, row, strict=True)
        ]
        return [(measure.title, measure.definition), *cells[1:]] if measure else cells

    def cells(self, key: str) -> list[Cell]:
        place = [column.key for column in self.columns].index(key)
        return [row[place] for row in self.rows]

    def settings(self) -> dict[Column, str]:
        values = {c: set(self.cells(c.key)) for c in self.columns if c.is_setting}
        return {c: abridged(str(*cells)) for c, cells in values.items() if len(cells) == 1}

    def visible_columns(self) -> list[int]:
        """The indices of the columns that the page shows: not the settings or the empty ones."""
        return [
            place
            for place, column in enumerate(self.columns)
            if column not in self.settings()
            and (column.unit is Unit.P_VALUE or set(self.cells(column.key)) != {None})
        ]

    def flat_keys(self) -> list[str]:
        ends = {False: [""], True: ["", "_low", "_high"]}
        return [column.key + end for column in self.columns for end in ends[column.has_interval]]

    def flat_rows(self) -> Iterable[Sequence[Cell]]:
        """For the data files, in which an estimate takes three cells."""
        if not any(column.has_interval for column in self.columns):
            return self.rows
        return (list(self._flat(row)) for row in self.rows)

    def as_dicts(self) -> list[dict[str, Cell]]:
        keys = self.flat_keys()
        return [dict(zip(keys, row, strict=True)) for row in self.flat_rows()]

    def _flat(self, row: Sequence[Cell]) -> Iterator[Cell]:
        for column, cell in zip(self.columns, row, strict=True):
            if not column.has_interval:
                yield cell
            else:
                yield from cell if isinstance(cell, Estimate) else (cell, None, None)


def abridged(text: str) -> str:
    """Eight digits of a model's revision are enough to read. The data files have them all."""
    return re.sub(r"(@[0-9a-f]{8})[0-9a-f]+", r"\1", text)


def value_of(cell: Cell) -> str | float | None:
    return cell.value if isinstance(cell, Estimate) else cell
