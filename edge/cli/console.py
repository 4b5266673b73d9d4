"""The options that place the console, opening it, and the command that shows how to log in."""

import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

from typer import Argument, Option

from edge.errors import PrataError
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.console.server import Console

log = logging.getLogger(__name__)

_ORIGIN_FILE = "origin"

ConsoleOption = Annotated[
    str | None,
    Option(
        "--console",
        metavar="HOST:PORT",
        help="Where the console is served. Beyond loopback it uses TLS. [default: 127.0.0.1:8770]",
    ),
]
NoConsole = Annotated[bool, Option("--no-console", help="Serve no console.")]
Hotspot = Annotated[
    bool,
    Option(
        "--hotspot", help="The console's HOST is this device's own protected Wi-Fi: use no TLS."
    ),
]
ConsoleCertificate = Annotated[
    Path | None,
    Option(metavar="FILE", help="The console's TLS certificate. [default: a self-signed one]"),
]
ConsoleKey = Annotated[Path | None, Option(metavar="FILE", help="That certificate's key.")]


@contextmanager
def open_console(
    workspace: Workspace,
    typed: str | None,
    no_console: bool,
    hotspot: bool,
    certificate: Path | None,
    key: Path | None,
    is_needed: bool,
) -> Iterator["Console | None"]:
    """Unless it is needed or was asked for, a lesson goes on without it when it cannot open."""
    from edge.console.address import ConsoleAddress
    from edge.console.server import Certificate, Console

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
                _note_origin(workspace, opened.address.origin)
        except (PrataError, OSError) as error:
            if is_needed or typed or certificate:
                raise
            log.warning("The lesson goes on without its console: %s", error)
            stack.close()
            opened = None
        yield opened


def face_port(head: str) -> int:
    """That of --head, or else the usual one, which a face in `prata bridge` may have."""
    from firmware_bridge.heads.registry import FACE_PORT

    kind, _, port = head.partition(":")
    return int(port) if kind == "face" and port.isdecimal() else FACE_PORT


def console(
    role: Annotated[
        Literal["teacher", "learners", "face"], Argument(help="What the browser is to be.")
    ] = "teacher",
    revoke: Annotated[
        bool, Option("--revoke", help="Make a new code, and log out all who used the old one.")
    ] = False,
) -> None:
    """Show the link and QR code that pair a browser with the console."""
    from edge.console.address import ConsoleAddress
    from edge.console.pairing import ClientRole, Pairing

    pairing = Pairing(Workspace.from_environment())
    if revoke:
        pairing.revoke([ClientRole(role)])
    noted = pairing.files.find(_ORIGIN_FILE)
    origin = (noted and noted.read_text()) or ConsoleAddress().origin
    _show(pairing.link(origin, ClientRole(role)), sys.stdout)


def _note_origin(workspace: Workspace, origin: str) -> None:
    """For `prata console`, as are the codes."""
    from edge.console.pairing import Pairing

    (pairing := Pairing(workspace)).make_secrets()
    if not (noted := pairing.files.find(_ORIGIN_FILE)) or noted.read_text() != origin:
        pairing.files.keep(_ORIGIN_FILE, origin.encode)


def announce(workspace: Workspace, origin: str) -> None:
    """Whatever is not a terminal may be a log, which must not hold the code."""
    from edge.console.pairing import Pairing

    if sys.stderr.isatty():
        log.info("Scan or open this to use the console:")
        _show(Pairing(workspace).link(origin), sys.stderr)
    else:
        log.info("The console is at %s, and `prata console` shows how to log in.", origin)


def _show(link: str, stream: TextIO) -> None:
    if stream.isatty():
        import segno

        segno.make(link).terminal(stream, compact=True, border=2)
    print(link, file=stream, flush=True)
