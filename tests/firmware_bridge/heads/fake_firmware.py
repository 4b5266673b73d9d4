"""A stand-in for a home-built head, at the far end of a pseudo-terminal."""

import os
import select
import sys
import tty
from pathlib import Path
from threading import Event, Thread

from firmware_bridge.heads.serial.protocol import ALIVE, Parser
from tests.brokers import stand_in_process


class FakeFirmware:
    """`device` is a link, as in /dev/serial/by-id, and so keeps its name when plugged in again."""

    def __init__(self, folder):
        self._link = folder / "usb-head"
        self.device = str(self._link)
        self.sign_of_life = ALIVE.encode()
        self.frames = []

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()

    def plug_in(self):
        self._ends = os.openpty()
        tty.setraw(self._ends[1])
        self._link.symlink_to(os.ttyname(self._ends[1]))
        self._unplugged = Event()
        self._thread = Thread(target=self._run, args=[self._ends[0]], daemon=True)
        self._thread.start()

    def unplug(self):
        self._unplugged.set()
        self._thread.join()
        self._link.unlink()
        for end in self._ends:
            os.close(end)

    def poses(self):
        """Each is pan, tilt and jaw as on the wire."""
        return [tuple(map(int, frame.fields[:3])) for frame in self.frames if frame.kind == "POSE"]

    def is_at(self, *fields):
        return self.frames and self.frames[-1].fields == tuple(map(str, fields))

    def _run(self, end):
        parser = Parser()
        while not self._unplugged.wait(0.03):
            os.write(end, self.sign_of_life)
            if select.select([end], [], [], 0)[0]:
                self.frames += parser.feed(os.read(end, 4096))


if __name__ == "__main__":
    with FakeFirmware(Path(sys.argv[1])) as head:
        stand_in_process(is_in_use=head.poses)
