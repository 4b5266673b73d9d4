"""Options that several commands share."""

import math
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Context, Option

from edge import plugins
from edge.device import MAX_KEEP_DAYS
from edge.errors import PrataError
from edge.selection.method import METHOD_CHOICES, parse_method
from edge.settings import MAX_SEATS, Engine, Level, Scoring, Sensitive, Strategy
from edge.swedish.slots import LISTED_SLOTS
from firmware_bridge.heads.registry import HEAD_CHOICES

_ENGINE_CHOICES = f"{', '.join(Engine)} or {plugins.FORM}"


def a_number(value: float | None) -> float | None:
    """NaN passes every check of a range."""
    if value is not None and math.isnan(value):
        raise BadParameter("it is not a number.")
    return value


def a_method(name: str) -> str:
    try:
        return parse_method(name)
    except PrataError as error:
        raise BadParameter(str(error)) from error


def an_engine(name: str) -> str:
    if name.lower() in list(Engine):
        return name.lower()
    if not plugins.is_plugin(name):
        raise BadParameter(f"{name!r} is no recogniser; give {_ENGINE_CHOICES}.")
    return name


def check_catalogue(books: Path | None, is_used: bool) -> None:
    if books and not is_used:
        raise PrataError("--catalogue is for the library role-play; add --lesson biblioteket.")


def is_typed(context: Context, parameter: str) -> bool:
    """On the command line, and not taken from the environment or the settings file."""
    source = context.get_parameter_source(parameter)
    return source is not None and source.name == "COMMANDLINE"


def _not_typed(context: Context, key: str | None) -> str | None:
    if key and is_typed(context, "furhat_key"):
        raise BadParameter("other users can read a command line; put the key in PRATA_FURHAT_KEY.")
    return key


Json = Annotated[bool, Option("--json", help="Print JSON Lines on standard output.")]
LessonPath = Annotated[
    Path | None,
    Option(
        "--lesson",
        help=f"A topic's file, a folder, biblioteket or {plugins.FORM}. [default: the café]",
        show_default=False,
    ),
]
Books = Annotated[
    Path | None, Option("--catalogue", help="The library role-play's books: CSV, TSV or xlsx.")
]
StrategyOption = Annotated[
    Strategy, Option("--strategy", case_sensitive=False, help="The robot's role.")
]
LevelOption = Annotated[
    Level,
    Option(
        "--level", case_sensitive=False, help="The SFI course: sets wording, pace and patience."
    ),
]
Minutes = Annotated[
    float,
    Option(min=0.1, max=24 * 60, callback=a_number, help="When the robot closes the conversation."),
]
Topics = Annotated[list[str] | None, Option("--topic", help="Talk only of this topic. Repeatable.")]
Allowed = Annotated[
    list[Sensitive] | None,
    Option("--allow", case_sensitive=False, help="Turn a sensitive subject on. Repeatable."),
]
Learners = Annotated[
    list[str] | None,
    Option(
        "--learner",
        metavar="NAME[,KEY=VALUE...]",
        help=f"Once per seat, in order. The keys are {', '.join(LISTED_SLOTS)}, say, code "
        "and consent (any of transcripts+audio+training).",
    ),
]
Seats = Annotated[int | None, Option(min=1, max=MAX_SEATS, help="How many learners there are.")]
Captions = Annotated[
    str | None,
    Option(metavar="LANGUAGE", help="Show the glossary's translations into this language (en)."),
]
KeepDays = Annotated[
    int, Option(min=1, max=MAX_KEEP_DAYS, help="How long records are kept before they are deleted.")
]
Seed = Annotated[int | None, Option(help="Makes the robot's choices repeatable.")]
ScoringOption = Annotated[Scoring, Option("--scorer", help="The next-sentence model.")]
MethodOption = Annotated[
    str,
    Option(
        "--method",
        metavar="METHOD",
        parser=a_method,
        help=f"How the next line is chosen: {METHOD_CHOICES}.",
    ),
]
EngineOption = Annotated[
    str | None,
    Option(
        "--engine",
        metavar="ENGINE",
        parser=an_engine,
        help=f"The recogniser: {_ENGINE_CHOICES}. [default: whisper, or the model's]",
    ),
]
ModelOption = Annotated[
    str | None, Option("--model", help="A recogniser's id or folder. [default: the best installed]")
]
Broker = Annotated[
    str | None,
    Option(
        metavar="HOST[:PORT]",
        envvar="PRATA_BROKER",
        help="An MQTT broker, in place of the embedded one.",
    ),
]
Robot = Annotated[str, Option(envvar="PRATA_ROBOT", help="This robot's name on the broker.")]
SpeakerOption = Annotated[
    str | None,
    Option(
        "--speaker", metavar="NAME", help='The loudspeaker, or "none". [default: the system\'s]'
    ),
]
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
FurhatKey = Annotated[
    str | None, Option("--furhat-key", envvar="PRATA_FURHAT_KEY", hidden=True, callback=_not_typed)
]
