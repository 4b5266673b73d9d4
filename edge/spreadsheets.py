"""Tables as people save them, and CSV in which their words stay words."""

import codecs
import csv
import io
import math
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TextIO, TypeAlias

from edge.errors import PrataError

MAX_MEGABYTES = 256
"""Of text, or of a workbook once it is unpacked."""
_HEADER_WITHIN_LINES = 20
_WORDS: Mapping[str, float | None] = {
    **dict.fromkeys(["", "-", "–", "na", "n/a", "#n/a", "#saknas!", "nan", "null", "none"]),
    **dict.fromkeys(["true", "sant", "yes", "ja"], 1.0),
    **dict.fromkeys(["false", "falskt", "no", "nej"], 0.0),
}
_TOTALS = "total totalt totals sum summa average mean medel medelvärde".split()
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_GUARDED_STARTS = tuple(f"'{start}" for start in _FORMULA_STARTS)
_PADDING = re.compile(r"(?<!\d)['’\s]|\s(?=%)|['’\s](?=\d{3}(?!\d))")
"""What may be struck out of a number. "1 234" is one, and "3 4" is two."""
_DECIMAL = r"[-+]?(?=[D]?\d)(?:[1-9]\d{0,2}(?:[G]\d{3})+|\d*)(?:[D]\d*)?(?:[eE][-+]?\d+)?"
_NUMBER = {
    mark: re.compile(_DECIMAL.replace("D", mark).replace("G", group))
    for mark, group in (".,", ",.")
}

_Row: TypeAlias = tuple[int, Sequence[str]]
"""A line's number, and its cells."""


def column_key(name: str) -> str:
    """What "Task success" and "task_success" have in common."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


@dataclass(frozen=True)
class Table:
    """Read by column, whatever the case of its name. Every list has one item for each row."""

    name: str
    columns: tuple[str, ...]
    lines: Sequence[int]
    _rows: Sequence[Sequence[str]]
    _delimiter: str | None

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, column: str) -> bool:
        return column_key(column) in map(column_key, self.columns)

    def error(self, row: int, problem: str) -> PrataError:
        """`row` counts from 0, as the lists do."""
        return PrataError(f"{self.name}, line {self.lines[row]}: {problem}")

    def texts(self, column: str) -> list[str]:
        places = [
            n for n, each in enumerate(self.columns) if column_key(each) == column_key(column)
        ]
        if not places:
            raise _lacks(self.name, [column], self.columns)
        if len(places) > 1:
            raise PrataError(f"{self.name} has several columns called “{column}”; keep one.")
        place = places[0]
        cells = (row[place].strip() if place < len(row) else "" for row in self._rows)
        return [cell[1:] if cell.startswith(_GUARDED_STARTS) else cell for cell in cells]

    def numbers(self, column: str) -> list[float | None]:
        """None where a cell is empty, or "NA" or the like. True and false are 1 and 0."""
        texts = self.texts(column)
        cells = list(map(_bare, texts))
        marks = _decimal_marks(cells)
        numbers: list[float | None] = []
        for row, cell in enumerate(cells):
            if cell.casefold() in _WORDS:
                numbers.append(_WORDS[cell.casefold()])
                continue
            if not (readings := _readings(cell)):
                problem = f"“{texts[row][:40]}” under “{column}” is not a number"
                raise self.error(row, f"{problem}; correct it or leave it empty.")
            if len(set(readings.values())) > 1:
                numbers.append(readings[self._mark_of(row, cell, marks)])
            else:
                numbers.append(max(readings.values()))
        return numbers

    @cached_property
    def _marks_anywhere(self) -> set[str]:
        return _decimal_marks(map(str.strip, chain.from_iterable(self._rows)))

    def _mark_of(self, row: int, cell: str, in_column: set[str]) -> str:
        """For a cell such as "1,234". A workbook's own numbers always come with a point."""
        if "." in cell and (not self._delimiter or not (in_column or self._delimiter == ";")):
            return "."
        if len(marks := in_column or self._marks_anywhere) == 1:
            return min(marks)
        problem = f"“{cell}” may have decimals or thousands; write it with a fourth decimal"
        raise self.error(row, f"{problem}, or without the separator.")


