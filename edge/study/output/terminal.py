"""A report's table, printed in a terminal."""

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from edge.study.tables import ReportTable, Unit
from edge.text import one_line


def print_table(table: ReportTable, simulated: bool = False) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 160
    grid = Grid(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in table.columns:
        is_text = column.unit is Unit.TEXT
        grid.add_column(
            one_line(column.title), justify="left" if is_text else "right", overflow="fold"
        )
    for row in table.rows:
        (label, _), *figures = table.shown(row)
        grid.add_row(one_line(label), *(f"{text} {small}".strip() for text, small in figures))
    console.print(one_line(table.title) + " (SIMULATED)" * simulated, style="bold")
    console.print(grid)
    console.print(one_line(table.note), style="dim", end="\n\n")
