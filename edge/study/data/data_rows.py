"""A researcher's table without its totals, subtotals and means, and a caution for each such row."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from edge.spreadsheets import Table
from edge.spreadsheets.totals import is_total, without_totals
from edge.study.statistics.summary_rows import Mask, summary_rows

_CALLED_A_TOTAL = re.compile(r"total|summa\b|snitt\b|medelv|\b(sum|mean|average)\b", re.IGNORECASE)
_MAX_GROUPS = 50
_LISTED_LINES = 10


class DataRows(NamedTuple):
    table: Table
    left_out_lines: list[int]
    cautions: list[str]


def data_rows(table: Table, columns: Sequence[str]) -> DataRows:
    """For statistics on these columns: without the rows that sum up others, wherever they stand."""
    whole = table
    if len(table) and _is_label_among_numbers(table, columns):
        table = without_totals(table)
    values = np.array([table.numbers(column) for column in columns], float).T
    rows = [table.cells(row) for row in range(len(table))]
    labelled = np.array([bool(_CALLED_A_TOTAL.search(" ".join(row))) for row in rows], bool)
    labelled &= 2 * labelled.sum() <= len(rows)  # or else it is a word of the data's
    found = summary_rows(values, labelled, list(_groups(rows)))
    if stale := [row for row in found.far if labelled[row]]:
        problem = "this looks like a row of totals, but does not add up"
        raise table.error(stale[0], f"{problem}; delete it, or give --all-rows if it is data.")
    data = without_totals(table.without(set(found.summaries)))
    left_out = sorted(set(whole.lines) - set(data.lines))
    possible, far = (
        sorted({table.lines[row] for row in rows} - set(left_out))
        for rows in (found.possible, found.far)
    )
    cautions = [
        (left_out, "Left out as the sum or mean of other rows: {}. --all-rows counts every row."),
        (possible, "Counted as data, though it may be a sum or mean of other rows: {}."),
        (far, "Counted as data, though as far from the others as a sum would be: {}."),
    ]
    return DataRows(
        data, left_out, [text.format(_listed(lines)) for lines, text in cautions if lines]
    )


def _is_label_among_numbers(table: Table, columns: Sequence[str]) -> bool:
    """As "Summa" is under the first column of a table that has no column of names."""
    return any(is_total(table.texts(column)[-1]) for column in columns)


def _groups(rows: Sequence[Sequence[str]]) -> Iterator[Mask]:
    """The rows that share a word in some column, such as a strategy's name."""
    for column in zip_longest(*rows, fillvalue=""):
        if 1 < len(labels := set(column)) <= _MAX_GROUPS:
            cells = np.array(column, object)
            words = (label for label in sorted(labels) if any(map(str.isalpha, label)))
            yield from (cells == word for word in words if column.count(word) > 2)


def _listed(lines: Sequence[int]) -> str:
    more = f" and {len(lines) - _LISTED_LINES:,} more" * (len(lines) > _LISTED_LINES)
    return f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:_LISTED_LINES]))}{more}"
