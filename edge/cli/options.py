"""Options that several commands share, and what is made of them."""

import math
import unicodedata
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from edge.errors import PrataError
from edge.events import Strategy
from edge.selection.method import Method
from edge.settings import MAX_SEATS, Consent, Engine, Learner, Level, Plan, Scoring, Sensitive

if TYPE_CHECKING:
    from edge.lesson.lesson import Lesson
    from edge.runtime.library import AnyMind
    from edge.speech.recogniser import Recogniser


def a_number(value: float | None) -> float | None:
    """NaN passes every check of a range."""
    if value is not None and math.isnan(value):
        raise BadParameter("it is not a number.")
    return value


Json = Annotated[bool, Option("--json", help="Print JSON Lines on standard output.")]
LessonPath = Annotated[
    Path | None,
    Option(
        "--lesson",
        help="A topic's file, a folder, or biblioteket. [default: the café]",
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
        help="Once per seat, in order. The keys are country, language, interest, town, say, code "
        "and consent (any of transcripts+audio+training).",
    ),
]
Seats = Annotated[int | None, Option(min=1, max=MAX_SEATS, help="How many learners there are.")]
Captions = Annotated[
    str | None,
    Option(metavar="LANGUAGE", help="Show the glossary's translations into this language (en)."),
]
KeepDays = Annotated[
    int, Option(min=1, max=3650, help="How long records are kept before they are deleted.")
]
Seed = Annotated[int | None, Option(help="Makes the robot's choices repeatable.")]
ScoringOption = Annotated[Scoring, Option("--scorer", help="The next-sentence model.")]
MethodOption = Annotated[
    Method, Option("--method", case_sensitive=False, help="How the next line is chosen.")
]
EngineOption = Annotated[
    Engine | None,
    Option(
        "--engine", case_sensitive=False, help="The recogniser. [default: whisper, or the model's]"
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

_LEARNER_KEYS = "name", "country", "language", "interest", "town", "code", "say", "consent"
_CONSENTS = tuple(asdict(Consent()))
_MAX_VALUE_LETTERS = 60


def parse_learners(specs: list[str] | None, seats: int | None) -> tuple[Learner, ...]:
    specs = specs or []
    count = seats or len(specs) or MAX_SEATS
    if len(specs) > min(count, MAX_SEATS):
        raise PrataError(
            f"There are {len(specs)} learners for {min(count, MAX_SEATS)} seats; leave one out."
        )
    return tuple(_parse_learner(spec) for spec in specs + [""] * (count - len(specs)))


def _parse_learner(spec: str) -> Learner:
    fields: dict[str, str] = {}
    for part in filter(str.strip, unicodedata.normalize("NFC", spec).split(",")):
        key, _, value = (
            each.strip() for each in (part if "=" in part else f"name={part}").partition("=")
        )
        if key not in _LEARNER_KEYS or key in fields or not 0 < len(value) <= _MAX_VALUE_LETTERS:
            raise PrataError(
                f'"{part.strip()[:80]}" does not describe a learner; write for example '
                '--learner "Amir,country=Syrien,language=arabiska,interest=fotboll,code=A17".'
            )
        fields[key] = value
    code, said_as = fields.pop("code", None), fields.pop("say", None)
    agreed = [each.strip().lower() for each in fields.pop("consent", "").split("+") if each.strip()]
    if unknown := [each for each in agreed if each not in _CONSENTS]:
        raise PrataError(f'"{unknown[0]}" is no consent; write any of {"+".join(_CONSENTS)}.')
    return Learner(fields, code, said_as, Consent(**dict.fromkeys(agreed, True)))


def topic_ids(topics: list[str] | None) -> tuple[str, ...]:
    return tuple(name.strip() for listed in topics or () for name in listed.split(","))


def make_plan(
    learners: tuple[Learner, ...],
    strategy: Strategy,
    level: Level,
    minutes: float,
    topics: list[str] | None,
    allowed: list[Sensitive] | None,
    captions: str | None,
    seed: int | None,
) -> Plan:
    return Plan(
        learners,
        strategy,
        level,
        minutes * 60,
        topic_ids(topics),
        frozenset(allowed or ()),
        captions,
        seed,
    )


def open_lesson(given: Path | None) -> "Lesson":
    """By default the café as last updated, with the teacher's own topics."""
    from edge.lesson.lesson import load_lesson, own_topic_files
    from edge.updates.switching import lesson_folder

    return load_lesson(lesson_folder(given), () if given else own_topic_files())


def is_role_play(given: Path | None) -> bool:
    from edge.lesson.roleplay import role_play_folder
    from edge.updates.switching import lesson_folder

    return role_play_folder(lesson_folder(given)) is not None


def open_mind(
    given: Path | None, books: Path | None, plan: Plan, scoring: Scoring, method: Method
) -> "AnyMind":
    from edge.lesson.roleplay import load_role_play, role_play_folder
    from edge.runtime.library import LibraryMind
    from edge.runtime.mind import Mind
    from edge.updates.switching import lesson_folder

    if folder := role_play_folder(lesson_folder(given)):
        return LibraryMind(load_role_play(folder, books), plan)
    return Mind(open_lesson(given), plan, scoring, method)


def check_books(books: Path | None, is_used: bool) -> None:
    if books and not is_used:
        raise PrataError("--catalogue is for the library role-play; add --lesson biblioteket.")


def find_recogniser(engine: Engine | None, model: str | None) -> tuple[Engine, Path, str]:
    """Its engine, its folder and its name for the records.

    A Whisper checkpoint in a folder is built the first time. A Vosk folder is used as it is.
    """
    from edge.device.config import load_config
    from edge.store.catalogue import Role, catalogue
    from edge.store.installed import find, installed

    model = model or (None if engine else load_config().recogniser())
    if model and Path(model).is_dir():
        folder = Path(model).resolve()
        if engine is Engine.VOSK or (engine is None and (folder / "am").is_dir()):
            built = [each.folder for each in installed() if each.id == str(folder)]
            return Engine.VOSK, built[0] if built else folder, folder.name
        from edge.export.fetch import fetch

        return Engine.WHISPER, fetch(str(folder), Role.WHISPER).folder, folder.name
    roles = {each.id: each.role for each in catalogue()} | {m.id: m.role for m in installed()}
    is_vosk = roles.get(model or "") is Role.VOSK
    engine = engine or (Engine.VOSK if is_vosk else Engine.WHISPER)
    found = find(Role(engine.value), model)
    return engine, found.folder, f"{found.id}@{found.revision}"


def open_recogniser(engine: Engine | None, model: str | None) -> "Recogniser":
    from edge.speech import engines

    return engines.open_recogniser(*find_recogniser(engine, model)[:2])
