import io
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge.errors import PrataError
from edge.spreadsheets import read_table, reading, write_csv

CLEAN = 'name,score\nÅsa,1.5\n"Öz, Ali",2\n'


def parse_table(data, required=()):
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        return read_table(Path(file.name), required)


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def with_rows(rows, prolog=""):
    """A workbook whose sheet is written by hand."""
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'{prolog}<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'
    return zipped(parts_of(workbook()) | {"xl/worksheets/sheet1.xml": sheet})


LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(10))
SAVED = {
    "clean": CLEAN.encode(),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": CLEAN.replace("\n", "\r").encode(),
    "Swedish Excel": "sep=;\nNAME; Score ;\n\nÅsa;1,5;\n;;\nÖz, Ali;2;\n".encode(),
    "Unicode text": 'Name\tScore\r\nÅsa\t1,5\r\n"Öz, Ali"\t2\r\n'.encode("utf-16"),
    "title": f"Results, spring\n\n{CLEAN}".encode(),
    "fenced": f"```csv\n{CLEAN}```\n".encode(),
    "totals": f"{CLEAN}Summa:,3.5\nAverage,1.75\n".encode(),
    "decomposed": CLEAN.replace("Å", "A\u030a").encode(),
    "joined": 'name,score\nÅsa,1.5\nname,score\n"Öz, Ali",2\n'.encode(),
    "xlsx": workbook([["Notes"]], [[], ["Name", "Score"], ["Åsa", 1.5], [], ["Öz, Ali", 2]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_table(form):
    table = parse_table(SAVED[form], ["name", "score"])
    assert table.texts("name") == ["Åsa", "Öz, Ali"]
    assert table.numbers("score") == [1.5, 2]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "0.5"], [1234, 0.5]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1\xa0234,5", "−2", "NA", "50 %", "SANT"], [1234.5, -2, None, 0.5, 1]),
        (["2.5", "2,5", "0,125"], [2.5, 2.5, 0.125]),
        (["1.234.567", "2.500", "007"], [1234567, 2500, 7]),
    ],
)
def test_the_column_shows_its_decimal_mark(cells, numbers):
    text = "x;y\n" + "".join(f"{cell};a\n" for cell in cells)
    assert parse_table(text.encode()).numbers("x") == numbers


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"x;y\n\n1,234;a\n", "line 3: “1,234” may have decimals or thousands"),
        (b"x,y\n1,a\nmany,b\n", "line 3: “many” under “x” is not a number"),
        (b"x;y\n2.5;a\n2,5;b\n1,234;c\n", "line 4: “1,234” may have"),
        (b"x;y\n1,234;1.2\n2;0,5\n", "line 2: “1,234” may have"),
        (b"x,y\n3 4,a\n", "line 2: “3 4” under “x” is not a number"),
        (b"y,x\na,1\nb,3\nSumma,1985\n", "line 4: .* totals, but “1985” does not add up"),
        (b"z,y,x\na,2,1\nb,4,3\nmedel,3,9\n", "line 4: .* totals, but “9” does not add up"),
        (b"x,y\n1e999,a\n", "line 2: “1e999”"),
        (b"x,y\n1,5,a\n", "line 2: 3 cells stand under 2"),
        (b'x,y\n1,a\n2,"b\n3,c\n', "line 3: a cell does not end"),
        ("x,y\n1,å\n".encode("cp1252"), "line 2: this is not UTF-8"),
        (b"a,b\n1,2\n", "no column “x”; its columns are a, b"),
        (b"x,X\n1,2\n", "several columns"),
        (b"\n \n", "is empty"),
        (b"PK\x03\x04 and no more", "not a sound workbook"),
        (b"x," * 2001, "more than 2,000 columns"),
        (with_rows('<row><c r="XFD1"><v>1</v></c></row>' * 2000), "spans more than 200,000 cells"),
        (with_rows('<row r="999999999999"/>'), "spans more than 200,000 cells"),
        (with_rows("<row><c><v>&e9;</v></c></row>", f"<!DOCTYPE x [{LAUGHS}]>"), "not a sound"),
        (b"x\r" * 20_001, "more than 20,000 lines"),
        (b"x\n" * 60_000, "more than 0.1 MB"),
        (workbook([["x"]] + [["a" * 30_000 + str(n)] for n in range(5)]), "more than 0.1 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_is_named(data, message, monkeypatch):
    monkeypatch.setattr(reading, "MAX_CELLS", 200_000)
    monkeypatch.setattr(reading, "MAX_LINES", 20_000)
    monkeypatch.setattr(reading, "MAX_MEGABYTES", 0.1)
    with pytest.raises(PrataError, match=message):
        parse_table(data, ["x"]).numbers("x")


def read_whole(data):
    with suppress(PrataError):
        table = parse_table(data)
        for column in table.columns:
            assert len(table.texts(column)) == len(table)
            assert len(table.numbers(column)) == len(table)


PIECES = *'\n\n\r,,;\t" %-.10å\0', "Summa", "1,234", "e999", "\u2028", "٣", "'="


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["utf-8", "utf-16"]))
def test_any_text_gives_a_table_or_a_sentence(pieces, encoding):
    read_whole("".join(pieces).encode(encoding))


@given(st.sampled_from(list(SAVED)), st.randoms(use_true_random=True))
def test_any_damage_gives_a_table_or_a_sentence(form, rng):
    def damaged(data):
        at = rng.randrange(len(data))
        return data[:at] + bytes([rng.choice(b'\0\xff"<,09A')]) + data[at + rng.choice([1, 1, 9]) :]

    read_whole(damaged(SAVED[form]))
    parts = parts_of(SAVED["xlsx"])
    name = rng.choice(sorted(parts))
    read_whole(zipped(parts | {name: damaged(parts[name])}))


CELLS = st.text("=+-@'\",;\t\n aå1", min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5))
def test_whatever_is_written_is_read_back(rows):
    write_csv(file := io.StringIO(newline=""), ["first", "second"], rows)
    table = parse_table(file.getvalue().encode(), ["first", "second"])
    assert [*zip(table.texts("first"), table.texts("second"), strict=True)] == rows


def test_a_level_that_is_called_like_a_total_is_data():
    table = parse_table("nivå;x\nmedel;2\nhög;4\nMedel;3\n".encode())
    assert table.numbers("x") == [2, 4, 3]


def test_a_workbooks_own_numbers_have_no_thousands():
    assert parse_table(workbook([["x"], [1.234], ["2,5"]])).numbers("x") == [1.234, 2.5]


def test_a_comma_in_a_plain_list_makes_no_header():
    table = parse_table(b"title\nKris\nMor, far och barn\nAniara\n")
    assert table.texts("title") == ["Kris", "Mor, far och barn", "Aniara"]


def test_a_quotation_between_tabs_is_text():
    table = parse_table(b'id\ttext\n1\t"Hej" sa hon\n2\tja\n')
    assert table.texts("text") == ['"Hej" sa hon', "ja"]


def test_written_words_are_no_formulas_and_read_back_the_same(tmp_path):
    write_csv(tmp_path / "t.csv", ["text", "n"], [["=1+1", -2], ["- ja, då", None]])
    assert (tmp_path / "t.csv").read_text("utf-8-sig") == "text,n\n'=1+1,-2\n\"'- ja, då\",\n"
    table = read_table(tmp_path / "t.csv")
    assert (table.texts("text"), table.numbers("n")) == (["=1+1", "- ja, då"], [-2, None])
