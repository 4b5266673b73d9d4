"""The room with its real loop, models, broker and records. The learners' voices are synthetic."""

import io
import time
from copy import copy
from dataclasses import replace
from threading import Event
from types import SimpleNamespace

import pytest
import soundfile

from benchmarks.classroom import HastyHead, Headsets, builder_with, end_lesson, open_room, wait_for
from edge.decisions import Decision
from edge.dialogue import wizard
from edge.events import Button, ButtonPressed, KeyPressed, LearnerTurn, Mode
from edge.records.archive import Archive, open_archive
from edge.records.record import CLIP_MARGIN_S
from edge.runtime import robot
from edge.runtime.robot import LessonRequest
from edge.settings import Consent, Learner, Plan
from edge.workspace import Workspace
from firmware_bridge.link import Link
from tests.sounds import said, track

ALONE = Plan((Learner(code="A17", consent=Consent(True, True, True)),), mode=Mode.WIZARD, seed=0)
ANSWER = track(0.3, said("Det är sommar i Sverige."), 0.5)


@pytest.fixture(scope="module")
def rig(whisper, cafe_activity):
    def open_activity(plan, lesson_id):
        if lesson_id:
            raise KeyError(lesson_id)
        seated = copy(cafe_activity)
        seated.plan = plan
        return seated

    rig = SimpleNamespace(headsets=Headsets(), head=HastyHead())
    with open_room(builder_with(whisper), rig.headsets, rig.head) as rig.room:
        rig.room.open_activity = open_activity
        yield rig


@pytest.fixture
def room(rig, workspace):
    rig.room.workspace = workspace
    yield rig.room
    end_lesson(rig.room)


def begin(room, plan=ALONE):
    room.start(LessonRequest(plan))
    wait_for(lambda: not room.status.current.starting, "The lesson to begin")
    wait_for(lambda: not room.status.current.lesson.robot_is_speaking, "The greeting to end")


def recorded(room, kind):
    end_lesson(room)
    assert room.status.current.problem is None
    return [
        entry
        for _, entry in open_archive(Workspace.from_environment())
        .lesson(room.status.current.lesson.id)
        .of(kind)
    ]


def test_a_fault_ends_one_lesson_and_its_message_reaches_no_log(room, caplog):
    room.start(LessonRequest(ALONE, lesson="Zerafina"))
    wait_for(lambda: room.status.current.problem, "The fault to be told")
    assert not room.status.current.is_busy
    assert "KeyError" in caplog.text
    assert "Zerafina" not in caplog.text
    begin(room)
    assert room.status.current.is_busy


def test_two_learners_with_one_code_are_refused(workspace, room):
    room.start(LessonRequest(replace(ALONE, learners=(Learner(code="a17"), Learner(code="A17")))))
    wait_for(lambda: room.status.current.problem, "The refusal")
    assert "same code" in str(room.status.current.problem)
    assert open_archive(workspace).headers() == []


def test_records_expire_while_the_robot_waits(workspace, room, monkeypatch):
    Archive(workspace).remember(["bortglömd"], ["a"], keep_days=-1)
    assert b"bortgl" in workspace.records.read_bytes()
    monkeypatch.setattr(robot, "_EXPIRE_EVERY_S", 0.1)
    wait_for(lambda: b"bortgl" not in workspace.records.read_bytes(), "The expiry")


def test_a_voice_at_an_empty_seat_is_not_listened_to(rig, room):
    begin(room)
    rig.headsets.say(2, ANSWER)
    rig.headsets.say(1, ANSWER)
    wait_for(lambda: room.status.current.lesson.talk_s[1] or room.status.current.problem, "A turn")
    assert {turn.seat for turn in recorded(room, LearnerTurn)} == {1}


def test_a_key_that_comes_before_the_recognition_is_recorded_with_the_words(
    workspace, rig, room, whisper, monkeypatch
):
    stream_type, pressed = type(whisper.begin()), Event()
    transcript = stream_type.transcript

    def overtaken(self):
        if not pressed.is_set():
            room.steer(KeyPressed(0, "mm"))
            pressed.set()
            time.sleep(0.2)
        return transcript(self)

    monkeypatch.setattr(wizard, "MAX_WAIT_FOR_WORDS_S", 60)
    begin(room, replace(ALONE, patience=5))  # or a busy machine ends the turn without the words
    monkeypatch.setattr(stream_type, "transcript", overtaken)
    rig.headsets.say(1, track(0.3, said("Sommar."), 0.5))
    wait_for(lambda: room.status.current.lesson.talk_s[1], "The turn")
    (decision,) = recorded(room, Decision)
    assert decision.situation.transcript.words
    record = open_archive(workspace).lesson(room.status.current.lesson.id)
    number, turn = next(record.of(LearnerTurn))
    assert decision.situation.transcript == turn.transcript
    clip = soundfile.info(io.BytesIO(open_archive(workspace).flac(record.header.id, number)))
    assert clip.duration == pytest.approx(turn.end_s - turn.start_s + 2 * CLIP_MARGIN_S, abs=0.05)


def test_a_pause_outlasts_a_lost_head(room, monkeypatch):
    begin(room)
    room.steer(ButtonPressed(0, Button.PAUSE))
    wait_for(lambda: room.status.current.lesson.paused, "The pause")
    with monkeypatch.context() as patch:
        patch.setattr("edge.dialogue.outages.GIVE_UP_AFTER_S", 0)
        patch.setattr(Link, "head", None)
        wait_for(lambda: not room.status.current.health.head, "The head to be missed")
        until_s = room.status.current.lesson.at_s + 0.3
        wait_for(
            lambda: room.status.current.problem or room.status.current.lesson.at_s > until_s,
            "A moment",
        )
    assert room.status.current.is_busy
