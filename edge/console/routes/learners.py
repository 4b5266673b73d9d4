"""The learners' screen: the robot's words, whether it listens, four buttons, and the survey."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Request, Response, WebSocket
from pydantic import AfterValidator

from edge.actions import RobotTurn
from edge.console.pages import RequestError, State, Translate, page
from edge.console.state import ConsoleState
from edge.console.steering import Message, steer_from, under_way
from edge.events import Button, ButtonPressed, Steering
from edge.runtime.lesson_status import LessonStatus
from edge.runtime.status import EquipmentHealth
from edge.study.survey import ANSWERS, NOTE_NAMES, QUESTIONS, answer_note

router = APIRouter(prefix="/learners")


class _LearnerButtonMessage(Message):
    order: Literal["again", "slower", "pass", "stop"]

    def steering(self) -> Steering:
        return ButtonPressed(0.0, Button(self.order), by_learner=True)


@router.get("")
def screen(request: Request) -> Response:
    return page(request, "learners.html", survey={"questions": QUESTIONS, "answers": ANSWERS})


@router.websocket("/board")
async def follow(socket: WebSocket, state: State, t: Translate) -> None:
    await steer_from(socket, state.robot, lambda: _view(state), _LearnerButtonMessage, t)


def _view(state: ConsoleState) -> dict[str, object]:
    """It holds no transcript."""
    status, learners = state.status, state.learners
    if not status.is_busy and learners.shows_notice:
        return _shown("explaining", state.notice)
    if (last := learners.last) and learners.shows_thanks:
        people = [{"seat": seat, "name": name} for seat, name in learners.surveyed.items()]
        return _shown("finished") | {"survey": {"lesson_id": last.id, "people": people}}
    if not (live := under_way(status)):
        return _shown("waiting")
    said = next((turn for turn in reversed(live.turns) if isinstance(turn, RobotTurn)), None)
    phase = _phase(live, status.health)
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


def _known(question: str) -> str:
    if question not in QUESTIONS:
        raise ValueError("there is no such question")
    return question


def _keep_open(lesson_id: str, seat: int, state: State) -> None:
    if not state.learners.tap_survey(lesson_id, seat):
        raise RequestError("Det går inte att svara längre.", "It is too late to answer.")


Question = Annotated[str, AfterValidator(_known), Body(embed=True)]

# It is about the lesson that has just ended, and no other.
survey_router = APIRouter(
    prefix="/learners/survey/{lesson_id}/{seat}", dependencies=[Depends(_keep_open)]
)


@survey_router.post("")
def go_on() -> None:
    """Any tap keeps the survey open."""


@survey_router.put("")
def keep_answer(
    lesson_id: str,
    seat: int,
    question: Question,
    answer: Annotated[Literal[1, 2, 3, 4, 5], Body()],
    state: State,
) -> None:
    state.archive().annotate(lesson_id, answer_note(seat, question, answer))


@survey_router.delete("")
def take_back(lesson_id: str, seat: int, state: State) -> None:
    """The answers were given under the wrong name."""
    state.archive().retract(lesson_id, seat, NOTE_NAMES)


@survey_router.post("/aloud")
def read_aloud(question: Question, state: State) -> None:
    """Some learners cannot read yet."""
    if last := state.learners.last:
        state.robot.say(QUESTIONS[question], last.plan)


@survey_router.post("/done")
def leave(lesson_id: str, seat: int, state: State) -> None:
    state.learners.tap_survey(lesson_id, seat, is_done=True)