def read_table(
    path: Path, required: Sequence[str] = (), max_megabytes: float = MAX_MEGABYTES
) -> Table:
    """CSV, TSV or xlsx. The header is the first row that has the `required` columns."""
    try:
        with path.open("rb") as file:
            data = file.read(int(max_megabytes * 1e6) + 1)
    except OSError as error:
        raise PrataError(f"{path} cannot be read ({error.strerror}); check the path.") from error
    return parse_table(data, str(path), required, max_megabytes)


def parse_table(
    data: bytes, name: str, required: Sequence[str] = (), max_megabytes: float = MAX_MEGABYTES
) -> Table:
    _check_size(name, len(data), max_megabytes)
    if data.startswith(b"PK\x03\x04"):
        sheets = _sheets(data, name, max_megabytes)
        sheet, header = _header_among([s[:_HEADER_WITHIN_LINES] for s in sheets], name, required)
        return _table(name, header, sheets[sheet], None)
    text, delimiters = _decoded(data, name), "\t;,"
    head = list(islice(filter(str.strip, io.StringIO(text, newline="")), _HEADER_WITHIN_LINES))
    readings = [[(0, _cells(line, each)) for line in head] for each in delimiters]
    reading, header = _header_among(readings, name, required)
    return _table(name, header, _rows(text, delimiters[reading], name), delimiters[reading])


def write_csv(
    file: Path | TextIO, columns: Sequence[str], rows: Iterable[Iterable[object]]
) -> None:
    """A file on disk begins with a BOM, without which Excel garbles å, ä and ö."""
    if isinstance(file, Path):
        with file.open("w", encoding="utf-8-sig", newline="") as opened:
            return write_csv(opened, columns, rows)
    return csv.writer(file).writerows(map(_guarded, row) for row in chain([columns], rows))


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _check_size(name: str, size_bytes: int, max_megabytes: float) -> None:
    if size_bytes > max_megabytes * 1e6:
        raise PrataError(f"{name} holds more than {max_megabytes:g} MB; split it or cut it down.")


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


def _sheets(data: bytes, name: str, max_megabytes: float) -> list[list[_Row]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as parts:
            _check_size(name, sum(part.file_size for part in parts.infolist()), max_megabytes)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book:
            sheet.reset_dimensions()  # Writers misstate them.
        return [list(_filled(sheet.values)) for sheet in book if sheet.sheet_state == "visible"]
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError) as error:
        raise PrataError(f"{name} is not a sound workbook; save it as .xlsx or CSV.") from error


def _filled(rows: Iterable[Iterable[object]]) -> Iterator[_Row]:
    for line, row in enumerate(rows, 1):
        cells = tuple(
            "" if cell is None else unicodedata.normalize("NFC", str(cell)) for cell in row
        )
        if any(cells):
            yield line, cells


def _header_among(
    readings: Sequence[Sequence[_Row]], name: str, required: Sequence[str]
) -> tuple[int, Sequence[str]]:
    """Which sheet or delimiter gives the best header, below any title, and that header."""
    wanted = set(map(column_key, required))

    def merit(rows: Sequence[_Row], place: int) -> int:
        """A title is narrower than the table, and one comma in a list makes no second column."""
        keys = set(map(column_key, rows[place][1])) - {""}
        is_wide = 2 * sum(len(cells) > 1 for _, cells in rows) > len(rows)
        return 3 * len(wanted & keys) + min(len(keys), 1 + is_wide)

    heads = [
        (merit(rows, place), -place, len(cells), -reading)
        for reading, rows in enumerate(readings)
        for place, (_, cells) in enumerate(rows)
    ]
    best, place, _, reading = max(heads, default=(0, 0, 0, 0))
    if not best:
        raise PrataError(f"{name} is empty; it needs a row of column names, and rows under it.")
    header = readings[-reading][-place][1]
    if missing := [each for each in required if column_key(each) not in map(column_key, header)]:
        raise _lacks(name, missing, header)
    return -reading, header


