"""The dialogue's side of a head's test: lines to say, and a real broker to say them through."""

from contextlib import closing, contextmanager

import numpy as np

from firmware_bridge.bridge import Bridge
from firmware_bridge.heads.face.head import FaceHead
from firmware_bridge.link import Link
from firmware_bridge.messages import Ended, Failed, Speak
from firmware_bridge.speaker import Mute
from tests.brokers import wait_until


def hum(seconds, amplitude=8000, rate_hz=16_000):
    times_s = np.arange(round(seconds * rate_hz)) / rate_hz
    return (amplitude * np.sin(2 * np.pi * 200 * times_s)).astype("<i2").tobytes()


SHORT = Speak(text="Hej!", pcm=hum(0.1))
LONG = Speak(text="En lång berättelse.", pcm=hum(20))


FACE_CODE = "ANSIKTETSKOD"


def mute_face(port=0):
    return FaceHead(port, Mute(), lambda code: code == FACE_CODE)


class Dialogue:
    def __init__(self, link):
        self.link, self._reports = link, []
        link.listen(self._reports.append)

    def send(self, *commands):
        return [self.link.send(command) for command in commands][-1]

    def begin(self, line):
        line_id = self.send(line)
        wait_until(lambda: "started" in self.progress(line_id))
        return line_id

    def progress(self, line_id):
        return [report.type for report in self._reports if report.id == line_id]

    def outcome(self, line_id):
        return wait_until(
            lambda: [r for r in self._reports if r.id == line_id and isinstance(r, Ended | Failed)]
        )[0]

    def says(self, line):
        """Whether the line starts once, and ends by itself."""
        line_id = self.send(line)
        is_whole = self.outcome(line_id) == Ended(id=line_id)
        return is_whole and self.progress(line_id) == ["accepted", "started", "ended"]


@contextmanager
def talking_to(head, broker):
    with closing(head), Link(broker.address) as link, Bridge(broker.address, head):
        assert link.wait_for_head(10)
        yield Dialogue(link)
