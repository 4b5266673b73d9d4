"""What the word errors of a report rest on: whose corrections, which lessons and which words."""

import json
from dataclasses import replace

import pytest

from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.record import Note, Seat
from edge.settings import Strategy
from edge.study.data.corpus import StudyCorpus
from edge.study.data.dataset import gather
from edge.study.report import compile_report
from edge.study.wer import word_errors
from edge.training.examples import examples_of
from edge.training.replay import folds_by_learner
from tests.study.lessons import ALL, FIRST_ANSWER, UNRECOGNISED, WHOLE_ANSWER, lesson, said

HEARD, MEANT = "ja jag gillar mat", "ja jag lagar god mat"


def by(rater, text, entry=FIRST_ANSWER):
    return Note("transcript", text, entry, 1, rater)


def report_on(workspace, *records):
    open_archive(workspace).add(records)
    report = compile_report(gather(StudyCorpus.of(workspace)))
    return report, {table.key: table.as_dicts() for table in report.tables}


@pytest.mark.parametrize("idle", [["ada"], ["zoe"], ["ada", "bo"]])
def test_pressing_enter_does_not_outweigh_a_correction_whatever_the_names(workspace, idle):
    report, tables = report_on(
        workspace, lesson(notes=[by("eva", MEANT), *(by(n, HEARD) for n in idle)])
    )
    assert tables["wer_by_strategy"][0]["wer"] == 0.4
    assert {r["rater"]: (r["unchanged"], r["used"], r["wer"]) for r in tables["corrections"]} == {
        "eva": (0, 1, 0.4),
        **dict.fromkeys(idle, (1, 0, 0)),
    }
    head = " ".join(report.sources)
    assert "1 of 1 by eva, who left 0 as recognised" in head
    assert f"0 of 1 by {idle[0]}, who left 1 as recognised" in head


def test_the_report_says_how_far_two_raters_differ(workspace):
    notes = [by("eva", MEANT), by("omar", "Ja, jag lagar mat.")]
    notes += [by(rater, "jag äter två ägg", WHOLE_ANSWER) for rater in ("eva", "omar")]
    report, tables = report_on(workspace, lesson(notes=notes))
    (row,) = tables["corrections_compared"]
    assert list(row.values()) == ["eva", "omar", 2, 0.5, 2 / 17, 2 / 9, 1 / 8]
    assert "On the 2 turns that several corrected, 12% of their words differ." in report.sources


def test_the_version_nearest_to_the_others_is_used(workspace):
    notes = [by("ada", "nej tack"), by("eva", MEANT), by("omar", MEANT.upper())]
    _, tables = report_on(workspace, lesson(notes=notes))
    assert tables["wer_by_strategy"][0]["wer"] == 0.4
    assert [row["used"] for row in tables["corrections"]] == [0, 1, 1]


def test_between_two_versions_neither_name_is_favoured(workspace):
    def used(first, second):
        notes = [by(first, MEANT), by(second, "ja jag lagar mat")]
        open_archive(workspace).add([lesson(f"l{n}", notes=notes) for n in range(20)])
        words = [each.errors.words for each in gather(StudyCorpus.of(workspace)).utterances]
        for n, seat in ((n, seat) for n in range(20) for seat in "ab"):
            open_archive(workspace).erase(f"l{n}-{seat}")
        return words

    assert (words := used("ada", "zoe")) == used("zoe", "ada")
    assert set(words) == {4, 5}


def test_a_lesson_that_one_rater_pressed_through_counts_only_when_asked_for(workspace, prata):
    turns = {n: said(5 * n, 5 * n + 2, 1, HEARD) for n in range(1, 11)}
    pressed = replace(lesson("two"), entries=turns, notes=[by("ada", HEARD, n) for n in turns])
    open_archive(workspace).add([lesson(notes=[by("eva", MEANT)]), pressed])

    def wer(*raters):
        tables = compile_report(gather(StudyCorpus.of(workspace), raters=raters)).tables
        return next(t for t in tables if t.key == "wer_by_strategy").as_dicts()[0]["wer"]

    first = compile_report(gather(StudyCorpus.of(workspace))).tables[0].as_dicts()[0]
    assert first["wer"] == 0.4
    assert wer("Ada", "eva") == pytest.approx(2 / 45)
    printed = prata("report", "--corrections-by", "ada", "--replay-turns", 0)
    assert "10 of 10 by ada, who left 10 as recognised; 0 of 1 by eva" in printed
    with pytest.raises(PrataError, match=r"adda has corrected no .* choose from ada, eva"):
        wer("adda")


