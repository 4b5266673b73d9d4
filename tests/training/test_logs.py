import json
import os
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.selection.method import Method
from edge.training import corpus_logs, logs
from edge.training.logs import LogReader
from edge.training.replay import learn, replay
from tests.damage import damaged_bytes, damaged_json
from tests.training.corpus import UTTERANCES, dialogue
from tests.training.wizards import least_likely, led_by

WHOLE = {"log.jsonl": dialogue(1).encode(), "utterances.json": json.dumps(UTTERANCES).encode()}


def test_free_text_is_history_and_no_choice(workspace, log):
    examples = LogReader(workspace).read(log("", dialogue(1), " ", encoding="utf-8-sig")).examples
    assert [each.chosen_id for each in examples] == ["ask", "tea", "mm"]
    assert examples[-1].situation.said_ids == ("ask", "tea", "free_text")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (dialogue(1)[:-5], "Invalid JSON"),
        ("[" * 5000, "Invalid JSON"),
        ("[]", "should be an object"),
        (dialogue(0), "line 1 has the same id"),
        (dialogue(1, group="pub"), "no group 'pub'"),
        (dialogue(1, turns=[{"user_text": "hi"}]), "turns 1 choice: Field required"),
        (dialogue(1, turns=[{"choice": "beer"}]), "'beer', which is not on offer"),
        (dialogue(1, turns=[{"choice": "tea", "options": ["mm"]}]), "not on offer"),
        (dialogue(1, turns=[{"choice": "tea", "options": ["tea", "beer"]}]), "no utterance 'beer'"),
        (dialogue(1, turns=[{"choice": "tea", "confidence": 7}]), "confidence"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_log_is_refused_by_line_number(workspace, log, line, cause):
    with pytest.raises(PrataError, match=f"log.jsonl, line 3: .*{cause}"):
        LogReader(workspace).read(log(dialogue(0), "", line))


@pytest.mark.parametrize(
    ("line", "cause"),
    [(" ", "is empty"), (dialogue(1, turns=[{"choice": "free_text"}]), "chooses a line")],
)
def test_a_log_with_nothing_to_learn_says_why(workspace, log, line, cause):
    with pytest.raises(PrataError, match=f"log.jsonl {cause}"):
        LogReader(workspace).read(log(line, encoding="utf-8-sig"))


def test_an_accent_may_be_composed_or_not(workspace, log):
    assert (
        LogReader(workspace).read(log(dialogue(1, group="cafe\u0301"))).examples[0].group == "café"
    )


def test_a_copy_of_a_dialogue_counts_once_and_a_namesake_is_refused(workspace, log, tmp_path):
    first = log(dialogue(1)).rename(tmp_path / "first.jsonl")
    assert len(LogReader(workspace).read(first, log(dialogue(1), dialogue(2))).examples) == 6
    with pytest.raises(PrataError, match="another dialogue with the id 'd1'"):
        LogReader(workspace).read(first, log(dialogue(3, id="d1")))


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), st.sampled_from([*WHOLE]), st.sampled_from([damaged_bytes, damaged_json]))
def test_any_log_is_replayed_or_is_refused_by_name(workspace, log, data, name, damaged):
    path, reader, methods = (
        log(dialogue(1)),
        LogReader(workspace),
        [Method.PREDEFINED, Method.FUSED],
    )
    path.with_name(name).write_bytes(data.draw(damaged(WHOLE[name])))
    try:
        examples = reader.read(path).examples
    except PrataError as error:
        refusal = str(error)
    else:
        for each in replay(examples, learn(examples, reader, methods[:1]), reader, methods):
            assert 0 < each.probabilities[Method.FUSED] <= 1
        return
    assert str(path.parent) in refusal
    assert refusal.endswith(".")


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("log.jsonl", corpus_logs.MAX_LOG_BYTES, "log.jsonl is over 32 MB"),
        ("log.jsonl", corpus_logs.MAX_BYTES + 1000, "line 2 is over 16 MB"),
        ("utterances.json", corpus_logs.MAX_BYTES, "utterances.json is over 16 MB"),
    ],
)
def test_a_file_past_its_limit_is_refused(workspace, log, name, size, message):
    path = log(dialogue(1), "")
    os.truncate(path.with_name(name), size + 1)
    with pytest.raises(PrataError, match=message):
        LogReader(workspace).read(path)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"groups": dict.fromkeys(map(str, range(501)), ("mm",))}, "at most 500 items"),
        ({"groups": {"café": ["mm"] * 2001}}, "at most 2000 items"),
        ({"utterances": {"mm": {"text": "m" * 2001}}}, "at most 2000 characters"),
    ],
)
def test_too_many_or_too_long_lines_are_refused(workspace, log, changes, message):
    path = log(dialogue(1))
    path.with_name("utterances.json").write_text(json.dumps(UTTERANCES | changes))
    with pytest.raises(PrataError, match=message):
        LogReader(workspace).read(path)


def test_too_many_turns_are_refused(workspace, log, monkeypatch):
    monkeypatch.setattr(corpus_logs, "MAX_TURNS", 8)
    assert LogReader(workspace).read(log(*map(dialogue, range(2)))).examples
    with pytest.raises(PrataError, match="has over 8 turns"):
        LogReader(workspace).read(log(*map(dialogue, range(3))))


def test_of_too_many_lessons_the_latest_are_learned_from(
    workspace, cafe_activity, cafe, monkeypatch, caplog
):
    record = led_by(least_likely, cafe_activity, turns=4)

    def held(name, days_ago, simulated=False):
        started = record.header.started - timedelta(days=days_ago)
        header = replace(record.header, id=name, started=started, simulated=simulated)
        return replace(record, header=header)

    open_archive(workspace).add(
        [held("b", 2), held("old", 4), held("demo", 1, simulated=True), held("a", 3)]
    )
    monkeypatch.setattr(logs, "MAX_CHOICES", 5)
    assert [each.lesson_id for each in LogReader(workspace, cafe).read().examples] == [*"aaaabbbb"]
    assert "latest 3 of the wizard's 4 lessons" in caplog.text
