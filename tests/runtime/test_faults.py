"""Parts of a live lesson really killed. `python -m benchmarks.faults` has every case, and times."""

import shutil
from copy import copy

import pytest

from benchmarks.classroom import wait_for
from benchmarks.faults import parts
from benchmarks.faults.room import PLAN, STATES, open_room
from benchmarks.faults.witness import Line, said_late, said_twice
from edge.dialogue import outages, wizard
from edge.events import KeyPressed, Mode
from edge.tts.espeak import Espeak


class Hurried(Espeak):
    def render(self, text, pace=1.0):
        return super().render(text, pace)[::5]


@pytest.fixture
def room(request, cafe_activity, tmp_path):
    seated = copy(cafe_activity)
    seated.plan = PLAN
    with open_room(request.param, seated, Hurried(), tmp_path) as room:
        room.begin()
        yield room


def killing(part):
    return pytest.mark.parametrize("room", [part], indirect=True)


@pytest.mark.parametrize(
    ("room", "state"),
    [
        (parts.OwnBroker, "Wizard chooses"),
        (parts.EmbeddedBroker, "Recognises"),
        (parts.Furhat, "Learner speaks"),
    ],
    indirect=["room"],
)
def test_the_line_that_was_due_during_an_outage_is_said_once(room, state):
    outcome = STATES[state](room, 0.2)
    assert len(outcome.lines) > 1
    assert outcome.twice == 0


@killing(parts.BridgeProcess)
def test_a_line_that_was_cut_off_goes_on_and_does_not_start_over(room):
    cut, *later = room.robot_speaks(0).lines
    if cut.ended_s < cut.began_s + 0.6 * cut.length_s:  # a busy machine may kill it too late
        assert cut.text.endswith(f" {later[0].text}")
    assert said_twice([cut, *later]) == 0


@killing(parts.Part)
def test_the_lesson_runs_on_while_a_key_waits_for_the_words(room, monkeypatch):
    monkeypatch.setattr(wizard, "MAX_WAIT_FOR_WORDS_S", 600)
    room.settle(Mode.WIZARD)
    room.hold_recognition()
    room.part.press(KeyPressed(0, "mm"))
    later_s = room.live.at_s + 0.3
    wait_for(lambda: room.live.at_s > later_s, "Frames to be taken")
    room.recogniser.may_answer.set()
    wait_for(lambda: "mm" in [getattr(t, "id", "") for t in room.live.turns], "The key's line")


@killing(parts.Furhat)
def test_a_long_outage_pauses_the_lesson_until_it_is_mended(room, monkeypatch):
    monkeypatch.setattr(outages, "PAUSE_AFTER_S", 0.3)
    room.part.kill()
    wait_for(lambda: room.live.paused, "The lesson to pause")
    heard = len(room.part.witness.lines)
    room.part.restore()
    wait_for(lambda: room.part.witness.lines[heard:], "The robot to go on")


@killing(parts.Cable)
@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="the sound card needs pulseaudio")
def test_a_robot_that_cannot_hear_pauses_and_at_last_gives_up(room, monkeypatch):
    monkeypatch.setattr(outages, "PAUSE_AFTER_S", 0.1)
    room.part.kill()
    wait_for(lambda: room.live.paused, "The lesson to pause")
    monkeypatch.setattr(outages, "GIVE_UP_AFTER_S", 0.2)
    with pytest.raises(RuntimeError, match="No microphone has sent sound"):
        wait_for(lambda: room.live.finished, "The lesson to give up")


def test_the_witness_tells_a_line_that_goes_on_from_one_that_is_repeated_or_late():
    whole, cut = Line("Hej! Hur mår du?", 0, 2, 0), Line("Hej! Hur mår du?", 0, 2, 0, 1)
    rest = Line("Hur mår du?", 3, 1, 3)
    assert [said_twice(each) for each in ([cut, rest], [whole, rest], [cut, whole])] == [0, 1, 1]
    assert [said_late([each]) for each in (rest, Line("Hej!", 0, 1, 2))] == [0, 1]
