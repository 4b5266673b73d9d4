"""The dialogue's end of the MQTT protocol. bridge.py is the other."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition, Event, RLock, Thread
from uuid import uuid4

from firmware_bridge.address import Address
from firmware_bridge.messages import (
    DARK,
    REPORTS,
    Accepted,
    Attend,
    Command,
    Failed,
    Led,
    Order,
    OrderReport,
    Presence,
    Report,
    Speak,
    Started,
    Stop,
)
from firmware_bridge.mqtt import MqttConnection

LIFETIME_S = 1.5
"""A line that has not begun by then belongs to a moment that has passed."""
_SILENT_HEAD_S = 2.0
_OVERRUN_S = 2.0
_WATCH_S = 0.1
_REPEAT_S = 1.0
_CAPTION_LAPSES_S = 4.0
"""A caption may hold names, so it must not outlive a dialogue that is killed."""
_OUT_OF_REACH, _UNFINISHED = "the head is out of reach", "the head never finished it"


@dataclass
class _Line:
    """One that has been sent, and has not ended."""

    order: Order | None
    """None if there was no head to send it to."""
    deadline_s: float
    has_arrived: bool = False
    has_begun: bool = False
    stopped_s: float = math.inf


class Link:
    """Sends commands to the head that is on the broker, and passes its reports on.

    Every `Speak` ends in exactly one `Ended` or `Failed`, whatever broker or head do.
    """

    def __init__(self, address: Address) -> None:
        self._notify: Callable[[OrderReport], None] = lambda _: None
        self._state = Condition()
        self._presence: Presence | None = None
        self._heard_at_s = 0.0
        self._lines: dict[str, _Line] = {}
        self._sending = RLock()
        self._gaze: Attend | None = None
        self._missed_gaze: Attend | None = None
        self._light, self._lit_at_s = DARK, 0.0
        self._keeps_captions = False
        self._closing = Event()
        self._watchdog = Thread(target=self._watch, name="watchdog", daemon=True)
        self._connection = MqttConnection(
            address, address.reports, address.orders, REPORTS, self._on_report
        )

    def __enter__(self) -> "Link":
        self._connection.open()
        self._watchdog.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._watchdog.join()
        self._connection.close()

    def listen(self, notify: Callable[[OrderReport], None]) -> None:
        """`notify` is called from the link's own threads, and must not block."""
        self._notify = notify

    @contextmanager
    def keeping_captions(self) -> Iterator[None]:
        """Within it a caption stays until the next. Otherwise it goes when its line is over."""
        self._keeps_captions = True
        try:
            yield
        finally:
            with self._sending:
                self._keeps_captions = False
                self.send(self._light)

    @property
    def head(self) -> Presence | None:
        with self._state:
            last, is_fresh = self._presence, time.monotonic() - self._heard_at_s < _SILENT_HEAD_S
            return last if last and last.online and is_fresh else None

    def wait_for_head(self, timeout_s: float) -> Presence | None:
        with self._state:
            return self._state.wait_for(lambda: self.head, timeout_s)

    def send(self, command: Command) -> str:
        """Returns the id that reports about the command will carry."""
        order_id = uuid4().hex
        with self._sending:
            with self._state:
                order = self._order(order_id, command)
                self._remember(order_id, command, order)
            if order:
                self._connection.send(order)
        return order_id

    def _order(self, order_id: str, command: Command) -> Order | None:
        if not (head := self.head):
            return None
        return Order(
            id=order_id,
            head=head.head,
            # A heartbeat that was delayed makes the expiry earlier, never later.
            expires_s=head.clock_s + time.monotonic() - self._heard_at_s + LIFETIME_S,
            command=command,
            repeated=isinstance(command, Led) and command != DARK,
            caption_s=_CAPTION_LAPSES_S if self._keeps_captions else 0.0,
        )

    def _remember(self, order_id: str, command: Command, order: Order | None) -> None:
        now_s = time.monotonic()
        match command:
            case Speak():
                self._lines[order_id] = _Line(order, now_s + command.longest_s + _OVERRUN_S)
            case Stop():
                for line in self._lines.values():
                    line.stopped_s = now_s
            case Led():
                self._light, self._lit_at_s = command, now_s
            case Attend():
                self._gaze, self._missed_gaze = command, None

    def _on_report(self, report: Report) -> None:
        if isinstance(report, Presence):
            self._on_presence(report)
        else:
            self._on_order_report(report)

    def _on_presence(self, presence: Presence) -> None:
        with self._state:
            # With two heads on one robot id, the first is kept for as long as it lives.
            if (known := self.head) and known.head != presence.head:
                return
            self._presence, self._heard_at_s = presence, time.monotonic()
            if not known:
                self._missed_gaze = self._gaze
            self._state.notify_all()
        if presence.line and presence.line.id in self._lines:
            self._on_order_report(presence.line)

    def _on_order_report(self, report: OrderReport) -> None:
        """Reports may come twice, or only by way of a heartbeat. Each is passed on once."""
        with self._state:
            match self._lines.get(report.id), report:
                case None, _:
                    is_news = isinstance(report, Accepted)
                case _Line() as line, Accepted():
                    is_news, line.has_arrived = not line.has_arrived, True
                case _Line() as line, Started():
                    is_news, line.has_arrived, line.has_begun = not line.has_begun, True, True
                case _:
                    is_news = bool(self._lines.pop(report.id))
        if is_news:
            self._notify(report)

    def _watch(self) -> None:
        while not self._closing.wait(_WATCH_S):
            with self._sending:  # or an old order could follow the one that replaces it
                self._give_up_lost_lines()
                self._repeat_states()

    def _repeat_states(self) -> None:
        """Silence, gaze and light are states, so a head that missed an order is told again."""
        due_s = time.monotonic() - _REPEAT_S
        with self._state:
            stops_s = [line.stopped_s for line in self._lines.values()]
        if stops_s and max(stops_s) <= due_s:
            self.send(Stop())
        if gaze := self._missed_gaze:
            self.send(gaze)
        # Every order renews the caption, and the light's is one that can be repeated harmlessly.
        if (self._light != DARK or self._keeps_captions) and self._lit_at_s <= due_s:
            self.send(self._light)

    def _give_up_lost_lines(self) -> None:
        with self._state:
            reasons = {line_id: self._why_lost(line) for line_id, line in self._lines.items()}
        if set(reasons.values()) == {_UNFINISHED}:
            self.send(Stop())
        for line_id, reason in reasons.items():
            if reason:
                self._on_order_report(Failed(id=line_id, reason=reason))

    def _why_lost(self, line: _Line) -> str | None:
        last, is_overdue = self._presence, time.monotonic() > line.deadline_s
        if not (line.order and last and last.online and last.head == line.order.head):
            return _OUT_OF_REACH
        if not self.head:
            # If it is the broker that has gone, a head that has the line goes on saying it.
            return _OUT_OF_REACH if is_overdue or not line.has_arrived else None
        if not line.has_arrived and last.clock_s > line.order.expires_s:
            return "it never reached the head"
        return _UNFINISHED if is_overdue else None
