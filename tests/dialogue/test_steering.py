"""A wizard, a teacher and the learners' buttons steer the pure core."""

import pytest

from edge.actions import StandBy, StopSpeaking, TurnKind
from edge.decisions import FREE_TEXT, Decider
from edge.dialogue.states import Listening
from edge.dialogue.wizard import OVERRULE_S
from edge.events import (
    Button,
    ButtonPressed,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    RobotFinished,
)
from edge.nlu_result import DialogueAct, Polarity
from edge.transcript import Transcript
from tests.dialogue.classroom import Steered


def test_the_robot_leaves_every_line_to_the_wizard(wizard):
    assert wizard.waits(60) is None
    assert wizard.says(DialogueAct.AGAIN) is None
    assert wizard.picks("repeat").text == "Brukar du dricka te på kvällen?"


def test_the_wizard_may_choose_a_line_that_the_transcript_does_not_bear_out(wizard):
    before = wizard.core.keys()
    wizard.says(polarity=Polarity.NO)
    assert wizard.core.keys() == before
    lines = wizard.lesson.lines
    (key,) = (key for key in wizard.keys("topic") if lines[key.id].assumes == "yes")
    assert wizard.picks(key.id).id == key.id
    decision = wizard.decisions[-1]
    assert (decision.chosen_id, decision.by, decision.seat) == (key.id, Decider.WIZARD, 1)
    assert decision.situation.nlu.polarity is Polarity.NO
    assert decision.waited_s == pytest.approx(0.4)
    assert sum(decision.scores) == pytest.approx(1)
    grounded = [option.id for option in decision.situation.options if option.grounded]
    assert [lines[each].assumes for each in grounded] == ["no"]


def test_repeats_are_counted_and_leave_the_previous_line_as_it_was(wizard):
    for _ in range(3):
        wizard.picks("repeat")
    situations = [decision.situation for decision in wizard.decisions[-3:]]
    assert [(each.said_ids[-1], each.repeats) for each in situations] == [
        ("te.dricker", repeats) for repeats in range(3)
    ]


def test_free_text_is_private_and_can_be_repeated(wizard):
    assert wizard.picks(FREE_TEXT, " \n") is None
    (phrase,) = wizard.picks(FREE_TEXT, "Hej\ud800\n{name}!").phrases
    assert (phrase.text, phrase.personal) == ("Hej {name}!", True)
    assert wizard.picks("repeat").text == "Hej {name}!"


def test_a_key_pressed_while_the_robot_speaks_comes_next_and_a_stale_one_never(wizard):
    first, *_ = wizard.keys("topic")
    wizard.picks("mm", finish=False)
    assert wizard.picks(first.id) is None
    assert wizard.send(RobotFinished(wizard.now_s)).id == first.id
    assert wizard.picks(first.id) is None


def test_a_wizard_can_break_into_a_monologue_but_a_new_turn_stops_the_robot(wizard):
    wizard.says()
    wizard.picks(wizard.keys("topic")[0].id, finish=False)
    now_s = wizard.now_s
    assert wizard.core.handle(LearnerStarted(now_s, 1, resumes=True)) == []
    assert wizard.core.handle(LearnerTurn(now_s, 1, 0, now_s, resumed=True)) == []
    assert not wizard.core.keeps_out
    assert wizard.core.handle(LearnerStarted(now_s, 1))[0] == StopSpeaking(now_s)


def test_a_proposal_is_said_unless_the_wizard_overrules_it_in_time(tea_lesson):
    room = Steered(tea_lesson, mode=Mode.ASSISTED)
    assert room.says() is None
    assert room.waits(OVERRULE_S - 0.1) is None
    assert room.waits(0.2).id == "te.dricker"
    assert {decision.by for decision in room.decisions} == {Decider.ROBOT}

    room.says()
    proposed_id = room.core.state.proposal.said.phrases[-1].id
    assert room.picks("kanske").id == "kanske"
    assert (room.decisions[-1].by, room.decisions[-1].proposed_id) == (Decider.WIZARD, proposed_id)
    assert proposed_id not in room.core.said_ids

    room.says()
    proposed_id = room.core.state.proposal.said.phrases[-1].id
    assert room.orders(Button.ACCEPT).id == proposed_id


def test_a_proposal_is_withdrawn_when_the_learner_goes_on(tea_lesson):
    room = Steered(tea_lesson, mode=Mode.ASSISTED)
    room.says()
    room.send(LearnerStarted(room.now_s, 1, resumes=True))
    assert isinstance(room.core.state, Listening)
    assert room.waits(10) is None


