"""Turn-taking on a timeline of sounds, with the recogniser's results given."""

import pytest

from edge.audio.signal import FRAME_S
from edge.endpointing.policy import TurnHypothesis
from edge.endpointing.turn_detector import Backchannel, PauseBegan, TurnDetector
from edge.events import LearnerSilent, LearnerStarted, LearnerTurn, Transcript, VadLabel

FINISHED = TurnHypothesis(Transcript.typed("jag bor i stan"), completeness=0.95)
UNFINISHED = TurnHypothesis(Transcript.typed("jag bor i"), completeness=0.05)


class Timeline:
    def __init__(self, patience=1.0, asked=None, robot_is_speaking=False):
        self.floor, self.now_s, self.signals = TurnDetector(patience), 0.0, []
        self.floor.asked, self.floor.robot_is_speaking = asked, robot_is_speaking

    def speech(self, seconds, sound=VadLabel.VOWEL):
        for _ in range(round(seconds / FRAME_S)):
            self.now_s += FRAME_S
            self.signals += self.floor.frame(self.now_s, [sound])
        return self

    def pause(self, seconds, heard):
        """Recognition takes 0.1 s, or for ever if `heard` is None."""
        self.speech(0.2, VadLabel.QUIET)
        if heard and self.all(PauseBegan):
            self.signals += self.floor.hear(self.all(PauseBegan)[-1], heard)
        return self.speech(seconds - 0.2, VadLabel.QUIET)

    def all(self, kind):
        return [signal for signal in self.signals if isinstance(signal, kind)]

    @property
    def waits_s(self):
        return [turn.at_s - turn.end_s for turn in self.all(LearnerTurn)]


def test_a_complete_answer_is_taken_within_the_budget():
    assert Timeline().speech(2).pause(1, FINISHED).waits_s[0] < 0.4


@pytest.mark.parametrize("pause_s", [0.5, 1, 2])
def test_a_learner_who_searches_for_a_word_is_waited_for(pause_s):
    (turn,) = (
        Timeline()
        .speech(1)
        .pause(pause_s, UNFINISHED)
        .speech(1)
        .pause(1, FINISHED)
        .all(LearnerTurn)
    )
    assert (turn.start_s, turn.transcript) == (0, FINISHED.transcript)


def test_an_unfinished_turn_still_ends_and_the_teacher_can_stretch_the_wait():
    (usual,), (doubled,) = (Timeline(p).speech(1).pause(6, UNFINISHED).waits_s for p in (1, 2))
    assert 2 < usual < 2.5
    assert doubled == pytest.approx(2 * usual, abs=0.1)


@pytest.mark.parametrize(
    ("text", "asked", "quick"),
    [("Ja.", "yes_no", True), ("Ja.", "open", False), ("Jag bor här, eh", None, False)],
)
def test_a_bare_yes_depends_on_the_question_and_a_filler_holds_the_floor(text, asked, quick):
    (wait_s,) = (
        Timeline(asked=asked)
        .speech(0.15)
        .pause(3, TurnHypothesis(Transcript.typed(text), completeness=0.99))
        .waits_s
    )
    assert (wait_s < 0.4) == quick


def test_a_result_for_an_earlier_pause_is_thrown_away():
    timeline = Timeline().speech(1).pause(0.3, None).speech(1).pause(0.5, None)
    assert timeline.floor.hear(timeline.all(PauseBegan)[0], FINISHED) == []


def test_when_recognition_is_late_the_turn_ends_without_it():
    timeline = Timeline().speech(1).pause(2, None)
    assert timeline.waits_s[0] < 1.5
    assert timeline.all(LearnerTurn)[0].transcript.text == ""


def test_late_recognition_keeps_the_words_from_before_the_last_pause():
    timeline = Timeline().speech(1).pause(0.6, UNFINISHED).speech(1).pause(2, None)
    assert timeline.all(LearnerTurn)[0].transcript == UNFINISHED.transcript


