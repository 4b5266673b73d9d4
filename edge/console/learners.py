"""The learners' screen: the robot's words, whether it listens, and four buttons."""

from typing import Literal

from fastapi import APIRouter, Request, Response, WebSocket

from edge.actions import RobotTurn
from edge.console.desk import Desk
from edge.console.pages import AtDesk, Translate, page
from edge.console.presses import Message, steer_from, under_way
from edge.events import Button, ButtonPressed, Steering
from edge.runtime.lesson_status import LessonStatus
from edge.runtime.status import EquipmentHealth
from edge.study.survey import ANSWERS, QUESTIONS

router = APIRouter(prefix="/learners")


class Tap(Message):
    order: Literal["again", "slower", "pass", "stop"]

    def steering(self) -> Steering:
        return ButtonPressed(0.0, Button(self.order), by_learner=True)


@router.get("")
def screen(request: Request) -> Response:
    return page(request, "learners.html", survey={"questions": QUESTIONS, "answers": ANSWERS})


@router.websocket("/board")
async def follow(socket: WebSocket, desk: AtDesk, t: Translate) -> None:
    await steer_from(socket, desk.room, lambda: learners_view(desk), Tap, t)


def learners_view(desk: Desk) -> dict[str, object]:
    """It holds no transcript."""
    view, seating = desk.room.status.current, desk.seating
    if not view.is_busy and seating.shows_notice:
        return _shown("explaining", desk.notice)
    if (last := seating.last) and seating.says_thanks:
        people = [{"seat": seat, "name": name} for seat, name in seating.surveyed.items()]
        return _shown("finished") | {"survey": {"lesson_id": last.id, "people": people}}
    if not (live := under_way(view)):
        return _shown("waiting")
    said = next((turn for turn in reversed(live.turns) if isinstance(turn, RobotTurn)), None)
    state = _state(live, view.health)
    return _shown(state, said.text, said.translation) if said else _shown(state)


def _shown(state: str, text: str = "", translation: str = "") -> dict[str, object]:
    return {"state": state, "text": text, "translation": translation, "survey": None}


def _state(live: LessonStatus, health: EquipmentHealth) -> str:
    is_deaf = bool(health.microphones) and not any(health.microphones)
    if is_deaf or health.head is None or health.head_is_mute:
        return "broken"
    if live.paused:
        return "paused"
    return "speaking" if live.robot_is_speaking else "listening"
