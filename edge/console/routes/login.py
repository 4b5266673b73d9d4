"""Pairing a browser, and the page from which the teacher pairs others."""

from http import HTTPStatus
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse

from edge.console.address import ConsoleAddress
from edge.console.limits import Rate
from edge.console.pages import RequestError, State, page
from edge.console.pairing import ClientRole
from edge.console.security import COOKIE, client_of, role_of
from edge.console.state import ConsoleState

_COOKIE_S = 180 * 24 * 3600

public_router, router = APIRouter(), APIRouter()


@public_router.get("/pair")
def pairing_page(request: Request) -> Response:
    return page(request, "pair.html")


@public_router.get("/role")
async def own_role(request: Request) -> ClientRole | None:
    return role_of(request)


@public_router.post("/pair")
async def pair(request: Request, code: Annotated[str, Body(embed=True)], state: State) -> Response:
    wrong_codes: Rate = request.app.state.wrong_codes
    if wrong_codes.is_spent(client_of(request)):
        raise RequestError(
            "För många försök. Vänta en minut.",
            "Too many attempts. Wait a minute.",
            HTTPStatus.TOO_MANY_REQUESTS,
        )
    if role := state.pairing.role_with_code(code):
        return _admit(request, state, role)
    wrong_codes.count(client_of(request))
    raise RequestError(
        "Koden är fel eller har bytts ut.",
        "The code is wrong, or has been replaced.",
        HTTPStatus.UNAUTHORIZED,
    )


@public_router.delete("/pair")
async def log_out(response: Response) -> None:
    response.delete_cookie(COOKIE)


@router.get("/screens")
def screens(request: Request, state: State) -> Response:
    address: ConsoleAddress = request.app.state.address
    # The name by which this browser came is known to work, unless only this machine knows it.
    is_local = ConsoleAddress(request.url.hostname or "").is_loopback
    origin = address.origin if is_local else f"{address.scheme}://{request.headers['host']}"
    codes = {role: state.pairing.secret_of(role).code for role in ClientRole}
    qr_codes = {role: segno.make(state.pairing.link(origin, role)) for role in ClientRole}
    return page(
        request,
        "screens.html",
        origin=origin,
        codes=codes,
        images={
            role: qr.svg_data_uri(light="#fff", omitsize=True) for role, qr in qr_codes.items()
        },
        is_loopback=address.is_loopback,
        has_face=state.status.health.head == "face",
    )


@router.delete("/screens/{role}")
def unpair(request: Request, role: ClientRole, state: State) -> Response:
    """The browser that asks stays the teacher's."""
    state.pairing.revoke([role])
    return _admit(request, state, ClientRole.TEACHER)


def _admit(request: Request, state: ConsoleState, role: ClientRole) -> Response:
    """The cookie replaces any other, so a tablet that is handed to learners keeps no more."""
    response = JSONResponse({"home": role.home})
    response.set_cookie(
        COOKIE,
        state.pairing.secret_of(role).token,
        max_age=_COOKIE_S,
        secure=request.app.state.address.tls,
        httponly=True,
        samesite="strict",
    )
    return response
