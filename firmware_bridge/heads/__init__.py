"""What the bridge needs of a head."""

from threading import Event
from typing import Protocol, runtime_checkable

from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart


class Head(Protocol):
    """`speak` is called from one thread and `express` from another. Both may raise BridgeError."""

    @property
    def name(self) -> str: ...

    @property
    def own_voice(self) -> bool: ...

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
