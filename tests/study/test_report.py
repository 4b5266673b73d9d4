import csv
import io
import json
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect
from scipy import stats
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import cohens_kappa

from benchmarks.classroom import chromium
from edge.asr.recogniser import transcribe
from edge.cli.report import open_engines
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.export import write_jsonl
from edge.records.record import Note
from edge.settings import Strategy
from edge.study.data.adequacy import RatedChoice, rated_choices
from edge.study.data.corpus import StudyCorpus
from edge.study.data.dataset import StudyDataset, gather
from edge.study.data.imported import read_ratings
from edge.study.data.measures import TurnSpan, measure
from edge.study.data.replays import latest_wizard_lessons
from edge.study.data.utterances import in_table
from edge.study.output.files import write_report
from edge.study.output.timelines import timelines
from edge.study.report import compile_report
from edge.study.scales import RatedItem, Rating, Scale, median_ratings
from edge.study.sections import adequacy, agreement, recognition, transcript_effect
from edge.study.wer import word_errors
from tests.study.lessons import FIRST_ANSWER, FIRST_CHOICE, UNRECOGNISED, WHOLE_ANSWER, lesson

NOTES = [
    Note("transcript", "Ja, jag gillar mat!", FIRST_ANSWER, 1, "eva"),
    Note("transcript", "jag äter 2 stekta ägg", WHOLE_ANSWER, 2, "eva"),
    Note("transcript", "nej", UNRECOGNISED, 1, "eva"),
    Note("understandability", 3, FIRST_ANSWER, 1, "=eva<i>"),
    Note("understandability", 3, FIRST_ANSWER, 1, "omar"),
    Note("choice:manual", "mm", FIRST_CHOICE, 1, "eva"),
    Note("choice:wizard", "mat.frukost", FIRST_CHOICE, 1),
    Note("adequacy:mat.frukost", 3, FIRST_CHOICE, 1, "eva"),
    Note("adequacy:mm", 0, FIRST_CHOICE, 1, "eva"),
    Note("error:mm", "social", FIRST_CHOICE, 1, "eva"),
]


def rows_of(blocks, key):
    return next(block for block in blocks if getattr(block, "key", "") == key).as_dicts()


def written(folder):
    data = json.loads((folder / "report.json").read_text())
    return data, {key: table["rows"] for key, table in data["tables"].items()}


def test_a_study_as_page_json_and_csv(workspace, prata, tmp_path):
    narrated = lesson("two", Strategy.NARRATOR, NOTES)
    open_archive(workspace).add([lesson(notes=NOTES), narrated, lesson("demo", simulated=True)])
    assert "Left out: 1 simulated lesson" in prata("report", "--out", "out")
    data, tables = written(tmp_path / "out")
    overall = tables["wer_by_strategy"][0]
    assert [overall[key] for key in ("wer", "wer_all", "rfr", "lessons")] == pytest.approx(
        [1 / 9, 2 / 10, 1 / 3, 2]
    )
    top = {row["method"]: (row["top1"], row["top2"]) for row in tables["top_k"]}
    assert (top["in use at the time"], top["manual"]) == ((0, 1), (0, None))
    assert top["statistical"] is not None
    assert {row["method"]: row["mean"] for row in tables["adequacy"]} == {"wizard": 3, "manual": 0}
    assert [row["social"] for row in tables["error_types"][:2]] == [0, 2]
    assert (data["simulated"], "The survey and PARADISE" in data["to_collect"]) == (False, True)
    for key, rows in tables.items():
        text = (tmp_path / "out" / "tables" / f"{key}.csv").read_text("utf-8-sig")
        assert [[cell.lstrip("'") for cell in row] for row in csv.reader(text.splitlines())][
            1:
        ] == [
            ["" if cell is None else str(cell) for cell in (*row.values(), False)] for row in rows
        ]
    files = "".join(file.read_text() for file in (tmp_path / "out").rglob("*.*"))
    assert "gillar" not in files, "a report outlives an erasure, so it holds no one's words"

    with chromium() as browser:
        page, fetched = browser.new_page(viewport={"width": 380, "height": 700}), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto((tmp_path / "out" / "report.html").as_uri())
        expect(page.locator("#table-agreement")).to_contain_text("=eva<i>")
        expect(page.locator(".timeline")).to_have_count(2)
        assert (
            page.evaluate("[...document.images].map(image => image.naturalWidth > 0)")
            == [True] * 11
        )
        assert page.evaluate("document.documentElement.scrollWidth") == 380
        assert len([url for url in fetched if not url.startswith("data:")]) == 1

    (tmp_path / "out" / "tables" / "mine.csv").touch()
    prata("report", "--out", "out", "--simulated")
    data, _ = written(tmp_path / "out")
    left = {file.stem for file in (tmp_path / "out" / "tables").iterdir()}
    assert (data["simulated"], left) == (True, {"mine", *data["tables"]})
    assert "These figures are simulated" in (tmp_path / "out" / "report.html").read_text()


