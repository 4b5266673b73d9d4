import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Context, Option, Typer

from edge.cli import options
from edge.cli.output import emit

if TYPE_CHECKING:
    from edge.updates.store import UpdateStore

log = logging.getLogger(__name__)

app = Typer(help="Show, fetch, pin and roll back signed updates of models, lessons and tables.")

From = Annotated[
    str | None,
    Option("--from", metavar="SOURCE", help="Another copy, this once: a USB stick or a URL."),
]


@app.callback(invoke_without_command=True)
def update(context: Context, as_json: options.Json = False) -> None:
    if context.invoked_subcommand is None:
        show_status(as_json)
    elif context.invoked_subcommand != "status":
        _updates().refuse_another_user()


@app.command("status")
def show_status(as_json: options.Json = False) -> None:
    """Show the version in use, the source and what has been refused. This is the default."""
    from edge.updates.status import describe_status, status
    from edge.updates.trust import trusted_fingerprint

    updates = _updates()
    now, fingerprint = status(updates), trusted_fingerprint(updates)
    unused = [model.id for model in updates.models.outranked()]
    if as_json:
        emit(**now.model_dump(mode="json"), fingerprint=fingerprint, outranked=unused)
    else:
        print(describe_status(now, fingerprint, unused))


@app.command()
def follow(
    source: Annotated[str | None, Argument(help="The published folder, or its URL.")] = None,
    trust: Annotated[Path | None, Option(help="The publisher's root.json.")] = None,
    channel: Annotated[str | None, Option(help="[default: as before, at first stable]")] = None,
) -> None:
    """Set where updates come from, and whose keys must have signed them."""
    from edge.updates import controls

    controls.follow(_updates(), source, trust, channel)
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
    from edge.updates import updater

    with _download_progress(as_json) as progress:
        if unattended:
            outcome = updater.check_unattended(_updates(), source, retry=retry, progress=progress)
        else:
            outcome = updater.check(_updates(), source, retry=retry, progress=progress)
    if outcome and as_json:
        tested = [verdict.model_dump(exclude={"fault"}) for verdict in outcome.verdicts]
        emit(type="outcome", result=outcome.result, version=outcome.version, self_test=tested)
    elif outcome:
        print(outcome)


@app.command()
def pin(
    version: Annotated[
        int | None, Argument(min=0, help="0 is no update at all. [default: the one in use]")
    ] = None,
    source: From = None,
) -> None:
    """Stay on one version, for a study. It is fetched if need be, even if older or refused."""
    from edge.updates import controls

    controls.pin(_updates(), version, fetch=lambda: check(source, retry=True))
    show_status()


@app.command()
def unpin() -> None:
    """Follow the channel again, from the next check."""
    from edge.updates import controls

    controls.unpin(_updates())
    show_status()


@app.command()
def rollback() -> None:
    """Go back to the version before. The one that is left is not taken again."""
    from edge.updates import controls

    controls.roll_back(_updates())
    show_status()


@app.command()
def repair(source: From = None) -> None:
    """Fetch anew the files of the version in use that are damaged."""
    from edge.updates import updater

    with _download_progress(as_json=False) as progress:
        fetched = updater.repair(_updates(), source, progress)
    print(f"The version in use is whole. Files fetched: {fetched}.")


@app.command()
def prefer(origin: Annotated[Literal["local", "updated"], Argument(case_sensitive=False)]) -> None:
    """Choose whether an update's models (the default) or those fetched here come first."""
    from edge.updates import controls

    controls.prefer_local(_updates(), origin == "local")
    print(f"The {origin} models come first, from the next start.")


def _updates() -> "UpdateStore":
    from edge.device.config import load_config
    from edge.updates.store import UpdateStore

    return UpdateStore(load_config().workspace())


@contextmanager
def _download_progress(as_json: bool) -> Iterator[Callable[[int, int], None]]:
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
