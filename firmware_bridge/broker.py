"""An MQTT broker for when none is configured.

It gets a process of its own: beside a busy Python thread, a round trip takes 95 ms instead of 2.
"""

import asyncio
import logging
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from firmware_bridge.errors import BridgeError
from firmware_bridge.mqtt import Address

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def embedded_broker(robot: str = Address.robot) -> Iterator[Address]:
    address = Address(LOOPBACK, free_port(), robot)
    # In its own session, so that Ctrl-C reaches only the parent, which still has a goodbye to send.
    with subprocess.Popen(
        [sys.executable, "-m", __name__, str(address.port)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            if process.stdout is None or not process.stdout.readline():
                raise BridgeError(f"The embedded broker could not start on {address}; try again.")
            yield address
        finally:
            process.kill()


async def _serve(port: int) -> None:
    from amqtt.broker import Broker

    config = {
        "listeners": {"default": {"type": "tcp", "bind": f"{LOOPBACK}:{port}"}},
        "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    }
    await Broker(config).start()
    print("ready", flush=True)
    # The pipe closes however the parent dies, so the broker is never left behind.
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    logging.disable()
    asyncio.run(_serve(int(sys.argv[1])))
