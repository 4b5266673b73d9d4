"""A lesson without its head or its microphones: it waits, then pauses, and at last gives up."""

from dataclasses import replace

from edge.actions import GiveUp, Phrase, RobotTurn
from edge.events import Button, ButtonPressed, DeviceStatus, Outage, RobotFinished
from edge.swedish.words import sentences

PAUSE_AFTER_S = 30.0
GIVE_UP_AFTER_S = 600.0
MAX_UNHEARD_LINES = 10
"""In a row, from a head that is in reach."""


class Outages:
    """Times the faults of the devices, and gives the orders that a teacher would."""

    def __init__(self) -> None:
        self.current: Outage | None = None
        self.has_paused = False
        """The lesson is in a pause that it has ordered itself."""
        self._since_s = 0.0
        self._unheard_lines = 0

    def watch(
        self, status: DeviceStatus, is_paused: bool, needs_microphones: bool
    ) -> ButtonPressed | GiveUp | None:
        at_s, is_deaf = status.at_s, status.is_deaf and needs_microphones
        self.current = status.head or (Outage.MICROPHONES_LOST if is_deaf else None)
        if is_paused != self.has_paused:  # a person is in charge, and may take their time
            self._since_s, self.has_paused = at_s, False
        if not self.current:
            self._since_s = at_s
            return ButtonPressed(at_s, Button.RESUME) if self.has_paused else None
        lasted_s = at_s - self._since_s
        if lasted_s > (limit_s := GIVE_UP_AFTER_S if status.can_pause else PAUSE_AFTER_S):
            return GiveUp(at_s, self.current, limit_s)
        if lasted_s > PAUSE_AFTER_S and not self.has_paused:
            self.has_paused = True
            return ButtonPressed(at_s, Button.PAUSE)
        return None

    def note_sound(self) -> None:
        self._unheard_lines = 0

    def count(self, line: RobotFinished) -> GiveUp | None:
        self._unheard_lines += line.unheard and self.current is not Outage.HEAD_LOST
        has_failed = self._unheard_lines >= MAX_UNHEARD_LINES
        return GiveUp(line.at_s, Outage.HEAD_FAILS) if has_failed else None


def unsaid(turn: RobotTurn, share_said: float) -> tuple[Phrase, ...]:
    """From the sentence that was cut off, but never the first: a line does not start over."""
    letters_said = max(share_said * len(turn.text), len(sentences(turn.phrases[0].text)[0]))
    phrases, letters = [], -1
    for phrase in turn.phrases:
        left = []
        for sentence in sentences(phrase.text):
            letters += len(sentence) + 1
            if letters > letters_said:
                left.append(sentence)
        if left:
            phrases.append(replace(phrase, text=" ".join(left)))
    return tuple(phrases)
