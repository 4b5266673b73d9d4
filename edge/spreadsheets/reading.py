"""From the bytes of a CSV, TSV or xlsx file to a table: its rows, and which is the header."""

import codecs
import csv
import io
import unicodedata
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from edge.errors import PrataError
from edge.spreadsheets.table import Table, column_key, lacking_columns
from edge.spreadsheets.totals import without_totals

MAX_MEGABYTES = 256
"""Of text, or of a workbook once it is unpacked."""
MAX_LINES, MAX_COLUMNS = 5_000_000, 2000
MAX_CELLS = 20_000_000
"""Of a workbook, where a few bytes can put a cell beyond any number of empty ones."""
_CELLS_OF_A_ROW = 8
"""What even an empty one counts as, since it takes as long to read."""
_HEADER_WITHIN_LINES = 20
_WORKBOOK = b"PK\x03\x04"
_FENCE = "```"
"""Ends a table that was pasted from Markdown."""

_Row: TypeAlias = tuple[int, Sequence[str]]
"""A line's number, and its cells."""


def read_table(path: Path, required: Sequence[str] = (), keeps_totals: bool = False) -> Table:
    """CSV, TSV or xlsx. The header is the first row that has the `required` columns."""
    data, name = _bytes_of(path), str(path)
    is_workbook = data.startswith(_WORKBOOK)
    table = _only_sheet(data, name, required) if is_workbook else _text_table(data, name, required)
    return table if keeps_totals else without_totals(table)


def _only_sheet(data: bytes, name: str, required: Sequence[str]) -> Table:
    sheets = _sheets(data, name)
    title, header = _best_header(sheets, name, required)
    wanted = {*map(column_key, required or header)} - {""}
    for other, rows in sheets.items():
        heads = ({*map(column_key, cells)} for _, cells in rows[:_HEADER_WITHIN_LINES])
        if other != title and any(wanted <= keys for keys in heads):
            raise PrataError(
                f"{name} has the columns on both “{title}” and “{other}”; put all the rows on "
                "one sheet, or hide the sheet that is not meant."
            )
    return _table(name, header, sheets[title], None)


def read_sheets(path: Path, required: Sequence[str], likely: Collection[str]) -> list[Table]:
    """Every sheet as a table. One has the `required` columns, and `likely` ones show a header."""
    data, name = _bytes_of(path), str(path)
    if not data.startswith(_WORKBOOK):
        return [without_totals(_text_table(data, name, required, likely))]
    sheets = _sheets(data, name)
    _best_header(sheets, name, required, likely)  # which refuses if none has the columns
    tables = []
    for title, rows in sheets.items():
        named = f"{name}, sheet “{title}”" if len(sheets) > 1 else name
        header = _best_header({title: rows}, named, (), [*required, *likely])[1]
        tables.append(without_totals(_table(named, header, rows, None)))
    return tables


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(int(MAX_MEGABYTES * 1e6) + 1)
    except OSError as error:
        raise PrataError(f"{path} cannot be read ({error.strerror}); check the path.") from error
    _check_size(str(path), len(data))
    return data


def _text_table(
    data: bytes, name: str, required: Sequence[str], likely: Collection[str] = ()
) -> Table:
    text, delimiters = _decoded(data, name), "\t;,"
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise PrataError(f"{name} has more than {MAX_LINES:,} lines; split it or cut it down.")
    head = list(islice(filter(str.strip, io.StringIO(text, newline="")), _HEADER_WITHIN_LINES))
    splits = {each: [(0, _cells(line, each)) for line in head] for each in delimiters}
    delimiter, header = _best_header(splits, name, required, likely)
    return _table(name, header, _rows(text, delimiter, name), delimiter)


def _check_size(name: str, size_bytes: int) -> None:
    if size_bytes > MAX_MEGABYTES * 1e6:
        raise PrataError(f"{name} holds more than {MAX_MEGABYTES:g} MB; split it or cut it down.")


def _decoded(data: bytes, name: str) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    cure = "save it as “CSV UTF-8” or as .xlsx"
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PrataError(f"{name}, line {line}: this is not UTF-8 text; {cure}.") from error
    if "\0" in text:
        raise PrataError(f"{name} is not UTF-8 text; {cure}.")
    return unicodedata.normalize("NFC", text)


