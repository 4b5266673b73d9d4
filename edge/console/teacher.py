"""The teacher's and the wizard's hold on a lesson: what they see of it, and their buttons."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from edge.console.desk import Desk
from edge.console.faults import reworded
from edge.console.pages import AtDesk, Translate, Translator, Typed, page
from edge.console.reasons import why
from edge.console.sockets import attend, show
from edge.dialogue.conversation import OVERRULE_S
from edge.dialogue.part import MAX_TYPED_LETTERS
from edge.errors import PrataError
from edge.events import LearnerTurn, Mode, ModeSet, Order, Ordered, Picked, RobotTurn, Steering
from edge.runtime.progress import Live

UNSURE_BELOW = 0.5
"""A word that is more likely wrong than right is marked."""

Sight = Literal["gauges", "room", "transcript"]
"""A page is sent no more than it shows, and only the last has the learners' words."""

router = APIRouter()


class _Ordering(BaseModel):
    order: Order


class _Switching(BaseModel):
    mode: Mode


class _Picking(BaseModel):
    key: str
    text: Annotated[Typed, Field(max_length=MAX_TYPED_LETTERS)] = ""


_PRESS: TypeAdapter[_Ordering | _Switching | _Picking] = TypeAdapter(
    _Ordering | _Switching | _Picking
)


@router.get("/wizard")
def wizard(request: Request, view: Literal["room", "transcript"] = "room") -> Response:
    return page(request, "wizard.html", view=view, max_letters=MAX_TYPED_LETTERS)


@router.websocket("/board")
async def follow(socket: WebSocket, desk: AtDesk, t: Translate, view: Sight = "gauges") -> None:
    await attend(
        socket,
        lambda: show(socket, desk.room.board, lambda: _view(desk, view, t)),
        lambda message: desk.room.steer(_steering(message)),
    )


def _steering(message: str) -> Steering:
    match _PRESS.validate_json(message):
        case _Ordering(order=order):
            return Ordered(0.0, order)
        case _Switching(mode=mode):
            return ModeSet(0.0, mode)
        case _Picking(key=key, text=text):
            return Picked(0.0, key, text)


def _view(desk: Desk, sight: Sight, t: Translator) -> dict[str, object]:
    def told(problem: PrataError | None) -> str | None:
        return reworded(problem, t) if problem else None

    view = desk.room.board.view
    live = view.lesson if view.is_busy and not view.starting else None
    shown: dict[str, object] = {
        "stage": "live" if live else "starting" if view.starting else "idle",
        "lesson_id": view.lesson.id if view.lesson else None,
        "levels_db": view.levels_db,
        "health": view.health,
        "problem": told(view.problem),
        "training": vars(desk.training) | {"problem": told(desk.training.problem)},
    }
    if live:
        shown |= _progress(live) | {"unrecorded": told(live.unrecorded)}
    if live and sight != "gauges":
        shown |= _panel(live, t) | {"turns": [_turn(turn, sight) for turn in live.turns]}
    return shown


def _progress(live: Live) -> dict[str, object]:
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


def _panel(live: Live, t: Translator) -> dict[str, object]:
    suggestion = None
    if proposed := live.suggestion:
        left = max(0.0, proposed.due_s - live.at_s) / OVERRULE_S
        suggestion = {
            "id": proposed.id,
            "text": proposed.text,
            "why": proposed.reason and why(proposed.reason, t),
            "left": round(left, 2),
        }
    return {"keys": live.keys, "queued_id": live.queued_id, "suggestion": suggestion}


def _turn(turn: LearnerTurn | RobotTurn, sight: Sight) -> dict[str, object]:
    if isinstance(turn, RobotTurn):
        return {"at_s": turn.at_s, "text": turn.text}
    words = [(word.text, word.confidence < UNSURE_BELOW) for word in turn.transcript.words]
    return {
        "at_s": turn.at_s,
        "seat": turn.seat,
        "length_s": round(turn.end_s - turn.start_s),
        "words": words if sight == "transcript" else None,
    }
