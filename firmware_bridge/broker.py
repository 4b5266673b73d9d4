"""MQTT brokers on loopback that last as long as one command: an embedded one, and Mosquitto.

Each has a random password, which only that command knows. The embedded one gets a process of its
own: beside a busy Python thread, a round trip takes 95 ms instead of 2.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from hashlib import pbkdf2_hmac
from pathlib import Path
from typing import IO

from firmware_bridge.address import Address
from firmware_bridge.child import Child
from firmware_bridge.errors import BridgeError

LOOPBACK = "127.0.0.1"
# Mosquitto's own figures. The passwords are random, so more rounds would add nothing.
_ROUNDS, _SALT_BYTES = 101, 12


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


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
        with closing(Child("broker", command, read, note, environment, [listener.fileno()])) as run:
            run.start()
            if failure := first_failure.result():
                raise BridgeError(f"The embedded broker could not start ({failure}); try again.")
            yield Address(LOOPBACK, listener.getsockname()[1], robot, password)


def hashed_for_mosquitto(password: str) -> str:
    """As mosquitto_passwd does it, which would show the password on its command line."""
    salt = secrets.token_bytes(_SALT_BYTES)
    digest = pbkdf2_hmac("sha512", password.encode(), salt, _ROUNDS)
    return f"$7${_ROUNDS}${b64encode(salt).decode()}${b64encode(digest).decode()}"


class Mosquitto:
    """A private Mosquitto broker, with its configuration in `folder`."""

    program = shutil.which("mosquitto", path=f"{os.environ.get('PATH', '')}:/usr/sbin")

    def __init__(self, folder: Path, anonymous: bool = False) -> None:
        password = None if anonymous else secrets.token_urlsafe()
        self.address = Address(LOOPBACK, free_port(), password=password)
        login = "allow_anonymous true"
        if password:
            (accounts := folder / "passwords").touch(0o600)
            accounts.write_text(f"{self.address.robot}:{hashed_for_mosquitto(password)}\n")
            # Started by root, it would otherwise become a user who cannot read the file.
            login = f"user root\npassword_file {accounts}"
        self.config = folder / "mosquitto.conf"
        self.config.write_text(
            f"{login}\nset_tcp_nodelay true\nlistener {self.address.port} {LOOPBACK}\n"
        )

    def __enter__(self) -> "Mosquitto":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [self.program or "mosquitto", "-c", str(self.config)]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        while not self._is_listening():
            if self.process.poll() is not None:
                raise BridgeError(f"Mosquitto could not start; `{' '.join(command)}` tells why.")
            time.sleep(0.01)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.address.port)) == 0
