"""The table is whole: no state can meet an event that it has no row for."""

from itertools import product

from edge.actions import GiveUp
from edge.dialogue.effects import Effects
from edge.dialogue.states import Finished, State, Unopened
from edge.dialogue.transitions import TRANSITIONS, members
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


def test_every_method_that_takes_an_event_is_in_the_table():
    public = {name for name in vars(Effects) if not name.startswith("_")}
    used = {row.effect.__name__ for row in TRANSITIONS.values() if callable(row.effect)}
    assert public - used == {"key", "remaining_s", "is_very_slow"}


def test_every_state_is_reached_and_none_is_left_once_the_lesson_has_finished():
    steps = {(state, to) for (state, _), row in TRANSITIONS.items() for to in row.targets}
    assert {to for state, to in steps if to is not state} == set(members(State)) - {Unopened}
    assert {to for state, to in steps if state is Finished} == {Finished}
