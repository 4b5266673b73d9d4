"""Turn-taking on a timeline of VAD labels, with the recogniser's results given."""

from dataclasses import replace

import pytest

from edge.audio.signal import FRAME_S
from edge.endpointing.turn import TurnHypothesis
from edge.endpointing.turn_detector import TurnDetector, TurnStep
from edge.transcript import Transcript
from edge.vad.labels import VadLabel

FINISHED = TurnHypothesis(Transcript.typed("jag bor i stan"), completeness=0.95)
UNFINISHED = TurnHypothesis(Transcript.typed("jag bor i"), completeness=0.05)


class Timeline:
    def __init__(self, patience=1.0, asked=None, robot_is_speaking=False):
        self.detector, self.now_s, self.signals = TurnDetector(patience), 0.0, []
        self.asked, self.robot_is_speaking = asked, robot_is_speaking

    def speech(self, seconds, label=VadLabel.VOWEL):
        for _ in range(round(seconds / FRAME_S)):
            self.now_s += FRAME_S
            self.signals += self.detector.process(self.now_s, [label], self.robot_is_speaking)
        return self

    def pause(self, seconds, hypothesis):
        """Recognition takes 0.1 s, or for ever if `hypothesis` is None."""
        self.speech(0.2, VadLabel.QUIET)
        if hypothesis:
            self.signals += self.detector.set_hypothesis(0, replace(hypothesis, asked=self.asked))
        return self.speech(seconds - 0.2, VadLabel.QUIET)

    def turns(self, step=TurnStep.ENDED):
        return [signal.turn for signal in self.signals if signal.step is step]

    @property
    def nods(self):
        return [step for step, *_ in self.signals if step in (TurnStep.NOD, TurnStep.NOD_ALOUD)]

    @property
    def waits_s(self):
        return [at_s - t.voice_end_s for step, at_s, t in self.signals if step is TurnStep.ENDED]


def test_a_complete_answer_is_taken_within_the_budget():
    assert Timeline().speech(2).pause(1, FINISHED).waits_s[0] < 0.4


@pytest.mark.parametrize("pause_s", [0.5, 1, 2])
def test_a_learner_who_searches_for_a_word_is_waited_for(pause_s):
    (turn,) = Timeline().speech(1).pause(pause_s, UNFINISHED).speech(1).pause(1, FINISHED).turns()
    assert (turn.start_s, turn.hypothesis.transcript) == (0, FINISHED.transcript)


def test_an_unfinished_turn_still_ends_and_the_teacher_can_stretch_the_wait():
    (usual,), (doubled,) = (Timeline(p).speech(1).pause(6, UNFINISHED).waits_s for p in (1, 2))
    assert 2 < usual < 2.5
    assert doubled == pytest.approx(2 * usual, abs=0.1)


@pytest.mark.parametrize(
    ("text", "asked", "quick"),
    [("Ja.", "yes_no", True), ("Ja.", "open", False), ("Jag bor här, eh", None, False)],
)
def test_a_bare_yes_depends_on_the_question_and_a_filler_keeps_the_turn(text, asked, quick):
    (wait_s,) = (
        Timeline(asked=asked)
        .speech(0.15)
        .pause(3, TurnHypothesis(Transcript.typed(text), completeness=0.99))
        .waits_s
    )
    assert (wait_s < 0.4) == quick


def test_a_result_that_comes_when_the_speech_has_gone_on_is_thrown_away():
    timeline = Timeline().speech(1).pause(0.3, None).speech(1)
    assert timeline.detector.set_hypothesis(0, FINISHED) == []
    assert timeline.pause(1, None).turns() == []


def test_when_recognition_is_late_the_turn_ends_without_it():
    timeline = Timeline().speech(1).pause(2, None)
    assert timeline.waits_s[0] < 1.5
    assert timeline.turns()[0].hypothesis.transcript.text == ""


def test_late_recognition_keeps_the_words_from_before_the_last_pause():
    timeline = Timeline().speech(1).pause(0.6, UNFINISHED).speech(1).pause(2, None)
    assert timeline.turns()[0].hypothesis.transcript == UNFINISHED.transcript


