"""The dialogue's transition table: what the robot does on each event, in each state."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any, NamedTuple, TypeAlias, get_args

from edge.actions import GiveUp
from edge.dialogue.effects import Effects as do  # noqa: N813
from edge.dialogue.states import (
    Closing,
    CutOff,
    Finished,
    Interrupted,
    Listening,
    NewTurn,
    Open,
    Owing,
    Paused,
    Proposing,
    Quiet,
    Saying,
    Speaking,
    State,
    Unheard,
    Unopened,
    Waiting,
)
from edge.events import (
    Button,
    ButtonPressed,
    DeviceStatus,
    Event,
    KeyPressed,
    KeyWithdrawn,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    ModeSet,
    Refusal,
    RobotCutOff,
    RobotFinished,
    Speech,
    TextDrafted,
    Tick,
)

Effect: TypeAlias = Callable[[do, Any, Any], State] | Refusal | None
"""What gives the next state, or why a press is refused, or nothing."""


class Transition(NamedTuple):
    effect: Effect
    targets: tuple[object, ...]
    """The states that it may lead to, besides staying."""


def _table(
    *rows: tuple[object, object, Effect, object],
) -> dict[tuple[object, object], Transition]:
    """By state and trigger. A row may name several of each, as a union or a tuple."""
    transitions = {}
    for states, triggers, effect, targets in rows:
        for cell in product(members(states), members(triggers)):
            assert cell not in transitions, f"two rows hold {cell}"
            transitions[cell] = Transition(effect, tuple(members(targets)))
    return transitions


def members(group: object) -> Iterable[object]:
    if isinstance(group, tuple):
        return [member for each in group for member in members(each)]
    return get_args(group) or [group]


_LINE_END, _ONWARD = RobotFinished | RobotCutOff, Listening | NewTurn
_AGAIN, _PACE = (Button.AGAIN, Button.SLOWER), (Button.SLOW_PACE, Button.USUAL_PACE)
_ORDERS = KeyPressed, _AGAIN, Button.PASS, Button.NOTICE
_SWITCHES = ModeSet, KeyWithdrawn, _PACE, Button.PAUSE, Button.RESUME
_OPENERS = Tick, Speech, _ORDERS, _SWITCHES, TextDrafted, Button.STOP

# fmt: off
TRANSITIONS = _table(
    # In these states,   on this,         do this,           and stay or go to one of these.
    (Unopened,           _OPENERS,        do.greet,          Speaking),
    (Waiting,            Tick,            do.take_turn,      Waiting | NewTurn),
    (Owing,              Tick,            do.start_over,     NewTurn),
    # The learners
    (Open,               LearnerStarted,  do.give_way,       Listening | Interrupted),
    (Closing,            LearnerStarted,  do.reopen,         Listening),
    (Saying | Waiting,   LearnerTurn,     do.hear,           Waiting | Interrupted | NewTurn),
    (Interrupted,        LearnerTurn,     do.hear,           Waiting | NewTurn),
    (Unheard,            LearnerTurn,     do.hurry,          ()),
    (Owing,              LearnerSilent,   do.hurry,          ()),
    (Waiting,            LearnerSilent,   do.linger,         ()),
    # The head
    (Speaking,           RobotFinished,   do.end_turn,       _ONWARD | Unheard | CutOff),
    (Speaking,           RobotCutOff,     do.keep_rest,      _ONWARD | CutOff),
    (CutOff,             DeviceStatus,    do.say_rest,       _ONWARD),
    (Closing,            _LINE_END,       do.finish,         Finished),
    (State,              GiveUp,          do.give_up,        Finished),
    # The wizard and the buttons
    (Open,               KeyPressed,      do.pick,           _ONWARD),
    (Proposing,          Button.ACCEPT,   do.accept,         NewTurn),
    (Open,               _AGAIN,          do.repeat,         Speaking),
    (Open,               Button.PASS,     do.skip,           NewTurn),
    (Open,               Button.NOTICE,   do.give_notice,    Speaking),
    (Open,               Button.STOP,     do.close,          Closing),
    (Paused | Closing,   Button.STOP,     do.break_off,      Finished),
    (Open,               Button.PAUSE,    do.pause,          Paused),
    (Paused,             Button.RESUME,   do.resume,         Listening | Owing | Speaking),
    (Open | Paused,      _PACE,           do.set_pace,       Listening),
    (Open | Paused,      ModeSet,         do.set_mode,       Listening),
    (Open | Paused,      KeyWithdrawn,    do.withdraw,       ()),
    (Open | Paused,      TextDrafted,     do.note_draft,     ()),
    # Refused
    (Paused,             (_ORDERS, Button.ACCEPT),                         Refusal.PAUSED, ()),
    (Closing,            (_ORDERS, _SWITCHES, Button.ACCEPT),              Refusal.CLOSING, ()),
    (Unopened | Saying | Listening | Owing, Button.ACCEPT,                 Refusal.MOVED_ON, ()),
    (Finished,           (_OPENERS, _LINE_END, Button.ACCEPT),             Refusal.NO_LESSON, ()),
    # Of no consequence
    (Saying,             (Tick, LearnerSilent),                            None, ()),
    (Closing,            (Tick, LearnerSilent, LearnerTurn, TextDrafted),  None, ()),
    (Paused,             (Tick, Speech, Button.PAUSE),                     None, ()),
    (Open,               Button.RESUME,                                    None, ()),
    (Unopened | CutOff | Quiet | Paused,              _LINE_END,           None, ()),
    (Unopened | NewTurn | Quiet | Paused | Finished,  DeviceStatus,        None, ()),
)
# fmt: on


def transition(state: State, event: Event | GiveUp) -> Transition:
    trigger = event.order if isinstance(event, ButtonPressed) else type(event)
    return TRANSITIONS[type(state), trigger]
