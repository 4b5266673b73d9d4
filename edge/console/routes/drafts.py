"""Half-written forms, kept in memory for a reload or a second tab."""

from fastapi import APIRouter, Request, Response

from edge.console.pages import State

_MAX_DRAFTS = 64

router = APIRouter(prefix="/drafts/{name}")


@router.get("")
async def read(name: str, state: State) -> Response:
    return Response(state.drafts.get(name, b"null"), media_type="application/json")


@router.put("")
async def keep(name: str, request: Request, state: State) -> None:
    """`If-None-Match` is for a page's copy of an old draft, which only a restart has a use for."""
    draft = await request.body()
    if "if-none-match" in request.headers and name in state.drafts:
        return
    state.drafts.pop(name, None)
    state.drafts[name] = draft
    if len(state.drafts) > _MAX_DRAFTS:
        del state.drafts[next(iter(state.drafts))]
