"""The teacher's and the wizard's hold on a lesson: what they see of it, and their buttons."""

from math import ceil
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field

from edge.actions import EndReason, RobotTurn
from edge.console.error_messages import reworded
from edge.console.pages import State, Translate, Translator, page
from edge.console.reasons import why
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

Sight = Literal["gauges", "room", "transcript"]
"""A page is sent no more than it shows, and only the last has the learners' words."""

_NO_LESSON = LessonStatus("", Plan(learners=()), Mode.AUTONOMOUS)
"""Shown between lessons, so that it takes the place of all that a page holds of the last."""
_EARLY_ENDINGS = {
    EndReason.OUT_OF_QUESTIONS: (
        "Frågorna i ämnena tog slut. Välj fler ämnen nästa gång.",
        "The topics ran out of questions. Choose more topics next time.",
    ),
    EndReason.VISITS_OVER: (
        "Alla var klara med sitt besök på biblioteket.",
        "Everyone had finished their visit to the library.",
    ),
    EndReason.GOODBYE: (
        "Prata hörde en deltagare säga hej då.",
        "Prata heard a learner say goodbye.",
    ),
    EndReason.STOPPED: (
        "Någon tryckte på Avsluta, eller på Sluta på deltagarnas skärm.",
        "Someone pressed Stop, here or on the learners' screen.",
    ),
}

router = APIRouter()


class _Ordering(Message):
    order: Button

    def steering(self) -> Steering:
        return ButtonPressed(0.0, self.order)


class _Switching(Message):
    mode: Mode

    def steering(self) -> Steering:
        return ModeSet(0.0, self.mode)


class _Picking(Message):
    key: str
    text: Annotated[TypedText, Field(max_length=MAX_TYPED_LETTERS)] = ""

    def steering(self) -> Steering:
        return KeyPressed(0.0, self.key, self.text)


class _Withdrawing(Message):
    withdraw: int

    def steering(self) -> Steering:
        return KeyWithdrawn(0.0, self.withdraw)


class _Drafting(Message):
    draft: str
    text: Annotated[str, Field(max_length=MAX_TYPED_LETTERS)]
    is_typing: bool

    def steering(self) -> Steering:
        return TextDrafted(0.0, self.draft, self.text, self.is_typing)


@router.get("/wizard")
def wizard(request: Request, view: Literal["room", "transcript"] = "room") -> Response:
    return page(request, "wizard.html", view=view, max_letters=MAX_TYPED_LETTERS)


@router.websocket("/board")
async def follow(socket: WebSocket, state: State, t: Translate, view: Sight = "gauges") -> None:
    messages = _Ordering | _Switching | _Picking | _Withdrawing | _Drafting
    await steer_from(socket, state.room, lambda: _view(state, view, t), messages, t)


def _view(state: ConsoleState, sight: Sight, t: Translator) -> dict[str, object]:
    def told(problem: PrataError | None) -> str | None:
        return reworded(problem, t) if problem else None

    view = state.room.status.current
    live = under_way(view) or _NO_LESSON
    shown: dict[str, object] = {
        "stage": "starting" if view.starting else "live" if view.is_busy else "idle",
        "lesson_id": view.lesson.id if view.lesson else None,
        "levels_db": view.levels_db,
        "health": view.health,
        "problem": told(view.problem),
        "training": vars(state.training) | {"problem": told(state.training.problem)},
        "ending": _early_ending(view.lesson or _NO_LESSON, t),
        "unrecorded": told(live.unrecorded),
        **_progress(live),
    }
    if sight == "gauges":
        shown |= state.learners.view()
    else:
        shown |= _panel(live, t) | {"turns": [_turn(turn, sight) for turn in live.turns]}
    return shown


def _early_ending(live: LessonStatus, t: Translator) -> str | None:
    if live.ending not in _EARLY_ENDINGS or not (minutes := ceil(live.remaining_s / 60)):
        return None
    when = t(f"Lektionen slutade med {minutes} min kvar.", f"The lesson ended {minutes} min early.")
    return f"{when} {t(*_EARLY_ENDINGS[live.ending])}"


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
            "why": proposed.reason and why(proposed.reason, t),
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
