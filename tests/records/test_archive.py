"""What reaches the disk, and what leaves it. The bytes of every stored file are searched."""

import csv
import io
import multiprocessing
import os
import resource
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
import soundfile
from pympi.Elan import Eaf

from edge.actions import Phrase, RobotTurn, TurnKind
from edge.decisions import FREE_TEXT, Decider, Decision, Option, Situation
from edge.errors import Fault, PrataError
from edge.events import LearnerTurn, RobotFinished
from edge.records import database
from edge.records.archive import Archive, open_archive
from edge.records.consent import decisions_to_learn_from
from edge.records.elan import write_elan
from edge.records.export import read_jsonl, write_jsonl, write_table
from edge.records.record import Header, LessonRecord, Note, Seat
from edge.records.recorder import Recorder
from edge.records.timeline import spans
from edge.settings import Consent, Learner, Level, Plan, Strategy
from edge.transcript import Transcript
from edge.workspace import Workspace
from tests.brokers import wait_until
from tests.nlu.results import understood

ALL, NONE = Consent(True, True, True), Consent()
HEADER = Header("l1", datetime.now(timezone.utc), "Kafé", Strategy.NARRATOR, Level.C)
SAID = {1: "jag bor i kvarteret Ormbunken med Zerafina", 2: "min hamster heter Krusidull"}
TONE = np.sin(np.arange(16_000 * 12 // 5, dtype=np.float32) / 5) / 2


def stored():
    return b"".join(
        path.read_bytes()
        for path in Workspace.from_environment().state.rglob("*")
        if path.is_file()
    ).lower()


def begin(first, second):
    learners = (
        Learner({"name": "Balthazar"}, "A17", consent=first),
        Learner({"name": "Zerafina"}, "B18", consent=second),
    )
    return Recorder(HEADER, Plan(learners), Archive(Workspace.from_environment()))


def talk(recorder):
    earlier = ()
    for seat, text in SAID.items():
        at_s, words = 10.0 * seat, Transcript.typed(text)
        nlu = understood(affirmed=tuple(text.lower().split()), slots={"interest": text.split()[1]})
        turn = LearnerTurn(at_s, seat, at_s - 3, at_s - 1, words, nlu, prosody={"f0_hz": 187.25})
        recorder.add(turn, (TONE, 16_000))
        situation = Situation(["a"], [Option("b")], 1, 0, words, nlu, earlier)
        recorder.add(Decision(situation, (1.0,), "b", Decider.WIZARD, seat, at_s=at_s, waited_s=1))
        phrases = Phrase("tur", "Din tur, Balthazar.", personal=True), Phrase("b", "Vad äter du?")
        recorder.add(RobotTurn(at_s, TurnKind.TOPIC, phrases, 1))
        recorder.add(RobotFinished(at_s + 2))
        earlier = (words,)
    typed = Phrase(FREE_TEXT, '=HYPERLINK("x") <b>Snorkel\x07</b>', personal=True)
    recorder.add(RobotTurn(30, TurnKind.ANSWER, (typed,), None))


def lesson(first, second):
    talk(recorder := begin(first, second))
    recorder.meet(["a", "b"])
    recorder.close()
    return open_archive(Workspace.from_environment()).lesson("l1")


def test_by_default_no_word_name_or_sound_is_kept_but_the_decisions_are(workspace):
    record = lesson(NONE, NONE)
    for secret in (
        b"balthazar",
        b"zerafina",
        b"ormbunken",
        b"hamster",
        b"snorkel",
        b"flac\0",
        b"187.25",
    ):
        assert secret not in stored()
    assert [decision.chosen_id for _, decision in record.of(Decision)] == ["b", "b"]
    assert not list(decisions_to_learn_from(record))
    assert workspace.records.stat().st_mode & 0o077 == 0


def test_one_learners_consent_does_not_cover_the_other(workspace):
    record = lesson(ALL, NONE)
    assert record.entries[1].transcript.text == "jag bor i kvarteret Ormbunken med [namn]"
    for secret in b"zerafina", b"hamster", b"snorkel", b"balthazar":
        assert secret not in stored()
    assert [bool(open_archive(workspace).flac("l1", n)) for n, _ in record.of(LearnerTurn)] == [
        True,
        False,
    ]
    assert [decision.seat for decision in decisions_to_learn_from(record)] == [1]


@pytest.mark.parametrize("given", ["transcripts", "audio", "training"])
def test_each_consent_stands_alone(given):
    record = lesson(*[Consent(**{given: True})] * 2)
    assert (b"hamster" in stored()) == (given == "transcripts")
    assert bool(open_archive(Workspace.from_environment()).flac("l1", 1)) == (given == "audio")
    assert bool(list(decisions_to_learn_from(record))) == (given == "training")


def test_the_words_of_one_who_refuses_training_reach_no_model_through_the_partners_turn():
    record = lesson(Consent(transcripts=True), ALL)
    (decision,) = decisions_to_learn_from(record)
    assert (decision.situation.transcript.text, decision.situation.earlier) == (SAID[2], ())


def test_no_flag_or_caption_tells_what_a_learner_said_or_which_language_is_theirs(workspace):
    recorder = begin(NONE, NONE)
    recorder.add(Decision(Situation([], [Option("katt", grounded=True)]), (1.0,), "katt", seat=1))
    recorder.add(RobotTurn(1, TurnKind.EXPLAIN, (Phrase("a", "Te."),), 1, translation="te: shaah"))
    recorder.close()
    assert b"shaah" not in stored()
    assert list(open_archive(workspace).lesson("l1").entries[1].situation.options) == [
        Option("katt")
    ]


def test_a_name_is_struck_out_of_the_earlier_turns_that_a_decision_holds():
    assert "Zerafina" not in lesson(ALL, ALL).entries[6].situation.earlier[0].text


def test_a_name_that_was_only_heard_or_respelt_is_struck_out_too(workspace):
    learners = Learner(code="A17", consent=ALL), Learner({"name": "Xiu"}, said_as="Sjoo")
    recorder = Recorder(HEADER, Plan(learners), Archive(workspace))
    recorder.add(LearnerTurn(1, 2, 0, 1, nlu=understood(slots={"name": "Zerafina"})))
    recorder.add(LearnerTurn(3, 1, 2, 3, Transcript.typed("hej Zerafina eller Sjoo")))
    recorder.close()
    assert (
        open_archive(workspace).lesson("l1").entries[2].transcript.text == "hej [namn] eller [namn]"
    )


def test_erasure_takes_one_learner_out_of_a_shared_lesson_however_the_code_is_typed(workspace):
    lesson(ALL, ALL)
    open_archive(workspace).annotate(
        "l1", Note("transcript", "Rättat Ormbunken", entry=1), Note("fun", 4, seat=2)
    )
    assert all(each in stored() for each in (b"balthazar", b"flac\0", b"187.25"))
    assert open_archive(workspace).lessons_of("a17 ") == ["l1"]
    assert open_archive(workspace).erase("a17 ") == 2
    for secret in b"a17", b"balthazar", b"ormbunken", b"snorkel":
        assert secret not in stored()
    left = open_archive(workspace).lesson("l1")
    assert [turn.transcript.text for _, turn in left.of(LearnerTurn)] == [SAID[2]]
    assert left.notes == (Note("fun", 4, seat=2),)
    open_archive(workspace).erase("B18")
    assert open_archive(workspace).headers() == []
    assert b"flac\0" not in stored()


def test_a_damaged_entry_does_not_stand_in_the_way_of_an_erasure(workspace):
    lesson(ALL, ALL)
    with closing(sqlite3.connect(workspace.records)) as opened, opened:
        opened.execute("UPDATE entries SET body = substr(body, 2) WHERE number = 3")
    open_archive(workspace).erase("A17")
    assert b"balthazar" not in stored()
    assert open_archive(workspace).lesson("l1").entries[5].transcript.text == SAID[2]


def written(count):
    deadline_s = time.monotonic() + 60
    while (
        sum(len(each.entries) for each in open_archive(Workspace.from_environment()).lessons())
        < count
    ):
        assert time.monotonic() < deadline_s
        time.sleep(0.02)


def test_an_erasure_holds_for_the_rest_of_a_lesson_in_progress(workspace):
    talk(recorder := begin(ALL, ALL))
    written(9)
    open_archive(workspace).erase("A17")
    talk(recorder)
    recorder.meet(["a"])
    recorder.close()
    for secret in b"a17", b"balthazar", b"ormbunken":
        assert secret not in stored()


def test_retention_ends_on_its_own_but_reading_a_copy_deletes_nothing(workspace, tmp_path):
    def aged(name, days):
        header = replace(HEADER, id=name, started=HEADER.started - timedelta(days))
        turn = LearnerTurn(1, 1, 0, 1, Transcript.typed(name))
        return LessonRecord(header, {1: Seat("A17", ALL)}, {1: turn})

    open_archive(workspace).add(
        [aged("urgammal", 31), aged("urgammal2", 99), aged("nyare", 29)], keep_days=30
    )
    Archive(workspace).remember(["bortglömd"], ["a"], keep_days=-1)
    backup = Path(shutil.copy(workspace.records, tmp_path / "backup.sqlite"))
    assert len(open_archive(workspace, backup).headers()) == 3
    assert [header.id for header in open_archive(workspace).headers()] == ["nyare"]
    assert b"urgammal" not in stored()
    assert b"bortgl" not in stored()


def test_a_clock_that_has_fallen_back_to_1970_does_not_expire_the_lesson(workspace, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 60.0)
        lesson(NONE, NONE)
    assert open_archive(workspace).headers()[0].started.year > 2020


def test_one_lesson_under_a_clock_far_ahead_does_not_date_the_later_ones(workspace):
    ahead = replace(HEADER, id="ahead", started=HEADER.started + timedelta(days=9000))
    open_archive(workspace).add([LessonRecord(ahead, {1: Seat()}, {})])
    assert lesson(NONE, NONE).header.started - HEADER.started < timedelta(days=1)


def test_the_lines_met_follow_a_code_however_it_is_typed_and_expire_without_a_lesson(workspace):
    Archive(workspace).remember(["bortglömd"], ["a"], keep_days=-1)
    assert Archive(workspace).lines_met(["bortglömd"]) == {}
    Archive(workspace).remember(["A17", "A17"], ["a"], keep_days=1)
    Archive(workspace).remember(["a17"], ["a"], keep_days=1)
    assert Archive(workspace).lines_met(["a17"]) == {"a": 2}
    assert b"bortgl" not in stored()


def test_an_entry_that_cannot_be_written_costs_no_other_and_is_not_quoted(workspace, caplog):
    recorder = begin(ALL, ALL)
    recorder.add(LearnerTurn(1, 1, 0, 1, Transcript.typed("Snorkel\ud800")))
    talk(recorder)
    recorder.close()
    assert len(open_archive(workspace).lesson("l1").entries) == 9
    assert "left out" in caplog.text
    assert "Snorkel" not in caplog.text


def test_a_locked_database_is_named_as_such_and_loses_nothing(workspace, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_S", 0.01)
    Archive(workspace).remember(["C19"], ["a"], keep_days=1)
    with closing(sqlite3.connect(workspace.records)) as other:
        other.execute("BEGIN EXCLUSIVE")
        talk(recorder := begin(ALL, ALL))
        assert recorder.lines_met() == {}
        assert recorder.problem.fault is Fault.RECORDS_LOCKED
        monkeypatch.setattr(database, "_BUSY_S", 60)
    recorder.close()
    assert len(open_archive(workspace).lesson("l1").entries) == 9


def test_a_turn_that_resumes_one_dropped_at_a_pause_replaces_no_other():
    turns = {1: LearnerTurn(2, 1, 0, 2), 2: LearnerTurn(9, 1, 6, 9, resumed=True)}
    assert [span.number for span in spans(LessonRecord(HEADER, {}, turns))] == [1, 2]


def in_child(job):
    child = multiprocessing.get_context("fork").Process(target=job)
    child.start()
    child.join()
    return child.exitcode


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_loses_nothing_that_had_happened(workspace):
    def killed():
        recorder = begin(ALL, ALL)
        recorder.meet(["a"])
        talk(recorder)
        written(9)
        recorder.add(RobotFinished(40))
        written(10)
        os.kill(os.getpid(), signal.SIGKILL)

    assert in_child(killed) == -signal.SIGKILL
    assert len(open_archive(workspace).lesson("l1").entries) == 10
    assert Archive(workspace).lines_met(["A17"]) == {"a": 1}


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_full_disk_is_reported_and_what_waited_is_written_when_there_is_room(workspace):
    def cramped():
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
        recorder = begin(ALL, ALL)
        assert recorder.lines_met() == {}
        talk(recorder)
        wait_until(lambda: recorder.problem, 60)
        assert "free some space" in str(recorder.problem)
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        recorder.close()
        assert recorder.problem is None

    assert in_child(cramped) == 0
    assert len(open_archive(workspace).lesson("l1").entries) == 9


def test_lessons_are_listed_with_their_seats_the_oldest_first(workspace):
    older = replace(HEADER, id="z", started=HEADER.started - timedelta(1))
    open_archive(workspace).add([LessonRecord(older, {1: Seat()}, {})])
    record = lesson(ALL, NONE)
    assert (open_archive(workspace).ids(), open_archive(workspace).steered_ids()) == (
        ["z", "l1"],
        ["l1"],
    )
    assert open_archive(workspace).all_seats() == {"z": {1: Seat()}, "l1": record.seats}
    assert open_archive(workspace).header("z") == older


def test_a_lesson_that_is_erased_during_a_long_reading_is_left_out(workspace):
    open_archive(workspace).add(
        LessonRecord(replace(HEADER, id=code), {1: Seat(code)}, {}) for code in "abc"
    )
    first = next(lessons := open_archive(workspace).lessons())
    open_archive(workspace).erase("b")
    assert [record.header.id for record in (first, *lessons)] == ["a", "c"]
    assert [record.header.id for record in open_archive(workspace).lessons("cba")] == ["c", "a"]
    assert [header.id for header, _ in open_archive(workspace).latest(5, skip=1)] == ["a"]


def test_json_lines_hold_the_whole_record_and_name_a_bad_line(workspace, tmp_path):
    lesson(ALL, ALL)
    open_archive(workspace).annotate("l1", Note("adequacy", 3, entry=2, author="r1"))
    record, path = open_archive(workspace).lesson("l1"), tmp_path / "records.jsonl"
    write_jsonl([record, record], text := io.StringIO())
    path.write_text("\ufeff" + text.getvalue().replace("\n", "\r\n\r\n"))
    assert list(read_jsonl(path)) == [record, record]
    lines = text.getvalue().splitlines()
    for bad, why in [
        (lines[1][:-9], "line 2"),
        ('{"type": "x"}', "line 2.*missing"),
        ("[]", "line 2"),
        ("[" * 100_000, "line 2"),
        (f'"{"a" * 1_000_000}"', "over 1,000,000 bytes"),
    ]:
        path.write_text(f"{lines[0]}\n{bad}\n")
        with pytest.raises(PrataError, match=why):
            list(read_jsonl(path))


def test_a_feature_that_could_not_be_measured_does_not_spoil_the_record(workspace):
    recorder = begin(ALL, ALL)
    recorder.add(LearnerTurn(1, 1, 0, 1, prosody={"f0_hz": np.nan, "tempo": np.float32(2)}))
    recorder.close()
    assert (
        str(open_archive(workspace).lesson("l1").entries[1].prosody)
        == "{'f0_hz': nan, 'tempo': 2.0}"
    )


def test_an_export_of_format_1_still_opens(workspace):
    (record,) = read_jsonl(Path(__file__).with_name("format_1.jsonl"))
    open_archive(workspace).add([record], keep_days=100_000)
    assert open_archive(workspace).lesson("l1") == record
    assert record.entries[5].transcript.text == SAID[2]


def test_text_stays_text_in_a_spreadsheet():
    write_table([lesson(ALL, ALL)], text := io.StringIO())
    rows = list(csv.DictReader(io.StringIO(text.getvalue())))
    assert [row["type"] for row in rows[:3]] == ["learner_turn", "decision", "robot_turn"]
    assert (rows[2]["start_s"], rows[2]["end_s"]) == ("10.0", "12.0")
    assert rows[-1]["text"].startswith("'=HYPERLINK")


def test_elan_gets_a_tier_for_each_speaker_and_the_sound_at_its_time(workspace, tmp_path):
    write_elan(
        open_archive(workspace), [lesson(ALL, Consent(transcripts=True))], zipped := io.BytesIO()
    )
    ZipFile(zipped).extractall(tmp_path)
    document = Eaf(tmp_path / "l1.eaf")
    assert document.get_annotation_data_for_tier("seat 2") == [(17_000, 19_000, SAID[2])]
    assert document.get_annotation_data_for_tier("robot")[-1][2].endswith("<b>Snorkel </b>")
    sound, rate_hz = soundfile.read(tmp_path / "l1.wav")
    assert np.flatnonzero(sound[:, 0])[0] / rate_hz == pytest.approx(6.8, abs=0.01)
    assert not sound[:, 1].any()