def _table(name: str, header: Sequence[str], rows: Iterable[_Row], delimiter: str | None) -> Table:
    columns, first = tuple(cell.strip() for cell in header), header[0]
    lines, kept, below_header = [], [], False
    for line, cells in rows:
        if cells and cells[0] == first and tuple(map(str.strip, cells)) == columns:
            below_header = True  # It comes again where files were joined.
        elif below_header and "".join(cells).strip():
            if len(cells) > len(columns) and delimiter and "".join(cells[len(columns) :]).strip():
                raise PrataError(
                    f"{name}, line {line}: {len(cells)} cells stand under {len(columns)} column "
                    f"names; put quotation marks around any cell that holds {delimiter!r}."
                )
            lines.append(line)
            kept.append(cells)
    if not below_header:
        raise PrataError(f"{name} has a column name of several lines; write each on one.")
    table = Table(name, columns, lines, kept, delimiter)
    end = _end_of_data(table, kept)
    return replace(table, lines=lines[:end], _rows=kept[:end])


def _end_of_data(table: Table, rows: Sequence[Sequence[str]]) -> int:
    """Totals would pass for the most extreme of the data, but "medel" may also be a level."""
    end = len(rows)
    while end and len(rows) - end < len(_TOTALS) and _looks_like_totals(rows[end - 1]):
        end -= 1
    for row in range(end, len(rows)):
        for place, cell in enumerate(map(str.strip, rows[row])):
            above = [each[place].strip() if place < len(each) else "" for each in rows[:end]]
            if not (figures := _readings(_bare(cell))):
                if not above or (cell and cell.casefold() in map(str.casefold, above)):
                    return len(rows)
            elif not any(_sums_up(cell, mark, above) for mark in figures):
                problem = f"this looks like a row of totals, but “{cell[:40]}” does not add up"
                raise table.error(row, f"{problem}; delete it, or move it up if it is data.")
    return end


def _looks_like_totals(cells: Sequence[str]) -> bool:
    label, *figures = filter(None, map(str.strip, cells))
    are_numbers = bool(figures) and all(map(_readings, map(_bare, figures)))
    return label.casefold().rstrip(":") in _TOTALS and are_numbers


def _sums_up(cell: str, mark: str, above: Sequence[str]) -> bool:
    """Whether it is the sum, the mean or the count, as far as it has digits."""
    readings = filter(None, map(_readings, map(_bare, above)))
    numbers = [each.get(mark, max(each.values())) for each in readings]
    decimals = len(cell.rstrip("% ").partition(mark)[2]) + 2 * cell.endswith("%")
    return any(
        math.isclose(_readings(_bare(cell))[mark], total, abs_tol=0.51 * 0.1**decimals)
        for total in (sum(numbers), sum(numbers) / (len(numbers) or 1), len(above))
    )


def _lacks(name: str, missing: Sequence[str], columns: Sequence[str]) -> PrataError:
    has = ", ".join(column.strip()[:40] for column in columns[:30] if column.strip())
    wanted = " or ".join(f"“{column}”" for column in missing)
    return PrataError(f"{name} has no column {wanted}; its columns are {has}.")


def _bare(cell: str) -> str:
    return _PADDING.sub("", cell.strip().replace("−", "-"))


def _readings(cell: str) -> dict[str, float]:
    """Its value with each decimal mark that it may have been written with."""
    digits, found = cell.removesuffix("%"), {}
    for mark, pattern in _NUMBER.items():
        if pattern.fullmatch(digits):
            number = float(digits.replace("." if mark == "," else ",", "").replace(",", "."))
            if math.isfinite(number):
                found[mark] = number if digits == cell else number / 100
    return found


def _decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those of the numbers that can be read in one way only."""
    marked = {cell for cell in cells if "." in cell or "," in cell}
    return {min(found) for found in map(_readings, marked) if len(found) == 1}
