"""A table's plot, as SVG. It is drawn from the table's own cells, so the two cannot differ."""

import io
from collections.abc import Sequence

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from edge.study.tables import Cell, Column, Estimate, ReportTable, Unit, abridged, value_of
from edge.text import one_line

MAX_ROWS = 80
_INK, _FAINT = "#1d2733", "#e3e7ec"
# Both sets can be told apart with the common kinds of colour blindness.
_SERIES = "#1f6099", "#d9822b", "#6b7785"
_BEST_TO_WORST = "#1f6099", "#8fb9dc", "#d9dde2", "#f2c48d", "#b8442c"
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "prata",
    "text.parse_math": False,
    "font.size": 9,
    "text.color": _INK,
    "axes.edgecolor": _FAINT,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": _FAINT,
    "xtick.labelcolor": _INK,
    "ytick.major.size": 0,
    "ytick.labelcolor": _INK,
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
}
_MAX_LABEL_LETTERS = 56

_Series = Sequence[tuple[Column, list[Cell]]]


def draw(table: ReportTable, simulated: bool) -> bytes | None:
    """None where there are too many rows. A simulated one says so, wherever it is pasted."""
    if not (plot := table.plot) or not 0 < len(table.rows) <= MAX_ROWS:
        return None
    series = [(c, table.cells(c.key)) for c in table.columns if c.key in plot.keys]
    row_inches = 0.1 + 0.09 * len(series) if plot.kind == "dots" else 0.25
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure((9.5, 0.95 + row_inches * len(table.rows)), layout="constrained")
        axes = figure.subplots()
        _PAINTERS[plot.kind](axes, series)
        axes.set_yticks(range(len(table.rows)), _labels(table))
        axes.set_ylim(len(table.rows) - 0.5, -0.5)
        axes.set_xlabel(f"{plot.axis} (simulated)" if simulated else plot.axis)
        axes.grid(axis="x", color=_FAINT)
        if series[0][0].unit is Unit.SHARE:
            axes.xaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")
        if plot.kind != "boxes" and len(series) > 1:
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=5, borderaxespad=0.1)
        figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()


def _labels(table: ReportTable) -> list[str]:
    """The text columns that tell the rows apart."""
    texts = [table.cells(column.key) for column in table.columns if column.unit is Unit.TEXT]
    telling = [cells for cells in texts if len(set(cells)) > 1] or texts[-1:]
    labels = (
        one_line(abridged(" · ".join(map(str, parts)))) for parts in zip(*telling, strict=True)
    )
    return [f"…{s[-_MAX_LABEL_LETTERS:]}" if s[_MAX_LABEL_LETTERS:] else s for s in labels]


def _dots(axes: Axes, series: _Series) -> None:
    furthest = 0.0
    for place, (column, cells) in enumerate(series):
        estimates = [cell if isinstance(cell, Estimate) else (cell,) * 3 for cell in cells]
        values, lows, highs = np.array(estimates, float).T
        furthest = np.nanmax([furthest, *values])
        heights = np.arange(len(cells)) + (place - (len(series) - 1) / 2) * 0.24
        axes.hlines(heights, lows, highs, _SERIES[place], linewidth=1.4)
        marker = "osD"[place]
        axes.plot(values, heights, marker, color=_SERIES[place], ms=4.5, label=column.title)
    for row in range(1, len(series[0][1]), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f5f7f9", zorder=0)
    axes.axvline(0, color=_SERIES[2], linewidth=0.8)
    # The interval of two utterances may reach 300%, which would squeeze all else.
    if series[0][0].unit is Unit.SHARE:
        right = min(axes.get_xlim()[1], 1.05 * max(1, furthest))
        axes.set_xlim(-0.02 * right, right)


def _stacks(axes: Axes, series: _Series) -> None:
    colours = _BEST_TO_WORST if len(series) == 5 else _BEST_TO_WORST[:2] + _BEST_TO_WORST[3:]
    left = np.zeros(len(series[0][1]))
    for (column, cells), colour in zip(series, colours, strict=True):
        shares = np.array(cells, float)
        bars = axes.barh(range(len(left)), shares, 0.76, left, color=colour, label=column.title)
        labels = [f"{share:.0%}" if share >= 0.045 else "" for share in shares]
        ink = "white" if colour in (colours[0], colours[-1]) else _INK
        axes.bar_label(bars, labels, label_type="center", color=ink, fontsize=8, in_layout=False)
        left += shares
    axes.set_xlim(0, 1)


def _boxes(axes: Axes, series: _Series) -> None:
    rows = zip(*(map(value_of, cells) for _, cells in series), strict=True)
    boxes = [dict(zip(("whislo", "q1", "med", "q3", "whishi"), row, strict=True)) for row in rows]
    axes.bxp(
        boxes,
        range(len(boxes)),
        widths=0.55,
        orientation="horizontal",
        showfliers=False,
        patch_artist=True,
        boxprops={"facecolor": _BEST_TO_WORST[1], "edgecolor": _SERIES[0]},
        medianprops={"color": _INK, "linewidth": 2},
        whiskerprops={"color": _SERIES[0]},
        capprops={"color": _SERIES[0]},
    )
    axes.set_xlim(left=min(0, axes.get_xlim()[0]))


_PAINTERS = {"dots": _dots, "stacks": _stacks, "boxes": _boxes}
