"""What every request must pass before a page sees it, and who may open which page."""

import logging
from http import HTTPStatus
from typing import Any

from fastapi import Depends
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from edge.console.address import ConsoleAddress
from edge.console.limits import MAX_BODY_BYTES
from edge.console.pages import Translator, translator
from edge.console.pairing import ClientRole, Pairing
from edge.errors import PrataError
from edge.records.faults import explained

log = logging.getLogger(__name__)

COOKIE = "prata"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class NotPairedError(Exception):
    """The browser has no role, or not one that may do this."""


class SecurityMiddleware:
    """Refuses foreign hosts, foreign origins and large bodies, and adds the security headers."""

    def __init__(self, app: ASGIApp, address: ConsoleAddress) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app, connection = self._app, HTTPConnection(scope)
        if status := self._refusal(connection):
            problem = _why(status, translator(connection))
            refusal = JSONResponse({"problem": problem}, status, {"Connection": "close"})
            app = refusal if scope["type"] == "http" else WebSocketClose()
        try:
            await app(scope, receive, send_with_headers)
        except Exception as error:  # the server would log its message, which may quote a learner
            # The framework wraps a failure that comes after the response has begun.
            cause = error.__cause__
            log.error("%s", explained(cause if isinstance(cause, PrataError) else error))

    def _refusal(self, connection: HTTPConnection) -> HTTPStatus | None:
        address, headers = self._address, connection.headers
        host = headers.get("host", "")
        if not (address.answers_to(host) and address.serves(client_of(connection))):
            return HTTPStatus.FORBIDDEN
        only_reads = connection.scope.get("method") in ("GET", "HEAD")
        if not only_reads and headers.get("origin") != f"{address.scheme}://{host}":
            return HTTPStatus.FORBIDDEN
        if "transfer-encoding" in headers:
            return HTTPStatus.LENGTH_REQUIRED
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return None


def _why(status: HTTPStatus, t: Translator) -> str:
    if status is not HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return t(
            "Prata tar inte emot det här. Öppna sidan igen med robotens QR-kod eller länk.",
            "Prata does not accept this. Open the page again by the robot's QR code or link.",
        )
    return t(
        f"Det här är över {MAX_BODY_BYTES >> 10} kB. Korta det, eller dela upp det.",
        f"This is over {MAX_BODY_BYTES >> 10} kB. Shorten it, or split it.",
    )


def client_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "0.0.0.0"


def role_of(connection: HTTPConnection) -> ClientRole | None:
    pairing: Pairing = connection.app.state.console.pairing
    return pairing.role_with_token(connection.cookies.get(COOKIE, ""))


def require_role(role: ClientRole) -> Any:
    """A dependency of routes. The teacher may do whatever a screen may."""

    async def check(connection: HTTPConnection) -> None:
        if role_of(connection) not in (role, ClientRole.TEACHER):
            raise NotPairedError

    return Depends(check)
