"""A key or a button does what it says, once: at once, from the queue, or else it is refused."""

import pytest

from edge.actions import Answer, EndTurns, TurnKind
from edge.decisions import FREE_TEXT
from edge.dialogue.queue import MAX_QUEUED
from edge.dialogue.wizard import MAX_WAIT_FOR_WORDS_S, OVERRULE_S, TYPING_S
from edge.events import (
    Button,
    ButtonPressed,
    KeyPressed,
    KeyWithdrawn,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    RecognitionStatus,
    Refusal,
    RobotFinished,
    TextDrafted,
    TurnsEnded,
)
from edge.nlu_result import DialogueAct
from edge.settings import Plan
from edge.transcript import Transcript
from tests.dialogue.classroom import Steered
from tests.dialogue.talk import Talk


def finishes(room):
    return room.send(RobotFinished(room.now_s), finish=False)


@pytest.fixture
def queued(wizard):
    """The robot is speaking, and a typed line is waiting."""
    wizard.picks("repeat", finish=False)
    assert wizard.picks(FREE_TEXT, "Vad bra!") is None
    return wizard


def test_keys_that_are_pressed_while_the_robot_speaks_are_all_said_in_order(queued):
    queued.picks("ja"), queued.picks("te.sort")
    said = [finishes(queued) for _ in range(4)]
    assert [turn and turn.id for turn in said] == [FREE_TEXT, "ja", "te.sort", None]


@pytest.mark.parametrize("mode", Mode)
def test_the_queue_outlasts_a_change_of_mode(queued, mode):
    queued.send(ModeSet(queued.now_s, mode))
    assert finishes(queued).text == "Vad bra!"


def test_the_queue_waits_for_a_learner_who_breaks_in(queued):
    assert queued.says().text == "Vad bra!"


def test_the_queue_follows_a_line_that_a_cough_or_a_pause_has_cut(queued):
    queued.send(LearnerStarted(queued.now_s, 1)), queued.send(LearnerSilent(queued.now_s, 1))
    queued.orders(Button.PAUSE), queued.orders(Button.RESUME)
    queued.now_s += 1
    assert queued.orders(Button.AGAIN, finish=False).id == "te.dricker"
    assert finishes(queued).text == "Vad bra!"


def test_a_queued_key_can_be_withdrawn_until_it_is_said(queued):
    queued.picks("ja")
    first, second = (KeyWithdrawn(0, each.number) for each in queued.core.wizard.queue.waiting)
    queued.send(first)
    assert finishes(queued).id == "ja"
    assert queued.core.refusal(second) is Refusal.MOVED_ON


def test_a_queued_key_that_no_longer_fits_is_shown_as_dropped(wizard):
    wizard.picks("repeat", finish=False)
    wizard.picks("te.sort"), wizard.picks("te.annat")
    assert (finishes(wizard).id, finishes(wizard)) == ("te.sort", None)
    assert [each.key.id for each in wizard.core.wizard.queue.dropped] == ["te.annat"]
    wizard.picks("mm")
    assert wizard.core.wizard.queue.dropped == []


def test_each_press_that_would_do_nothing_has_its_reason(queued):
    def refusal(key_id, text=""):
        return queued.core.refusal(KeyPressed(0, key_id, text))

    assert refusal(FREE_TEXT, "Vad bra!") is Refusal.DOUBLE
    assert refusal(FREE_TEXT, " ") is Refusal.NO_TEXT
    assert refusal("te.dricker") is Refusal.MOVED_ON
    assert queued.core.refusal(ButtonPressed(0, Button.ACCEPT)) is Refusal.MOVED_ON
    for number in range(1, MAX_QUEUED):
        queued.picks(FREE_TEXT, str(number))
    assert refusal("ja") is Refusal.QUEUE_FULL
    queued.send(ModeSet(queued.now_s, Mode.AUTONOMOUS))
    assert refusal("ja") is Refusal.AUTONOMOUS
    queued.orders(Button.PAUSE)
    assert queued.core.refusal(ButtonPressed(0, Button.PASS)) is Refusal.PAUSED
    queued.orders(Button.RESUME), queued.orders(Button.STOP, finish=False)
    assert queued.core.refusal(ButtonPressed(0, Button.PAUSE)) is Refusal.CLOSING


@pytest.mark.parametrize("order", [Button.PASS, Button.AGAIN, Button.NOTICE, Button.STOP])
def test_two_presses_for_one_moment_count_once(cafe, order):
    room = Steered(cafe)
    moment = room.core.wizard.moments.now
    room.orders(order, finish=False)
    assert room.core.refusal(ButtonPressed(0, order), moment) is Refusal.DOUBLE
    assert room.core.refusal(ButtonPressed(0, order), room.core.wizard.moments.now) is None


def test_a_pass_is_for_the_line_that_was_shown_but_a_pause_is_for_any(cafe):
    room = Steered(cafe)
    moment = room.core.wizard.moments.now
    room.says()
    assert room.core.refusal(ButtonPressed(0, Button.PASS), moment) is Refusal.MOVED_ON
    assert room.core.refusal(ButtonPressed(0, Button.PAUSE), moment) is None


def test_a_second_tap_on_a_shortcut_is_not_taken_for_the_follow_up(tea_lesson):
    room = Steered(tea_lesson, mode=Mode.WIZARD)
    room.picks("topic:te")
    moment = room.core.wizard.moments.now
    room.picks("te.dricker")
    first, second, *_ = (KeyPressed(0, key.id) for key in room.keys("topic"))
    assert room.core.refusal(first, moment) is Refusal.DOUBLE
    assert room.core.refusal(second, moment) is None


