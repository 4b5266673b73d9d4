"""Real brokers, and small tools for watching what goes through them."""

import sys
import time
from functools import partial
from threading import Event

from edge.device import private_broker

Mosquitto = partial(private_broker.Mosquitto, anonymous=True)
"""Like a user's own on loopback, which a command can join with no password."""


def wait_until(condition, timeout_s=15):
    deadline_s = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline_s, "timed out"
        time.sleep(0.01)
    return result


def wait_for_heartbeats(link, seconds):
    """Until the bridge has lived that much longer."""
    until_s = wait_until(lambda: link.head).clock_s + seconds
    wait_until(lambda: (head := link.head) and head.clock_s > until_s, 60)


def stand_in_process(is_in_use):
    """For the faults benchmark, which kills the process and needs to know how far it has come."""
    print("started", flush=True)
    wait_until(is_in_use, 120)
    print("in use", flush=True)
    sys.stdin.read()


class NotingHead:
    """Notes what it is told, and takes as long over a line as the line lasts."""

    name = "noting"
    own_voice = False

    def __init__(self):
        self.lines = []
        self.expressed = []

    def speak(self, line, started, stop: Event):
        self.lines.append(line.text)
        started()
        stop.wait(line.duration_s)

    def express(self, command):
        self.expressed.append(command)

    def close(self):
        pass
