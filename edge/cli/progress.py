"""Showing how far a download has come."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from edge.cli.output import emit

log = logging.getLogger(__name__)


@contextmanager
def download_progress(as_json: bool) -> Iterator[Callable[[int, int], None]]:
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
