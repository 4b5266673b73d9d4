"""What the live audio path makes of the way in which things are said."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from benchmarks.room import Line, listen, no_time
from edge.audio.signal import FRAME_S, silence
from edge.events import LearnerTurn
from edge.nlu_result import DialogueContext
from edge.pipeline.turn_recogniser import SpeakerHistory, TurnRecogniser
from edge.tts.espeak import Espeak
from tests.sounds import said, track


def turns(input_config, sound, **more):
    events = listen(input_config, sound[None], clock=no_time, **more)
    return [each for each in events if isinstance(each, LearnerTurn)]


def test_a_learner_says_it_again_louder_and_slower(input_config):
    text = "Jag kommer från Colombia."
    sound = track(2, said(text) / 3, 3, Espeak().render(text, 0.7) / 3, 4)
    first, second = turns(input_config, sound)
    assert (
        first.nlu.repair.corrects,
        second.nlu.repair.corrects,
    ) == (False, True)
    assert first.prosody["duration_s"] == pytest.approx(first.end_s - first.start_s)
    assert "duration_s_vs_previous" not in first.prosody
    assert second.prosody["pause_s"] == pytest.approx(second.start_s - first.end_s)
    assert second.prosody["energy_max_db_vs_previous"] == pytest.approx(6, abs=1.5)


def test_the_pause_before_a_turn_runs_from_the_end_of_the_robots_line(input_config):
    (turn,) = turns(
        input_config, track(3, said("Det vet jag inte."), 4), lines=[Line(0, silence(2), 0)]
    )
    assert turn.prosody["pause_s"] == pytest.approx(1, abs=0.2)


@pytest.mark.parametrize(("text", "rises"), [("Stockholm?", True), ("Stockholm.", False)])
def test_final_pitch_tells_a_question_from_an_answer(input_config, text, rises):
    (turn,) = turns(input_config, track(1, said(text), 4))
    assert turn.nlu.rises is rises


def test_a_resumed_turn_is_measured_whole_and_not_against_its_own_beginning(input_config):
    sound = track(1, said("Ja."), 0.8, said("Jag förstår inte frågan."), 4)
    _, whole = turns(input_config, sound, context=DialogueContext(asks="yes_no"))
    assert whole.resumed
    assert whole.prosody["duration_s"] == pytest.approx(whole.end_s - whole.start_s)
    assert "duration_s_vs_previous" not in whole.prosody


def test_the_recogniser_listens_out_for_the_slot_that_was_asked_for(
    input_config, cafe, monkeypatch
):
    begun, begin = [], input_config.models.recogniser.begin
    monkeypatch.setattr(
        input_config.models.recogniser, "begin", lambda *e: begun.append(e) or begin(*e)
    )
    context = DialogueContext(wants="country", names={1: "Amir"})
    turns(
        replace(input_config, vocabulary=cafe.vocabulary), track(1, said("Ja."), 1), context=context
    )
    assert begun[-1][0].keys() >= {"Amir", "Syrien"}


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_late_result_counts_only_for_the_pause_that_asked_for_it(input_config, goes_on):
    pending, hypothesis = Future(), object()
    recogniser = TurnRecogniser(input_config.models, input_config.nlu, lambda job: pending)
    recogniser.feed(silence(FRAME_S), is_voice=True, is_anyone_speaking=True)
    recogniser.recognise(DialogueContext(), lambda: None)
    if goes_on:
        recogniser.cancel()
    pending.set_result((hypothesis, SpeakerHistory()))
    assert recogniser.take_hypothesis() is (None if goes_on else hypothesis)