def _cells(line: str, delimiter: str) -> list[str]:
    line = line[: csv.field_size_limit()]
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _rows(text: str, delimiter: str, name: str, quotes: bool = True) -> Iterable[_Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        quotechar='"' if quotes else None,
        skipinitialspace=True,
        strict=True,
    )
    rows: list[_Row] = []
    try:
        # Tuples of strings cost the garbage collector nothing, where lists triple the time.
        rows.extend((reader.line_num, tuple(cells)) for cells in reader)
    except csv.Error as error:
        if delimiter == "\t" and quotes:  # Excel quotes between tabs, and most programs do not.
            return _rows(text, delimiter, name, quotes=False)
        raise PrataError(
            f"{name}, line {rows[-1][0] + 1 if rows else 1}: a cell does not end where it should "
            f"({error}); check its quotation marks."
        ) from error
    return rows


def _sheets(data: bytes, name: str) -> dict[str, list[_Row]]:
    """The visible ones that hold anything, by title."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as parts:
            _check_size(name, sum(part.file_size for part in parts.infolist()))
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets: dict[str, list[_Row]] = {}
        room = MAX_CELLS
        for sheet in (each for each in book if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # Writers misstate them.
            for line, row in enumerate(sheet.values, 1):
                if (room := room - max(len(row), _CELLS_OF_A_ROW)) < 0:
                    raise PrataError(
                        f"{name} spans more than {MAX_CELLS:,} cells; save its table as CSV."
                    )
                if row and "".join(cells := tuple(map(_text, row))).strip():
                    sheets.setdefault(sheet.title, []).append((line, cells))
    except PrataError:
        raise
    except Exception as error:  # a damaged workbook fails wherever openpyxl happens to be
        raise PrataError(f"{name} is not a sound workbook; save it as .xlsx or CSV.") from error
    return sheets


def _text(cell: object) -> str:
    return "" if cell is None else unicodedata.normalize("NFC", str(cell))


def _best_header(
    choices: Mapping[str, Sequence[_Row]],
    name: str,
    required: Sequence[str],
    likely: Collection[str] = (),
) -> tuple[str, Sequence[str]]:
    """Which sheet or delimiter gives the best header, below any title, and that header."""
    tops = [rows[:_HEADER_WITHIN_LINES] for rows in choices.values()]
    wanted = set(map(column_key, [*required, *likely]))

    def merit(rows: Sequence[_Row], place: int, is_title: bool) -> int:
        """A title is narrower than the table, and one comma in a list makes no second column."""
        keys = set(map(column_key, rows[place][1])) - {""}
        is_wide = 2 * sum(len(cells) > 1 for _, cells in rows) > len(rows)
        return 3 * len(wanted & keys) + min(len(keys), 1 + (is_wide and not is_title))

    heads = [
        (merit(rows, place, is_title), -place, len(rows[place][1]), -choice)
        for choice, rows in enumerate(tops)
        for place, is_title in enumerate(_titles(rows))
    ]
    best, place, _, choice = max(heads, default=(0, 0, 0, 0))
    if not best:
        raise PrataError(f"{name} is empty; it needs a row of column names, and rows under it.")
    header = tops[-choice][-place][1]
    if sum(map(bool, header)) > MAX_COLUMNS:
        raise PrataError(f"{name} has more than {MAX_COLUMNS:,} columns; delete the unused ones.")
    if missing := [each for each in required if column_key(each) not in map(column_key, header)]:
        raise lacking_columns(name, missing, header)
    return list(choices)[-choice], header


def _titles(rows: Sequence[_Row]) -> Iterator[bool]:
    """For each, whether it stops short of a row of names below it, and of most rows after that."""
    widths = [max((n for n, c in enumerate(cells, 1) if c.strip()), default=0) for _, cells in rows]
    are_names = [all(any(map(str.isalpha, c)) for c in cells if c.strip()) for _, cells in rows]
    for place, width in enumerate(widths):
        wider = [below for below in range(place, len(rows)) if widths[below] > width]
        yield 2 * len(wider) > len(rows) - place and are_names[wider[0]]


def _table(name: str, header: Sequence[str], rows: Iterable[_Row], delimiter: str | None) -> Table:
    columns, first = tuple(cell.strip() for cell in header), header[0]
    lines, kept, below_header = [], [], False
    for line, cells in rows:
        if cells and cells[0] == first and tuple(map(str.strip, cells)) == columns:
            below_header = True  # It comes again where files were joined.
        elif below_header and "".join(cells).strip() not in ("", _FENCE):
            if len(cells) > len(columns) and delimiter and "".join(cells[len(columns) :]).strip():
                raise PrataError(
                    f"{name}, line {line}: {len(cells)} cells stand under {len(columns)} column "
                    f"names; put quotation marks around any cell that holds {delimiter!r}."
                )
            lines.append(line)
            kept.append(cells)
    if not below_header:
        raise PrataError(
            f"{name} has a column name that is too long or of several lines; shorten it."
        )
    return Table(name, columns, lines, kept, delimiter)
