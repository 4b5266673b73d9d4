from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge.errors import PrataError
from edge.search.baseline import Baseline, ratcliff_obershelp
from edge.search.candidates import shipped_weights
from edge.search.catalogue import AUTHOR, NUMBER, TITLE, read_catalogue
from edge.search.index import Index, is_absent
from edge.search.kernels import GAP
from edge.swedish.numerals import digits_in
from edge.text import plain
from models.recipes.material.requests import all_books, catalogue_of
from tests.cli.commands import events, prata

BOOKS = """\
id,title,author
11,Winnie-the-Pooh,A. A. Milne
12,Knight of the Night,Philip Wright
13,Kärlek i Göteborg,Sjöberg Tjäder
24,"Whales: A History, in Three Parts",Philip Wright
35,1984,George Orwell
46,الأيام,Taha Hussein
57,Dikter,Edith Södergran
68,Dikter,Gustaf Fröding
"""


def saved(tmp_path, text=BOOKS):
    (path := tmp_path / "books.csv").write_text(text, "utf-8")
    return path


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    return read_catalogue(saved(tmp_path_factory.mktemp("books")))


@pytest.fixture(scope="module")
def index(catalogue):
    return Index(catalogue)


@pytest.mark.parametrize(
    ("heard", "ids"),
    [
        ("Winnipu", "11"),
        ("najt av de najt", "12"),
        ("tjärlek i jöteborj", "13"),
        ("fillip rajt", "12 24"),
        ("Whales", "24"),
        ("Orwell", "35"),
        ("1984", "35"),
        ("tjugofyra", "24"),
        ("الأيام", "46"),
        ("dikter", "57 68"),
        ("dikter av fröding", "68"),
    ],
)
def test_a_name_is_found_by_its_sound_in_either_language(index, catalogue, heard, ids):
    results = index.search(heard)
    assert [catalogue.ids[row] for row in results[0].rows] == ids.split()
    assert not is_absent(results)


@pytest.mark.parametrize("heard", ["Mio min Mio", "The Great Gatsby", "", "?!"])
def test_what_is_not_there_is_absent(index, heard):
    assert is_absent(index.search(heard))


def test_a_field_narrows_the_search_and_earlier_turns_weigh_in(index):
    assert is_absent(index.search("1984", NUMBER))
    assert index.search("1984", TITLE)[0].rows == (4,)
    assert index.search("1 4", NUMBER, {0: 0.9})[0].rows == (0,)
    alone, expected = (index.search("wells", TITLE, rows) for rows in ({}, {3: 0.9}))
    assert expected[0].rows == (3,)
    assert expected[0].probability > alone[0].probability


@pytest.mark.parametrize(
    ("said", "digits"),
    [
        ("fyra sju elva", "4711"),
        ("fyrtiosju elva", "4711"),
        ("tjugo noll fem", "2005"),
        ("fyra tusen sju hundra elva", "4711"),
        ("etthundratvå", "102"),
        ("fyra otta 9 nod", "4890"),
        ("det är en bra bok", ""),
    ],
)
def test_numbers_are_read_as_people_say_them(said, digits):
    assert digits_in(said.split())[0] == digits


@given(st.text(max_size=30) | st.text("12 aeö", max_size=600), st.sampled_from([None, NUMBER]))
def test_any_text_gives_probabilities_in_order(index, heard, field):
    chances = [found.probability for found in index.search(heard, field)]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= sum(chances) <= 1.0001


@given(st.text("aeiknrtw ", min_size=1, max_size=20).filter(str.strip))
def test_the_baseline_ranks_as_a_full_scan_does(catalogue, heard):
    baseline = Baseline(catalogue)
    scanned = sorted((ratcliff_obershelp(plain(heard), t) for t in baseline.texts), reverse=True)
    assert [f.likeness for f in baseline.search(heard, 3)] == [s for s in scanned[:3] if s]


def test_clean_titles_are_found_among_all_the_books(data):
    books = all_books(data)
    search, asked = Index(catalogue_of(books)).search, Random(0).sample(books, 200)
    found = [books[search(book.title)[0].rows[0]] for book in asked]
    assert sum(plain(a.title) == plain(b.title) for a, b in zip(asked, found, strict=True)) >= 192


def test_the_learned_costs_favour_no_edit_over_a_match():
    for scores in shipped_weights().confusions:
        letters = list(b"abdefgiklmnoprstuv")
        assert (scores[letters].argmax(axis=1) == letters).all()
        assert scores[GAP, GAP] < -1.5


def test_a_swedish_librarys_list_is_read(tmp_path):
    text = "Hylla;Författare;Titel;Nr\nHc;Boye,\xa0Karin;Kallocain;007.0\n"
    catalogue = read_catalogue(saved(tmp_path, text))
    assert catalogue.ids == catalogue.numbers == ["007"]
    assert catalogue.fields == {TITLE: ["Kallocain"], AUTHOR: ["Karin Boye"]}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("id,title\n1,A\n1,B\n", "line 3: “1” is taken"),
        ("id,title\n1,A\n,B\n", "line 3: “id” is empty"),
        ("id,title\n", "has 0 rows"),
        ("id\n1\n", "nothing to search"),
        (",".join(map(str, range(51))) + "\na\n", "over 50 columns to search"),
    ],
)
def test_a_faulty_catalogue_is_refused(tmp_path, text, problem):
    with pytest.raises(PrataError, match=problem):
        read_catalogue(saved(tmp_path, text))


def test_the_command_searches_any_list(tmp_path):
    towns = saved(tmp_path, "stad\nGöteborg\nLinköping\nLuleå\nVäxjö\n")
    (queries := tmp_path / "queries.txt").write_bytes("\ufefflin tjöping\r\n\r\nParis\r\n".encode())
    found, absent = events("search", towns, "--queries", queries)
    assert (found["query"], found["matches"][0]["id"]) == ("lin tjöping", "2")
    assert (absent["matches"], absent["absent"]) == ([], True)
    (first,) = events("search", saved(tmp_path, "Göteborg\nLuleå\n"), "göteborg")
    assert first["matches"][0]["id"] == "0"
    assert "give a query" in prata("search", towns).stderr
