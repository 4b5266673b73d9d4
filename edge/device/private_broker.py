"""A Mosquitto on loopback that lasts as long as one benchmark or test."""

import os
import secrets
import shutil
import socket
import subprocess
import time
from pathlib import Path

from edge.device.mosquitto import hashed_for_mosquitto
from firmware_bridge.address import Address
from firmware_bridge.broker import LOOPBACK
from firmware_bridge.errors import BridgeError


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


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
