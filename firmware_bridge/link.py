"""The dialogue's end: sends commands to whichever head is present, and sees each line through."""

import time
from collections.abc import Callable
from threading import Condition, Event, RLock, Thread
from uuid import uuid4

from firmware_bridge.messages import (
    DARK,
    REPORTS,
    Accepted,
    Command,
    Ended,
    Failed,
    Led,
    Order,
    Presence,
    Report,
    Speak,
    Started,
    Stop,
)
from firmware_bridge.mqtt import Address, Connection

LIFETIME_S = 1.5
"""A line that has not begun by then belongs to a moment that has passed."""
_SILENT_HEAD_S = 2.0
_OVERRUN_S = 2.0
# How much longer than our guess a head's own voice may take.
_OWN_VOICE_SLACK = 2.0
_WATCH_S = 0.1
_RELIGHT_S = 1.0

Progress = Accepted | Started | Ended | Failed


class Link:
    """Every `Speak` ends in exactly one `Ended` or `Failed`, whatever broker or head do."""

    def __init__(self, address: Address) -> None:
        self._notify: Callable[[Progress], None] = lambda _: None
        self._state = Condition()
        self._presence: Presence | None = None
        self._heard_at_s = 0.0
        self._deadline_by_line: dict[str, float] = {}
        self._sending = RLock()
        self._light, self._lit_at_s = DARK, 0.0
        self._closing = Event()
        self._watchdog = Thread(target=self._watch, name="watchdog", daemon=True)
        self._connection = Connection(address, address.reports, address.orders, REPORTS, self._take)

    def __enter__(self) -> "Link":
        self._connection.open()
        self._watchdog.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._watchdog.join()
        self._connection.close()

    def listen(self, notify: Callable[[Progress], None]) -> None:
        """`notify` is called from the link's own threads, and must not block."""
        self._notify = notify

    @property
    def head(self) -> Presence | None:
        with self._state:
            return self._presence if time.monotonic() - self._heard_at_s < _SILENT_HEAD_S else None

    def wait_for_head(self, timeout_s: float) -> Presence | None:
        with self._state:
            return self._state.wait_for(lambda: self.head, timeout_s)

    def send(self, command: Command) -> str:
        """Returns the id that reports about the command will carry."""
        order_id, now_s = uuid4().hex, time.monotonic()
        with self._state:
            head, age_s = self.head, now_s - self._heard_at_s
            if isinstance(command, Speak):
                longest_s = command.duration_s * (1 if command.pcm else _OWN_VOICE_SLACK)
                self._deadline_by_line[order_id] = now_s + longest_s + _OVERRUN_S if head else now_s
        with self._sending:
            if isinstance(command, Led):
                self._light, self._lit_at_s = command, now_s
            if head:
                order = Order(
                    id=order_id,
                    head=head.head,
                    # A heartbeat that was delayed makes the expiry earlier, never later.
                    expires_s=head.clock_s + age_s + LIFETIME_S,
                    command=command,
                    repeated=isinstance(command, Led) and command != DARK,
                )
                self._connection.send(order)
        return order_id

    def _take(self, report: Report) -> None:
        if isinstance(report, Presence):
            self._note(report)
        elif isinstance(report, Ended | Failed):
            self._finish(report)
        elif isinstance(report, Accepted) or report.id in self._deadline_by_line:
            self._notify(report)

    def _note(self, presence: Presence) -> None:
        with self._state:
            # With two heads on one robot id, the first is kept for as long as it lives.
            if self.head is None or self.head.head == presence.head:
                self._presence = presence if presence.online else None
                self._heard_at_s = time.monotonic()
                self._state.notify_all()
        if self.head is None:
            self._give_up_overdue()

    def _finish(self, report: Ended | Failed) -> None:
        with self._state:
            awaited = self._deadline_by_line.pop(report.id, None) is not None
        if awaited:
            self._notify(report)

    def _watch(self) -> None:
        while not self._closing.wait(_WATCH_S):
            self._give_up_overdue()
            with self._sending:  # or the old light could follow the order to put it out
                if self._light != DARK and time.monotonic() - self._lit_at_s >= _RELIGHT_S:
                    self.send(self._light)

    def _give_up_overdue(self) -> None:
        with self._state:
            head, now_s, lines = self.head, time.monotonic(), dict(self._deadline_by_line)
        overdue = [line for line, deadline_s in lines.items() if not head or now_s > deadline_s]
        if head and overdue and len(overdue) == len(lines):
            self.send(Stop())
        reason = "the head never finished it" if head else "the head is out of reach"
        for line in overdue:
            self._finish(Failed(id=line, reason=reason))