def test_the_robot_takes_up_the_turn_that_the_wizard_hands_it(wizard):
    wizard.says(polarity=Polarity.NO)
    wizard.send(ModeSet(wizard.now_s, Mode.AUTONOMOUS))
    assert wizard.picks("kanske") is None
    assert wizard.waits(0).id == "te.annat"


@pytest.mark.parametrize("mode", Mode)
def test_the_learners_buttons_work_in_every_mode(cafe, mode):
    room = Steered(cafe, mode=mode)
    assert room.orders(Button.AGAIN).text == room.turns[0].text
    assert room.orders(Button.SLOWER).slow
    assert room.orders(Button.PASS).kind is TurnKind.PASS
    assert room.orders(Button.STOP).kind is TurnKind.CLOSING
    assert room.core.finished


def test_a_button_pressed_in_mid_sentence_is_not_undone_by_that_sentence(cafe):
    room = Steered(cafe)
    room.send(LearnerStarted(room.now_s, 1))
    room.orders(Button.AGAIN, finish=False)
    assert room.core.handle(LearnerTurn(room.now_s, 1, 0, room.now_s)) == []


@pytest.mark.parametrize(("later_s", "is_answered"), [(-1, False), (4, True)])
def test_speech_that_goes_on_well_past_an_ordered_line_answers_it(cafe, later_s, is_answered):
    room = Steered(cafe)
    room.send(LearnerStarted(start_s := room.now_s, 1))
    room.orders(Button.AGAIN)
    turn = LearnerTurn(room.now_s + 5, 1, start_s, room.now_s + later_s)
    assert bool(room.send(turn)) == is_answered


def test_a_line_from_before_a_pause_is_not_taken_back_after_it(cafe):
    room = Steered(cafe)
    room.says()
    said_ids = list(room.core.said_ids)
    room.orders(Button.PAUSE)
    room.send(ButtonPressed(room.now_s, Button.RESUME))
    room.send(LearnerStarted(room.now_s, 1, resumes=True))
    assert list(room.core.said_ids) == said_ids


def test_the_teachers_pace_outlasts_a_line_that_is_taken_back(cafe):
    room = Steered(cafe)
    room.says(finish=False)
    room.orders(Button.SLOW_PACE)
    room.send(LearnerStarted(room.now_s, 1, resumes=True))
    assert room.core.is_slow


def test_a_resumed_turn_stands_once_among_the_earlier_ones(wizard):
    start_s = wizard.now_s
    for text, began_s in ("jag", start_s), ("jag dricker te", start_s), ("ofta", start_s + 1):
        wizard.send(LearnerTurn(start_s + 2, 1, began_s, start_s + 2, Transcript.typed(text)))
    wizard.picks("mm")
    earlier = wizard.decisions[-1].situation.earlier
    assert [each.text for each in earlier] == ["ord", "jag dricker te"]


def test_a_pause_silences_the_robot_and_stops_the_clock(cafe):
    room = Steered(cafe, duration_s=120)
    cut = room.says(finish=False)
    left_s = room.core.remaining_s(room.now_s)
    _, *actions = room.core.handle(ButtonPressed(room.now_s, Button.PAUSE))
    assert actions == [StandBy(room.now_s), StopSpeaking(room.now_s)]
    assert room.says() is room.waits(600) is room.orders(Button.AGAIN) is None
    room.orders(Button.RESUME)
    assert room.core.remaining_s(room.now_s) == pytest.approx(left_s)
    assert room.waits(0).text == cut.text


def test_a_second_stop_cuts_the_farewell_short(cafe):
    room = Steered(cafe)
    room.orders(Button.STOP, finish=False)
    assert room.core.handle(ButtonPressed(5, Button.STOP))[1:] == [StopSpeaking(5)]
    assert room.core.finished


def test_the_notice_tells_of_the_wizard_and_the_retention_and_then_asks_again(cafe):
    room = Steered(cafe, keep_days=30)
    text = room.orders(Button.NOTICE).text
    assert "en människa" in text
    assert "30 dagar" in text
    assert text.endswith(room.turns[0].text)


def test_only_an_unanswered_question_counts_as_a_time_out(cafe):
    room = Steered(cafe)
    assert room.waits(20).prompted_by_silence
    assert not room.says().prompted_by_silence


def test_an_mm_that_the_head_never_began_is_not_said_late(wizard):
    wizard.picks("mm", finish=False)
    wizard.send(RobotFinished(wizard.now_s, unheard=True))
    assert wizard.waits(30) is None
