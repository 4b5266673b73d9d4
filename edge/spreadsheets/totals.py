"""Telling the rows of totals at a table's foot from its data."""

import math
from collections.abc import Sequence

from edge.spreadsheets.numbers import unpadded, values_by_mark
from edge.spreadsheets.table import Table

_TOTALS = "total totalt totals sum summa average mean medel medelvärde".split()


def is_total(label: str) -> bool:
    return label.casefold().rstrip(":") in _TOTALS


def without_totals(table: Table) -> Table:
    """Without the rows at its foot that are called totals, and add up.

    "Medel" may also be a level, and is one if the column has it further up.
    """
    end = len(table)
    while end and len(table) - end < len(_TOTALS) and _looks_like_totals(table.cells(end - 1)):
        end -= 1
    if end == len(table):
        return table
    rows = [table.cells(row) for row in range(len(table))]
    for row in range(end, len(rows)):
        for place, cell in enumerate(rows[row]):
            above = [each[place] if place < len(each) else "" for each in rows[:end]]
            if not (figures := values_by_mark(unpadded(cell))):
                if not above or (cell and cell.casefold() in map(str.casefold, above)):
                    return table
            elif not any(_sums_up(cell, mark, above) for mark in figures):
                problem = f"this looks like a row of totals, but “{cell[:40]}” does not add up"
                raise table.error(row, f"{problem}; delete it, or move it up if it is data.")
    return table.without(range(end, len(rows)))


def _looks_like_totals(cells: Sequence[str]) -> bool:
    label, *figures = filter(None, cells)
    are_numbers = bool(figures) and all(map(values_by_mark, map(unpadded, figures)))
    return is_total(label) and are_numbers


def _sums_up(cell: str, mark: str, above: Sequence[str]) -> bool:
    """Whether it is the sum, the mean or the count, as far as it has digits."""
    values = filter(None, map(values_by_mark, map(unpadded, above)))
    numbers = [each.get(mark, max(each.values())) for each in values]
    decimals = len(cell.rstrip("% ").partition(mark)[2]) + 2 * cell.endswith("%")
    return any(
        math.isclose(values_by_mark(unpadded(cell))[mark], total, abs_tol=0.51 * 0.1**decimals)
        for total in (sum(numbers), sum(numbers) / (len(numbers) or 1), len(above))
    )
