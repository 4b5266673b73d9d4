from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from platformdirs import user_config_path
from typer import Argument, Option, Typer

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.settings import CAFE
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.model_store.installed import ModelStore
    from edge.updates.publisher.repository import Repository

app = Typer(no_args_is_help=True, help="Sign updates into a folder for a web server or USB stick.")

KEYS = user_config_path("prata") / "keys"
DAYS = 90

Folder = Annotated[Path, Argument(help="The published folder.")]
Keys = Annotated[Path, Option(envvar="PRATA_KEYS", help="The private keys' folder.")]
Days = Annotated[int, Option(min=1, max=3650, help="How long devices accept the folder.")]
Channel = Annotated[str, Option(help="Devices follow one channel each.")]
Share = Annotated[int, Option(min=0, max=100, help="The percentage of the channel's devices.")]
KeyRole = Literal["root", "targets", "snapshot", "timestamp"]


@app.command()
def init(folder: Folder, keys: Keys = KEYS, days: Days = DAYS) -> None:
    """Make the keys and an empty published folder. PRATA_KEY_PASSPHRASE encrypts the keys."""
    from edge.updates.publisher.repository import create

    _sign(repository := create(folder, keys), days)
    print(f"The private keys are in {keys}. Back them up, and keep the root key offline.")
    _show_root(repository)


@app.command()
def bundle(
    folder: Folder,
    models: Annotated[
        list[str] | None,
        Option("--model", help="An installed model's id, or a role for its best. Repeatable."),
    ] = None,
    cafe: Annotated[Path | None, Option(help="The lesson that devices use by default.")] = None,
    lessons: Annotated[
        list[Path] | None, Option("--lesson", help="Another lesson, under its name. Repeatable.")
    ] = None,
    selector: Annotated[Path | None, Option(help="A folder that `prata train` made.")] = None,
    drop: Annotated[
        list[str] | None,
        Option(metavar="NAME", help='Leave out a model, a lesson or "selector". Repeatable.'),
    ] = None,
    base: Annotated[
        int | None,
        Option("--from", min=0, help="The version to start from, or 0. [default: the latest]"),
    ] = None,
    version: Annotated[int | None, Option(min=1, help="Its number. [default: the next]")] = None,
    releases: Annotated[
        str | None,
        Option(help='Of Prata that can read it: ">=0.2,<0.4". [default: this minor release]'),
    ] = None,
    slowdown: Annotated[
        float | None,
        Option(help="How many times a device's own time each --model may take. [default: 1.5]"),
    ] = None,
    note: Annotated[str, Option(help="One line, which devices show.")] = "",
    channel: Channel = "stable",
    share: Share = 100,
    keys: Keys = KEYS,
    days: Days = DAYS,
) -> None:
    """Sign the next version: the latest one, with what is named added or replaced."""
    from edge.updates.publisher import rollout
    from edge.updates.publisher.draft import BundleDraft

    if not (models or cafe or lessons or selector or drop or base or releases):
        raise PrataError("Nothing is new; give --model, --cafe, --lesson, --selector or --drop.")
    if slowdown is not None and not models:
        raise PrataError("--slowdown is about the models that are added; give --model too.")
    with _signing(folder, keys, days) as repository:
        draft = BundleDraft(_models(), repository, base)
        for name in drop or ():
            draft.drop(name)
        for name in models or ():
            draft.add_model(name, slowdown)
        for path in lessons or ():
            draft.add_lesson(path)
        if cafe:
            draft.add_lesson(cafe, CAFE.name)
        if selector:
            draft.add_selector(selector)
        made = draft.publish(version, releases, note)
        rollout.offer(repository, made.version, channel, share)
    (summary,) = rollout.summaries(_models(), repository, [made.version])
    print(summary.with_files())


@app.command()
def offer(
    folder: Folder,
    version: Annotated[int, Argument(help="A version that is published.")],
    channel: Channel = "stable",
    share: Share = 100,
    keys: Keys = KEYS,
    days: Days = DAYS,
) -> None:
    """Offer a version on another channel or to a wider share. --share 0 withdraws it."""
    from edge.updates.publisher import rollout

    with _signing(folder, keys, days) as repository:
        rollout.offer(repository, version, channel, share)
    print(*rollout.summaries(_models(), repository, [version]))


@app.command()
def renew(folder: Folder, keys: Keys = KEYS, days: Days = DAYS) -> None:
    """Put the expiry off. Most often this needs only the timestamp key."""
    with _signing(folder, keys, days):
        pass


@app.command()
def rotate(
    folder: Folder,
    roles: Annotated[list[KeyRole], Argument(case_sensitive=False, help="Whose keys to replace.")],
    keys: Keys = KEYS,
    days: Days = DAYS,
) -> None:
    """Replace keys that are old, lost or stolen. This needs the root key. Devices follow."""
    with _signing(folder, keys, days) as repository:
        for role in dict.fromkeys(roles):
            repository.replace_key(role)
    print(f"The new keys are in {keys}. Back them up.")
    _show_root(repository)


@app.command("list")
def list_versions(folder: Folder, keys: Keys = KEYS, as_json: options.Json = False) -> None:
    """Show each version's files and offers."""
    from edge.updates.publisher.repository import opened
    from edge.updates.publisher.rollout import summaries, versions

    with opened(folder, keys) as repository:
        for summary in summaries(_models(), repository, versions(repository)):
            if as_json:
                emit(**summary.model_dump(exclude={"format"}), expires=f"{repository.expires:%F}")
            else:
                print(summary.with_files())
        if not as_json:
            print(f"It expires on {repository.expires:%Y-%m-%d}.")
            _show_root(repository)


@contextmanager
def _signing(folder: Path, keys: Path, days: int) -> Iterator["Repository"]:
    from edge.updates.publisher.repository import opened

    with opened(folder, keys) as repository:
        yield repository
        _sign(repository, days)


def _models() -> "ModelStore":
    from edge.model_store.installed import ModelStore

    return ModelStore(Workspace.from_environment())


def _sign(repository: "Repository", days: int) -> None:
    repository.sign(days)
    print(f"{repository.folder} is signed, and expires on {repository.expires:%Y-%m-%d}.")


def _show_root(repository: "Repository") -> None:
    from edge.updates.trust import ROOT_FILE, fingerprint

    print(f"New devices need {repository.folder / ROOT_FILE} ({fingerprint(repository.root)}).")
