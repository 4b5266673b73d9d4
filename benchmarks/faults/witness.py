"""What the learners hear, noted at the head, and what is wrong with it."""

import math
import time
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import pairwise
from threading import Event
from unittest.mock import patch

from firmware_bridge.heads import Head
from firmware_bridge.link import LIFETIME_S, Link
from firmware_bridge.messages import Attend, Command, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart

_SLACK_S = 0.15


@dataclass
class Line:
    text: str
    sent_s: float
    """When the dialogue last ordered these words."""
    length_s: float
    began_s: float
    silenced_s: float = math.inf

    @property
    def ended_s(self) -> float:
        return min(self.began_s + self.length_s, self.silenced_s)

    @property
    def is_whole(self) -> bool:
        return self.ended_s > self.began_s + self.length_s - _SLACK_S


def said_twice(lines: list[Line]) -> int:
    """Lines that start the one before them over, or give again a part of one that was finished."""
    return sum(
        later.text == first.text or (first.is_whole and later.text in first.text)
        for first, later in pairwise(lines)
    )


def said_late(lines: list[Line]) -> int:
    return sum(line.began_s > line.sent_s + LIFETIME_S + _SLACK_S for line in lines)


@dataclass
class Witness:
    """Times are on the monotonic clock."""

    lines: list[Line] = field(default_factory=list)
    _sent: dict[str, tuple[float, float]] = field(default_factory=dict)

    def watch(self, link: Link) -> AbstractContextManager[object]:
        send = link.send

        def note(command: Command) -> str:
            if isinstance(command, Speak):
                self._sent[command.text] = time.monotonic(), command.duration_s
            return send(command)

        return patch.object(link, "send", note)

    def began(self, text: str) -> None:
        self.lines.append(Line(text, *self._sent[text], time.monotonic()))

    def silenced(self) -> None:
        for line in self.lines[-1:]:
            line.silenced_s = min(line.silenced_s, time.monotonic())


class Witnessed:
    def __init__(self, head: Head, witness: Witness) -> None:
        self._head, self._witness = head, witness
        self.name, self.own_voice = head.name, head.own_voice

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        def begin(stream_s: float | None = None) -> None:
            started(stream_s)
            if line.caption:
                self._witness.began(line.text)

        try:
            self._head.speak(line, begin, stop)
        finally:
            self._witness.silenced()

    def express(self, command: Attend | Gesture | Led) -> None:
        self._head.express(command)

    def close(self) -> None:
        self._head.close()