def test_only_its_owner_can_read_a_report_even_over_an_earlier_one(tmp_path):
    (dataset := StudyDataset()).add(lesson())
    (out := tmp_path / "out").mkdir()
    (out / "report.json").write_text("{}")
    (out / "report.json").chmod(0o644)
    write_report(compile_report(dataset), out)
    modes = {path.name: path.stat().st_mode & 0o777 for path in out.rglob("*.*")}
    assert modes.keys() >= {"report.html", "report.json", "lessons.csv"}
    assert set(modes.values()) == {0o600}


def test_with_nothing_every_section_says_what_to_collect(workspace):
    report = compile_report(gather(StudyCorpus.of(workspace)))
    assert [(bool(each.gaps), each.tables) for each in report.sections] == [(True, [])] * 5


def test_exports_count_once_and_the_latest_wizard_lessons_are_replayed(workspace, tmp_path):
    with (tmp_path / "a.jsonl").open("w") as file:
        write_jsonl([lesson(f"l{n}", days_ago=n, simulated=True) for n in (1, 3, 0, 2)], file)
    corpus = StudyCorpus.of(workspace, [tmp_path / "a.jsonl"] * 2)
    assert (corpus.simulated, len(gather(corpus).lessons)) == (True, 4)
    assert [each.header.id for each in latest_wizard_lessons(corpus, 2)] == ["l1", "l0"]


def test_clips_are_heard_as_prata_transcribe_hears_them(prata, data, tmp_path):
    clip = data / "speech" / "commonvoice_sv" / "common_voice_sv-SE_20898868.flac"
    (tmp_path / "clips.csv").write_text(f"File;Text\n{clip};Det kan jag verkligen inte!\n")
    (heard,) = prata("transcribe", clip, "--json")
    rows = prata("report", "--speech", "clips.csv", "--json")
    (row,) = (each for each in rows if each.get("table") == "wer_by_strategy")
    assert (row["source"], row["words"], row["rfr"]) == ("clips", 5, 0)
    assert row["wer"] == word_errors("Det kan jag verkligen inte!", heard["text"]).rate
    (again,) = in_table(tmp_path / "clips.csv", "clips", partial(open_engines, [None]))
    assert round(again.confidence, 3) == heard["confidence"]


def test_kept_sound_is_heard_again_by_another_engine(workspace, clips, whisper, silero):
    samples, text = clips[0]
    open_archive(workspace).add(
        [record := lesson(notes=[Note("transcript", text, FIRST_ANSWER, 1, "eva")])]
    )
    soundfile.write(flac := io.BytesIO(), samples, 16_000, format="FLAC")
    open_archive(workspace).append("one", 2, record.entries, {FIRST_ANSWER: flac.getvalue()})
    live, again = gather(
        StudyCorpus.of(workspace), {"new": partial(transcribe, whisper, silero)}
    ).utterances
    assert (live.engine, again.engine) == ("small@1", "new, from the kept sound")
    assert again.errors.rate < 0.5 < live.errors.rate


