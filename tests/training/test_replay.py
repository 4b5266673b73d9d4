import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from edge.cli.main import app
from edge.decisions import Option, OptionRole, Situation
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.export import write_jsonl
from edge.selection.fused import without_transcripts
from edge.selection.method import Method
from edge.selection.selectors import WizardChoice
from edge.training.agreement import Rates, agreement, share
from edge.training.logs import LogReader
from edge.training.replay import (
    ReplayedChoice,
    cross_validate,
    folds_by_learner,
    learn,
    replay,
    replay_lesson,
)
from tests.training.corpus import dialogue
from tests.training.wizards import least_likely, led_by


def prata(*arguments):
    """In this process, which has the compiled code loaded already."""
    done = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def events(*arguments):
    return [json.loads(line) for line in prata(*arguments, "--json").splitlines()]


def example(lesson_id, learners, said=(), options=(), chosen=0):
    return WizardChoice(lesson_id, 1, learners[0], learners, "", Situation(said, options), chosen)


def test_replay_cross_validates_a_corpus_and_fused_hears_what_the_tables_cannot(log):
    path = log(*map(dialogue, range(60)))
    tables, fused = events(
        "replay", "--train", path, "--method", "statistical", "--method", "fused"
    )
    assert (tables["method"], tables["turns"], tables["learners"]) == ("statistical", 180, 20)
    # The tables always serve tea, which is wrong at one of the three turns of every third dialogue.
    assert (tables["top1"], tables["top2"]) == (pytest.approx(8 / 9), 1)
    assert fused["top1"] == 1
    assert fused["wizard"] == {
        "repeats": 0,
        "topic_changes": None,
        "feedback": pytest.approx(1 / 3),
    }


def test_a_bundle_goes_from_a_laptop_to_the_device(log, tmp_path):
    path = log(*(dialogue(number, simulated=True) for number in range(6)))
    (made,) = events("train", "--log", path, "--out", tmp_path / "bundle")
    with pytest.raises(PrataError, match="is taken"):
        prata("train", "--out", tmp_path / "bundle")
    prata("train", "use", tmp_path / "bundle")
    (listed,) = events("train", "list")
    assert (listed["version"], listed["in_use"]) == (f"1-{made['version']}", True)
    assert (listed["decisions"], listed["simulated"]) == (18, True)


def test_the_database_and_its_export_replay_alike(workspace, cafe_activity, cafe, tmp_path):
    records = [
        led_by(least_likely, cafe_activity, f"n{n}", (f"A{n}", None), turns=8) for n in range(2)
    ]
    open_archive(workspace).add(records)
    with (tmp_path / "export.jsonl").open("w", encoding="utf-8") as file:
        write_jsonl(open_archive(workspace).lessons(), file)
    paths = [open_archive(workspace).path, tmp_path / "export.jsonl"]
    stored, exported, both = (
        LogReader(workspace, cafe).read(*p).examples for p in (paths[:1], paths[1:], paths)
    )
    assert stored == exported == both
    assert {each.learner for each in stored} == {"a0", "n0/2", "a1", "n1/2"}
    logs = LogReader(workspace, cafe)
    replayed = cross_validate(logs.of_records(records).examples, logs, list(Method))
    assert [r.example.entry for r in replayed] == [*range(1, 9)] * 2
    assert all(r.rankings.keys() == set(Method) for r in replayed)
    assert replay_lesson(records[0], records, LogReader(workspace, cafe)) == replayed[:8]


@given(st.lists(st.sets(st.sampled_from("ABCDEFGH"), min_size=1, max_size=2)), st.integers(2, 9))
def test_each_choice_is_tested_once_with_no_learner_on_both_sides(parties, count):
    examples = [example(str(n), tuple(sorted(party))) for n, party in enumerate(parties)]
    folds = list(folds_by_learner(examples, count))
    assert sorted(int(e.lesson_id) for _, tested in folds for e in tested) == [*range(len(parties))]
    for taught, tested in folds:
        assert not any(set(a.learners) & set(b.learners) for a in taught for b in tested)


def test_the_studys_diagnostics():
    options = [
        Option("a"),
        Option("b"),
        Option("mm", OptionRole.STATIC),
        Option("ja", OptionRole.STATIC),
    ]
    options += [Option("change", OptionRole.TOPIC_CHANGE), Option("repeat", OptionRole.REPEAT)]
    ids = [option.id for option in options]
    wizard = "a", "b", "mm", "ja", "change"
    method = "b", "a", "mm", "repeat", "ja"
    replayed = [
        ReplayedChoice(
            example("one", ("A",), wizard[:n], options, ids.index(wizard[n])),
            {Method.FUSED: (first, "a", "change")},
            {Method.FUSED: 0.1 * n},
        )
        for n, first in enumerate(method)
    ]
    result = agreement(replayed, Method.FUSED)
    assert [each.value for each in result.top] == [1 / 5, 2 / 5, 3 / 5]
    assert (result.profile.early, result.profile.late, result.sampled) == (
        1 / 5,
        2 / 5,
        pytest.approx(0.2),
    )
    assert result.profile.rates == Rates(repeats=3 / 5, topic_changes=0, feedback=1 / 5)


def test_intervals_count_learners_and_not_turns():
    examples = [example("one", (name,)) for name in "ABCD" for _ in range(500)]
    assert share([each.learner < "C" for each in examples], examples) == (0.5, (0, 1))
    assert share([True] * 500, examples[:500]) == (1, None)


def test_on_a_part_of_star_fused_beats_the_tables_and_needs_no_words_to_match_them(workspace, data):
    logs, methods = LogReader(workspace), [Method.STATISTICAL, Method.FUSED]
    taught, tested = next(folds_by_learner(logs.read(data / "text/woz_star/train.jsonl").examples))
    tested = Random(0).sample(tested, 1000)
    learned = learn(taught[:2500], logs, methods)
    blank = [replace(each, situation=without_transcripts(each.situation)) for each in tested]
    heard, deaf = (list(replay(each, learned, logs, methods)) for each in (tested, blank))
    tables = agreement(heard, Method.STATISTICAL).top[0].value
    assert agreement(heard, Method.FUSED).top[0].value > tables + 0.08
    assert agreement(deaf, Method.FUSED).top[0].value >= tables
