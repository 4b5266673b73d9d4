"""What the bridge needs of a head. registry.py lists the built-in ones."""

from __future__ import annotations

from threading import Event
from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:  # `prata --help` reads the registry, and loads no numpy
    from firmware_bridge.messages import Attend, Gesture, Led, Speak
    from firmware_bridge.speaker import OnStart


class Head(Protocol):
    """The driver of a robot head: it says lines, and shows gaze, gestures and light.

    `speak` is called from one thread and `express` from another. Both may raise BridgeError.
    """

    @property
    def name(self) -> str: ...

    @property
    def own_voice(self) -> bool:
        """Whether it speaks from a line's text, and needs no audio."""

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        """Call `started` as the line begins, and return when it is over or `stop` is set.

        After a failure the lesson waits, until a line with no text and silent audio has succeeded.
        """

    def express(self, command: Attend | Gesture | Led) -> None: ...

    def close(self) -> None: ...


@runtime_checkable
class Captioned(Protocol):
    """A head that goes on showing a line after it has been said."""

    def clear_caption(self) -> None:
        """It is called between lines, and must not block."""
