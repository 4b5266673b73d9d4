"""What the teacher and the wizard see of a running lesson, and what their buttons send."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field

from edge.actions import RobotTurn
from edge.console.error_messages import reworded
from edge.console.lesson_messages import about_early_ending, about_reason
from edge.console.pages import State, Translate, Translator, page
from edge.console.start_form import TypedText
from edge.console.state import ConsoleState
from edge.console.steering import Message, steer_from, under_way
from edge.dialogue.policy import MAX_TYPED_LETTERS
from edge.dialogue.wizard import OVERRULE_S
from edge.errors import PrataError
from edge.events import (
    Button,
    ButtonPressed,
    KeyPressed,
    KeyWithdrawn,
    LearnerTurn,
    Mode,
    ModeSet,
    Steering,
    TextDrafted,
)
from edge.runtime.lesson_status import LessonStatus
from edge.settings import Plan

UNSURE_BELOW = 0.5
"""A word that is more likely wrong than right is marked."""

Detail = Literal["gauges", "room", "transcript"]
"""A page is sent no more than it shows, and only the last has the learners' words."""

_NO_LESSON = LessonStatus("", Plan(learners=()), Mode.AUTONOMOUS)
"""Shown between lessons, so that it takes the place of all that a page holds of the last."""

router = APIRouter()


class _ButtonMessage(Message):
    order: Button

    def steering(self) -> Steering:
        return ButtonPressed(0.0, self.order)


class _ModeMessage(Message):
    mode: Mode

    def steering(self) -> Steering:
        return ModeSet(0.0, self.mode)


class _KeyMessage(Message):
    key: str
    text: Annotated[TypedText, Field(max_length=MAX_TYPED_LETTERS)] = ""

    def steering(self) -> Steering:
        return KeyPressed(0.0, self.key, self.text)


class _WithdrawMessage(Message):
    withdraw: int

    def steering(self) -> Steering:
        return KeyWithdrawn(0.0, self.withdraw)


class _DraftMessage(Message):
    draft: str
    text: Annotated[str, Field(max_length=MAX_TYPED_LETTERS)]
    is_typing: bool

    def steering(self) -> Steering:
        return TextDrafted(0.0, self.draft, self.text, self.is_typing)


@router.get("/wizard")
def wizard(request: Request, view: Literal["room", "transcript"] = "room") -> Response:
    return page(request, "wizard.html", view=view, max_letters=MAX_TYPED_LETTERS)


@router.websocket("/board")
async def follow(socket: WebSocket, state: State, t: Translate, view: Detail = "gauges") -> None:
    messages = _ButtonMessage | _ModeMessage | _KeyMessage | _WithdrawMessage | _DraftMessage
    await steer_from(socket, state.robot, lambda: _view(state, view, t), messages, t)


def _view(state: ConsoleState, detail: Detail, t: Translator) -> dict[str, object]:
    def told(problem: PrataError | None) -> str | None:
        return reworded(problem, t) if problem else None

    status = state.status
    live = under_way(status) or _NO_LESSON
    shown: dict[str, object] = {
        "stage": "starting" if status.starting else "live" if status.is_busy else "idle",
        "lesson_id": status.lesson.id if status.lesson else None,
        "levels_db": status.levels_db,
        "health": status.health,
        "problem": told(status.problem),
        "training": vars(state.training) | {"problem": told(state.training.problem)},
        "ending": about_early_ending(status.lesson or _NO_LESSON, t),
        "unrecorded": told(live.unrecorded),
        **_progress(live),
    }
    if detail == "gauges":
        shown |= state.learners.view()
    else:
        shown |= _panel(live, t) | {"turns": [_turn(turn, detail) for turn in live.turns]}
    return shown


def _progress(live: LessonStatus) -> dict[str, object]:
    said = (turn.text for turn in reversed(live.turns) if isinstance(turn, RobotTurn))
    return {
        "mode": live.mode,
        "paused": live.paused,
        "slow": live.slow,
        "remaining_s": round(live.remaining_s),
        "elapsed": round(1 - live.remaining_s / live.plan.duration_s, 3),
        "said": next(said, ""),
        "speaking": live.robot_is_speaking,
        "learners": [
            {
                "name": learner.slots.get("name"),
                "talk_s": round(live.talk_s.get(seat, 0)),
                "talking": seat in live.talking,
            }
            for seat, learner in enumerate(live.plan.learners, 1)
        ],
    }


def _panel(live: LessonStatus, t: Translator) -> dict[str, object]:
    suggestion = None
    if proposed := live.suggestion:
        left = max(0.0, proposed.due_s - live.at_s) / OVERRULE_S
        suggestion = {
            "id": proposed.id,
            "text": proposed.text,
            "why": proposed.reason and about_reason(proposed.reason, t),
            "left": round(min(left, 1), 2),
            "held": proposed.is_held,
        }
    return {
        "keys": live.keys,
        "queued": live.queued,
        "dropped": live.dropped,
        "unsent": live.unsent,
        "suggestion": suggestion,
    }


def _turn(turn: LearnerTurn | RobotTurn, detail: Detail) -> dict[str, object]:
    if isinstance(turn, RobotTurn):
        return {"at_s": turn.at_s, "text": turn.text}
    words = [(word.text, word.confidence < UNSURE_BELOW) for word in turn.transcript.words]
    return {
        "at_s": turn.at_s,
        "seat": turn.seat,
        "length_s": round(turn.end_s - turn.start_s),
        "words": words if detail == "transcript" else None,
    }
