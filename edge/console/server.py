"""The console's socket and thread. The web framework is loaded when a browser first calls."""

import os
import socket
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from select import select
from threading import Event, Thread
from typing import TYPE_CHECKING, NamedTuple

from edge.console.address import ConsoleAddress
from edge.console.files import ConsoleFiles
from edge.device.networks import check_hotspot
from edge.errors import PrataError
from edge.workspace import Workspace

if TYPE_CHECKING:
    from edge.console.state import ConsoleState

_POLL_S = 0.1
_SWITCH_S = 0.001
"""How long a busy page keeps a lesson's threads waiting, each time that they need the interpreter.
At Python's own 5 ms, one frame could wait 50 ms in all."""


class Certificate(NamedTuple):
    chain: Path
    key: Path | None = None
    """None if it is in the chain's file."""


class Console:
    """It takes its port at once, so that a mistake shows before any model is loaded."""

    def __init__(
        self, workspace: Workspace, address: ConsoleAddress, certificate: Certificate | None = None
    ) -> None:
        if address.is_hotspot:
            check_hotspot(address.host)
        self._certificate = (
            _checked(certificate or _self_signed(workspace, address.name)) if address.tls else None
        )
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            self._socket = socket.create_server((address.host, address.port), family=family)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
            raise PrataError(
                f"The console cannot listen on {address.host}:{address.port} ({reason}); "
                "choose another address with --console HOST:PORT."
            ) from error
        # Accepted sockets inherit it, and asyncio sets it only on those that it made itself.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.address = replace(address, port=self._socket.getsockname()[1])

    @contextmanager
    def serving(self, state: "ConsoleState") -> Iterator[None]:
        sys.setswitchinterval(_SWITCH_S)
        closing = Event()
        thread = Thread(target=self._serve, args=[state, closing], name="console", daemon=True)
        thread.start()
        try:
            yield
        finally:
            closing.set()
            thread.join()

    def close(self) -> None:
        self._socket.close()

    def _serve(self, state: "ConsoleState", closing: Event) -> None:
        while not closing.is_set():
            if select([self._socket], [], [], _POLL_S)[0]:
                from edge.console.app import serve

                serve(state, self.address, self._socket, self._certificate, closing)


def _self_signed(workspace: Workspace, name: str) -> Certificate:
    """It is kept, so that a browser has to be told only once to trust it."""
    from edge.device.certificates import self_signed

    files = ConsoleFiles(workspace)
    return Certificate(files.keep_once(f"{name}.pem", lambda: "".join(self_signed(name)).encode()))


def _checked(certificate: Certificate) -> Certificate:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(*certificate, password="")
    except OSError as error:
        raise PrataError(
            f"{certificate.chain} cannot be used for TLS ({error.strerror}); "
            "give a certificate and its key as PEM files with no password."
        ) from error
    return certificate
