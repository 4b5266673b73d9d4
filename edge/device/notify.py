"""Telling systemd that a service is ready, and that it is still alive: sd_notify(3)."""

import os
import socket
import time
from collections.abc import Callable

# Several pings fit in one timeout, so that a lost or late one does no harm.
_PINGS_PER_TIMEOUT = 4


def notify(*assignments: str) -> bool:
    """Whether it was sent. It never blocks, and outside systemd it does nothing."""
    if not (path := os.environ.get("NOTIFY_SOCKET")):
        return False
    kind = socket.SOCK_DGRAM | socket.SOCK_NONBLOCK
    try:
        with socket.socket(socket.AF_UNIX, kind) as channel:
            address = "\0" + path[1:] if path.startswith("@") else path
            channel.sendto("\n".join(assignments).encode(), address)
    except OSError:
        return False
    return True


class Watchdog:
    """The first pulse says that the service is ready, and later ones keep it from being killed."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        timeout_s = int(os.environ.get("WATCHDOG_USEC") or 60e6) / 1e6
        self._interval_s = timeout_s / _PINGS_PER_TIMEOUT
        self._due_s = -float("inf")
        self._message = ["READY=1", "WATCHDOG=1"]

    def pulse(self) -> None:
        now_s = self._clock()
        if now_s >= self._due_s and notify(*self._message):
            self._due_s, self._message = now_s + self._interval_s, ["WATCHDOG=1"]
