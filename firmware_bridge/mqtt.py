"""A connection to the broker, which logs in and reconnects."""

import logging
import socket
import ssl
from collections.abc import Callable
from contextlib import closing
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from paho.mqtt.client import Client, MQTTMessage, topic_matches_sub
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode
from pydantic import BaseModel, TypeAdapter, ValidationError

from firmware_bridge.address import Address
from firmware_bridge.errors import BridgeError
from firmware_bridge.messages import MAX_MESSAGE_BYTES

log = logging.getLogger(__name__)

Incoming = TypeVar("Incoming")

_CONNECT_TIMEOUT_S = 3
_KEEPALIVE_S = 5
_MAX_QUEUED_MESSAGES = 64


class Subscriber:
    """A client that stays subscribed to one topic filter. `receive` must not block."""

    def __init__(
        self, address: Address, inbox: str, receive: Callable[[MQTTMessage], None]
    ) -> None:
        if address.exposure:
            raise BridgeError(address.exposure)
        self._address, self._inbox, self._receive = address, inbox, receive
        self._first_answer: SimpleQueue[ReasonCode] | None = None
        self.client = client = Client(CallbackAPIVersion.VERSION2)
        client.connect_timeout = _CONNECT_TIMEOUT_S
        client.reconnect_delay_set(min_delay=1, max_delay=1)
        client.max_queued_messages_set(_MAX_QUEUED_MESSAGES)
        client.on_socket_open = self._send_at_once
        client.on_connect = self._on_connect
        client.on_subscribe = lambda _client, _data, _id, codes, _properties: self._answer(codes[0])
        client.on_message = self._on_message
        if address.password:
            client.username_pw_set(address.robot, address.password)
        if address.tls:
            client.tls_set_context(_trusting(address.ca_file))

    def open(self) -> None:
        """Returns once messages can arrive. From then on a lost connection mends itself."""
        if (answer := self._connect()).is_failure:
            self.close()
            raise BridgeError(
                f"The MQTT broker at {self._address} refuses {self._address.robot} ({answer}); "
                "check that it has an account of that name, with PRATA_BROKER_PASSWORD."
            )

    def gets_in_without_login(self) -> bool:
        """In place of `open`."""
        self.client.username_pw_set(None)
        with closing(self):
            return not self._connect().is_failure

    def _connect(self) -> ReasonCode:
        answers: SimpleQueue[ReasonCode] = SimpleQueue()
        self._first_answer = answers
        try:
            self.client.connect(self._address.host, self._address.port, _KEEPALIVE_S)
            self.client.loop_start()
            answer = answers.get(timeout=_CONNECT_TIMEOUT_S)
        except (OSError, UnicodeError, Empty) as error:
            self.close()
            raise BridgeError(self._why_unreachable(error)) from error
        self._first_answer = None
        return answer

    def open_when_reachable(self, reached: Callable[[], None]) -> None:
        """Returns at once, and keeps trying. `reached` is called after each connection."""
        self.client.on_subscribe = lambda *_: reached()
        self.client.reconnect_delay_set(min_delay=1, max_delay=30)
        self.client.connect_async(self._address.host, self._address.port, _KEEPALIVE_S)
        self.client.loop_start()

    def close(self) -> None:
        self.client.disconnect()
        self.client.loop_stop()

    def _why_unreachable(self, error: Exception) -> str:
        if isinstance(error, ssl.SSLCertVerificationError):
            return (
                f"The MQTT broker at {self._address} cannot be trusted "
                f"({error.verify_message.rstrip('.')}); use the name in its certificate, "
                "and give that certificate in PRATA_BROKER_CA."
            )
        return (
            f"No MQTT broker answers at {self._address} ({str(error) or 'timed out'}); "
            "start it, or check the address, and whether it wants mqtts://."
        )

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
        # amqtt hands out retained messages of other topics too.
        if topic_matches_sub(self._inbox, message.topic):
            self._receive(message)


class MqttConnection(Generic[Incoming]):
    """Typed messages in and out. `receive` runs on the network thread, and must not block."""

    def __init__(
        self,
        address: Address,
        inbox: str,
        outbox: str,
        schema: TypeAdapter[Incoming],
        receive: Callable[[Incoming], None],
    ) -> None:
        self._address, self._outbox = address, outbox
        self._schema, self._receive = schema, receive
        self._subscriber = Subscriber(address, inbox, self._on_message)

    def open(self, last_will: BaseModel | None = None) -> None:
        _refuse_if_open_to_all(self._address)
        if last_will:
            self._subscriber.client.will_set(self._outbox, last_will.model_dump_json())
        self._subscriber.open()

    def send(self, message: BaseModel, *, reliably: bool = True) -> None:
        self._subscriber.client.publish(self._outbox, message.model_dump_json(), qos=int(reliably))

    def close(self) -> None:
        self._subscriber.close()

    def _on_message(self, message: MQTTMessage) -> None:
        # An order or a report that was retained belongs to a moment that has passed.
        if not message.retain and (parsed := parse(self._schema, message)):
            self._receive(parsed)


def parse(schema: TypeAdapter[Incoming], message: MQTTMessage) -> Incoming | None:
    """A message that is too large or malformed is logged and dropped."""
    if len(message.payload) > MAX_MESSAGE_BYTES:
        log.warning("Ignoring a message on %s of over %d bytes.", message.topic, MAX_MESSAGE_BYTES)
        return None
    try:
        return schema.validate_json(message.payload)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]  # whose `msg` may quote the message
        field = ".".join(map(str, problem["loc"])) or "message"
        log.warning("Ignoring a message on %s (%s: %s).", message.topic, field, problem["type"])
        return None


def _refuse_if_open_to_all(address: Address) -> None:
    """That the robot has a password does not show that the broker asks for one."""
    if address.is_loopback:
        return
    if Subscriber(address, address.orders, lambda _: None).gets_in_without_login():
        raise BridgeError(
            f"The MQTT broker at {address} lets anyone in, who could hear and steer the robot; "
            "make it demand a login (in Mosquitto, allow_anonymous false)."
        )


def _trusting(ca_file: str | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise BridgeError(
            f"{ca_file} is no certificate that can be read; give the broker's, in PEM form."
        ) from error
