"""Serves the page, and the scene over a WebSocket, to this machine's browsers that log in."""

import logging
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePath
from threading import BoundedSemaphore, Event, Thread
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve

from firmware_bridge.broker import LOOPBACK
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.face.scene import SceneStore

COOKIE = "prata-face"
"""It holds the face's code. login.js sets it."""
MAX_PAGES = 8
_MAX_INCOMING_BYTES = 128
_POLL_S = 0.2
_CLOSE_S = 0.5
# Any port, since one that is forwarded may have another number at the tablet's end.
_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?")
_PAGES = {"/": "index.html", "/login": "login.html"}
_ASSETS = "/face.css", "/face.js", "/login.js", "/main.js", "/screen.css", "/screen.js"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
# Browsers open connections that they never use, and websockets logs a traceback for each.
_NO_LOG = logging.Logger(__name__, logging.CRITICAL)


class PageFile(NamedTuple):
    body: bytes
    media_type: str


def page_file(path: str) -> PageFile | None:
    """The page links by relative paths only, so another server can show it under its own."""
    if path not in (*_PAGES, *_ASSETS):
        return None
    name = _PAGES.get(path, path.removeprefix("/"))
    body = (files("firmware_bridge.heads.face") / "page" / name).read_bytes()
    return PageFile(body, f"{_MEDIA_TYPES[PurePath(name).suffix]}; charset=utf-8")


class PageServer:
    def __init__(self, port: int, scenes: SceneStore, admits: Callable[[str], bool]) -> None:
        """`admits` judges a code. It is asked again and again, so that one can be replaced."""
        self._scenes, self._admits = scenes, admits
        self._places, self._closing = BoundedSemaphore(MAX_PAGES), Event()
        try:
            self._server = serve(
                self._show,
                LOOPBACK,
                port,
                process_request=self._answer,
                compression=None,
                max_size=_MAX_INCOMING_BYTES,
                close_timeout=_CLOSE_S,
                server_header=None,
                logger=_NO_LOG,
            )
        except OSError as error:
            raise BridgeError(
                f"The face cannot have port {port} ({os.strerror(error.errno or 0)}); "
                "choose another with --head face:PORT."
            ) from error
        self.port: int = self._server.socket.getsockname()[1]
        Thread(target=self._server.serve_forever, name="face", daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        self._server.shutdown()

    def _show(self, page: ServerConnection) -> None:
        if not self._places.acquire(blocking=False):
            page.close(CloseCode.TRY_AGAIN_LATER)
            return
        try:
            with suppress(ConnectionClosed):
                self._send_scenes(page)
        finally:
            self._places.release()

    def _send_scenes(self, page: ServerConnection) -> None:
        seen = None
        while not self._closing.is_set():
            scene = self._scenes.scene_after(seen, _POLL_S)
            if not (page.request and self._is_logged_in(page.request)):
                return
            if scene:
                page.send(scene.to_json(time.monotonic()))
                seen = scene
            with suppress(TimeoutError):
                page.recv(timeout=0)  # raises once the page has gone
                page.close(CloseCode.POLICY_VIOLATION, "a page has nothing to say")

    def _is_logged_in(self, request: Request) -> bool:
        cookies = ";".join(request.headers.get_all("Cookie"))
        return any(map(self._admits, re.findall(rf"(?:^|;) *{COOKIE}=([\w-]+)", cookies)))

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the request become a WebSocket."""
        path, status = request.path.partition("?")[0], HTTPStatus.OK
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        # Host stops a site that points its own name at this machine, and Origin all other sites.
        is_local = len(hosts) == 1 and _LOCAL_HOST.fullmatch(hosts[0])
        if not is_local or origins not in ([], [f"http://{hosts[0]}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "Öppna ansiktet via localhost.\n")
        if path in ("/", "/scene") and not self._is_logged_in(request):
            path, status = "/login", HTTPStatus.UNAUTHORIZED
        if path == "/scene":
            return None
        if not (found := page_file(path)):
            return connection.respond(HTTPStatus.NOT_FOUND, "Sidan finns inte.\n")
        about_body = {"Content-Type": found.media_type, "Content-Length": str(len(found.body))}
        return Response(status, status.phrase, Headers(_HEADERS | about_body), found.body)
