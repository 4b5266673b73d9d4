"""The head or the microphones fail in the middle of a lesson."""

import pytest

from edge.actions import GiveUp, Phrase, RobotTurn, TurnKind
from edge.dialogue.outages import GIVE_UP_AFTER_S, MAX_UNHEARD_LINES, PAUSE_AFTER_S, unsaid
from edge.events import (
    Button,
    DeviceStatus,
    LastLine,
    Mode,
    Outage,
    RobotCutOff,
    RobotFinished,
    RobotStarted,
)
from tests.dialogue.classroom import Steered

LOST = {"head": Outage.HEAD_LOST}


def lasts(room, seconds, **status):
    """The devices are so for that long. Returns the last actions."""
    room.now_s += seconds
    return room.core.handle(DeviceStatus(room.now_s, **status))


@pytest.fixture
def room(cafe):
    room = Steered(cafe)
    lasts(room, 0)
    return room


@pytest.fixture
def cut_off(room):
    """The head is lost half-way through the notice."""
    room.orders(Button.NOTICE, finish=False)
    room.send(RobotCutOff(room.now_s, share_said=0.5))
    lasts(room, 1, **LOST)
    return room


@pytest.mark.parametrize("fault", [LOST, {"head": Outage.HEAD_MUTE}, {"is_deaf": True}])
def test_the_lesson_waits_then_pauses_and_asks_again_when_the_fault_is_mended(room, fault):
    lasts(room, PAUSE_AFTER_S, **fault)
    assert (room.waits(0), room.core.is_paused) == (None, False)
    lasts(room, 1, **fault)
    assert room.core.is_paused
    assert room.send(DeviceStatus(room.now_s)).text == room.turns[0].text


@pytest.mark.parametrize(
    ("can_pause", "limit_s"), [(True, GIVE_UP_AFTER_S), (False, PAUSE_AFTER_S)]
)
def test_at_last_it_gives_up(room, can_pause, limit_s):
    lasts(room, limit_s, **LOST, can_pause=can_pause)
    assert not room.core.finished
    actions = lasts(room, 1, **LOST, can_pause=can_pause)
    assert (actions, room.core.finished) == ([GiveUp(room.now_s, Outage.HEAD_LOST, limit_s)], True)


def test_a_teachers_pause_outlasts_any_outage(room):
    room.orders(Button.PAUSE)
    assert lasts(room, 2 * GIVE_UP_AFTER_S, **LOST) == lasts(room, 1) == []
    assert room.core.is_paused


def test_a_wizard_leads_by_ear(cafe):
    room = Steered(cafe, mode=Mode.WIZARD)
    assert lasts(room, 2 * GIVE_UP_AFTER_S, is_deaf=True) == []


def test_the_rest_of_a_line_is_said_when_the_head_is_back_however_often_it_fails(cut_off):
    whole = cut_off.turns[-1]
    (rest,) = lasts(cut_off, 1)
    assert whole.text.endswith(f" {rest.text}")
    cut_off.send(RobotFinished(cut_off.now_s, unheard=True))
    assert [each.text for each in lasts(cut_off, 1)] == [rest.text]


def test_a_head_that_went_on_by_itself_is_left_to_finish(cut_off):
    assert lasts(cut_off, 1, last_line=LastLine.SOUNDING) == []
    assert cut_off.core.speaking
    lasts(cut_off, 1, last_line=LastLine.SAID)
    assert not cut_off.core.speaking


def test_a_farewell_that_is_cut_off_is_let_be(room):
    room.orders(Button.STOP, finish=False)
    room.send(RobotCutOff(room.now_s, share_said=0))
    assert room.core.finished


def test_it_gives_up_on_a_head_that_begins_no_line(room):
    def fail(lines):
        for _ in range(lines):
            room.orders(Button.AGAIN, finish=False)
            actions = room.core.handle(RobotFinished(room.now_s, unheard=True))
        return actions

    assert fail(MAX_UNHEARD_LINES - 1) == []
    room.send(RobotStarted(room.now_s))
    assert fail(MAX_UNHEARD_LINES - 1) == []
    assert fail(1) == [GiveUp(room.now_s, Outage.HEAD_FAILS)]


@pytest.mark.parametrize(
    ("share_said", "left"),
    [
        (0.0, ["Jag gillar t.ex. te.", "Vad dricker du?"]),
        (0.4, ["Jag gillar t.ex. te.", "Vad dricker du?"]),
        (0.7, ["Vad dricker du?"]),
        (1.0, []),
    ],
)
def test_what_is_left_of_a_line_begins_with_the_sentence_that_was_cut(share_said, left):
    phrases = Phrase("a", "Så bra! Jag gillar t.ex. te."), Phrase("b", "Vad dricker du?")
    turn = RobotTurn(0, TurnKind.TOPIC, phrases, 1)
    assert [phrase.text for phrase in unsaid(turn, share_said)] == left
