"""The learners' screen: the robot's words, whether it listens, and four buttons."""

from typing import Literal

from fastapi import APIRouter, Request, Response, WebSocket

from edge.actions import RobotTurn
from edge.console.pages import State, Translate, page
from edge.console.state import ConsoleState
from edge.console.steering import Message, steer_from, under_way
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
async def follow(socket: WebSocket, state: State, t: Translate) -> None:
    await steer_from(socket, state.room, lambda: learners_view(state), Tap, t)


def learners_view(state: ConsoleState) -> dict[str, object]:
    """It holds no transcript."""
    view, learner_store = state.room.status.current, state.learners
    if not view.is_busy and learner_store.shows_notice:
        return _shown("explaining", state.notice)
    if (last := learner_store.last) and learner_store.says_thanks:
        people = [{"seat": seat, "name": name} for seat, name in learner_store.surveyed.items()]
        return _shown("finished") | {"survey": {"lesson_id": last.id, "people": people}}
    if not (live := under_way(view)):
        return _shown("waiting")
    said = next((turn for turn in reversed(live.turns) if isinstance(turn, RobotTurn)), None)
    phase = _phase(live, view.health)
    return _shown(phase, said.text, said.translation) if said else _shown(phase)


def _shown(phase: str, text: str = "", translation: str = "") -> dict[str, object]:
    return {"state": phase, "text": text, "translation": translation, "survey": None}


def _phase(live: LessonStatus, health: EquipmentHealth) -> str:
    is_deaf = bool(health.microphones) and not any(health.microphones)
    if is_deaf or health.head is None or health.head_is_mute:
        return "broken"
    if live.paused:
        return "paused"
    return "speaking" if live.robot_is_speaking else "listening"
