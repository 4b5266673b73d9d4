"""Telling the rows of totals at a table's foot from its data."""

import math
from collections.abc import Sequence

from edge.spreadsheets.numbers import bare, readings_of
from edge.spreadsheets.table import Table

_TOTALS = "total totalt totals sum summa average mean medel medelvärde".split()


def without_totals(table: Table) -> Table:
    end = end_of_data(table, table._rows)
    return table.without(range(end, len(table))) if end < len(table) else table


def end_of_data(table: Table, rows: Sequence[Sequence[str]]) -> int:
    """Totals would pass for the most extreme of the data, but "medel" may also be a level."""
    end = len(rows)
    while end and len(rows) - end < len(_TOTALS) and _looks_like_totals(rows[end - 1]):
        end -= 1
    for row in range(end, len(rows)):
        for place, cell in enumerate(map(str.strip, rows[row])):
            above = [each[place].strip() if place < len(each) else "" for each in rows[:end]]
            if not (figures := readings_of(bare(cell))):
                if not above or (cell and cell.casefold() in map(str.casefold, above)):
                    return len(rows)
            elif not any(_sums_up(cell, mark, above) for mark in figures):
                problem = f"this looks like a row of totals, but “{cell[:40]}” does not add up"
                raise table.error(row, f"{problem}; delete it, or move it up if it is data.")
    return end


def _looks_like_totals(cells: Sequence[str]) -> bool:
    label, *figures = filter(None, map(str.strip, cells))
    are_numbers = bool(figures) and all(map(readings_of, map(bare, figures)))
    return label.casefold().rstrip(":") in _TOTALS and are_numbers


def _sums_up(cell: str, mark: str, above: Sequence[str]) -> bool:
    """Whether it is the sum, the mean or the count, as far as it has digits."""
    readings = filter(None, map(readings_of, map(bare, above)))
    numbers = [each.get(mark, max(each.values())) for each in readings]
    decimals = len(cell.rstrip("% ").partition(mark)[2]) + 2 * cell.endswith("%")
    return any(
        math.isclose(readings_of(bare(cell))[mark], total, abs_tol=0.51 * 0.1**decimals)
        for total in (sum(numbers), sum(numbers) / (len(numbers) or 1), len(above))
    )
