"""The built-in heads by name. A new one is a module beside this file and a row in `HEADS`.

Each is imported as it is opened, so that a start loads no library for the others.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from firmware_bridge.errors import BridgeError

if TYPE_CHECKING:
    from rich.console import Console

    from firmware_bridge.heads import Head
    from firmware_bridge.speaker import Speaker


@dataclass(frozen=True)
class HeadContext:
    """What a head is made from, whether built in or a user's own."""

    speaker: "Speaker"
    """Plays a line on this machine's loudspeaker. The head closes it."""
    console: "Console"
    """For text. With --json it writes to standard error."""
    seat_angle_deg: float
    where: str
    """What follows the colon in a built-in head's name."""
    own_voice: str | None
    key: str | None
    check_route: Callable[[str], None]
    """Refuses an IP address to which names cannot safely be sent."""
    admits: Callable[[str], bool]
    """Whether a code that a browser gives lets it see the face."""
    announce: Callable[[str], None]
    """Tells the user of a page to open."""


def _terminal(context: HeadContext) -> "Head":
    from firmware_bridge.heads.terminal import TerminalHead

    return TerminalHead(context.speaker, context.console)


def _face(context: HeadContext) -> "Head":
    from firmware_bridge.heads.face.head import FaceHead

    port = int(context.where or FACE_PORT)
    face = FaceHead(port, context.speaker, context.admits, context.seat_angle_deg)
    context.announce(face.url)
    return face


def _furhat(context: HeadContext) -> "Head":
    from firmware_bridge.heads.furhat.head import FurhatHead

    return FurhatHead(
        context.where, context.key, context.own_voice, context.seat_angle_deg, context.check_route
    )


def _serial(context: HeadContext) -> "Head":
    from firmware_bridge.heads.serial.head import SerialHead

    return SerialHead(context.where, context.speaker, context.seat_angle_deg)


@dataclass(frozen=True)
class BuiltInHead:
    """A row of `HEADS`: how the head is named on a command line, and how it is opened."""

    usage: str
    open: Callable[[HeadContext], "Head"]
    after_name: str = ""
    """A pattern for the colon and what follows it."""
    has_own_sound: bool = False


HEADS = {
    "terminal": BuiltInHead("terminal", _terminal),
    "face": BuiltInHead("face[:PORT]", _face, r"(:\d+)?"),
    "furhat": BuiltInHead("furhat:HOST[:PORT]", _furhat, ":.+", has_own_sound=True),
    "serial": BuiltInHead("serial:DEVICE", _serial, ":.+"),
}
FACE_PORT = 8765
HEAD_CHOICES = f"{', '.join(head.usage for head in HEADS.values())} or package.module:factory"

_IDENTIFIER = r"[^\W\d]\w*"
_PLUGIN = rf"{_IDENTIFIER}(\.{_IDENTIFIER})*:{_IDENTIFIER}"


def find_head(choice: str) -> BuiltInHead | None:
    """None for a user's own, which is named as `package.module:factory`."""
    name, colon, where = choice.partition(":")
    if name == "face" and colon and not (re.fullmatch(r"\d{1,5}", where) and int(where) < 1 << 16):
        raise BridgeError(f"{where!r} is no port for the face; give a number up to 65535.")
    head = HEADS.get(name)
    if re.fullmatch(head.after_name, colon + where) if head else re.fullmatch(_PLUGIN, choice):
        return head
    raise BridgeError(f"{choice!r} is no head; give {HEAD_CHOICES}.")


def face_port(choice: str) -> int:
    """That of --head, or else the usual one, which a face in `prata bridge` may have."""
    name, _, port = choice.partition(":")
    return int(port) if name == "face" and port.isdecimal() else FACE_PORT