def test_wizard_logs_are_replayed(prata, tmp_path):
    lines = {name: {"text": name} for name in ("hello", "weather", "bye")}
    turns = [{"user_text": "hi", "choice": name} for name in lines]
    (tmp_path / "utterances.json").write_text(
        json.dumps({"utterances": lines, "groups": {"g": [*lines]}})
    )
    for name in "train", "dev":
        dialogues = (
            json.dumps({"id": f"{name}{n}", "group": "g", "turns": turns}) for n in range(6)
        )
        (tmp_path / f"{name}.jsonl").write_text("\n".join(dialogues))
    rows = prata("report", "--wizard", tmp_path, "--json")
    top = {row["method"]: row for row in rows if row.get("table") == "top_k"}
    assert (top["fused"]["top1"], top["random"]["top3"], top["fused"]["turns"]) == (1, 1, 18)
    assert top["random"]["top1"] < 0.7


def test_understandability_has_the_studys_tests(tmp_path):
    heard = {3: ["a b c d", "a b c d", "a b c x"], 0: ["x x x x", "a x x x", "a b x x"]}
    confidences = {3: [0.9, 0.8, 0.95], 0: [0.2, 0.5, 0.4]}
    lines = [
        f"a b c d,{text},{confidence},{level}"
        for level in heard
        for text, confidence in zip(heard[level], confidences[level], strict=True)
    ]
    (tmp_path / "t.csv").write_text("\n".join(["text,heard,confidence,understandability", *lines]))
    blocks = recognition.section(list(in_table(tmp_path / "t.csv", "t", dict))).blocks
    wers = [0, 0, 0.25], [1, 0.75, 0.5]
    by_confidence = stats.f_oneway(*confidences.values()).pvalue
    assert [row["p"] for row in rows_of(blocks, "understandability_tests")] == pytest.approx(
        [stats.kruskal(*wers).pvalue, stats.mannwhitneyu(*wers).pvalue, *[by_confidence] * 2]
    )
    assert [row["mean"] for row in rows_of(blocks, "understandability_wer")] == [1 / 12, 0.75]


def test_adequacy_has_one_and_two_way_anova(tmp_path):
    # Of four turns in each of three lessons, so many are inadequate.
    bad = {"Manual": {"I": [0, 1, 0], "N": [1, 1, 0]}, "Random": {"I": [2, 3, 1], "N": [4, 3, 3]}}
    lines = [
        f"{strategy}{n};{turn};{method};{strategy};" + ("0;Social error" if turn < count else "2;")
        for method, strategies in bad.items()
        for strategy, counts in strategies.items()
        for (n, count), turn in product(enumerate(counts), range(4))
    ]
    (tmp_path / "r.csv").write_text(
        "\n".join(["Lesson;Turn;Method;Strategy;Adequacy;Error", *lines])
    )
    blocks = adequacy.blocks(rated_choices(*read_ratings(tmp_path / "r.csv")))
    one_way = stats.f_oneway(*([*each["I"], *each["N"]] for each in bad.values())).statistic
    # The balanced design's sums of squares, over a residual one of 4 on 8 degrees of freedom.
    two_way = [13**2 / 12 / 0.5, 5**2 / 12 / 0.5, 3**2 / 12 / 0.5]
    found = [row["statistic"] for row in rows_of(blocks, "adequacy_tests")]
    assert found == pytest.approx([one_way, *two_way])
    (pair,) = rows_of(blocks, "adequacy_pairs")
    assert pair["p_n"] == pytest.approx(stats.f_oneway([1, 1, 0], [4, 3, 3]).pvalue)
    assert [row["social"] for row in rows_of(blocks, "error_types")] == [3, 16, 1, 6, 2, 10]


def test_a_table_of_ratings_as_people_fill_it_in(tmp_path):
    rows = "a,1,x,N,2,Eva\na,1,y,,1,eva\na,2,x,,3,eva\na,2,y,,,eva"
    (tmp_path / "r.csv").write_text(f"lesson,turn,method,strategy,adequacy,rater\n{rows}")
    choices, ratings = read_ratings(tmp_path / "r.csv")
    assert [each[:2] for each in rated_choices(choices, ratings)] == [("n", "x"), ("n", "y")]
    assert {mark.rater for mark in ratings} == {"eva"}
    (source,) = compile_report(StudyDataset(choices=choices, ratings=ratings)).sources
    assert source == "Left out of adequacy: 1 turn with a line still to rate."


