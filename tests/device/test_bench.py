import json
from datetime import datetime
from xml.etree import ElementTree

import pytest

from edge.audio.signal import duration_s
from edge.device import Hardware
from edge.device.bench.live import BenchTurn, TimedSpan, delays
from edge.device.bench.peer import TIMER_S, usual_stack
from edge.device.bench.report import TITLES, BenchReport, BenchStage, Timings, markdown
from edge.device.profiles import load_profile
from edge.errors import PrataError
from tests.cli.commands import prata
from tests.sounds import said
from tests.training.test_selectors_on_a_bad_disk import shelved

PC = load_profile(Hardware.PC)


def report(answers_s=(0.25,), **fields):
    well = {"memory_mb": 700, "memory_budget_mb": 1200, "celsius": None, "throttled": None}
    return BenchReport(
        at=datetime(2027, 1, 1),
        **dict.fromkeys(["version", "profile", "recogniser", "provider"], "x"),
        stages=[BenchStage.judge(Timings("answer", answers_s), PC)],
        real_time_factor=0.05,
        **well | fields,
    )


def test_a_brief_run_measures_every_stage_and_changes_nothing_stored(
    workspace, tmp_path, quickest_whisper
):
    def stored():
        return {path: path.read_bytes() for path in workspace.state.rglob("*") if path.is_file()}

    shelved("not-in-the-scratch-records", has_words=True)
    before = stored()
    (tmp_path / "before.json").write_text(report().model_dump_json())
    files = "--output", "now.json", "--compare", "before.json"
    done = prata("bench", "--quick", "--json", "--model", quickest_whisper, *files)
    *stages, run = map(json.loads, done.stdout.splitlines())
    assert [each["stage"] for each in stages] == list(TITLES), done.stderr
    assert all(0 < each["p50_ms"] <= each["p95_ms"] <= each["p99_ms"] for each in stages)
    assert [each["p50_before_ms"] for each in stages if "p50_before_ms" in each] == [250]
    assert run["memory_mb"] > 200
    assert (
        done.returncode == (not run["ok"]) == bool(BenchReport.read(tmp_path / "now.json").misses)
    )
    assert TITLES["answer"] in ElementTree.parse(tmp_path / "now.svg").getroot().itertext()
    assert stored() == before


def test_a_slow_median_or_tail_too_much_memory_or_throttling_is_a_miss():
    assert report().misses == []
    assert report([0.31]).misses == report([0.1] * 9 + [2.0]).misses == ["answer"]
    assert report(memory_mb=1300, throttled=True).misses == ["memory", "throttling"]


@pytest.mark.parametrize(("stage", "budget_s"), [("selection", 20e-6), ("default_selection", 5e-4)])
def test_each_selector_is_held_to_a_budget_of_its_own(stage, budget_s):
    verdicts = [BenchStage.judge(Timings(stage, [budget_s * x]), PC).ok for x in (0.9, 1.1)]
    assert verdicts == [True, False]


def test_a_lead_of_under_six_times_over_the_usual_stack_is_a_miss():
    def beside(usual_s):
        return report([0.29], usual_answer=BenchStage.judge(Timings("answer", [usual_s]), PC))

    assert (beside(1.9).misses, beside(1.7).misses) == ([], ["the lead over the usual stack"])
    assert "answers in 2100 ms (p95 2100), so Prata is 7.2 times" in markdown(beside(2.1), None)


def test_runs_are_compared_and_what_is_unknown_is_called_so(tmp_path):
    table = markdown(report([0.5]), earlier=report([0.4]))
    assert all(x in table for x in ("| MISS |", "+25%, +25%", "Throttled: unknown"))
    assert table.startswith("| Stage ")
    (tmp_path / "other.json").write_text("[]")
    with pytest.raises(PrataError, match="no report"):
        BenchReport.read(tmp_path / "other.json")


def test_cutting_a_learner_off_is_no_quick_answer():
    turns = [TimedSpan(2, 4), TimedSpan(5, 8)]
    answers, stops = delays(
        turns, [TimedSpan(0, 1), TimedSpan(4.5, 5.25), TimedSpan(7, 7.5), TimedSpan(9, 10)]
    )
    assert (answers.seconds, answers.note) == ([0.5, 1], "turns that were cut off first: 1")
    assert stops.seconds == [0.25]


def test_the_usual_stack_hears_each_whole_turn_and_waits_out_its_timer(silero, mosquitto):
    heard_s, turn = [], BenchTurn.of(said("Jag lagar mat."))
    answers = usual_stack(
        lambda x: heard_s.append(duration_s(x)), silero, mosquitto.address, [turn] * 2
    )
    assert min(heard_s[1:]) > duration_s(turn.speech[0]) + TIMER_S
    assert [each > TIMER_S - 0.1 for each in answers.seconds] == [True, True]