def test_a_wordless_eeeh_holds_the_floor_and_is_no_answer():
    timeline = Timeline().speech(0.8).pause(1.8, TurnHypothesis(Transcript(), hesitates=True))
    assert not timeline.floor.is_idle
    assert timeline.speech(1, VadLabel.QUIET).all(LearnerTurn) == []


def test_going_on_just_as_the_robot_starts_makes_one_turn_and_earns_more_time():
    timeline = Timeline().speech(1).pause(0.7, FINISHED).speech(1).pause(2, FINISHED)
    assert [each.resumes for each in timeline.all(LearnerStarted)] == [False, True]
    whole = timeline.all(LearnerTurn)[-1]
    assert (whole.start_s, whole.resumed) == (0, True)
    assert timeline.waits_s[1] > timeline.waits_s[0] + 0.09


def test_a_resumed_turn_has_the_id_of_the_one_it_replaces_and_the_next_has_its_own():
    timeline = Timeline().speech(1).pause(0.7, FINISHED).speech(1).pause(2, FINISHED)
    half, whole, later = timeline.speech(1).pause(2, FINISHED).all(LearnerTurn)
    assert half.id == whole.id != later.id
    assert [each.turn_id for each in timeline.all(LearnerStarted)] == [half.id, half.id, later.id]


def test_a_learner_who_is_cut_off_again_and_again_is_soon_given_a_second_more():
    timeline = Timeline()
    for _ in range(5):
        timeline.speech(1).pause(1, FINISHED)
    assert timeline.speech(1).pause(2, FINISHED).waits_s[-1] > 1


def test_a_learner_who_pauses_long_is_given_longer():
    timeline = Timeline().speech(1).pause(2, UNFINISHED).speech(1).pause(4, UNFINISHED)
    assert timeline.waits_s[0] > 2.45


def test_a_word_stops_the_robot_and_a_murmur_does_not():
    assert Timeline(robot_is_speaking=True).speech(0.15).all(LearnerStarted)
    murmured = (
        Timeline(robot_is_speaking=True)
        .speech(0.5, VadLabel.MURMUR)
        .pause(3, TurnHypothesis(Transcript.typed("Mm.")))
    )
    assert murmured.all(LearnerStarted | LearnerTurn) == []


def test_a_short_sound_without_words_is_no_turn_but_a_long_one_is():
    assert Timeline().speech(0.2).pause(2, TurnHypothesis(Transcript())).all(LearnerSilent)
    assert Timeline().speech(2).pause(2, TurnHypothesis(Transcript())).all(LearnerTurn)


def test_a_long_turn_has_no_cap_and_gets_nods_and_now_and_then_an_mm():
    timeline = Timeline()
    for _ in range(12):
        timeline.speech(4).pause(0.8, UNFINISHED)
    assert timeline.all(LearnerTurn) == []
    assert [each.aloud for each in timeline.all(Backchannel)] == [False, True] * 6


@pytest.mark.parametrize("heard", [None, FINISHED], ids=["late", "finished"])
def test_the_last_pause_of_a_long_turn_gets_no_nod(heard):
    timeline = Timeline(patience=2).speech(5).pause(4, heard)
    assert timeline.all(LearnerTurn)
    assert timeline.all(Backchannel) == []


@pytest.mark.parametrize("heard", [UNFINISHED, None])
@pytest.mark.parametrize(("together_s", "steps_in"), [(2, True), (0.45, False)])
def test_the_robot_steps_in_when_two_talk_at_once_but_not_for_a_prompt(heard, together_s, steps_in):
    timeline = Timeline(patience=1.6)
    for _ in range(round(together_s / FRAME_S)):
        timeline.now_s += FRAME_S
        timeline.floor.frame(timeline.now_s, [VadLabel.VOWEL, VadLabel.VOWEL])
    (wait_s,) = timeline.speech(0.8).pause(5, heard).waits_s
    assert (wait_s < 1.3) == steps_in
