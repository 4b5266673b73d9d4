"""Each robot's health, retained on a broker, and the list of all of them."""

import re
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from threading import Condition
from typing import Annotated, Literal

from paho.mqtt.client import MQTTMessage
from pydantic import BaseModel, Field, TypeAdapter

from firmware_bridge.address import ROBOT_PATTERN, Address
from firmware_bridge.mqtt import Subscriber, parse

BEAT_S = 2.0
_RETAINED_WAIT_S = 0.5
_ALL_HEALTH = "prata/+/health"

# Another robot's words are shown on a terminal, so they hold no control characters.
Words = Annotated[str, Field(max_length=200, pattern=r"^\P{C}*$")]


class RobotHealth(BaseModel, frozen=True):
    """It tells of the machine alone, and never of a learner."""

    v: Literal[1] = 1
    online: bool = True
    in_lesson: bool = False
    version: Words
    bundle: int
    """The update in use, or 0."""
    channel: Words
    profile: Words
    recogniser: Words
    provider: Words
    celsius: float | None = Field(default=None, allow_inf_nan=False)
    problems: tuple[Words, ...] = Field(default=(), max_length=20)

    def offline(self) -> "RobotHealth":
        return self.model_copy(update={"online": False, "in_lesson": False})


_HEALTH = TypeAdapter(RobotHealth)


class Beacon:
    """A robot's voice on one broker. It never waits for the broker, which may be far away."""

    def __init__(self, address: Address, health: RobotHealth, prompted: Callable[[], None]) -> None:
        def receive(message: MQTTMessage) -> None:
            if not message.retain:
                prompted()

        self._topic, self._told = address.topic("health"), health
        self._subscriber = Subscriber(address, address.topic("check"), receive)
        # By the time that the will is read, today's readings say nothing.
        lasting = health.model_copy(update={"celsius": None, "problems": ()})
        last_will = lasting.offline().model_dump_json()
        self._subscriber.client.will_set(self._topic, last_will, retain=True)
        self._subscriber.open_when_reachable(lambda: self.tell(self._told))

    def tell(self, health: RobotHealth) -> None:
        self._told = health
        self._subscriber.client.publish(self._topic, health.model_dump_json(), retain=True)

    def close(self) -> None:
        self.tell(self._told.offline())
        self._subscriber.close()


def roll_call(address: Address) -> dict[str, RobotHealth]:
    """The robots that this account may see, by name.

    A broker that was down when a robot left still holds it as online, so only a robot that is
    heard afresh counts as that.
    """
    robots: dict[str, RobotHealth] = {}
    doubtful: set[str] = set()
    changed = Condition()

    def receive(message: MQTTMessage) -> None:
        robot = message.topic.split("/")[1]
        if (
            re.fullmatch(ROBOT_PATTERN, robot)
            and message.payload
            and (told := parse(_HEALTH, message))
        ):
            with changed:
                robots[robot] = told
                (doubtful.add if message.retain and told.online else doubtful.discard)(robot)
                changed.notify()

    with closing(Subscriber(address, _ALL_HEALTH, receive)) as subscriber:
        subscriber.open()
        time.sleep(_RETAINED_WAIT_S)
        with changed:
            changed.wait_for(lambda: not doubtful, 2.5 * BEAT_S)
    return {
        name: robots[name].offline() if name in doubtful else robots[name]
        for name in sorted(robots)
    }


def prompt_checks(address: Address, robots: Iterable[str]) -> None:
    """The message is empty: a robot fetches and verifies what it would have anyway."""
    _publish_empty(address, [f"prata/{robot}/check" for robot in robots], retain=False)


def forget(address: Address, robot: str) -> None:
    _publish_empty(address, [f"prata/{robot}/health"], retain=True)


def _publish_empty(address: Address, topics: list[str], retain: bool) -> None:
    with closing(Subscriber(address, address.topic("check"), lambda _: None)) as subscriber:
        subscriber.open()
        for topic in topics:
            subscriber.client.publish(topic, qos=1, retain=retain).wait_for_publish(BEAT_S)
