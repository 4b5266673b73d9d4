"""An embedded MQTT broker on loopback, which lasts as long as one command.

It has a random password, which only that command knows. It gets a process of its own: beside a
busy Python thread, a round trip takes 95 ms instead of 2.
"""

import os
import secrets
import socket
import sys
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from typing import IO

from firmware_bridge.address import Address
from firmware_bridge.errors import BridgeError
from firmware_bridge.supervised_process import SupervisedProcess

LOOPBACK = "127.0.0.1"


@contextmanager
def embedded_broker(robot: str = Address.robot) -> Iterator[Address]:
    """If its process dies, another takes over. The port is held here, so no stranger gets it."""
    password = secrets.token_urlsafe()
    first_failure: Future[str | None] = Future()

    def note(failure: str | None) -> None:
        if not first_failure.done():
            first_failure.set_result(failure)

    def read(output: IO[bytes]) -> None:
        for _ready in output:
            note(None)

    with socket.create_server((LOOPBACK, 0)) as listener:
        # Accepted sockets inherit it, and asyncio sets it only on those that it made itself.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [sys.executable, "-m", "firmware_bridge.broker_process", str(listener.fileno())]
        environment = os.environ | {"PRATA_BROKER_PASSWORD": password}
        with closing(
            SupervisedProcess("broker", command, read, note, environment, [listener.fileno()])
        ) as run:
            run.start()
            if failure := first_failure.result():
                raise BridgeError(f"The embedded broker could not start ({failure}); try again.")
            yield Address(LOOPBACK, listener.getsockname()[1], robot, password)
