"""The routes, who may use each, and how a failure reaches the page."""

import socket
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from threading import Event

import uvicorn
from fastapi import APIRouter, FastAPI, Response, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from edge.console.address import ConsoleAddress
from edge.console.error_messages import reworded
from edge.console.limits import MAX_MESSAGE_BYTES, WRONG_CODES_PER_MINUTE, FairProtocol, Rate
from edge.console.pages import RequestError, page, translator
from edge.console.pairing import ClientRole
from edge.console.routes import face, learners, login, ratings, records, start, teacher, topics
from edge.console.security import NotPairedError, SecurityMiddleware, require_role, role_of
from edge.console.server import Certificate
from edge.console.state import ConsoleState
from edge.errors import PrataError
from edge.records.faults import explained

_ROUTERS: dict[ClientRole, list[APIRouter]] = {
    ClientRole.TEACHER: [
        login.router,
        start.router,
        teacher.router,
        topics.router,
        topics.drafts_router,
        records.router,
        ratings.router,
    ],
    ClientRole.LEARNERS: [learners.router, learners.survey_router],
    ClientRole.FACE: [face.router],
}
_STATIC: list[str | tuple[str, str]] = [
    ("edge.console", "static"),
    ("firmware_bridge.heads.face", "page"),
]
_SHUTDOWN_S = 1


def make_app(state: ConsoleState, address: ConsoleAddress) -> SecurityMiddleware:
    app = FastAPI(openapi_url=None)
    app.state.console, app.state.address = state, address
    app.state.wrong_codes, app.state.sockets = Rate(WRONG_CODES_PER_MINUTE, 60), Counter()
    app.mount("/static", StaticFiles(packages=_STATIC))
    app.include_router(login.public_router)
    for role, routers in _ROUTERS.items():
        for router in routers:
            app.include_router(router, dependencies=[require_role(role)])
    ours = NotPairedError, RequestError, PrataError
    for failure in *ours, OSError, HTTPException, RequestValidationError, Exception:
        app.add_exception_handler(failure, _explain)  # type: ignore[arg-type]
    return SecurityMiddleware(app, address)


def serve(
    state: ConsoleState,
    address: ConsoleAddress,
    listener: socket.socket,
    certificate: Certificate | None,
    closing: Event,
) -> None:
    class Server(uvicorn.Server):
        async def on_tick(self, counter: int) -> bool:
            await run_in_threadpool(state.learners.tick)
            return await super().on_tick(counter) or closing.is_set()

    config = uvicorn.Config(
        make_app(state, address),
        http=FairProtocol,
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_SHUTDOWN_S,
        ssl_certfile=certificate.chain if certificate else None,
        ssl_keyfile=certificate.key if certificate else None,
    )
    Server(config).run([listener])


async def _explain(connection: HTTPConnection, failure: Exception) -> Response | None:
    if isinstance(connection, WebSocket):
        with suppress(WebSocketDisconnect):  # the failure may be that its page has gone
            await connection.close()
        return None
    t = translator(connection)
    status: int
    wants_page = "text/html" in connection.headers.get("accept", "")
    match failure:
        case NotPairedError() if wants_page:
            role = role_of(connection)
            return RedirectResponse(role.home if role else "/pair", HTTPStatus.SEE_OTHER)
        case NotPairedError():
            status = HTTPStatus.UNAUTHORIZED
            problem = t("Logga in igen med din kod.", "Log in again with your code.")
        case RequestError(status=status):
            problem = t(*failure.args)
        case HTTPException(status_code=HTTPStatus.NOT_FOUND as status):
            problem = t("Sidan finns inte.", "There is no such page.")
        case HTTPException(status_code=status):
            problem = t(f"Det här går inte att göra (fel {status}).", f"{failure.detail}.")
        case RequestValidationError():
            status, first = HTTPStatus.UNPROCESSABLE_ENTITY, failure.errors()[0]
            field = ascii(first["loc"][-1])
            problem = t(
                f"Det som står i {field} är för långt, eller går inte att använda. Ändra det.",
                f"Check {field}: {first['msg']}.",
            )
        case _:
            is_ours = isinstance(failure, PrataError)
            status = HTTPStatus.CONFLICT if is_ours else HTTPStatus.INTERNAL_SERVER_ERROR
            problem = reworded(explained(failure), t)
    response = (
        page(connection, "problem.html", problem=problem)
        if wants_page
        else JSONResponse({"problem": problem})
    )
    response.status_code = status
    return response
