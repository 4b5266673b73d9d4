"""The fleet's MQTT messages: each robot's retained health, and requests to check for updates."""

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

HEALTH_INTERVAL_S = 2.0
_RETAINED_WAIT_S, _SEND_WAIT_S = 0.5, 2.0
_ALL_HEALTH = "prata/+/health"

# Another robot's text is shown on a terminal, so it holds no control characters.
Text = Annotated[str, Field(max_length=200, pattern=r"^\P{C}*$")]


class RobotHealth(BaseModel, frozen=True):
    """The state of the machine. It says nothing about learners."""

    v: Literal[1] = 1
    online: bool = True
    in_lesson: bool = False
    version: Text
    bundle: int
    """The update in use, or 0."""
    channel: Text
    profile: Text
    recogniser: Text
    provider: Text
    celsius: float | None = Field(default=None, allow_inf_nan=False)
    problems: tuple[Text, ...] = Field(default=(), max_length=20)

    def offline(self) -> "RobotHealth":
        return self.model_copy(update={"online": False, "in_lesson": False})


_HEALTH = TypeAdapter(RobotHealth)


class HealthPublisher:
    """Keeps a robot's health on one broker, for which it never waits.

    `on_check` is called when the fleet asks the robot to check for updates.
    """

    def __init__(self, address: Address, health: RobotHealth, on_check: Callable[[], None]) -> None:
        def receive(message: MQTTMessage) -> None:
            if not message.retain:
                on_check()

        self._topic, self._latest = address.topic("health"), health
        self._subscriber = Subscriber(address, address.topic("check"), receive)
        # The last will may be read much later, so it holds nothing that changes.
        static = health.model_copy(update={"celsius": None, "problems": ()})
        last_will = static.offline().model_dump_json()
        self._subscriber.client.will_set(self._topic, last_will, retain=True)
        self._subscriber.open_when_reachable(lambda: self.publish(self._latest))

    def publish(self, health: RobotHealth) -> None:
        self._latest = health
        self._subscriber.client.publish(self._topic, health.model_dump_json(), retain=True)

    def close(self) -> None:
        self.publish(self._latest.offline())
        self._subscriber.close()


def list_robots(address: Address) -> dict[str, RobotHealth]:
    """The robots that this account may see, by name.

    A broker that was down when a robot left still holds it as online, so a robot counts as online
    only when a new message from it arrives.
    """
    robots: dict[str, RobotHealth] = {}
    unconfirmed: set[str] = set()
    changed = Condition()

    def receive(message: MQTTMessage) -> None:
        robot = message.topic.split("/")[1]
        if (
            re.fullmatch(ROBOT_PATTERN, robot)
            and message.payload
            and (health := parse(_HEALTH, message))
        ):
            with changed:
                robots[robot] = health
                if message.retain and health.online:
                    unconfirmed.add(robot)
                else:
                    unconfirmed.discard(robot)
                changed.notify()

    with closing(Subscriber(address, _ALL_HEALTH, receive)) as subscriber:
        subscriber.open()
        time.sleep(_RETAINED_WAIT_S)
        with changed:
            changed.wait_for(lambda: not unconfirmed, 2.5 * HEALTH_INTERVAL_S)
    return {
        name: robots[name].offline() if name in unconfirmed else robots[name]
        for name in sorted(robots)
    }


def prompt_checks(address: Address, robots: Iterable[str]) -> None:
    """The message is empty: a robot fetches and verifies what it would have anyway."""
    _publish_empty(address, [f"prata/{robot}/check" for robot in robots], retain=False)


def forget_robot(address: Address, robot: str) -> None:
    _publish_empty(address, [f"prata/{robot}/health"], retain=True)


def _publish_empty(address: Address, topics: list[str], retain: bool) -> None:
    with closing(Subscriber(address, address.topic("check"), lambda _: None)) as subscriber:
        subscriber.open()
        for topic in topics:
            subscriber.client.publish(topic, qos=1, retain=retain).wait_for_publish(_SEND_WAIT_S)
