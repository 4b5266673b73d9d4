"""Opening the head that a user names. firmware_bridge/heads/registry.py lists the built-in ones."""

import math
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from typing import TypeAlias

from rich.console import Console

from edge import plugins
from edge.console.links import announce_face
from edge.console.pairing import Pairing
from edge.device.networks import check_furhat_route
from edge.errors import PrataError
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads import Head
from firmware_bridge.heads.registry import HeadContext, find_head
from firmware_bridge.heads.seats import SEAT_ANGLE_DEG
from firmware_bridge.speaker import Mute, open_speaker

_WIDEST_SEAT_DEG = 60

HeadFactory: TypeAlias = Callable[[HeadContext], Head]


def open_head(
    workspace: Workspace,
    choice: str | HeadFactory,
    console: Console,
    speaker: str | None = None,
    seat_angle_deg: float | None = None,
    own_voice: str | None = None,
    furhat_key: str | None = None,
) -> Head:
    """The caller closes it."""
    angle_deg = SEAT_ANGLE_DEG if seat_angle_deg is None else seat_angle_deg
    if math.isnan(angle_deg) or abs(angle_deg) > _WIDEST_SEAT_DEG:
        raise BridgeError(
            f"No head turns {angle_deg:g} degrees; "
            f"give a --seat-angle from -{_WIDEST_SEAT_DEG} to {_WIDEST_SEAT_DEG}."
        )
    built_in = find_head(choice) if isinstance(choice, str) else None
    has_own_sound = built_in and built_in.has_own_sound
    if has_own_sound and speaker:
        raise BridgeError("A Furhat plays its own sound; leave --speaker out.")
    if own_voice is not None and not has_own_sound:
        raise BridgeError("Only furhat:HOST has a voice of its own; leave --own-voice out.")
    pairing = Pairing(workspace)
    with ExitStack() as on_failure:
        context = HeadContext(
            on_failure.enter_context(closing(Mute() if has_own_sound else open_speaker(speaker))),
            console,
            angle_deg,
            where=str(choice).partition(":")[2] if built_in else "",
            own_voice=own_voice,
            key=furhat_key if built_in else None,
            check_route=partial(check_furhat_route, has_key=bool(furhat_key)),
            admits=pairing.is_face_code,
            announce=partial(announce_face, pairing),
        )
        head = built_in.open(context) if built_in else _own_head(choice, context)
        on_failure.pop_all()
    return head


def _own_head(factory: str | HeadFactory, context: HeadContext) -> Head:
    try:
        head = plugins.make(factory, Head, context)
    except PrataError as error:
        if isinstance(error.__cause__, BridgeError):  # a fault of the device, and not of its code
            raise error.__cause__ from None
        raise
    # They go into every heartbeat, where a mistake would look like a broker that is down.
    if not (isinstance(head.name, str) and isinstance(head.own_voice, bool)):
        raise PrataError(
            f"The head of {plugins.name_of(factory)} has the wrong kind of name or own_voice; "
            "make them a str and a bool, and not methods."
        )
    return head
