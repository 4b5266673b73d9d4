"""One end's connection to the broker: typed messages in, typed messages out, and reconnecting."""

import logging
import re
import socket
from collections.abc import Callable
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar
from urllib.parse import urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode
from pydantic import BaseModel, TypeAdapter, ValidationError

from firmware_bridge.errors import BridgeError
from firmware_bridge.messages import MAX_MESSAGE_BYTES

log = logging.getLogger(__name__)

Incoming = TypeVar("Incoming")

_CONNECT_TIMEOUT_S = 3
_KEEPALIVE_S = 5
_MAX_QUEUED_MESSAGES = 64


@dataclass(frozen=True)
class Address:
    """A robot on a broker."""

    host: str
    port: int = 1883
    robot: str = "prata"

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]{1,64}", self.robot):
            raise BridgeError(
                f"{self.robot!r} cannot name a robot; use letters, digits and hyphens."
            )

    @classmethod
    def parse(cls, broker: str, robot: str) -> "Address":
        try:
            url = urlsplit("//" + broker.removeprefix("mqtt://"))
            if url.hostname and not (url.path.strip("/") or url.username):
                return cls(url.hostname, url.port or cls.port, robot)
        except ValueError:
            pass
        raise BridgeError(f"{broker!r} is no broker's address; give HOST or HOST:PORT.")

    @property
    def orders(self) -> str:
        return f"prata/{self.robot}/orders"

    @property
    def reports(self) -> str:
        return f"prata/{self.robot}/reports"

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class Connection(Generic[Incoming]):
    """`receive` is called on the network thread, and must not block."""

    def __init__(
        self,
        address: Address,
        inbox: str,
        outbox: str,
        schema: TypeAdapter[Incoming],
        receive: Callable[[Incoming], None],
    ) -> None:
        self._address, self._inbox, self._outbox = address, inbox, outbox
        self._schema, self._receive = schema, receive
        self._first_answer: SimpleQueue[ReasonCode] | None = None
        self._client = client = Client(CallbackAPIVersion.VERSION2)
        client.connect_timeout = _CONNECT_TIMEOUT_S
        client.reconnect_delay_set(min_delay=1, max_delay=1)
        client.max_queued_messages_set(_MAX_QUEUED_MESSAGES)
        client.on_socket_open = self._send_at_once
        client.on_connect = self._on_connect
        client.on_subscribe = lambda _client, _data, _id, codes, _properties: self._answer(codes[0])
        client.on_message = self._on_message

    def open(self, last_will: BaseModel | None = None) -> None:
        """Returns once messages can arrive. From then on a lost connection mends itself."""
        if last_will:
            self._client.will_set(self._outbox, last_will.model_dump_json())
        answers: SimpleQueue[ReasonCode] = SimpleQueue()
        self._first_answer = answers
        try:
            self._client.connect(self._address.host, self._address.port, _KEEPALIVE_S)
            self._client.loop_start()
            answer = answers.get(timeout=_CONNECT_TIMEOUT_S)
        except (OSError, UnicodeError, Empty) as error:
            self.close()
            raise BridgeError(
                f"No MQTT broker answers at {self._address} ({str(error) or 'timed out'}); "
                "start it, or check the address."
            ) from error
        self._first_answer = None
        if answer.is_failure:
            self.close()
            raise BridgeError(
                f"The MQTT broker at {self._address} refuses us ({answer}); check its access rules."
            )

    def send(self, message: BaseModel, *, reliably: bool = True) -> None:
        self._client.publish(self._outbox, message.model_dump_json(), qos=int(reliably))

    def close(self) -> None:
        self._client.disconnect()
        self._client.loop_stop()

    @staticmethod
    def _send_at_once(_client: Client, _data: Any, opened: Any) -> None:
        # Nagle's algorithm and delayed acknowledgements together add 40 ms to each message.
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _on_connect(
        self, client: Client, _data: Any, _flags: Any, code: ReasonCode, _: Any
    ) -> None:
        if code.is_failure:
            self._answer(code)
        else:
            client.subscribe(self._inbox, qos=1)

    def _answer(self, code: ReasonCode) -> None:
        if answers := self._first_answer:
            answers.put(code)

    def _on_message(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        # Nothing of ours is retained, and amqtt hands out retained messages of other topics too.
        if message.topic != self._inbox or message.retain:
            return
        if len(message.payload) > MAX_MESSAGE_BYTES:
            log.warning(
                "Ignoring a message on %s of over %d bytes.", self._inbox, MAX_MESSAGE_BYTES
            )
            return
        try:
            parsed = self._schema.validate_json(message.payload)
        except ValidationError as error:
            problem = error.errors(include_input=False)[0]
            field = ".".join(map(str, problem["loc"])) or "message"
            log.warning("Ignoring a message on %s (%s: %s).", self._inbox, field, problem["msg"])
        else:
            self._receive(parsed)