def test_a_wordless_eeeh_keeps_the_turn_and_is_no_answer():
    timeline = Timeline().speech(0.8).pause(1.8, TurnHypothesis(Transcript(), hesitates=True))
    assert timeline.detector.turns
    assert timeline.speech(1, VadLabel.QUIET).turns() == []


def test_going_on_just_as_the_robot_starts_makes_one_turn_and_earns_more_time():
    timeline = Timeline().speech(1).pause(0.7, FINISHED).speech(1).pause(2, FINISHED)
    assert [each.resumed for each in timeline.turns(TurnStep.STARTED)] == [False, True]
    whole = timeline.turns()[-1]
    assert (whole.start_s, whole.resumed) == (0, True)
    assert timeline.waits_s[1] > timeline.waits_s[0] + 0.09


def test_a_resumed_turn_has_the_id_of_the_one_it_replaces_and_the_next_has_its_own():
    timeline = Timeline().speech(1).pause(0.7, FINISHED).speech(1).pause(2, FINISHED)
    half, whole, later = timeline.speech(1).pause(2, FINISHED).turns()
    assert half.id == whole.id != later.id
    assert [each.id for each in timeline.turns(TurnStep.STARTED)] == [half.id, half.id, later.id]


def test_a_learner_who_is_cut_off_again_and_again_is_soon_given_a_second_more():
    timeline = Timeline()
    for _ in range(5):
        timeline.speech(1).pause(1, FINISHED)
    assert timeline.speech(1).pause(2, FINISHED).waits_s[-1] > 1


def test_a_learner_who_pauses_long_is_given_longer():
    timeline = Timeline().speech(1).pause(2, UNFINISHED).speech(1).pause(4, UNFINISHED)
    assert timeline.waits_s[0] > 2.45


def test_a_word_stops_the_robot_and_a_murmur_does_not():
    assert Timeline(robot_is_speaking=True).speech(0.15).turns(TurnStep.STARTED)
    murmured = (
        Timeline(robot_is_speaking=True)
        .speech(0.5, VadLabel.MURMUR)
        .pause(3, TurnHypothesis(Transcript.typed("Mm.")))
    )
    assert murmured.turns(TurnStep.STARTED) == murmured.turns() == []


def test_a_short_sound_without_words_is_no_turn_but_a_long_one_is():
    assert Timeline().speech(0.2).pause(2, TurnHypothesis(Transcript())).turns(TurnStep.NO_TURN)
    assert Timeline().speech(2).pause(2, TurnHypothesis(Transcript())).turns()


def test_a_long_turn_has_no_cap_and_gets_nods_and_now_and_then_an_mm():
    timeline = Timeline()
    for _ in range(12):
        timeline.speech(4).pause(0.8, UNFINISHED)
    assert timeline.turns() == []
    assert timeline.nods == [TurnStep.NOD, TurnStep.NOD_ALOUD] * 6


@pytest.mark.parametrize("hypothesis", [None, FINISHED], ids=["late", "finished"])
def test_the_last_pause_of_a_long_turn_gets_no_nod(hypothesis):
    timeline = Timeline(patience=2).speech(5).pause(4, hypothesis)
    assert timeline.turns()
    assert timeline.nods == []


@pytest.mark.parametrize("hypothesis", [UNFINISHED, None])
@pytest.mark.parametrize(("together_s", "steps_in"), [(2, True), (0.45, False)])
def test_the_robot_steps_in_when_two_talk_at_once_but_not_for_a_prompt(
    hypothesis, together_s, steps_in
):
    timeline = Timeline(patience=1.6)
    for _ in range(round(together_s / FRAME_S)):
        timeline.now_s += FRAME_S
        timeline.detector.process(timeline.now_s, [VadLabel.VOWEL, VadLabel.VOWEL])
    (wait_s,) = timeline.speech(0.8).pause(5, hypothesis).waits_s
    assert (wait_s < 1.3) == steps_in
