"""The options that choose a head, and the head that is made of them."""

import math
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Context, Option

from edge.cli import options
from edge.cli.console import announce_face
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError

if TYPE_CHECKING:
    from rich.console import Console

    from firmware_bridge.heads import Head
    from firmware_bridge.speaker import Speaker

_CHOICES = "terminal, face[:PORT], furhat:HOST[:PORT] or serial:DEVICE"
_WIDEST_SEAT_DEG = 60

HeadOption = Annotated[
    str, Option("--head", metavar="HEAD", envvar="PRATA_HEAD", help=f"One of {_CHOICES}.")
]
SeatAngle = Annotated[
    float | None,
    Option(
        "--seat-angle",
        metavar="DEGREES",
        help="How far the head turns to a seat. Negative swaps the seats. [default: 25]",
    ),
]
OwnVoice = Annotated[
    str | None,
    Option(
        "--own-voice",
        metavar="NAME",
        help='Let a Furhat use this Swedish voice of its own, or "any".',
    ),
]


def _not_typed(context: Context, key: str | None) -> str | None:
    if key and options.is_typed(context, "furhat_key"):
        raise BadParameter("other users can read a command line; put the key in PRATA_FURHAT_KEY.")
    return key


FurhatKey = Annotated[
    str | None, Option("--furhat-key", envvar="PRATA_FURHAT_KEY", hidden=True, callback=_not_typed)
]


def open_head(
    choice: str,
    console: "Console",
    speaker: str | None = None,
    seat_angle_deg: float | None = None,
    own_voice: str | None = None,
    furhat_key: str | None = None,
) -> "Head":
    """The caller closes it. Only the terminal head writes to `console`."""
    from firmware_bridge.heads.seats import SEAT_ANGLE_DEG
    from firmware_bridge.speaker import open_speaker

    kind, _, where = choice.partition(":")
    angle_deg = SEAT_ANGLE_DEG if seat_angle_deg is None else seat_angle_deg
    if math.isnan(angle_deg) or abs(angle_deg) > _WIDEST_SEAT_DEG:
        raise BridgeError(
            f"No head turns {angle_deg:g} degrees; "
            f"give a --seat-angle from -{_WIDEST_SEAT_DEG} to {_WIDEST_SEAT_DEG}."
        )
    if kind == "furhat" and where:
        from edge.device.networks import check_way_to_furhat
        from firmware_bridge.heads.furhat.head import FurhatHead

        if speaker:
            raise BridgeError("A Furhat plays its own sound; leave --speaker out.")
        check_way = partial(check_way_to_furhat, has_key=bool(furhat_key))
        return FurhatHead(where, furhat_key, own_voice, angle_deg, check_way)
    if own_voice is not None:
        raise BridgeError("Only furhat:HOST has a voice of its own; leave --own-voice out.")
    with ExitStack() as on_failure:
        opened = on_failure.enter_context(closing(open_speaker(speaker)))
        head = _open_with_speaker(choice, console, opened, angle_deg)
        on_failure.pop_all()
    return head


def _open_with_speaker(
    choice: str, console: "Console", speaker: "Speaker", seat_angle_deg: float
) -> "Head":
    match choice.split(":", 1):
        case ["terminal"]:
            from firmware_bridge.heads.terminal import TerminalHead

            return TerminalHead(speaker, console)
        case ["serial", device] if device:
            from firmware_bridge.heads.serial.head import SerialHead

            return SerialHead(device, speaker, seat_angle_deg)
        case ["face", *port]:
            from edge.console.pairing import Pairing
            from firmware_bridge.heads.face.head import PORT, FaceHead

            workspace = Workspace.from_environment()
            number = _parse_port(*port) if port else PORT
            face = FaceHead(number, speaker, Pairing(workspace).is_face_code, seat_angle_deg)
            announce_face(workspace, face.url)
            return face
    raise BridgeError(f"{choice!r} is no head; give {_CHOICES}.")


def _parse_port(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) <= 5 and int(typed) < 1 << 16):
        raise BridgeError(f"{typed!r} is no port for the face; give a number up to 65535.")
    return int(typed)
