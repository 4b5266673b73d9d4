"""Steering a lesson from a page. Each press reaches the lesson that it was meant for."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import WebSocket
from pydantic import BaseModel, TypeAdapter

from edge.console.lesson_messages import about_refusal
from edge.console.pages import Translator
from edge.console.sockets import push_changes, serve_socket
from edge.events import Press, Refusal, Steering
from edge.runtime.lesson_status import LessonStatus
from edge.runtime.robot import Robot
from edge.runtime.status import RobotStatus


class Message(BaseModel):
    """What a page sends when someone presses a button or a key."""

    press: int | None = None
    """The page's own number, which the answer repeats. Without one there is no answer."""
    moment: tuple[str, int] | None = None
    """One that the page has been sent: a lesson's id, and a moment of it."""

    def steering(self) -> Steering:
        raise NotImplementedError


def under_way(status: RobotStatus) -> LessonStatus | None:
    return status.lesson if status.is_busy and not status.starting else None


async def steer_from(
    socket: WebSocket,
    robot: Robot,
    view: Callable[[], Mapping[str, object]],
    messages: Any,
    t: Translator,
) -> None:
    """Show `view` on a page that may send `messages`: a kind of `Message`, or a union of them."""
    loop = asyncio.get_running_loop()
    parser: TypeAdapter[Message] = TypeAdapter(messages)

    def view_with_moment() -> Mapping[str, object]:
        live = under_way(robot.status.current)
        return {**view(), "moment": live and (live.id, live.moment)}

    def on_message(text: str) -> None:
        message, live = parser.validate_json(text), under_way(robot.status.current)

        def answer(refusal: Refusal | None) -> None:
            if message.press is not None:
                why = refusal and about_refusal(refusal, t)
                told = {"press": message.press, "refusal": refusal, "why": why}
                asyncio.run_coroutine_threadsafe(socket.send_json({"answer": told}), loop)

        if not message.moment:
            robot.steer(Press(message.steering(), None, answer))
        elif live and live.id == message.moment[0]:
            robot.steer(Press(message.steering(), message.moment[1], answer))
        else:
            answer(Refusal.NO_LESSON)

    await serve_socket(
        socket, lambda: push_changes(socket, robot.status, view_with_moment), on_message
    )
