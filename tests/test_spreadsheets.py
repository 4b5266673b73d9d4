import io

import openpyxl
import pytest

from edge.errors import PrataError
from edge.spreadsheets import parse_table, read_table, write_csv

CLEAN = 'name,score\nÅsa,1.5\n"Öz, Ali",2\n'


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


SAVED = {
    "clean": CLEAN.encode(),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": CLEAN.replace("\n", "\r").encode(),
    "Swedish Excel": "sep=;\nNAME; Score ;\n\nÅsa;1,5;\n;;\nÖz, Ali;2;\n".encode(),
    "Unicode text": 'Name\tScore\r\nÅsa\t1,5\r\n"Öz, Ali"\t2\r\n'.encode("utf-16"),
    "title": f"Results, spring\n\n{CLEAN}".encode(),
    "totals": f"{CLEAN}Summa:,3.5\nAverage,1.75\n".encode(),
    "decomposed": CLEAN.replace("Å", "A\u030a").encode(),
    "joined": 'name,score\nÅsa,1.5\nname,score\n"Öz, Ali",2\n'.encode(),
    "xlsx": workbook([["Notes"]], [[], ["Name", "Score"], ["Åsa", 1.5], [], ["Öz, Ali", 2]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_table(form):
    table = parse_table(SAVED[form], "t", ["name", "score"])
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
    assert parse_table(text.encode(), "t").numbers("x") == numbers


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
        (b"x\n" * 60_000, "more than 0.1 MB"),
        (workbook([["x"]] + [["a" * 30_000 + str(n)] for n in range(5)]), "more than 0.1 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_is_named(data, message):
    with pytest.raises(PrataError, match=message):
        parse_table(data, "t", ["x"], max_megabytes=0.1).numbers("x")


def test_a_level_that_is_called_like_a_total_is_data():
    table = parse_table("nivå;x\nmedel;2\nhög;4\nMedel;3\n".encode(), "t")
    assert table.numbers("x") == [2, 4, 3]


def test_a_workbooks_own_numbers_have_no_thousands():
    assert parse_table(workbook([["x"], [1.234], ["2,5"]]), "t").numbers("x") == [1.234, 2.5]


def test_a_comma_in_a_plain_list_makes_no_header():
    table = parse_table(b"title\nKris\nMor, far och barn\nAniara\n", "t")
    assert table.texts("title") == ["Kris", "Mor, far och barn", "Aniara"]


def test_a_quotation_between_tabs_is_text():
    table = parse_table(b'id\ttext\n1\t"Hej" sa hon\n2\tja\n', "t")
    assert table.texts("text") == ['"Hej" sa hon', "ja"]


def test_written_words_are_no_formulas_and_read_back_the_same(tmp_path):
    write_csv(tmp_path / "t.csv", ["text", "n"], [["=1+1", -2], ["- ja, då", None]])
    assert (tmp_path / "t.csv").read_text("utf-8-sig") == "text,n\n'=1+1,-2\n\"'- ja, då\",\n"
    table = read_table(tmp_path / "t.csv")
    assert (table.texts("text"), table.numbers("n")) == (["=1+1", "- ja, då"], [-2, None])
