"""Showing the links that pair a browser. Only a terminal gets them unasked, and never a log."""

import logging
import sys
from typing import TYPE_CHECKING, TextIO

from edge.console.address import ConsoleAddress
from edge.console.pairing import ClientRole, Pairing
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.device.config import Config

log = logging.getLogger(__name__)

_ORIGIN_FILE = "origin"


def note_origin(pairing: Pairing, origin: str) -> None:
    """For `prata console`, as are the codes."""
    pairing.make_secrets()
    if _noted_origin(pairing) != origin:
        pairing.files.keep(_ORIGIN_FILE, origin.encode)


def show_link(pairing: Pairing, role: ClientRole) -> None:
    _show(pairing.link(_noted_origin(pairing) or ConsoleAddress().origin, role), sys.stdout)


def configured_link(workspace: Workspace, config: "Config") -> str:
    """For the installer, before the console has ever been served."""
    typed, has_certificate = config.console or "", bool(config.console_certificate)
    address = ConsoleAddress.parse(typed, config.hotspot, has_certificate)
    return Pairing(workspace).link(address.origin)


def announce(pairing: Pairing, origin: str) -> None:
    if sys.stderr.isatty():
        log.info("Scan or open this to use the console:")
        _show(pairing.link(origin), sys.stderr)
    else:
        log.info("The console is at %s, and `prata console` shows how to log in.", origin)


def announce_face(pairing: Pairing, url: str) -> None:
    if sys.stderr.isatty():
        link = f"{url}#{pairing.secret_of(ClientRole.FACE).code}"
        print(f"Open {link} in a browser to see the face.", file=sys.stderr, flush=True)
    else:
        log.info("Open %s in a browser to see the face. `prata console face` shows its code.", url)


def _noted_origin(pairing: Pairing) -> str | None:
    noted = pairing.files.find(_ORIGIN_FILE)
    return noted.read_text() if noted else None


def _show(link: str, stream: TextIO) -> None:
    if stream.isatty():
        import segno

        segno.make(link).terminal(stream, compact=True, border=2)
    print(link, file=stream, flush=True)
