import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from edge.cli import options
from edge.cli.output import emit
from edge.errors import PrataError
from edge.events import Named
from edge.settings import state_dir

if TYPE_CHECKING:
    from edge.updates.checking import Outcome

log = logging.getLogger(__name__)

app = Typer(help="Show, fetch, pin and roll back signed updates of models, lessons and tables.")

MIN_UNATTENDED_GAP = timedelta(minutes=1)

From = Annotated[
    str | None,
    Option("--from", metavar="SOURCE", help="Another copy, this once: a USB stick or a URL."),
]


class Origin(Named):
    LOCAL = "local"
    UPDATED = "updated"


@app.callback(invoke_without_command=True)
def update(context: Context, as_json: options.Json = False) -> None:
    if context.invoked_subcommand is None:
        show_status(as_json)
    elif context.invoked_subcommand != "status":
        _refuse_another_user()


@app.command("status")
def show_status(as_json: options.Json = False) -> None:
    """Show the version in use, the source and what has been refused. This is the default."""
    from edge.store.installed import outranked
    from edge.updates.choices import trusted_fingerprint
    from edge.updates.status import status

    now, fingerprint = status(), trusted_fingerprint()
    unused = [model.id for model in outranked()]
    if as_json:
        emit(**now.model_dump(mode="json"), fingerprint=fingerprint, outranked=unused)
        return
    hint = "(a model of this device's comes first; see `prata update prefer`)"
    rows = [
        ("In use", f"{_name(now.version)}{now.note and f' ({now.note})'}"),
        ("Waiting", now.waiting is not None and f"{_name(now.waiting)}, for the lesson to end"),
        ("Pinned", now.pin is not None and _name(now.pin)),
        ("Source", now.source or "none; run `prata update follow SOURCE --trust root.json`"),
        ("Channel", now.source and now.channel),
        ("Trusts", fingerprint),
        ("Checked", now.checked_at and f"{now.checked_at.astimezone():%Y-%m-%d %H:%M}"),
        ("Problem", now.problem),
        *(("Refused", f"version {version}: {why}") for version, why in now.refused.items()),
        ("Not used", unused and f"{', '.join(unused)} {hint}"),
    ]
    print(*(f"{label:<10}{text}" for label, text in rows if text), sep="\n")


@app.command()
def follow(
    source: Annotated[str | None, Argument(help="The published folder, or its URL.")] = None,
    trust: Annotated[Path | None, Option(help="The publisher's root.json.")] = None,
    channel: Annotated[str | None, Option(help="[default: as before, at first stable]")] = None,
) -> None:
    """Set where updates come from, and whose keys must have signed them."""
    from edge.updates import choices

    choices.follow(source, trust, channel)
    show_status()


@app.command()
def check(
    source: From = None,
    retry: Annotated[bool, Option("--retry", help="Try a refused version again.")] = False,
    unattended: Annotated[
        bool,
        Option("--unattended", help="For a timer: wait for lessons, and accept being offline."),
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Fetch, test and switch to the version that is offered."""
    from edge.updates.status import status

    if unattended:
        now = status()
        since = now.checked_at and abs(datetime.now(timezone.utc) - now.checked_at)
        if not now.source or (since and since < MIN_UNATTENDED_GAP):
            return
    from edge.updates import checking
    from edge.updates.client import OfflineError

    try:
        with _progress(as_json) as progress:
            outcome = checking.check(source, wait=unattended, retry=retry, progress=progress)
    except (OfflineError, checking.BusyError) as error:
        if not unattended:
            raise
        log.info("%s", error)
    else:
        _report(outcome, as_json)


@app.command()
def pin(
    version: Annotated[
        int | None, Argument(min=0, help="0 is no update at all. [default: the one in use]")
    ] = None,
    source: From = None,
) -> None:
    """Stay on one version, for a study. It is fetched if need be, even if older or refused."""
    from edge.updates import choices

    choices.pin(version, fetch=lambda: check(source, retry=True))
    show_status()


@app.command()
def unpin() -> None:
    """Follow the channel again, from the next check."""
    from edge.updates import choices

    choices.unpin()
    show_status()


@app.command()
def rollback() -> None:
    """Go back to the version before. The one that is left is not taken again."""
    from edge.updates import choices

    choices.roll_back()
    show_status()


@app.command()
def repair(source: From = None) -> None:
    """Fetch anew the files of the version in use that are damaged."""
    from edge.updates import checking

    with _progress(as_json=False) as progress:
        fetched = checking.repair(source, progress)
    print(f"The version in use is whole. Files fetched: {fetched}.")


@app.command()
def prefer(origin: Annotated[Origin, Argument(case_sensitive=False)]) -> None:
    """Choose whether an update's models (the default) or those fetched here come first."""
    from edge.updates import choices

    choices.prefer_local(origin is Origin.LOCAL)
    print(f"The {origin} models come first, from the next start.")


def _name(version: int) -> str:
    return f"version {version}" if version else "no update"


def _report(outcome: "Outcome", as_json: bool) -> None:
    from edge.updates.checking import Result

    if as_json:
        tested = [verdict.model_dump(exclude={"fault"}) for verdict in outcome.verdicts]
        emit(type="outcome", result=outcome.result, version=outcome.version, self_test=tested)
        return
    for each in outcome.verdicts:
        speed = f", in {each.slowdown:.2f} times the installed one's time" if each.slowdown else ""
        print(f"{each.model} passes its self-test: {each.right:.0%} right{speed}.")
    sentence = {
        Result.INSTALLED: "{} is installed and in use.",
        Result.WAITING: "{} comes into use when the lesson is over.",
        Result.PUT_OFF: "{} is fetched; check again after the lesson, to test it.",
        Result.CURRENT: "{} is in use, and nothing newer is offered to this device.",
        Result.PINNED: "{} is pinned, so no other is taken.",
        Result.OLDER: "{} is offered, but is older than the one in use, so it is not taken.",
        Result.REFUSED_BEFORE: "{} was refused before; `prata update check --retry` tries again.",
    }[outcome.result]
    print(sentence.format(_name(outcome.version).capitalize()))


@contextmanager
def _progress(as_json: bool) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and otherwise a line for each tenth."""
    from rich.console import Console
    from rich.filesize import decimal
    from rich.progress import DownloadColumn, Progress

    console, tenths_told = Console(stderr=True), -1
    bar = Progress(*Progress.get_default_columns(), DownloadColumn(), console=console)
    task = bar.add_task("Fetching")

    def tell(done: int, total: int) -> None:
        nonlocal tenths_told
        if console.is_terminal and not as_json:
            bar.update(task, completed=done, total=total)
            (bar.start if done < total else bar.stop)()
        elif (tenths := 10 * done // total) > tenths_told:
            tenths_told = tenths
            if as_json:
                emit(type="progress", bytes=done, total=total)
            else:
                log.info("Fetched %s of %s", decimal(done), decimal(total))

    try:
        yield tell
    finally:
        bar.live.stop()


def _refuse_another_user() -> None:
    """Files that root leaves there could not be replaced by the service."""
    if state_dir().exists() and state_dir().stat().st_uid != os.geteuid():
        owner = state_dir().stat().st_uid
        raise PrataError(
            f"{state_dir()} belongs to another user; run this with `sudo -u '#{owner}'`."
        )
