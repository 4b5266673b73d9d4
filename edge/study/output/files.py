"""A report on disk: one page that needs no other file, and its tables as JSON and CSV."""

import json
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from edge.atomic import replacing, write_atomically
from edge.spreadsheets import write_csv
from edge.study.data.measures import MeasuredLesson
from edge.study.output import charts, timelines
from edge.study.section import Section
from edge.study.tables import ReportTable, Unit

FORMAT = 1
PAGE, DATA, TABLES = "report.html", "report.json", "tables"
_OWNER_ONLY = 0o600  # a report holds learners' codes


@dataclass(frozen=True)
class StudyReport:
    """All that `write_report` writes: the sections of tables, and what heads the page."""

    title: str
    sources: Sequence[str]
    """A sentence for each."""
    simulated: bool
    sections: Sequence[Section]
    lessons: Sequence[MeasuredLesson] = ()
    headlines: Sequence[tuple[str, str, str]] = ()
    """A title, a figure and its interval, taken from the tables."""

    @property
    def tables(self) -> list[ReportTable]:
        return [table for section in self.sections for table in section.tables]


def write_report(report: StudyReport, folder: Path) -> Path:
    """Returns the page's path."""
    page, data = _page(report), json.dumps(_data(report), ensure_ascii=False, allow_nan=False)
    (folder / TABLES).mkdir(parents=True, exist_ok=True)
    _remove_earlier_tables(folder)
    write_atomically(folder / DATA, data.encode(), _OWNER_ONLY)
    for table in report.tables:
        rows = ([*row, report.simulated] for row in table.flat_rows())
        with replacing(folder / TABLES / f"{table.key}.csv", mode=_OWNER_ONLY) as draft:
            write_csv(draft, [*table.flat_keys(), "simulated"], rows)
    write_atomically(folder / PAGE, page.encode(), _OWNER_ONLY)
    return folder / PAGE


def _remove_earlier_tables(folder: Path) -> None:
    """An earlier report's table would pass for a part of this one. The user's files stay."""
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        earlier = json.loads((folder / DATA).read_bytes())["tables"]
        for file in (folder / TABLES).glob("*.csv"):
            if file.stem in earlier:
                file.unlink()


def _data(report: StudyReport) -> dict[str, object]:
    return {
        "format": FORMAT,
        "prata": version("prata"),
        "title": report.title,
        "sources": report.sources,
        "simulated": report.simulated,
        "to_collect": {gap.title: gap.collect for each in report.sections for gap in each.gaps},
        "tables": {
            table.key: {"title": table.title, "note": table.note, "rows": table.as_dicts()}
            for table in report.tables
        },
    }


def _page(report: StudyReport) -> str:
    def picture(table: ReportTable) -> str | None:
        svg = charts.draw(table, report.simulated)
        return f"data:image/svg+xml;base64,{b64encode(svg).decode()}" if svg else None

    templates = Environment(
        loader=PackageLoader("edge.study.output", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.tests["table"] = lambda block: isinstance(block, ReportTable)
    return templates.get_template(PAGE).render(
        report=report,
        made=f"{datetime.now():%Y-%m-%d %H:%M} by Prata {version('prata')}",
        picture=picture,
        timelines=timelines,
        Unit=Unit,
    )
