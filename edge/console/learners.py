"""The learners' screen: the robot's words, whether it listens, and four buttons."""

from typing import Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import BaseModel

from edge.console.pages import AtDesk, page
from edge.console.sockets import attend, show
from edge.events import Order, Ordered, RobotTurn
from edge.runtime.board import View
from edge.runtime.progress import Live

router = APIRouter(prefix="/learners")


class Tap(BaseModel):
    order: Literal["again", "slower", "pass", "stop"]


@router.get("")
def screen(request: Request) -> Response:
    return page(request, "learners.html")


@router.websocket("/board")
async def follow(socket: WebSocket, desk: AtDesk) -> None:
    def obey(message: str) -> None:
        desk.room.steer(Ordered(0.0, Order(Tap.model_validate_json(message).order)))

    board = desk.room.board
    await attend(socket, lambda: show(socket, board, lambda: learners_view(board.view)), obey)


def learners_view(view: View) -> dict[str, object]:
    """It holds no transcript."""
    live = None if view.starting else view.lesson
    turns = live.turns if live and not live.finished else ()
    said = next((turn for turn in reversed(turns) if isinstance(turn, RobotTurn)), None)
    return {
        "state": _state(live),
        "lesson_id": live.id if live else None,
        "text": said.text if said else "",
        "translation": said.translation if said else "",
    }


def _state(live: Live | None) -> str:
    if not live:
        return "waiting"
    if live.finished:
        return "finished"
    if live.paused:
        return "paused"
    return "speaking" if live.robot_is_speaking else "listening"