def test_two_who_choose_by_hand_make_no_more_turns(workspace):
    open_archive(workspace).add(
        [lesson(notes=[*NOTES, Note("choice:manual", "mm", FIRST_CHOICE, 1, "omar")])]
    )
    tables = compile_report(gather(StudyCorpus.of(workspace))).tables
    assert {row["turns"] for key in ("top_k", "adequacy") for row in rows_of(tables, key)} == {1}


def test_without_speakers_wer_takes_lessons_as_independent(tmp_path):
    rows = "".join(f"{n},a b,{'a b' if n % 2 else 'x y'}\n" for n in range(6))
    (tmp_path / "t.csv").write_text("lesson,text,heard\n" + rows * 50)
    blocks = recognition.section(list(in_table(tmp_path / "t.csv", "t", dict))).blocks
    (row,) = rows_of(blocks, "wer_by_strategy")
    assert row["wer_high"] == pytest.approx(0.5 + stats.t.ppf(0.975, 5) * stats.sem([0, 1] * 3))


def test_kappa_takes_lessons_as_independent_and_needs_varied_marks():
    def row(level):
        ratings = [
            Rating(Scale.ADEQUACY, RatedItem(str(n), turn), rater, level(n, turn, rater))
            for n, turn, rater in product(range(6), range(100), (0, 1))
        ]
        return rows_of(agreement.section(ratings).blocks, "agreement")[0]

    in_half_the_lessons = row(lambda n, turn, rater: (turn + rater * (n % 2)) % 4)
    assert in_half_the_lessons["kappa_low"] < 0 < in_half_the_lessons["kappa"]
    assert [row(lambda *_: 2)[key] for key in ("same", "kappa")] == [1, None]


def test_a_turn_waits_until_all_its_lines_are_rated(workspace):
    open_archive(workspace).add(
        [lesson(notes=[note for note in NOTES if note.name != "adequacy:mm"])]
    )
    dataset = gather(StudyCorpus.of(workspace))
    assert rated_choices(dataset.choices, dataset.ratings) == []


def test_clearer_transcripts_against_manual_choices():
    ratings, verdicts = [], []
    for clear, turn in product(range(4), range(4)):
        item = RatedItem(f"l{clear}", turn)
        ratings.append(Rating(Scale.UNDERSTANDABILITY, item, "eva", 3 if turn < clear else 1))
        verdicts.append(RatedChoice("narrator", "manual", item, 3 if turn <= clear else 1, None))
    first = transcript_effect.block(verdicts, ratings).as_dicts()[0]
    assert (first["intercept"], first["slope"]) == pytest.approx((0.25, 1))


def test_kappa_and_the_median_of_two_raters():
    given = {"eva": [0, 1, 2, 3, 3, 2, 0, 1] * 50, "omar": [0, 2, 2, 3, 2, 3, 1, 0] * 50}
    ratings = [
        Rating(Scale.ADEQUACY, RatedItem("one", turn), rater, level)
        for rater, own in given.items()
        for turn, level in enumerate(own)
    ]
    (row,) = rows_of(agreement.section(ratings).blocks, "agreement")
    assert (row["kappa"], row["weighted_kappa"]) == pytest.approx(
        [cohen_kappa_score(*given.values(), weights=each) for each in (None, "linear")]
    )
    assert sum(median_ratings(ratings, Scale.ADEQUACY).values()) / 400 == pytest.approx(
        25 / 16, abs=0.05
    )


def test_the_jackknifes_kappas_are_statsmodels():
    tables = np.random.default_rng(0).integers(9, size=(5, 4, 4)).astype(float)
    for weights in None, "linear":
        theirs = [cohens_kappa(each, wt=weights).kappa for each in tables]
        assert agreement._kappas(tables, weights) == pytest.approx(theirs)


def test_an_answer_that_the_survey_does_not_offer_is_named():
    with pytest.raises(PrataError, match="Lesson one: ja is no answer"):
        StudyDataset().add(lesson(notes=[Note("survey:liked", "ja", seat=1)]))


def test_a_timeline_has_few_ticks_however_long_it_is():
    (line,) = timelines([replace(measure(lesson()), spans=[TurnSpan(1, 0, 1e7, ())])])
    assert len(line.ticks) == 16
