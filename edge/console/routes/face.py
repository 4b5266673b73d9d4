"""The face for a paired tablet: the head's own page, and its scene passed on from loopback."""

from contextlib import suppress
from http import HTTPStatus

from fastapi import APIRouter, HTTPException, Response, WebSocket
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from edge.console.pages import State
from edge.console.pairing import ClientRole
from edge.console.sockets import serve_socket
from firmware_bridge.broker import LOOPBACK
from firmware_bridge.heads.face.server import COOKIE, page_file

router = APIRouter(prefix="/face")


@router.get("/")
@router.get("/{name}")
def file(name: str = "") -> Response:
    if not (found := page_file(f"/{name}")):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return Response(found.body, media_type=found.media_type)


@router.websocket("/scene")
async def scene(socket: WebSocket, state: State) -> None:
    async def relay() -> None:
        if state.face_port and state.status.health.head == "face":
            url = f"ws://{LOOPBACK}:{state.face_port}/scene"
            login = {"Cookie": f"{COOKIE}={state.pairing.secret_of(ClientRole.FACE).code}"}
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=login, proxy=None) as head:
                    async for message in head:
                        await socket.send_text(str(message))

    await serve_socket(socket, relay)
