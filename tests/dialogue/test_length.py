"""How a lesson opens, how long its topics last, and why it ends."""

from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.activities import open_cafe
from edge.actions import EndReason, RobotTurn, TurnKind
from edge.activities.cafe.dialogue.duration import minutes_by_topic, shortfall
from edge.events import Button, ButtonPressed, Mode
from edge.lesson.lesson import load_lesson
from edge.nlu_result import DialogueAct
from edge.settings import Learner, Level, Plan, Strategy
from edge.study.simulation.learners import SimulatedPair, simulate
from tests.dialogue.classroom import ALONE, PAIR, Steered
from tests.dialogue.talk import Talk

TWO_TOPICS = "mat", "djur"


@pytest.mark.parametrize("level", [Level.A, Level.C])
@pytest.mark.parametrize("seed", range(3))
def test_the_first_topic_is_introduced_in_its_own_words(cafe, seed, level):
    room = Steered(cafe, topic_ids=("halsa",), seed=seed, level=level)
    assert "Du behöver inte berätta något privat" in room.says().text


def test_a_wizards_first_topic_is_introduced_too_and_not_as_a_change(cafe):
    for seed in range(4):
        room = Steered(cafe, topic_ids=("mat",), mode=Mode.WIZARD, seed=seed)
        assert room.picks("topic:mat").text == "Nu vill jag prata om mat."


def test_the_greeting_is_for_the_one_who_has_a_name(cafe):
    (greeting,) = Steered(cafe, learners=(Learner(), Learner({"name": "Sara"}))).turns
    assert ("Sara" in greeting.text, greeting.addressee) == (True, 2)


@pytest.mark.parametrize("learners", [ALONE, PAIR])
@pytest.mark.parametrize("strategy", Strategy)
def test_passing_does_not_use_a_lesson_up(cafe, strategy, learners):
    room = Steered(cafe, topic_ids=TWO_TOPICS, strategy=strategy, learners=learners)
    turns = [room.orders(Button.PASS) for _ in range(30)]
    assert {turn.kind for turn in turns} == {TurnKind.PASS}
    assert all(one.id != other.id for one, other in pairwise(turns))
    old = next(n for n, turn in enumerate(turns) if "inga nya frågor" in turn.text)
    assert len({turn.id for turn in turns[:old]}) == old >= 4
    room.to_the_end()
    answered = {turn.id for turn in room.turns[len(turns) :]}
    assert answered >= {turn.id for turn in turns}


def test_a_sensitive_question_that_was_passed_never_comes_back(cafe):
    room = Steered(cafe, topic_ids=("halsa",))
    ids = [turn.id for turn in room.to_the_end(act=DialogueAct.PASS)]
    assert (len(set(ids)), room.core.ending) == (len(ids), EndReason.OUT_OF_QUESTIONS)


def test_a_topic_with_one_introduction_is_taken_up_again_until_all_is_asked(tmp_path):
    for name in "ab":
        lines = ", ".join(f"{{id: {name}{n}, text: 'Fråga {n}?', asks: open}}" for n in range(8))
        (tmp_path / f"{name}.yaml").write_text(
            f"id: {name}\ntitle: Ämne\nintros: [{{id: {name}.in, text: Nytt.}}]\n"
            f"states: {{start: [{lines}]}}"
        )
    room = Steered(load_lesson(tmp_path))
    room.says(), room.says(DialogueAct.PASS), room.says(DialogueAct.PASS)
    said = {turn.id for turn in room.to_the_end()}
    assert said >= {f"{name}{n}" for name in "ab" for n in range(8)}


def test_the_robot_says_why_it_ends_before_its_time(cafe):
    room = Steered(cafe, topic_ids=TWO_TOPICS)
    assert "inga fler frågor" in room.to_the_end()[-1].text
    assert room.core.ending is EndReason.OUT_OF_QUESTIONS


@pytest.mark.parametrize(
    ("end", "ending"),
    [
        (lambda room: room.waits(1000), EndReason.TIME_IS_UP),
        (lambda room: room.says(DialogueAct.GOODBYE), EndReason.GOODBYE),
        (lambda room: room.orders(Button.STOP), EndReason.STOPPED),
        (lambda room: (room.orders(Button.PAUSE), room.orders(Button.STOP)), EndReason.STOPPED),
    ],
)
def test_each_way_to_end_has_its_reason(cafe, end, ending):
    end(room := Steered(cafe))
    assert (room.core.finished, room.core.ending) == (True, ending)


def test_the_library_ends_when_its_visits_are_over(library):
    talk = Talk(library.converse(Plan(learners=ALONE)), library.nlu)
    talk.says("4711"), talk.says("det var allt")
    assert talk.core.ending is EndReason.VISITS_OVER


@pytest.mark.parametrize("strategy", Strategy)
def test_the_estimate_is_near_a_simulated_lessons_length(cafe, strategy):
    plan = Plan(strategy=strategy, topic_ids=("bocker", "djur", "fika"), duration_s=3600)
    cafe_activity, pair, lasted_s, estimated_s = open_cafe(cafe, plan), SimulatedPair(), 0, 0
    for seed in range(3):
        record = simulate(cafe_activity, pair, seed).record
        lasted_s += max(turn.at_s for _, turn in record.of(RobotTurn))
        seated = replace(plan, learners=PAIR[: len(record.seats)])
        estimated_s += 60 * sum(minutes_by_topic(cafe_activity.lesson, seated).values())
    assert estimated_s == pytest.approx(lasted_s, rel=0.25)


def test_only_topics_that_fall_short_are_warned_of(cafe):
    assert "of the lesson's 15 minutes" in shortfall(cafe, Plan(topic_ids=TWO_TOPICS))
    assert shortfall(cafe, Plan(topic_ids=TWO_TOPICS, duration_s=120)) is None
    assert shortfall(cafe, Plan()) is None


def test_a_topic_whose_states_go_in_a_circle_has_an_end(tmp_path):
    (path := tmp_path / "runt.yaml").write_text(
        "id: runt\ntitle: Runt\nintros: [{id: in, text: Runt.}]\nstates:\n"
        "  start: [{id: a, text: Ett., next: igen}]\n  igen: [{id: b, text: Två., next: igen}]"
    )
    assert 0.1 < minutes_by_topic(load_lesson(path), Plan())["runt"] < 0.3


@pytest.mark.parametrize("strategy", Strategy)
@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("by_button", [False, True])
def test_nobody_is_asked_again_what_they_have_passed_on(cafe, strategy, seats, by_button):
    learners = (Learner(),) * seats
    room = Steered(cafe, strategy=strategy, learners=learners, topic_ids=("fika", "mat"))
    turn, put = room.says(), []
    while turn.kind is not TurnKind.CLOSING and len(put) < 60:
        put += [(turn.id, seat) for seat in range(1, seats + 1) if turn.addressee in (seat, None)]
        if by_button:
            room.send(ButtonPressed(room.now_s, Button.PASS, by_learner=True))
            turn = room.turns[-1]
        else:
            turn = room.says(DialogueAct.PASS)
    assert len(put) == len(set(put))
    assert room.core.ending is EndReason.OUT_OF_QUESTIONS
