"""A person's hold on the robot: the mode, their presses and their typing."""

from collections import deque
from collections.abc import Hashable
from math import inf

from edge.dialogue.moments import Moments
from edge.dialogue.policy import MAX_TYPED_LETTERS, WizardKey
from edge.dialogue.queue import KeyQueue
from edge.dialogue.states import Proposal, Proposing
from edge.events import (
    Button,
    ButtonPressed,
    KeyPressed,
    KeyWithdrawn,
    Mode,
    Press,
    Refusal,
    Steering,
    TextDrafted,
)
from edge.text import one_line

OVERRULE_S = 2.0
"""How long a proposal waits for the wizard."""
TYPING_S = 30.0
"""How long it waits after the wizard's last letter. A page that is lost holds it no longer."""
MAX_WAIT_FOR_WORDS_S = 0.8
"""By which a key may be held up, when it comes before the turn has been recognised."""

_SWITCHES = Button.PAUSE, Button.RESUME, Button.SLOW_PACE, Button.USUAL_PACE
"""Twice is the same as once."""


class Wizard:
    """Decides which presses count and when, and how long the robot waits to be overruled.

    `key` is always the one on the panel that a press names, if there is one.
    """

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.presses: deque[Press] = deque()
        """Those that have had no answer yet, the oldest first."""
        self.queue = KeyQueue()
        self.moments = Moments()
        self.unsent: dict[str, str] = {}
        """What has been typed, by key."""
        self.is_recognising = False
        self._typing_until_s = -inf

    def ends_turns(self, press: Press) -> bool:
        """A key says that the learners' turns are over."""
        return isinstance(press.steering, KeyPressed) and self.mode is not Mode.AUTONOMOUS

    def awaits_words(self, at_s: float) -> bool:
        """A decision without the words that it answers would teach the robot nothing."""
        return (
            self.is_recognising
            and all(map(self.ends_turns, self.presses))
            and at_s < self.presses[0].at_s + MAX_WAIT_FOR_WORDS_S
        )

    def is_double(self, press: Steering, key: WizardKey | None, moment: int) -> bool:
        return self.moments.has_press_since(moment, _names(press, key))

    def refusal(
        self, press: Steering, key: WizardKey | None, moment: int, robot_is_speaking: bool
    ) -> Refusal | None:
        match press:
            case KeyWithdrawn() if all(each.number != press.number for each in self.queue.waiting):
                return Refusal.MOVED_ON
            case ButtonPressed(order=Button.PASS) if self.moments.has_line_since(moment):
                return Refusal.MOVED_ON
            case KeyPressed() if self.mode is Mode.AUTONOMOUS:
                return Refusal.AUTONOMOUS
            case KeyPressed():
                if key is None:
                    return Refusal.MOVED_ON
                if key.takes_text and not typed(press):
                    return Refusal.NO_TEXT
                if self.queue.holds(key.id, typed(press)):
                    return Refusal.DOUBLE
                if robot_is_speaking and not key.silent and self.queue.is_full:
                    return Refusal.QUEUE_FULL
        return None

    def note_press(self, press: Steering, key: WizardKey | None) -> None:
        """One that has been taken."""
        if names := _names(press, key):
            self.moments.note_press(names)
        if isinstance(press, KeyPressed):
            self.unsent.pop(press.key_id, None)
            self.queue.dropped.clear()

    def note_draft(self, draft: TextDrafted, key: WizardKey | None) -> None:
        if key and key.takes_text:
            self.unsent[key.id] = draft.text[:MAX_TYPED_LETTERS]
        left_s = min(self._typing_until_s, draft.at_s + OVERRULE_S)
        self._typing_until_s = draft.at_s + TYPING_S if draft.is_typing else left_s

    def offer(self, proposal: Proposal, at_s: float) -> Proposing:
        return Proposing(proposal, at_s + OVERRULE_S)

    def lets_go_at_s(self, offer: Proposing) -> float:
        """When the proposal will be said, unless it is overruled."""
        return max(offer.due_s, self._typing_until_s)

    def is_typing(self, at_s: float) -> bool:
        """And so has more than the usual time left to overrule a proposal."""
        return self._typing_until_s > at_s + OVERRULE_S


def typed(press: KeyPressed) -> str:
    return one_line(press.text[:MAX_TYPED_LETTERS])


def _names(press: Steering, key: WizardKey | None) -> set[Hashable]:
    """A key goes by its shortcut too, which by a second tap may stand for the follow-up."""
    match press:
        case ButtonPressed() if press.order not in _SWITCHES:
            return {press.order}
        case KeyPressed():
            shortcut = (key and key.shortcut) or press.key_id
            return {(press.key_id, typed(press)), (shortcut, typed(press))}
    return set()
