"""The options that choose a head."""

from typing import Annotated

from typer import BadParameter, Context, Option

from edge.cli import options
from firmware_bridge.heads.registry import HEAD_CHOICES

HeadOption = Annotated[
    str, Option("--head", metavar="HEAD", envvar="PRATA_HEAD", help=f"One of {HEAD_CHOICES}.")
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
