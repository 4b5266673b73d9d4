"""What a wizard has chosen or typed, and the robot has not yet said."""

from dataclasses import dataclass

from edge.dialogue.policy import WizardKey

MAX_QUEUED = 4


@dataclass(frozen=True)
class Queued:
    number: int
    """No other in the lesson has it."""
    key: WizardKey
    text: str
    """What was typed, for a key that takes text."""


class KeyQueue:
    """A key leaves it only by being said, by being withdrawn, or to be shown as dropped."""

    def __init__(self) -> None:
        self.waiting: list[Queued] = []
        self.dropped: list[Queued] = []
        """Those that had left the panel when their turn came, since a key was last pressed."""
        self._count = 0

    @property
    def is_full(self) -> bool:
        return len(self.waiting) >= MAX_QUEUED

    def holds(self, key_id: str, text: str) -> bool:
        return any((each.key.id, each.text) == (key_id, text) for each in self.waiting)

    def add(self, key: WizardKey, text: str) -> None:
        self._count += 1
        self.waiting.append(Queued(self._count, key, text))

    def withdraw(self, number: int) -> None:
        self.waiting = [each for each in self.waiting if each.number != number]

    def take(self, panel: list[WizardKey]) -> tuple[WizardKey, str] | None:
        """The first that is still on the panel, as it stands there now, and its text."""
        keys = {key.id: key for key in panel}
        while self.waiting:
            if (first := self.waiting.pop(0)).key.id in keys:
                return keys[first.key.id], first.text
            self.dropped.append(first)
        return None
