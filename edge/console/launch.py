"""Opening the console where the options of `prata run` place it."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from edge.console.address import ConsoleAddress
from edge.console.links import note_origin
from edge.console.pairing import Pairing
from edge.console.server import Certificate, Console
from edge.errors import PrataError
from edge.workspace import Workspace

log = logging.getLogger(__name__)


@contextmanager
def open_console(
    workspace: Workspace,
    typed: str | None,
    no_console: bool,
    hotspot: bool,
    certificate: Path | None,
    key: Path | None,
    is_needed: bool,
) -> Iterator[Console | None]:
    """Unless it is needed or was asked for, a lesson goes on without it when it cannot open."""
    if no_console and is_needed:
        raise PrataError("Teachers and wizards need the console; drop --no-console.")
    if key and not certificate:
        raise PrataError("A key is of no use alone; give --console-certificate too.")
    address = ConsoleAddress(tls=bool(certificate))
    if typed:
        address = ConsoleAddress.parse(typed, hotspot, bool(certificate))
    with ExitStack() as stack:
        opened = None
        try:
            if not no_console:
                given = Certificate(certificate, key) if certificate else None
                opened = stack.enter_context(closing(Console(workspace, address, given)))
                note_origin(Pairing(workspace), opened.address.origin)
        except (PrataError, OSError) as error:
            if is_needed or typed or certificate:
                raise
            log.warning("The lesson goes on without its console: %s", error)
            stack.close()
            opened = None
        yield opened
