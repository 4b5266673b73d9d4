"""The head's end of the MQTT protocol. link.py is the other."""

import logging
import math
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Lock, Thread
from traceback import format_tb
from uuid import uuid4

from firmware_bridge.address import Address
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads import Captioned, Head
from firmware_bridge.messages import (
    DARK,
    ORDERS,
    Accepted,
    Attend,
    Ended,
    Failed,
    Gesture,
    Led,
    Order,
    OrderReport,
    Presence,
    Speak,
    Started,
    Stop,
)
from firmware_bridge.mqtt import MqttConnection

log = logging.getLogger(__name__)

HEARTBEAT_S = 0.5
MAX_LIFETIME_S = 60.0
"""Ids are remembered until their orders expire, so this bounds the memory for them."""
LIGHT_LAPSES_S = 4.0
"""A light that says "I am listening" must not outlive the dialogue."""
_PROBE = Speak(text="", pcm=bytes(320), caption=False)
"""A moment of silence, which shows whether a head that failed can speak again."""


class Bridge:
    """Drives a `Head`: carries out each unexpired order once, and reports how it went."""

    def __init__(self, address: Address, head: Head) -> None:
        self._head = head
        self._id = uuid4().hex
        self._started_s = time.monotonic()
        self._expiry_by_id: OrderedDict[str, float] = OrderedDict()
        self._line: OrderReport | None = None
        self._line_lock = Lock()
        self._has_caption = False
        self._trouble = ""
        self._bugs: set[type] = set()
        self._light: Led | None = None
        self._light_lapses_s = self._caption_lapses_s = math.inf
        self._stop_speech, self._closing = Event(), Event()
        self._speech = ThreadPoolExecutor(1, "speech")
        self._expression = ThreadPoolExecutor(1, "expression")
        self._heartbeat = Thread(target=self._send_heartbeats, name="heartbeat", daemon=True)
        self._connection = MqttConnection(
            address, address.orders, address.reports, ORDERS, self._on_order
        )

    def __enter__(self) -> "Bridge":
        self._connection.open(last_will=self._presence(online=False))
        self._heartbeat.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._heartbeat.join()
        self._stop_speech.set()
        self._speech.shutdown(cancel_futures=True)
        self._expression.shutdown(cancel_futures=True)
        self._connection.send(self._presence(online=False), reliably=False)
        self._connection.close()

    def _clock_s(self) -> float:
        return time.monotonic() - self._started_s

    def _presence(self, online: bool) -> Presence:
        return Presence(
            head=self._id,
            driver=self._head.name,
            own_voice=self._head.own_voice,
            online=online,
            clock_s=self._clock_s(),
            line=self._line,
            trouble=self._trouble,
        )

    def _send_heartbeats(self) -> None:
        while not self._closing.is_set():
            self._connection.send(self._presence(online=True), reliably=False)
            if self._clock_s() > self._light_lapses_s:
                self._expression.submit(self._put_out_lapsed_light)
            self._clear_lapsed_caption()
            self._closing.wait(HEARTBEAT_S)

    def _clear_lapsed_caption(self) -> None:
        with self._line_lock:
            is_over = isinstance(self._line, Ended | Failed)
            if self._has_caption and is_over and self._clock_s() > self._caption_lapses_s:
                self._has_caption = False
                if isinstance(self._head, Captioned):
                    self._head.clear_caption()

    def _on_order(self, order: Order) -> None:
        if order.head != self._id or order.id in self._expiry_by_id or self._closing.is_set():
            return
        now_s = self._clock_s()
        if not now_s <= order.expires_s <= now_s + MAX_LIFETIME_S:
            reason = "it came too late" if order.expires_s < now_s else "its expiry is too far off"
            self._connection.send(Failed(id=order.id, reason=reason))
            return
        while self._expiry_by_id and next(iter(self._expiry_by_id.values())) < now_s:
            self._expiry_by_id.popitem(last=False)
        self._expiry_by_id[order.id] = order.expires_s
        self._connection.send(accepted := Accepted(id=order.id), reliably=False)
        if order.caption_s is not None:
            self._caption_lapses_s = now_s + order.caption_s
        match order.command:
            case Speak() as line:
                with self._line_lock:
                    self._stop_speech.set()
                    self._line, self._stop_speech = accepted, (stop := Event())
                    self._has_caption = True
                self._speech.submit(self._speak, order, line, stop)
                self._speech.submit(self._probe, order.id)
            case Stop():
                self._stop_speech.set()
            case expression:
                self._expression.submit(self._express, order, expression)

    def _speak(self, order: Order, line: Speak, stop: Event) -> None:
        if self._clock_s() > order.expires_s:
            self._report(Failed(id=order.id, reason="the head was busy for too long"))
            return

        def started(stream_s: float | None = None) -> None:
            self._trouble = ""
            self._report(Started(id=order.id, stream_s=stream_s))

        try:
            if not stop.is_set():
                self._head.speak(line, started, stop)
        except Exception as error:  # whatever a driver does, the dialogue must hear of it
            self._trouble = self._reason(error)
            self._connection.send(self._presence(online=True), reliably=False)
            self._report(Failed(id=order.id, reason=self._trouble))
        else:
            self._report(Ended(id=order.id, interrupted=stop.is_set()))

    def _probe(self, line_id: str) -> None:
        """Until a head in trouble can speak again, or there is a newer line to try it with."""
        while self._trouble and not self._closing.is_set():
            with self._line_lock:
                if self._line and self._line.id != line_id:
                    return
                self._stop_speech = stop = Event()
            if stop.wait(HEARTBEAT_S):
                continue
            try:
                self._head.speak(_PROBE, lambda stream_s=None: None, stop)
            except Exception as error:
                self._trouble = self._reason(error)
            else:
                self._trouble = ""

    def _report(self, report: OrderReport) -> None:
        self._connection.send(report)
        with self._line_lock:
            if self._line and self._line.id == report.id:
                self._line = report

    def _express(self, order: Order, command: Attend | Gesture | Led) -> None:
        try:
            if self._clock_s() > order.expires_s:
                return
            if isinstance(command, Led):
                self._set_light(command, LIGHT_LAPSES_S if order.repeated else math.inf)
            else:
                self._head.express(command)
        except Exception as error:
            self._connection.send(Failed(id=order.id, reason=self._reason(error)))

    def _put_out_lapsed_light(self) -> None:
        if self._clock_s() > self._light_lapses_s:
            self._set_light(DARK, math.inf)

    def _set_light(self, light: Led, for_s: float) -> None:
        if light != self._light:
            self._head.express(light)
        self._light, self._light_lapses_s = light, self._clock_s() + for_s

    def _reason(self, error: Exception) -> str:
        """A bug in the driver is logged with its traceback, once for each kind."""
        if not isinstance(error, BridgeError) and type(error) not in self._bugs:
            self._bugs.add(type(error))
            # Without its message, which may quote a line with a learner's name.
            calls = "".join(format_tb(error.__traceback__)[1:]).rstrip()
            log.warning("The %s head raised %s:\n%s", self._head.name, type(error).__name__, calls)
        return str(error) or type(error).__name__