@pytest.mark.parametrize(
    ("reference", "heard", "errors", "words"),
    [
        ("det är något annat", "det är något [namn]", 0, 3),
        ("hej [namn], hur mår du", "hej Sara hur mår vi", 1, 4),
        ("hej [Namn]", "hej [namn]", 0, 1),
        ("hej då", "hej [namn] då", 0, 2),
        ("hej [namn] kom", "hej [namn]", 1, 2),
        ("hej Sara kom hit", "hej [namn]", 2, 3),
        ("mitt namn är tjugo fem", "mitt barn är 25", 1, 4),
    ],
)
def test_a_struck_name_is_neither_a_word_nor_an_error(reference, heard, errors, words):
    assert word_errors(reference, heard) == (errors, words)


def test_the_headline_is_the_studys_wer(workspace):
    report, tables = report_on(
        workspace, lesson(notes=[by("eva", MEANT), by("eva", "nej", UNRECOGNISED)])
    )
    assert [tables["wer_by_strategy"][0][key] for key in ("wer", "wer_all")] == [0.4, 0.5]
    assert [text for title, text, _ in report.headlines if "WER" in title] == ["40.0%"]


def test_a_library_lesson_is_not_counted_under_a_strategy_of_the_cafe(workspace, prata, tmp_path):
    """As 0.3.0 exported it, with no word on its activity."""
    open_archive(workspace).add(
        lesson(name, Strategy.NARRATOR, [by("eva", MEANT)], versions=versions)
        for name, versions in [("cafe", {}), ("desk", {"repair": "shipped-simulated"})]
    )
    prata("records", "export", "all.jsonl")
    lines = list(map(json.loads, (tmp_path / "all.jsonl").read_text().splitlines()))
    for line in lines:
        if line["type"] == "lesson":
            line["format"] = 1
            line["header"].pop("activity", None)
    (tmp_path / "all.jsonl").write_text("\n".join(map(json.dumps, lines)))
    report = compile_report(gather(StudyCorpus.of(workspace, [tmp_path / "all.jsonl"])))
    tables = {table.key: table.as_dicts() for table in report.tables}
    assert [(row["strategy"], row["lessons"]) for row in tables["wer_by_strategy"]] == [
        ("all", 2),
        ("library", 1),
        ("narrator", 1),
    ]
    assert [row["strategy"] for row in tables["lessons"]] == ["narrator", "library"]
    assert {"library", "narrator"} <= tables["interaction"][0].keys()
    compared = prata("compare", "narrator", "library", "--records", "all.jsonl", "--json")
    assert (compared[0]["a_n"], compared[0]["b_n"]) == (1, 1)


def test_a_code_is_one_learner_however_it_was_typed(workspace):
    records = [
        replace(lesson(name, notes=[by("eva", MEANT)]), seats={1: Seat(code, ALL), 2: Seat()})
        for name, code in [("one", "a17"), ("two", "A17")]
    ]
    _, tables = report_on(workspace, *records)
    assert [(row["speaker"], row["lessons"]) for row in tables["wer_by_speaker"]] == [("A17", 2)]
    examples = [example for record in records for example in examples_of(record)]
    assert [taught for taught, _ in folds_by_learner(examples)] == [[], []]


def test_a_turn_that_was_blanked_for_its_doubtful_seat_is_no_failure_to_recognise(workspace):
    turns = {1: said(0, 2, 1, HEARD), 2: said(5, 7, 1, "", seat_in_doubt=True)}
    _, tables = report_on(
        workspace, replace(lesson(), entries=turns, seats={1: Seat("A17", ALL), 2: Seat()})
    )
    assert tables["lessons"][0]["no_text"] == 0
