"""The audio path with its real models, on a simulated clock."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks import echo
from benchmarks.echo import Room
from benchmarks.room import Line, listen, no_time
from edge.audio.files import read_mono
from edge.audio.signal import RATE_HZ, duration_s, silence
from edge.events import LearnerStarted, LearnerTurn
from edge.nlu_result import DialogueContext
from edge.text import plain
from tests.sounds import cough, said, tone, track

ANSWER = "Jag förstår inte frågan."
STORY = "I Sverige har vissa dagar sin egen mat. På torsdagar är det tradition att äta ärtsoppa."


def turns(input_config, *rows, **more):
    length = max(map(len, rows))
    samples = np.array([np.pad(row, (0, length - len(row))) for row in rows])
    events = listen(input_config, samples, clock=no_time, **more)
    return [each for each in events if isinstance(each, LearnerTurn)]


def briefly(word):
    return said(word)[len(said(word)) // 8 :][: round(0.15 * RATE_HZ)]


def stops(input_config, heard, lines):
    return [
        each.at_s
        for each in listen(input_config, heard[None], lines=lines, clock=no_time)
        if isinstance(each, LearnerStarted)
    ]


def test_a_turn_is_placed_where_the_speech_is(input_config):
    (turn,) = turns(input_config, track(5, said(ANSWER), 4))
    assert (turn.start_s, turn.end_s) == pytest.approx((5, 5 + duration_s(said(ANSWER))), abs=0.15)
    assert plain(turn.transcript.text) == plain(ANSWER)


@pytest.mark.parametrize("pause_s", [0.5, 1.2, 1.9])
def test_a_pause_inside_a_sentence_leaves_it_one_turn(input_config, pause_s):
    (turn,) = turns(
        input_config, track(1, said("Jag tycker att det är,"), pause_s, said("mycket bra."), 4)
    )
    assert plain(turn.transcript.text).endswith("bra")


def test_short_replies_are_seldom_taken_for_the_beginning_of_a_sentence(input_config):
    """One may be misheard, and which one depends on the build."""
    replies, asked = (
        ["Jag mår bra.", "Jag vet inte.", "Va?", "Från Syrien."],
        DialogueContext(asks="open"),
    )
    heard = [turns(input_config, track(1, said(reply), 4), context=asked) for reply in replies]
    assert sum(turn.at_s - turn.end_s < 0.45 for (turn,) in heard) >= 3


@pytest.mark.parametrize("word", ["Ja.", "Nej."])
def test_a_150_ms_word_is_a_turn(input_config, word):
    assert turns(input_config, track(1, briefly(word), 4), context=DialogueContext(asks="yes_no"))


def test_minutes_of_zeros_hum_and_clicks_make_no_turn_and_no_extra_word(input_config):
    clicks = silence(10)
    clicks[:: RATE_HZ // 2] = 0.5
    before = np.concatenate([silence(60), track(40, tone(10, 50, 100, 150, level=0.02), clicks)])
    (turn,) = turns(input_config, np.concatenate([before, track(1, said(ANSWER), 4)]))
    assert plain(turn.transcript.text) == plain(ANSWER)


def test_speech_that_leaks_into_the_other_microphone_is_no_second_turn(input_config):
    first, second = track(1, said(ANSWER), 9), track(6, said("Nu måste vi gå.", "sv+m3"), 4, seed=1)
    first, second = (np.resize(row, 11 * RATE_HZ) for row in (first, second))
    leak = np.float32(10 ** (-10 / 20))
    rows = first + leak * np.roll(second, 50), second + leak * np.roll(first, 50)
    assert [turn.seat for turn in turns(replace(input_config, seats=2), *rows)] == [1, 2]


def test_one_sound_in_both_channels_is_one_turn(input_config):
    rows = track(1, said(ANSWER), 4), track(1, said(ANSWER), 4, seed=1) * np.float32(0.8)
    assert [turn.seat for turn in turns(replace(input_config, seats=2), *rows)] == [1]


def test_two_learners_at_once_are_both_heard(input_config):
    rows = (
        track(1, said(ANSWER), 4),
        track(1.3, said("Tack, det är bra med mig.", "sv+m3"), 4, seed=1),
    )
    heard = {
        turn.seat: plain(turn.transcript.text)
        for turn in turns(replace(input_config, seats=2), *rows)
    }
    assert "förstår" in heard[1]
    assert "bra" in heard[2]


def test_a_shared_microphone_hears_whoever_was_asked(input_config):
    (turn,) = turns(
        replace(input_config, seats=2), track(1, said(ANSWER), 4), context=DialogueContext(seat=2)
    )
    assert turn.seat == 2


def test_in_babble_a_turn_starts_and_ends_on_the_learners_own_speech(input_config, data):
    quiet = track(6, said(ANSWER), 7)
    babble = read_mono(data / "speech/noise/restaurant_babble.flac")[: len(quiet)]
    (expected,) = turns(input_config, quiet)
    (turn,) = turns(input_config, quiet + babble * (said(ANSWER).std() / babble.std() / 10**0.5))
    assert (turn.start_s, turn.end_s) == pytest.approx((expected.start_s, expected.end_s), abs=0.2)


@pytest.mark.parametrize(
    ("room", "delay_ms"),
    [(Room(0), 20), (Room(0), 300), (Room(-20), 120), (Room(None), 0), (echo.HARD_ROOM, 120)],
)
@pytest.mark.parametrize("is_aligned", [True, False], ids=["loudspeaker", "furhat"])
def test_the_robot_does_not_hear_itself_but_a_learner_can_break_in(
    input_config, room, delay_ms, is_aligned
):
    lines = [Line(at_s, said(STORY, "sv+f2"), at_s if is_aligned else None) for at_s in (0.2, 9.0)]
    heard = echo.microphone(lines, room, delay_ms, np.random.default_rng(0))
    assert stops(input_config, heard, lines) == []
    echo.mix_in(heard, said("Vad sa du?"), 11)
    assert stops(input_config, heard, lines)[0] == pytest.approx(11.15, abs=0.15)


def test_sound_that_goes_on_for_half_a_second_after_the_line_makes_no_turn(input_config):
    lines = [Line(0.2, said(STORY, "sv+f2"), None)]
    heard = echo.microphone(lines, Room(0), 450, np.random.default_rng(0))
    assert list(listen(input_config, heard[None], lines=lines, clock=no_time)) == []


def test_a_short_yes_counts_straight_after_the_robot_stops(input_config):
    lines = [Line(0.2, said(STORY, "sv+f2"), 0.2)]
    heard = echo.microphone(lines, Room(0), 120, np.random.default_rng(0))
    echo.mix_in(heard, briefly("Ja."), 0.3 + duration_s(lines[0].samples))
    assert turns(input_config, heard, lines=lines, context=DialogueContext(asks="yes_no"))


def test_a_head_with_its_own_voice_does_not_hear_itself(input_config):
    spoken = [Line(0.2, said(STORY, "sv+f2"), None)]
    heard = echo.microphone(spoken, Room(-5), 200, np.random.default_rng(0))
    assert stops(input_config, heard, [Line(0.2, silence(0), None)]) == []


@pytest.mark.parametrize("sound", [tone(0.5, 130, 260, level=0.08), cough()], ids=["mm", "cough"])
def test_a_murmur_or_a_cough_does_not_stop_the_robot(input_config, sound):
    assert stops(input_config, track(3, sound, 5), [Line(0.2, said(STORY), 0.2)]) == []
