"""Half-written forms, kept in memory for a reload or a second tab."""

from fastapi import APIRouter, Request, Response

from edge.console.pages import AtDesk

_MAX_DRAFTS = 64

router = APIRouter(prefix="/drafts/{name}")


@router.get("")
async def read(name: str, desk: AtDesk) -> Response:
    return Response(desk.drafts.get(name, b"null"), media_type="application/json")


@router.put("")
async def keep(name: str, request: Request, desk: AtDesk) -> None:
    """`If-None-Match` is for a page's copy of an old draft, which only a restart has a use for."""
    draft = await request.body()
    if "if-none-match" in request.headers and name in desk.drafts:
        return
    desk.drafts.pop(name, None)
    desk.drafts[name] = draft
    if len(desk.drafts) > _MAX_DRAFTS:
        del desk.drafts[next(iter(desk.drafts))]
