import os
import shutil

import pytest

from benchmarks.simulation import sayings
from edge import DATA_DIR
from edge.decisions import Decider
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.record import Note
from edge.settings import CAFE, Strategy
from edge.spreadsheets import read_table
from edge.study.survey import QUESTIONS, answer_note
from tests.lessons import TOPIC
from tests.study.lessons import FIRST_CHOICE, lesson


def by_measure(rows):
    return {row["measure"]: row for row in rows}


def test_two_strategies_or_versions_on_record(workspace, prata):
    def held(name, strategy, version, answer):
        notes = [answer_note(1, question, answer) for question in QUESTIONS]
        return lesson(name, strategy, notes, versions={"recogniser": version})

    open_archive(workspace).add(
        held(f"i{n}", Strategy.INTERVIEWER, "tiny@1", a) for n, a in enumerate([2, 3, 2, 1])
    )
    open_archive(workspace).add(
        held(f"n{n}", Strategy.NARRATOR, "small@2", a) for n, a in enumerate([5, 4, 5, 4])
    )
    rows = by_measure(prata("compare", "Interviewer", "narrator", "--json"))
    liked = rows["satisfaction"]
    assert (liked["a"], liked["b"], liked["difference"], liked["simulated"]) == (2, 4.5, 2.5, False)
    assert 0 < liked["difference_low"] < 2.5 < liked["difference_high"]
    assert (rows["repairs"]["difference"], rows["repairs"]["p"]) == (0, None)
    assert by_measure(prata("compare", "tiny", "small@2", "--json")) == rows
    with pytest.raises(PrataError, match="held with both"):
        prata("compare", "tiny", "interviewer")
    with pytest.raises(PrataError, match="held with facilitator; choose from interviewer"):
        prata("compare", "narrator", "facilitator")


def test_two_methods_on_the_same_turns(workspace, prata):
    notes = [
        Note("choice:manual", "mat.frukost", FIRST_CHOICE, 1, "eva"),
        Note("choice:random", "mm", FIRST_CHOICE, 1),
        Note("adequacy:mat.frukost", 3, FIRST_CHOICE, 1, "eva"),
        Note("adequacy:mm", 0, FIRST_CHOICE, 1, "eva"),
    ]
    open_archive(workspace).add(lesson(f"l{n}", notes=notes if n else ()) for n in range(4))
    rows = by_measure(prata("compare", "random", "manual", "--json"))
    assert (rows["adequate"]["difference"], rows["top1"]["b"], rows["top1"]["a_n"]) == (1, 1, 3)


def test_a_wizards_lesson_was_not_held_with_the_method_that_stood_by(workspace, prata):
    deciders = Decider.WIZARD, Decider.WIZARD, Decider.ROBOT
    open_archive(workspace).add(lesson(f"l{n}", by=by) for n, by in enumerate(deciders))
    row = by_measure(prata("compare", "wizard", "fused", "--replay-turns", 0, "--json"))["repairs"]
    assert (row["a_n"], row["b_n"]) == (2, 1)


def test_simulated_learners_talk_less_with_a_narrator(workspace, prata, tmp_path):
    shown = prata("compare", "interviewer", "narrator", "--simulated", "--lessons", 2, "-o", "out")
    assert "(SIMULATED)" in shown
    table = read_table(tmp_path / "out" / "tables" / "simulation_compared.csv")
    differences = dict(zip(table.texts("measure"), table.numbers("difference"), strict=True))
    assert differences["talk_share"] < -0.05
    assert set(table.texts("simulated")) == {"True"}
    assert open_archive(workspace).headers() == []


def test_a_bundle_is_tried_without_being_switched_to(prata, tmp_path):
    cafe, state = tmp_path / "bundle" / "lessons" / "cafe", os.environ["PRATA_STATE_DIR"]
    shutil.copytree(CAFE, cafe, ignore=shutil.ignore_patterns("topics"))
    (cafe / "te.yaml").write_text(TOPIC)
    rows = by_measure(prata("compare", "priors", "bundle", "--simulated", "--lessons", 2, "--json"))
    assert rows["robot_turns"]["a"] != rows["robot_turns"]["b"]
    assert os.environ["PRATA_STATE_DIR"] == state
    assert not (tmp_path / "state" / "updates" / "current").exists()


def test_the_shipped_learners_say_nothing_of_the_held_out_half():
    table = read_table(DATA_DIR / "learners.tsv")
    shipped = set(zip(table.texts("meaning"), table.texts("text"), strict=True))
    assert shipped
    assert shipped <= set(sayings(tuning=True))
