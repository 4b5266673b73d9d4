"""Pairing a browser, and the page from which the teacher pairs others."""

from http import HTTPStatus
from typing import Annotated

import segno
from fastapi import APIRouter, Body, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from edge.console.address import ConsoleAddress
from edge.console.limits import Rate
from edge.console.pages import State, Translate, page, pairing_of
from edge.console.pairing import ClientRole
from edge.console.security import COOKIE, client_of, role_of

_COOKIE_S = 180 * 24 * 3600

public_router, router = APIRouter(), APIRouter()


@public_router.get("/pair")
def pairing_page(request: Request) -> Response:
    return page(request, "pair.html")


@public_router.get("/role")
async def own_role(request: Request) -> ClientRole | None:
    return role_of(request)


@public_router.post("/pair")
async def pair(request: Request, code: Annotated[str, Body(embed=True)], t: Translate) -> Response:
    wrong_codes: Rate = request.app.state.wrong_codes
    if wrong_codes.is_spent(client_of(request)):
        raise HTTPException(
            HTTPStatus.TOO_MANY_REQUESTS,
            t("För många försök. Vänta en minut.", "Too many attempts. Wait a minute."),
        )
    if role := pairing_of(request).role_with_code(code):
        return _admit(request, role)
    wrong_codes.count(client_of(request))
    raise HTTPException(
        HTTPStatus.UNAUTHORIZED,
        t("Koden är fel eller har bytts ut.", "The code is wrong, or has been replaced."),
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
    codes = {role: pairing_of(request).secret_of(role).code for role in ClientRole}
    images = {
        role: segno.make(pairing_of(request).link(origin, role)).svg_data_uri(
            light="#fff", omitsize=True
        )
        for role in ClientRole
    }
    return page(
        request,
        "screens.html",
        origin=origin,
        codes=codes,
        images=images,
        is_loopback=address.is_loopback,
        has_face=state.room.status.current.health.head == "face",
    )


@router.delete("/screens/{role}")
def unpair(request: Request, role: ClientRole) -> Response:
    """The browser that asks stays the teacher's."""
    pairing_of(request).revoke([role])
    return _admit(request, ClientRole.TEACHER)


def _admit(request: Request, role: ClientRole) -> Response:
    """The cookie replaces any other, so a tablet that is handed to learners keeps no more."""
    response = JSONResponse({"home": role.home})
    response.set_cookie(
        COOKIE,
        pairing_of(request).secret_of(role).token,
        max_age=_COOKIE_S,
        secure=request.app.state.address.tls,
        httponly=True,
        samesite="strict",
    )
    return response
