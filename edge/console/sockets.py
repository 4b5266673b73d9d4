"""A page's WebSocket: changes of the robot's status go out, and presses come in."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError
from pydantic_core import to_json

from edge.console.limits import MAX_SOCKETS_PER_ROLE, Rate
from edge.console.pairing import ClientRole
from edge.console.security import role_of
from edge.runtime.status import StatusStore

_PRESSES_PER_S = 20
_PAIRING_CHECK_S = 0.5
_HEARTBEAT_S = 1.0


async def serve_socket(
    socket: WebSocket,
    send: Callable[[], Coroutine[Any, Any, None]],
    on_message: Callable[[str], None] = lambda _: None,
) -> None:
    """Until the page goes, `send` returns, or the pairing is revoked."""
    role = role_of(socket)
    sockets: Counter[ClientRole | None] = socket.app.state.sockets
    if sockets[role] >= MAX_SOCKETS_PER_ROLE:
        return await socket.close(status.WS_1013_TRY_AGAIN_LATER)

    async def listen() -> None:
        presses = Rate(_PRESSES_PER_S, 1)
        while text := (await socket.receive()).get("text"):
            if presses.is_spent() or role_of(socket) is not role:
                return
            presses.count()
            on_message(text)

    async def watch_pairing() -> None:
        while role_of(socket) is role:
            await asyncio.sleep(_PAIRING_CHECK_S)

    tasks = []
    sockets[role] += 1
    try:
        await socket.accept()
        tasks = [asyncio.create_task(each()) for each in (send, listen, watch_pairing)]
        with suppress(WebSocketDisconnect, ValidationError):
            await next(asyncio.as_completed(tasks))
    finally:
        sockets[role] -= 1
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def push_changes(
    socket: WebSocket, store: StatusStore, view: Callable[[], Mapping[str, object]]
) -> None:
    """First the whole view, and then the fields that change. A slow page skips steps."""
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    shown: Mapping[str, object] = {}
    sent_s = 0.0
    with store.watched(lambda: loop.call_soon_threadsafe(changed.set)):
        while True:
            changed.clear()
            now = view()
            news = {name: value for name, value in now.items() if shown.get(name, ...) != value}
            # A page that hears nothing takes the robot for lost, as TCP is slow to tell.
            if news or loop.time() - sent_s >= _HEARTBEAT_S:
                await socket.send_text(to_json(news).decode())
                shown, sent_s = now, loop.time()
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(changed.wait(), _HEARTBEAT_S)
