"""MQTT brokers on loopback that last as long as one command: an embedded one, and Mosquitto.

The embedded one gets a process of its own: beside a busy Python thread, a round trip takes 95 ms
instead of 2.
"""

import asyncio
import logging
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from firmware_bridge.address import Address
from firmware_bridge.child import Child
from firmware_bridge.errors import BridgeError

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def embedded_broker(robot: str = Address.robot) -> Iterator[Address]:
    """If its process dies, another takes the same port."""
    address = Address(LOOPBACK, free_port(), robot)
    command = [sys.executable, "-m", __name__, str(address.port)]
    first_failure: Future[str | None] = Future()

    def note(failure: str | None) -> None:
        if not first_failure.done():
            first_failure.set_result(failure)

    def read(output: IO[bytes]) -> None:
        for _ready in output:
            note(None)

    with closing(Child("broker", command, read, note)) as child:
        child.start()
        if failure := first_failure.result():
            raise BridgeError(
                f"The embedded broker could not start on {address} ({failure}); try again."
            )
        yield address


class Mosquitto:
    """A private one, with its configuration in `folder`."""

    program = shutil.which("mosquitto", path=f"{os.environ.get('PATH', '')}:/usr/sbin")

    def __init__(self, folder: Path, anonymous: bool = True) -> None:
        self.address = Address(LOOPBACK, free_port())
        self.config = folder / "mosquitto.conf"
        self.config.write_text(
            f"listener {self.address.port} {LOOPBACK}\n"
            f"allow_anonymous {str(anonymous).lower()}\nset_tcp_nodelay true\n"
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


async def _serve(port: int) -> None:
    from amqtt.broker import Broker

    config = {
        "listeners": {"default": {"type": "tcp", "bind": f"{LOOPBACK}:{port}"}},
        "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    }
    await Broker(config).start()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # until the parent is gone


if __name__ == "__main__":
    logging.disable()
    asyncio.run(_serve(int(sys.argv[1])))
