"""A teacher's file is read whole, or refused by name."""

import shutil

import pytest
import yaml

from edge.activities.library.roleplay import LIBRARY, load_role_play
from edge.errors import PrataError
from edge.lesson.folder import PLAY
from edge.lesson.lesson import load_lesson, own_topic_files
from edge.lesson.schema import Purpose
from edge.search.catalogue import AUTHOR, TITLE, read_catalogue
from edge.search.index import Index
from edge.settings import CAFE
from tests.cli.commands import events
from tests.lessons import TOPIC
from tests.test_spreadsheets import parse_table, workbook

OTHER = TOPIC.replace("id: te", "id: mat").replace("title: Te", "title: Mat")
HEADINGS = ["nummer", "titel", "författare"]
CHILDREN = [HEADINGS, [145, "Pippi Långstrump", "Astrid Lindgren"]]


def saved(folder, name, content):
    (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Nu pratar vi om te.}", "Hej, nu pratar vi om te.}", 5),
        ("Nu pratar vi om te.}", "Hej, Anna }", 5),
        ("Nu pratar vi om te.}", "Te,\n      kaffe, to: both}", 6),
        ("  kväll:\n", "  natt: {sv: Mörk tid, till exempel: nu}\n  kväll:\n", 30),
        ("  kväll:\n", "  natt: {sv: Mörk tid., forms: natten, nätter}\n  kväll:\n", 30),
        ("Honung är gott.", "&Co säljer honung.", 24),
        ("Honung är gott.", "!Hola betyder hej.", 24),
        ("Honung är gott.", "Rum #4 är gott.", 24),
    ],
)
def test_a_text_that_yaml_would_cut_is_refused_by_line(tmp_path, old, new, line, encoding):
    with pytest.raises(PrataError, match=rf"te.yaml:{line}: .*quotes"):
        load_lesson(saved(tmp_path, "te.yaml", TOPIC.replace(old, new).encode(encoding)))


def test_braces_may_hold_a_quoted_comma_and_an_empty_key(tmp_path):
    text = TOPIC.replace("Nu pratar vi om te.}", '"Hej, du!", easy: , to : , asks: "",}')
    assert load_lesson(saved(tmp_path, "te.yaml", text)).lines["te.intro"].text == "Hej, du!"


def test_a_glossary_error_names_its_word(tmp_path):
    with pytest.raises(PrataError, match="`kväll`, `sv` is missing"):
        load_lesson(saved(tmp_path, "te.yaml", TOPIC.replace("sv: Kv", "fi: Kv")))


def test_a_slots_value_needs_no_other_forms(tmp_path):
    saved(tmp_path, "te.yaml", TOPIC), saved(tmp_path, "slots.yaml", "town:\n  Åmål:\ncountry:\n")
    assert load_lesson(tmp_path).vocabulary.town == {"Åmål": ()}


def test_a_topic_is_read_whatever_ending_an_editor_added(workspace, own_records):
    folder = workspace.own_topics
    saved(folder, "te.yml", TOPIC), saved(folder, "mat.yaml.txt", OTHER)
    saved(folder, "te.yaml.bak", TOPIC)
    assert list(load_lesson(folder).topics) == ["mat", "te"]
    assert [file.name for file in own_topic_files(workspace)] == ["mat.yaml.txt", "te.yml"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("mat.txt", OTHER, "mat.txt .* call it mat.yaml"),
        ("glossary.yaml.txt", "glossary: {}", "glossary.yaml.txt .* call it glossary.yaml"),
        ("mat.yaml.docx", b"PK\3\4\xff", "mat.yaml.docx:1: this is not UTF-8 text"),
    ],
)
def test_a_file_that_is_meant_for_the_lesson_is_not_passed_over(tmp_path, name, content, message):
    saved(tmp_path, "te.yaml", TOPIC), saved(tmp_path, name, content)
    with pytest.raises(PrataError, match=message):
        load_lesson(tmp_path)


def test_the_check_names_what_is_not_read_or_cannot_be_said(tmp_path):
    saved(tmp_path, "te.yaml", TOPIC.replace("Honung är gott.", "Säg شكرا."))
    saved(tmp_path, "te2.yaml", OTHER.replace("title: Mat", "title: TE"))
    saved(tmp_path, "gamla/mat.yaml", OTHER)
    found = {
        (e["kind"], e["file"].removeprefix(f"{tmp_path}/"))
        for e in events("lesson", "check", tmp_path)
    }
    assert found >= {("not read", "gamla/mat.yaml"), ("voice", "te.yaml"), ("title", "te2.yaml")}


