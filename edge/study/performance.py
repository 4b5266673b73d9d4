"""PARADISE's performance function, from a researcher's table or from the records."""

from dataclasses import replace
from pathlib import Path

from edge.errors import PrataError
from edge.spreadsheets import read_table
from edge.study.data.corpus import StudyCorpus
from edge.study.data.data_rows import DataRows, data_rows
from edge.study.data.dataset import gather
from edge.study.data.imported import identifiers, is_simulated
from edge.study.sections import satisfaction
from edge.study.statistics.paradise import PerformanceFunction, performance
from edge.workspace import Workspace

_GROUPS = "fold_group", "dialogue", "lesson"


def fit_table(
    file: Path, target: str, factors: list[str], group: str | None, all_rows: bool
) -> tuple[PerformanceFunction, bool, list[int]]:
    """Also whether the table is simulated, and the lines that were left out of it."""
    table = read_table(file, [target, *factors, *([group] if group else [])], keeps_totals=True)
    if not factors:
        raise PrataError(f"Name the factors with --factors; {file} has {', '.join(table.columns)}.")
    table, left_out, cautions = (
        DataRows(table, [], []) if all_rows else data_rows(table, [target, *factors])
    )
    group = group or next((name for name in _GROUPS if name in table), None)
    labels = identifiers(table, group) if group else None
    if labels and "" in labels:
        raise table.error(
            labels.index(""), f"“{group}” is empty; fill it in, or give another --group."
        )
    columns = {name: table.numbers(name) for name in factors}
    simulated = is_simulated(table)
    found = performance(target, table.numbers(target), columns, labels)
    return replace(found, cautions=[*cautions, *found.cautions]), simulated, left_out


def fit_records(
    workspace: Workspace, exports: list[Path], target: str, factors: list[str]
) -> tuple[PerformanceFunction, bool]:
    """Also whether the lessons are simulated."""
    dataset = gather(StudyCorpus.of(workspace, exports))
    if not dataset.respondents:
        raise PrataError(f"There is too little data: nobody has answered. {satisfaction.COLLECT}")
    rows = satisfaction.respondents_table(dataset.respondents, dataset.lessons)
    return satisfaction.fit(rows, target, factors or satisfaction.FACTORS), dataset.simulated
