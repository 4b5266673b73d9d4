import unicodedata

import pytest

from edge.errors import PrataError
from edge.lesson.check import check
from edge.lesson.lesson import load_lesson
from tests.lessons import TOPIC


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "te.yaml").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return load_lesson(tmp_path / "te.yaml")

    return load


def test_a_bare_no_and_a_time_of_day_are_text(load):
    lines = load(TOPIC.replace("Honung är gott.", "12:30").replace("[honung]", "[no, 010]")).lines
    assert (lines["te.annat"].assumes, lines["te.honung"].text) == ("no", "12:30")
    assert lines["te.honung"].mentions == ("no", "010")


@pytest.mark.parametrize(
    "saved",
    [
        TOPIC.encode("utf-8-sig"),
        TOPIC.encode("utf-16"),
        TOPIC.replace("\n", "\r\n"),
        TOPIC.replace("\n", "  \n\n"),
        unicodedata.normalize("NFD", TOPIC),
        f"---\n# min lektion\n{TOPIC}...\n",
        TOPIC.replace("assumes: yes", "assumes: Yes").replace("0.01", "0,01"),
        TOPIC.replace("[te, teet]", "Te, teet").replace("Vilken sort", "Vilken\u00a0 sort"),
        TOPIC.replace("      prior: 0.01", "      prior: 0.01\n      easy:"),
        TOPIC.replace("[honung]", "honung,"),
        f"```yaml\n{TOPIC}```\n",
        TOPIC.replace("Lektionen", "Lek\xadtionen").replace("Te\n", '"Te\\0"\n'),
    ],
    ids=[
        "BOM",
        "UTF-16",
        "CRLF",
        "spaces",
        "NFD",
        "markers",
        "Swedish habits",
        "loose lists",
        "empty key",
        "comma too many",
        "fenced",
        "invisible characters",
    ],
)
def test_a_file_as_a_teacher_saves_it_reads_as_a_clean_one(load, saved):
    assert load(saved).topics == load(TOPIC).topics


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("next: svar", "next: svaar", r"te.yaml:13: there is no state `svaar`"),
        ("easy: Dricker", "eazy: Dricker", r":10: `eazy` is not known here; write `easy`"),
        ("Honung är gott.", "Hej {namn}.", r":24: there is no slot \{namn\}"),
        ("Honung är gott.", "Hej {name.", r":24: a brace has no partner"),
        ("Honung är gott.", "{name}, hej", r":24: this is not valid YAML .*quotes"),
        ("Honung är gott.", "Säg: hej", r":24: this is not valid YAML .*colon"),
        ("Honung är gott.", "", r":24: `text` is missing or empty"),
        ("Honung är gott.", "*skratt*", r":24: .*quotes"),
        ("Honung är gott.", "[" * 100_000, r":24: .*nest"),
        ("Honung är gott.", "Rum #4 är gott.", r":24: .*#.*quotes"),
        ("      asks: yes_no", "\tasks: yes_no", r":11: .*indent with spaces"),
        ("asks: yes_no", "asks: kanske", r":11: `asks` should be 'yes_no' or 'open', not 'kanske'"),
        ("id: te.annat", "id: te.sort", r":19: the id `te.sort` is taken by .*:15"),
        ("    - id: te.annat", "      id: te.annat", r":19: `id` is given twice"),
        ("  start:", "  början:", r":6: a topic opens in a state called `start`"),
        ("id: te\n", "format: 2\nid: te\n", r":1: format 2 is from a later Prata"),
        ("prior: 0.01", "prior: nan", r":28: `prior`"),
        ("[honung]", "&a [honung]\n      easy: *a", r":26: .*starts with \*"),
        (
            "  svar:\n",
            "  svar:\n" + "    - {id: a, text: b}\n" * 500,
            r":6: `svar` has more than 500",
        ),
        ("Honung är gott.", "a" * 401, r":24: `text` should have at most 400"),
        (TOPIC, "", "is empty"),
        (TOPIC, "bara text", r":1: .*should hold `key: value`"),
        (TOPIC, "#" * 2_000_000, "larger than 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_by_file_and_line(load, old, new, message):
    with pytest.raises(PrataError, match=message):
        load(TOPIC.replace(old, new))


def test_a_file_in_a_legacy_encoding_is_refused_by_line(load):
    with pytest.raises(PrataError, match=r":9: this is not UTF-8"):
        load(TOPIC.encode("cp1252"))


def test_a_folder_may_replace_shared_files_and_hold_stray_ones(tmp_path):
    (tmp_path / "te.yml").write_text(TOPIC)
    (tmp_path / "._te.yaml").write_bytes(b"\0\5")
    (tmp_path / "persona.yaml").write_text("facts: [{id: f, questions: ['Vem?'], text: Jag.}]")
    lesson = load_lesson(tmp_path)
    assert (list(lesson.topics), list(lesson.facts)) == (["te"], ["f"])


def test_a_lesson_past_its_limits_is_refused_unread(tmp_path):
    for number in range(21):
        (tmp_path / f"{number}.yaml").write_bytes(b"\0" * 2**20)
    with pytest.raises(PrataError, match="more than 20 MB"):
        load_lesson(tmp_path)
    for number in range(1001):
        (tmp_path / f"{number}.yaml").write_bytes(b"")
    with pytest.raises(PrataError, match="1001 topic files"):
        load_lesson(tmp_path)


def test_a_translation_keeps_its_joiners(load):
    lesson = load(TOPIC.replace("en: evening", "fa: شب\u200cها"))
    assert lesson.glossary["kväll"].translation("fa") == "شب\u200cها"


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("prior: 0.01", "assumes: no", "dead end", 8),
        ("prior: 0.01", "to: both", "dead end", 8),
        ("      next: svar\n", "", "unreachable", 14),
        ("asks: yes_no", "asks: open", "assumption", 15),
        ("Honung är gott.", "Bergamott är gott.", "hard words", 23),
    ],
)
def test_the_check_finds_what_will_go_wrong(load, old, new, kind, line):
    def found(text):
        return {(each.kind, each.place.line) for each in check(load(text))}

    assert (kind, line) in found(TOPIC.replace(old, new)) - found(TOPIC)
