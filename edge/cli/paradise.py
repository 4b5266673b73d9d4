from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from edge.cli import options
from edge.cli.output import emit
from edge.cli.report import Exports, PageFolder
from edge.errors import PrataError
from edge.extras import require_extra
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.study.statistics.paradise import Regression


def paradise(
    file: Annotated[
        Path | None,
        Argument(help="CSV, TSV or xlsx, with a row for each answer. [default: the records]"),
    ] = None,
    target: Annotated[str, Option(metavar="COLUMN", help="What to explain.")] = "satisfaction",
    factors: Annotated[
        list[str] | None,
        Option(metavar="A,B,...", help="The columns of success and cost. Needed with a FILE."),
    ] = None,
    group: Annotated[
        str | None,
        Option(
            metavar="COLUMN",
            help="Rows that share it stay in one fold. [default: fold_group, dialogue or lesson]",
        ),
    ] = None,
    all_rows: Annotated[
        bool, Option("--all-rows", help="Also count the rows that are others' sums or means.")
    ] = False,
    exports: Exports = None,
    out: PageFolder = None,
    as_json: options.Json = False,
) -> None:
    """Explain satisfaction by success and costs: a regression on z-scores."""
    require_extra("study")
    from edge.study.output.terminal import print_table
    from edge.study.performance import fit_records, fit_table
    from edge.study.statistics.paradise import tables

    names = [name.strip() for listed in factors or () for name in listed.split(",") if name.strip()]
    if (file and exports) or ((group or all_rows) and not file):
        raise PrataError(
            "--group and --all-rows go with a table, and --records without; leave one out."
        )
    left_out: list[int] = []
    if file:
        found, simulated, left_out = fit_table(file, target, names, group, all_rows)
    else:
        found, simulated = fit_records(Workspace.from_environment(), exports or [], target, names)
    if out:
        from edge.study.output.files import StudyReport, write_report
        from edge.study.section import Section

        section = Section("paradise", "PARADISE", f"What explains {target}.", tables(found))
        source = f"From {file.name if file else 'the lessons on record'}."
        write_report(StudyReport("Performance function", [source], simulated, [section]), out)
    if as_json:
        emit(
            **_fields(found.full),
            selected=_fields(found.selected),
            rows=found.rows,
            groups=found.groups,
            left_out_lines=left_out,
            cautions=found.cautions,
            simulated=simulated,
        )
    else:
        for table in tables(found):
            print_table(table, simulated)


def _fields(fit: "Regression") -> dict[str, object]:
    return {
        "weights": {name: weight.value for name, weight in fit.weights.items()},
        "r2": fit.r2,
        "cv_r2": fit.cv_r2,
        "intervals": {name: weight[1:] for name, weight in fit.weights.items()},
        "p": fit.p_values,
    }
