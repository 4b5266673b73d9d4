"""Rows that sum up others, in synthetic tables laid out as people's spreadsheets are."""

import numpy as np
import pytest

from edge.errors import PrataError
from edge.study.statistics.summary_rows import summary_rows

_rng = np.random.default_rng(3)
POINTS, TURNS = _rng.uniform(1, 9, 30), _rng.integers(5, 40, 30)
EXACT = np.column_stack([3 + POINTS / 4 - TURNS / 25 + _rng.normal(0, 0.4, 30), POINTS, TURNS])
VALUES = EXACT.round(2)


def row(label, figures, decimals=2, strategy=""):
    return ",".join([label, strategy, *(f"{each:.{decimals}f}" for each in figures)])


ROWS = [row(f"d{n}", each, strategy="ab"[n % 2]) for n, each in enumerate(VALUES)]
SUM, MEAN = VALUES.sum(axis=0), VALUES.mean(axis=0)


def in_runs(ends, *figures, above=False):
    for start, end in zip([0, *ends], ends, strict=False):
        summaries = [row("x", figure(VALUES[start:end], axis=0)) for figure in figures]
        yield from summaries + ROWS[start:end] if above else ROWS[start:end] + summaries


LAYOUTS = {
    "any label": [*ROWS, row("Totalsumma", SUM)],
    "no label": [*ROWS, row("", SUM)],
    "a known label": [*ROWS, row("Summa", SUM)],
    "on top and rounded": [row("x", SUM, 0), *ROWS],
    "of unrounded figures": [*ROWS, row("x", EXACT.sum(axis=0), 4)],
    "a mean in the middle": [*ROWS[:11], row("x", MEAN), *ROWS[11:]],
    "mean and sums in one row": [*ROWS, row("x", [MEAN[0], *SUM[1:]])],
    "sorted in among the rows": [row("x", SUM), *ROWS[:14], row("y", MEAN), *ROWS[14:]],
    "twice": [row("x", SUM), *ROWS, row("x", SUM)],
    "a whole foot": [*in_runs([30], np.sum, np.mean, np.median, np.min, np.max)],
    "subtotals": [*in_runs([7, 8, 21, 30], np.sum), row("Total", SUM)],
    "subtotals of pairs": [*in_runs(range(2, 31, 2), np.sum)],
    "subtotals and means": [*in_runs([10, 20, 30], np.sum, np.mean), row("x", MEAN)],
    "subtotals above": [row("x", SUM), *in_runs([12, 30], np.sum, above=True)],
    "one subtotal": [*ROWS[:20], row("x", VALUES[9:20].sum(axis=0)), *ROWS[20:]],
    "by strategy": [*ROWS, *(row("x", VALUES[n::2].sum(axis=0)) for n in (0, 1))],
}


@pytest.fixture
def paradise(prata, tmp_path):
    def run(rows, *options):
        header = "dialogue,strategy,satisfaction,points,turns"
        (tmp_path / "t.csv").write_text("\n".join([header, *rows]))
        (found,) = prata("paradise", "t.csv", "--factors", "points,turns", *options, "--json")
        return found

    return run


@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_rows_that_sum_up_others_are_left_out_and_named(paradise, rows):
    clean, found = paradise(ROWS), paradise(rows)
    assert (found["r2"], found["weights"]) == (clean["r2"], clean["weights"])
    assert found["left_out_lines"] == [n for n, each in enumerate(rows, 2) if each not in ROWS]
    (caution,) = found["cautions"]
    assert f" {found['left_out_lines'][0]}" in caution


def test_empty_cells_hide_no_subtotal(paradise):
    gappy = [each.rpartition(",")[0] + "," for each in ROWS[:3]]
    first = row("x", VALUES[:3, :2].sum(axis=0)) + ","
    found = paradise([*gappy, first, *ROWS[3:], row("x", VALUES[3:].sum(axis=0))])
    assert (found["left_out_lines"], found["rows"]) == ([5, 33], 27)


def test_every_row_counts_when_asked(paradise):
    assert paradise(LAYOUTS["any label"], "--all-rows")["rows"] == 31


def test_a_row_that_may_be_honest_is_kept_and_named(paradise):
    found = paradise([*ROWS, row("d30", MEAN, 0)])
    assert (found["rows"], found["left_out_lines"]) == (31, [])
    assert found["cautions"] == [
        "Counted as data, though it may be a sum or mean of other rows: line 32."
    ]


def test_a_total_that_no_longer_adds_up_is_refused_or_named(paradise):
    with pytest.raises(PrataError, match=r"line 2: .* totals, but does not add up"):
        paradise([row("Totalsumma", 1.2 * SUM), *ROWS])
    (caution,) = paradise([*ROWS, row("x", 1.2 * SUM)])["cautions"]
    assert "as far from the others as a sum would be: line 32" in caution


@pytest.mark.parametrize("rows", [12, 40, 400])
def test_ratings_that_happen_to_equal_a_mean_stay(rows):
    rng = np.random.default_rng(rows)
    for _ in range(20):
        ratings = (
            (3 + rng.normal(size=(rows, 1)) + rng.normal(0, 0.6, (rows, 3))).round().clip(1, 5)
        )
        of_dialogues = rng.uniform(1, 9, (rows, 2)).round(2).repeat(3, axis=0)[:rows]
        for values in ratings, np.column_stack([ratings[:, 0], of_dialogues]):
            assert summary_rows(values, np.zeros(rows, bool)).summaries == []
