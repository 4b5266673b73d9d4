"""The table is whole: no state can meet an event that it has no row for."""

from itertools import product

from edge.actions import GiveUp
from edge.dialogue.manager import TRANSITIONS, DialogueManager
from edge.dialogue.states import Finished, State, Unopened, members
from edge.events import (
    Button,
    ButtonPressed,
    Event,
    Press,
    RecognitionStatus,
    RobotStarted,
    TurnsEnded,
)

BEFORE_THE_TABLE = {Press, RecognitionStatus, TurnsEnded, RobotStarted}
"""They only tell the wizard and the outages when to put something else to it."""


def test_every_state_has_a_row_for_every_event_and_button():
    triggers = {*members(Event), GiveUp, *Button} - BEFORE_THE_TABLE - {ButtonPressed}
    assert set(TRANSITIONS) == set(product(members(State), triggers))


def test_every_effect_is_a_method():
    names = {each.effect for each in TRANSITIONS.values() if type(each.effect) is str}
    assert names <= set(vars(DialogueManager))


def test_every_state_is_reached_and_none_is_left_once_the_lesson_has_finished():
    steps = {(state, to) for (state, _), row in TRANSITIONS.items() for to in row.targets}
    assert {to for state, to in steps if to is not state} == set(members(State)) - {Unopened}
    assert {to for state, to in steps if state is Finished} == {Finished}
