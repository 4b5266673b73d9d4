"""Telling a new press from a double tap, or from the same press on a second device.

A press names the moment that its page was showing. What has happened since, its maker did not know.
"""

from collections import deque
from collections.abc import Hashable, Set

_REMEMBERED_PRESSES = 16


class Moments:
    """Numbers the lines and presses of a lesson, and tells what has come since a number."""

    def __init__(self) -> None:
        self.now = 0
        self._last_line = 0
        self._presses: deque[tuple[int, Set[Hashable]]] = deque(maxlen=_REMEMBERED_PRESSES)

    def note_line(self) -> None:
        self._last_line = self.now = self.now + 1

    def note_press(self, buttons: Set[Hashable]) -> None:
        """`buttons` are all the names that the press goes by."""
        self.now += 1
        self._presses.append((self.now, buttons))

    def has_line_since(self, moment: int) -> bool:
        return self._last_line > moment

    def has_press_since(self, moment: int, buttons: Set[Hashable]) -> bool:
        return any(when > moment and buttons & pressed for when, pressed in self._presses)