def test_a_lesson_without_the_later_phrases_has_the_cafes(tmp_path, cafe):
    frame = yaml.load((CAFE / "lesson.yaml").read_text(), yaml.CBaseLoader)
    del frame["phrases"]["back_to_topic"]
    saved(tmp_path, "te.yaml", TOPIC), saved(tmp_path, "lesson.yaml", yaml.safe_dump(frame))
    lent = load_lesson(tmp_path).phrases(Purpose.BACK_TO_TOPIC)
    assert lent == cafe.phrases(Purpose.BACK_TO_TOPIC) != ()


def test_a_role_plays_own_books_are_not_passed_over(tmp_path):
    shutil.copy(LIBRARY / PLAY, tmp_path)
    saved(tmp_path, "katalog.xlsx", workbook(CHILDREN))
    with pytest.raises(PrataError, match=r"katalog\.xlsx .* catalogue\.csv"):
        load_role_play(tmp_path)


def test_books_on_every_sheet_are_read(tmp_path):
    adults = [["Vuxna", "2026"], ["Title", "Hylla", "Nr"], ["Doktor Glas", "Hc", 310]]
    notes = [["Anteckningar"], ["Inventerat i maj."]]
    catalogue = read_catalogue(saved(tmp_path, "b.xlsx", workbook(notes, CHILDREN, adults)))
    assert catalogue.ids == catalogue.numbers == ["145", "310"]
    titles = ["Pippi Långstrump", "Doktor Glas"]
    assert catalogue.fields == {TITLE: titles, AUTHOR: ["Astrid Lindgren", ""]}


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ([[1, "Kris", "Boye"], [2, "Aniara", "Martinson"]], "sheet “Sheet2” has other headings"),
        ([HEADINGS, [145, "Kris", "Boye"]], "sheet “Sheet2”, line 2: “145” is taken"),
    ],
)
def test_a_sheet_that_cannot_be_joined_is_named(tmp_path, second, message):
    with pytest.raises(PrataError, match=message):
        read_catalogue(saved(tmp_path, "b.xlsx", workbook(CHILDREN, second)))


def test_figures_on_two_sheets_are_not_half_read():
    with pytest.raises(PrataError, match="on both “Sheet1” and “Sheet2”"):
        parse_table(workbook([["x", "y"], [1, 2]], [["y", "x"], [3, 4]]), ["x"])


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("Skolbiblioteket;Utskriven 2026-09-01;\nnummer;titel;författare\n7;Kris;Boye\n", TITLE),
        ("Skolbiblioteket;Våren\nnummer;titel\n7;Kris\n", TITLE),
        ("Våra böcker\ntitel\nKris\n", TITLE),
        ("Filmer;Utskriven i maj;\nid;film;år\n7;Kris;1946\n", "film"),
    ],
)
def test_a_title_above_the_headings_is_not_taken_for_them(tmp_path, text, field):
    assert read_catalogue(saved(tmp_path, "b.csv", text)).fields[field] == ["Kris"]


AUTHORS = {
    "Strindberg, August, 1849-1912": "August Strindberg",
    "Lagerlöf, Selma (1858–1940), författare": "Selma Lagerlöf",
    "Khemiri, Jonas Hassen, 1978-": "Jonas Hassen Khemiri",
    "von Heidenstam, Verner": "Verner von Heidenstam",
    "García Márquez, Gabriel": "Gabriel García Márquez",
    "Sjöwall, Maj & Wahlöö, Per": "Maj Sjöwall och Per Wahlöö",
    "Jacobsson, Anders, 1963-; Olsson, Sören": "Anders Jacobsson och Sören Olsson",
    "Jujja Wieslander, Sven Nordqvist": "Jujja Wieslander, Sven Nordqvist",
}


def test_an_author_is_found_by_name_however_the_library_lists_it(tmp_path):
    rows = [["titel", "författare"], *(["Bok", listed] for listed in AUTHORS)]
    catalogue = read_catalogue(saved(tmp_path, "b.xlsx", workbook(rows)))
    assert catalogue.fields[AUTHOR] == list(AUTHORS.values())
    index = Index(catalogue)
    names = "strindberg", "selma lagerlöf", "khemiri", "heidenstam", "márquez", "sjöwall"
    for row, name in enumerate([*names, "anders jacobsson", "wieslander"]):
        best = index.search(name)[0]
        assert (best.rows, best.likeness > 0.95) == ((row,), True), name
