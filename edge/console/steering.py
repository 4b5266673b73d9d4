"""A page's presses: each reaches the lesson that it was meant for, and gets an answer."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import WebSocket
from pydantic import BaseModel, TypeAdapter

from edge.console.pages import Translator
from edge.console.sockets import attend, show
from edge.events import Press, Refusal, Steering
from edge.runtime.lesson_status import LessonStatus
from edge.runtime.robot import Robot
from edge.runtime.status import RobotStatus

_REFUSALS = {
    Refusal.DOUBLE: ("Det är redan gjort.", "That has been done already."),
    Refusal.MOVED_ON: ("Prata har redan gått vidare.", "Prata has moved on already."),
    Refusal.PAUSED: ("Det går inte under en paus.", "That cannot be done in a pause."),
    Refusal.CLOSING: ("Prata säger redan hej då.", "Prata is saying goodbye already."),
    Refusal.AUTONOMOUS: (
        "Roboten väljer själv. Byt läge för att ta över.",
        "The robot is choosing by itself. Change the mode to take over.",
    ),
    Refusal.QUEUE_FULL: (
        "Kön är full. Vänta, eller ta bort något ur den.",
        "The queue is full. Wait, or take something out of it.",
    ),
    Refusal.NO_TEXT: ("Skriv något först.", "Type something first."),
    Refusal.SLOWEST: (
        "Långsammare går inte. Tryck på En gång till.",
        "It cannot be any slower. Press Again.",
    ),
    Refusal.NO_LESSON: ("Lektionen är inte i gång.", "The lesson is not going on."),
}


class Message(BaseModel):
    press: int | None = None
    """The page's own number, which the answer repeats. Without one there is no answer."""
    moment: tuple[str, int] | None = None
    """One that the page has been sent: a lesson's id, and a moment of it."""

    def steering(self) -> Steering:
        raise NotImplementedError


def under_way(view: RobotStatus) -> LessonStatus | None:
    return view.lesson if view.is_busy and not view.starting else None


async def steer_from(
    socket: WebSocket,
    room: Robot,
    view: Callable[[], Mapping[str, object]],
    messages: Any,
    t: Translator,
) -> None:
    """Show `view` on a page that may send `messages`: a kind of `Message`, or a union of them."""
    loop = asyncio.get_running_loop()
    reader: TypeAdapter[Message] = TypeAdapter(messages)

    def view_with_moment() -> Mapping[str, object]:
        live = under_way(room.status.current)
        return {**view(), "moment": live and (live.id, live.moment)}

    def obey(text: str) -> None:
        message, live = reader.validate_json(text), under_way(room.status.current)

        def answer(refusal: Refusal | None) -> None:
            if message.press is not None:
                why = refusal and t(*_REFUSALS[refusal])
                told = {"press": message.press, "refusal": refusal, "why": why}
                asyncio.run_coroutine_threadsafe(socket.send_json({"answer": told}), loop)

        if not message.moment:
            room.steer(Press(message.steering(), None, answer))
        elif live and live.id == message.moment[0]:
            room.steer(Press(message.steering(), message.moment[1], answer))
        else:
            answer(Refusal.NO_LESSON)

    await attend(socket, lambda: show(socket, room.status, view_with_moment), obey)
