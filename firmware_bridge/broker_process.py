"""The embedded broker's own process. It is handed a listening socket and the one password."""

import asyncio
import logging
import os
import secrets
import socket
import sys
from functools import partial

from amqtt.broker import Broker
from amqtt.plugins.base import BaseAuthPlugin
from amqtt.session import Session


class Login(BaseAuthPlugin):  # type: ignore[misc]  # amqtt ships no types
    async def authenticate(self, *, session: Session) -> bool:
        password = os.environ["PRATA_BROKER_PASSWORD"]
        return secrets.compare_digest((session.password or "").encode(), password.encode())


async def _serve(listener: socket.socket) -> None:
    broker = Broker(
        {"listeners": {"default": {"type": "external"}}, "plugins": {f"{__name__}.Login": {}}}
    )
    await broker.start()
    take = partial(broker.stream_connected, listener_name="default")
    await asyncio.start_server(take, sock=listener)
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # until the parent is gone


if __name__ == "__main__":
    logging.disable()
    asyncio.run(_serve(socket.socket(fileno=int(sys.argv[1]))))
