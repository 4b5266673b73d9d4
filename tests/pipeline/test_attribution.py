"""Speech whose seat is in doubt: from two simulated microphones to what the record keeps."""

from dataclasses import replace
from datetime import datetime, timezone
from math import inf

import numpy as np
import pytest

from benchmarks.room import listen, no_time
from benchmarks.seats import Table, conversation, judged, microphones
from edge.audio.signal import RATE_HZ
from edge.decisions import Decider, Decision, Option, Situation
from edge.events import LearnerTurn
from edge.records.archive import Archive, open_archive
from edge.records.consent import decisions_to_learn_from
from edge.records.record import Header
from edge.records.recorder import Recorder
from edge.settings import Consent, Learner, Level, Plan, Strategy
from edge.transcript import Transcript
from edge.workspace import Workspace
from tests.nlu.results import understood
from tests.sounds import said, tone

ALL = Consent(True, True, True)
DOUBTED = LearnerTurn(
    3,
    1,
    1,
    2,
    Transcript.typed("min hamster"),
    understood(affirmed=("hamster",)),
    prosody={"f0_hz": 187.25},
    seat_in_doubt=True,
)


def one_turn_each(table):
    """Seat 1 speaks, and then seat 2."""
    speech = said("Jag bor i en liten stad."), said("Jag förstår inte frågan.", "sv+f2")
    rng = np.random.default_rng(0)
    voices = conversation([each / each.std() for each in speech], 0, table.overlap_db, rng)
    return microphones(voices, table, rng)


def doubts(silero, rows):
    return [(turn.channel + 1, is_in_doubt) for turn, is_in_doubt in judged(silero, rows)]


@pytest.mark.parametrize(
    "table", [Table(-inf), Table(-10), Table(-15, 0), Table(echo_db=-20), Table(gain_db=-6)]
)
def test_headsets_that_bleed_leave_no_doubt(silero, table):
    assert doubts(silero, one_turn_each(table)) == [(1, False), (2, False)]


@pytest.mark.parametrize("gain_db", [-20, -30, -inf])
@pytest.mark.parametrize("low_seat", [1, 2])
def test_a_partner_whose_microphone_is_low_or_dead_is_in_doubt(silero, gain_db, low_seat):
    rows = one_turn_each(Table(gain_db=gain_db))
    heard = doubts(silero, rows if low_seat == 2 else rows[::-1].copy())
    assert heard == [(3 - low_seat, False), (3 - low_seat, True)]


@pytest.mark.parametrize(
    "table",
    [
        Table(copy_db=0),
        Table(copy_db=-10),
        Table(copy_db=-inf),
        Table(copy_db=0, late_samples=80),
        Table(copy_db=-10, late_samples=800),
        Table(overlap_db=0),
        Table(overlap_db=-10),
    ],
)
def test_one_sound_in_both_channels_or_two_voices_in_one_is_in_doubt(silero, table):
    assert {is_in_doubt for _, is_in_doubt in doubts(silero, one_turn_each(table))} == {True}


@pytest.mark.parametrize(
    ("table", "channels", "seats", "in_doubt"),
    [
        (Table(), 2, 2, [False, False]),
        (Table(gain_db=-20), 2, 2, [False, True]),
        (Table(copy_db=0), 2, 2, [True, True]),
        (Table(copy_db=0), 1, 2, [True, True]),
        (Table(copy_db=0), 1, 1, [False, False]),
    ],
    ids=["headsets", "low gain", "identical", "shared", "alone"],
)
def test_a_lessons_turns_carry_the_doubt(input_config, table, channels, seats, in_doubt):
    rows, impatient = (
        one_turn_each(table)[:channels],
        replace(input_config, seats=seats, patience=0.5),
    )
    events = listen(impatient, rows, clock=no_time)
    assert [each.seat_in_doubt for each in events if isinstance(each, LearnerTurn)] == in_doubt


def record(partners_consent, *turns):
    """With a wizard's decision that answers the first of the turns, made after the last."""
    header = Header("l1", datetime.now(timezone.utc), "Kafé", Strategy.NARRATOR, Level.C)
    learners = Learner(code="A17", consent=ALL), Learner(code="B18", consent=partners_consent)
    recorder = Recorder(header, Plan(learners), Archive(Workspace.from_environment()))
    for turn in turns:
        recorder.add(turn, (tone(1, 200), RATE_HZ))
    situation = Situation([], [Option("b")], 1, 0, turns[0].transcript, turns[0].nlu)
    recorder.add(Decision(situation, (1.0,), "b", Decider.WIZARD, 1))
    recorder.close()


def kept():
    lesson = open_archive(Workspace.from_environment()).lesson("l1")
    found = {
        "transcripts": "hamster" in repr(lesson) or "187.25" in repr(lesson),
        "audio": open_archive(Workspace.from_environment()).flac("l1", 1),
        "training": list(decisions_to_learn_from(lesson)),
    }
    return {consent for consent, is_kept in found.items() if is_kept}


@pytest.mark.parametrize("given", [(), ("transcripts",), ("audio",), ("training",)])
def test_of_a_turn_in_doubt_only_what_both_consent_to_is_kept(given):
    record(Consent(**dict.fromkeys(given, True)), DOUBTED)
    assert kept() == {*given}


def test_a_decision_that_goes_back_to_a_turn_in_doubt_is_in_doubt(workspace):
    record(Consent(), DOUBTED, LearnerTurn(6, 1, 4, 5, Transcript.typed("en gång till")))
    assert kept() == set()
    assert open_archive(workspace).lesson("l1").entries[2].transcript.text == "en gång till"


@pytest.mark.parametrize("code", ["A17", "B18"])
def test_erasing_either_learner_takes_a_turn_in_doubt(workspace, code):
    record(ALL, DOUBTED)
    assert kept() == {"transcripts", "audio", "training"}
    open_archive(workspace).erase(code)
    assert kept() == set()