def test_a_proposal_waits_while_the_wizard_types_and_a_little_longer(tea_lesson):
    room = Steered(tea_lesson, mode=Mode.ASSISTED)
    room.says()
    for text in "", "H", "He":
        room.send(TextDrafted(room.now_s, FREE_TEXT, text, is_typing=True))
        assert room.waits(TYPING_S / 2) is None
    room.send(TextDrafted(room.now_s, FREE_TEXT, "He", is_typing=False))
    assert room.waits(OVERRULE_S - 0.1) is None
    assert room.waits(0.2).id == "te.dricker"
    assert room.core.wizard.unsent == {FREE_TEXT: "He"}


def test_a_wizard_who_is_lost_in_mid_word_does_not_hold_the_lesson_for_ever(tea_lesson):
    room = Steered(tea_lesson, mode=Mode.ASSISTED)
    room.send(TextDrafted(room.now_s, FREE_TEXT, "H", is_typing=True))
    room.says()
    assert room.waits(OVERRULE_S + 1) is None
    assert room.waits(TYPING_S).id == "te.dricker"


def test_a_button_says_the_same_question_however_often_it_is_pressed(cafe):
    room = Steered(cafe)
    question = room.says().phrases[-1].text
    turns = [room.orders(Button.AGAIN) for _ in range(6)]
    assert {(turn.kind, turn.text, turn.slow) for turn in turns} == {
        (TurnKind.REPEAT, question, False)
    }
    assert room.says(DialogueAct.AGAIN).text == question


def test_slower_is_slower_each_time_until_it_is_refused(cafe):
    room = Steered(cafe)
    question = room.says().phrases[-1].text
    turns = [room.orders(order) for order in (Button.SLOWER, Button.SLOWER, Button.AGAIN)]
    assert [(turn.text, turn.slowness) for turn in turns] == [(question, n) for n in (1, 2, 2)]
    assert room.core.refusal(ButtonPressed(room.now_s, Button.SLOWER)) is Refusal.SLOWEST
    assert room.says().slowness == 1
    assert room.says(DialogueAct.SLOWER).slowness == 2
    room.orders(Button.USUAL_PACE)
    assert [room.orders(order).slowness for order in (Button.AGAIN, Button.SLOWER)] == [0, 1]


def test_a_turn_that_a_button_cuts_is_said_again_with_its_introduction(cafe):
    room = Steered(cafe, topic_ids=("halsa",))
    cut = room.says(finish=False)
    assert room.orders(Button.SLOWER).text == cut.text


def test_the_librarian_too_repeats_what_was_last_said_as_often_as_asked(library):
    talk = Talk(library.converse(Plan(mode=Mode.WIZARD)), library.nlu)
    assert {talk.orders(Button.AGAIN) for _ in range(6)} == {talk.greeting}
    talk.presses("t", "Har du ett kort?")
    assert talk.presses("r") == talk.orders(Button.SLOWER) == "Har du ett kort?"


def test_passing_gets_each_borrower_through_the_visit(library):
    talk = Talk(library.converse(Plan()), library.nlu)
    said = [talk.orders(Button.PASS) for _ in range(6)]  # card, book and "något mer?", for each
    assert ["något mer" in each for each in said] == [False, True, False] * 2
    assert talk.turn.kind is TurnKind.CLOSING


@pytest.fixture
def recognising(wizard):
    """The learner has just paused, and the words are not there yet."""
    wizard.send(LearnerStarted(wizard.now_s, 1))
    wizard.send(RecognitionStatus(wizard.now_s, is_busy=True))
    assert wizard.core.handle(KeyPressed(wizard.now_s, "mm")) == []
    return wizard


@pytest.mark.parametrize(("later_s", "is_busy"), [(0.1, False), (MAX_WAIT_FOR_WORDS_S, True)])
def test_a_key_waits_a_little_for_the_words_and_then_ends_the_turn(recognising, later_s, is_busy):
    room, at_s = recognising, recognising.now_s + later_s
    assert room.core.handle(RecognitionStatus(room.now_s + 0.05, is_busy=True)) == []
    assert room.core.handle(RecognitionStatus(at_s, is_busy)) == [EndTurns(at_s)]
    room.send(LearnerTurn(at_s, 1, room.now_s, at_s, Transcript.typed("ja ibland")))
    assert room.send(TurnsEnded(at_s)).id == "mm"
    assert room.decisions[-1].situation.transcript.text == "ja ibland"


def test_a_button_does_not_wait_for_words_but_keeps_its_place_behind_the_key(recognising):
    core, at_s = recognising.core, recognising.now_s
    assert core.handle(ButtonPressed(at_s, Button.PAUSE)) == [EndTurns(at_s)]
    answers = [each for each in core.handle(TurnsEnded(at_s)) if isinstance(each, Answer)]
    assert [type(each.press.steering) for each in answers] == [KeyPressed, ButtonPressed]


def test_a_key_that_is_refused_ends_no_turn(wizard):
    wizard.send(LearnerStarted(wizard.now_s, 1))
    (answer,) = wizard.core.handle(KeyPressed(wizard.now_s, "gone"))
    assert answer.refusal is Refusal.MOVED_ON
