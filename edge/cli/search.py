import time
import unicodedata
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError

_MAX_QUERY_BYTES = 16_000_000
_NEGLIGIBLE = 0.001


def search(
    path: Annotated[Path, Argument(metavar="CATALOGUE", help="CSV, TSV or xlsx, with headings.")],
    typed: Annotated[list[str] | None, Argument(metavar="[QUERY]...", show_default=False)] = None,
    queries: Annotated[Path | None, Option(help="A text file with a query on each line.")] = None,
    columns: Annotated[
        list[str] | None,
        Option("--column", help="Search this column. Repeatable. [default: title and author]"),
    ] = None,
    top: Annotated[int, Option(min=1, max=1000, help="How many matches to show.")] = 5,
    baseline: Annotated[
        bool, Option("--baseline", help="Rank by Ratcliff/Obershelp, as CheckItOut did.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Find what misrecognised words stand for in a catalogue, by spelling and by sound."""
    from edge.search.baseline import Baseline
    from edge.search.catalogue import read_catalogue
    from edge.search.index import Index, is_absent

    if not (typed or queries):
        raise PrataError("There is nothing to search for; give a query, or a file with --queries.")
    asked = [*(typed or ()), *(_read_lines(queries) if queries else ())]
    catalogue = read_catalogue(path, columns or ())
    index = Baseline(catalogue) if baseline else Index(catalogue)
    if isinstance(index, Index):
        index.warm_up()
    for query in asked:
        started_s = time.perf_counter()
        results = index.search(query)
        latency_ms = round((time.perf_counter() - started_s) * 1000, 3)
        scores: dict[int, float] = {}
        for found in results if not is_absent(results) else ():
            for row in found.rows[:top] if found.probability >= _NEGLIGIBLE else ():
                scores.setdefault(row, round(found.probability, 4))
        matches = [
            ({field: catalogue.text(row, field) for field in catalogue.fields}, row, score)
            for row, score in list(scores.items())[:top]
        ]
        if as_json:
            listed = [{"id": catalogue.ids[row], "score": s, "fields": f} for f, row, s in matches]
            emit(query=query, matches=listed, absent=not matches, latency_ms=latency_ms)
            continue
        print(query if matches else f"{query}\n  Not in the catalogue.")
        for fields, row, score in matches:
            print(
                f"  {score:.2f}  {catalogue.ids[row]}  {' / '.join(filter(None, fields.values()))}"
            )


def _read_lines(path: Path) -> list[str]:
    with path.open("rb") as file:
        data = file.read(_MAX_QUERY_BYTES + 1)
    if len(data) > _MAX_QUERY_BYTES:
        raise PrataError(f"{path} is larger than {_MAX_QUERY_BYTES // 10**6} MB; split it.")
    try:
        text = unicodedata.normalize("NFC", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise PrataError(f"{path} is not UTF-8 text; save it as UTF-8.") from error
    return [*filter(None, map(str.strip, text.splitlines()))]
