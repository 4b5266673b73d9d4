"""The parts that can die. Each is a process, and gets SIGKILL."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

import psutil  # type: ignore[import-untyped]
from rich.console import Console

from benchmarks.classroom import Headsets, serve, wait_for
from benchmarks.faults.witness import Witness, Witnessed
from benchmarks.sound_card import SoundCard
from edge.activities.registry import ActivityRegistry
from edge.audio.microphones import Microphones
from edge.audio.signal import Samples
from edge.audio.sources import AudioSource
from edge.console.pairing import ClientRole, Pairing
from edge.console.security import COOKIE
from edge.console.state import ConsoleState
from edge.device.private_broker import Mosquitto, free_port
from edge.events import ButtonPressed, KeyPressed, ModeSet, Steering
from edge.heads import open_head
from edge.runtime.head_link import head_link
from edge.runtime.robot import Robot
from edge.workspace import Workspace
from firmware_bridge.address import Address
from firmware_bridge.broker import LOOPBACK
from firmware_bridge.link import Link

_STAND_INS = "tests.firmware_bridge.heads"
_LABEL_LETTERS = 11
_DRAIN_S = 0.1
"""Sound that comes sooner was on its way before the kill."""


class Program:
    def __init__(self, *arguments: object, read: Callable[[str], None] = lambda _: None) -> None:
        self._command, self._read = [sys.executable, "-m", *map(str, arguments)], read

    def start(self) -> None:
        self.said: list[str] = []
        self.process = Popen(
            self._command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, encoding="utf-8"
        )
        self._reader = Thread(target=self._listen, daemon=True)
        self._reader.start()

    def kill(self) -> None:
        with self.process:
            self.process.kill()
            self._reader.join()

    def _listen(self) -> None:
        for line in self.process.stdout or ():
            self.said.append(line.strip())
            self._read(line.rstrip("\n"))


class Part:
    """A sound room, of which each subclass can break one part."""

    name: str
    restores_itself = False
    _program: Program

    def __init__(self, stack: ExitStack, folder: Path) -> None:
        self._stack, self._folder = stack, folder
        self.witness, self._headsets = Witness(), Headsets()
        self.source, self.link = self._open_source(), self._open_link()
        stack.enter_context(self.witness.watch(self.link))

    def enter(self, room: Robot) -> None:
        self._room = room

    def say(self, speech: Samples) -> None:
        self._headsets.say(1, speech)

    def press(self, press: Steering) -> None:
        self._room.steer(press)

    def kill(self) -> None:
        self._program.kill()

    def restore(self) -> None:
        if not self.restores_itself:
            self._program.start()

    def is_back(self) -> bool:
        """Beyond a fresh heartbeat from the head."""
        return True

    def _open_source(self) -> AudioSource:
        return self._headsets

    def _open_link(self) -> Link:
        return self._link_to("terminal")

    def _link_to(self, head: str, broker: Address | None = None, speaker: str = "none") -> Link:
        opened = Witnessed(
            open_head(Workspace.from_environment(), head, Console(quiet=True), speaker),
            self.witness,
        )
        return self._stack.enter_context(head_link(broker, lambda: opened))

    def _run(self, program: Program) -> None:
        self._program = program
        program.start()
        self._stack.callback(program.kill)


class OwnBroker(Part):
    name = "Mosquitto"

    def _open_link(self) -> Link:
        self._broker = self._stack.enter_context(Mosquitto(self._folder))
        return self._link_to("terminal", self._broker.address)

    def kill(self) -> None:
        self._broker.kill()

    def restore(self) -> None:
        self._broker.start()


class EmbeddedBroker(Part):
    name, restores_itself = "Embedded broker", True

    def kill(self) -> None:
        _kill_child("firmware_bridge.broker_process")


class BridgeProcess(Part):
    name = "`prata bridge`"

    def _open_link(self) -> Link:
        address = self._stack.enter_context(Mosquitto(self._folder, anonymous=True)).address
        options = "--broker", address, "--head", "terminal", "--speaker", "none"
        self._run(Program("edge", "bridge", *options, read=self._read_caption))
        return self._stack.enter_context(Link(address))

    def kill(self) -> None:
        super().kill()
        self.witness.silenced()

    def _read_caption(self, shown: str) -> None:
        self.witness.silenced()
        if shown.startswith("Prata"):
            self.witness.began(shown[_LABEL_LETTERS:])


class _StandIn(Part):
    def is_back(self) -> bool:
        return "in use" in self._program.said

    def _run(self, program: Program) -> None:
        super()._run(program)
        wait_for(lambda: program.said, f"{self.name} to start")


class Furhat(_StandIn):
    name = "Furhat stand-in"

    def _open_link(self) -> Link:
        self._run(Program(f"{_STAND_INS}.fake_furhat", port := free_port()))
        return self._link_to(f"furhat:{LOOPBACK}:{port}", speaker="")


class Firmware(_StandIn):
    name = "Serial firmware stand-in"

    def _open_link(self) -> Link:
        self._run(Program(f"{_STAND_INS}.fake_firmware", self._folder))
        return self._link_to(f"serial:{self._folder}/usb-head")

    def kill(self) -> None:
        (self._folder / "usb-head").unlink()  # as udev does
        super().kill()


class Tablet(_StandIn):
    name = "Console's client"

    def enter(self, room: Robot) -> None:
        origin = self._stack.enter_context(
            serve(ConsoleState(room, ActivityRegistry(Workspace.from_environment())))
        )
        cookie = (
            f"{COOKIE}={Pairing(Workspace.from_environment()).secret_of(ClientRole.TEACHER).token}"
        )
        self._run(Program("benchmarks.faults.tablet", origin, cookie))
        wait_for(self.is_back, "The tablet to connect")
        self._owed: list[Steering] = []

    def press(self, press: Steering) -> None:
        """What a person could not press on a dead tablet, they press once it is back."""
        keys = self._program.process.stdin
        if not keys or keys.closed:
            return self._owed.append(press)
        match press:
            case ButtonPressed():
                message = {"order": press.order.value}
            case ModeSet():
                message = {"mode": press.mode.value}
            case KeyPressed():
                message = {"key": press.key_id}
        return print(json.dumps(message), file=keys, flush=True)

    def restore(self) -> None:
        super().restore()
        while self._owed:
            self.press(self._owed.pop(0))


class Capture(Part):
    name, restores_itself = "Microphone's process", True

    def _open_source(self) -> AudioSource:
        self._card = self._stack.enter_context(SoundCard(self._folder))
        self._microphones = self._stack.enter_context(Microphones(["headset_a_mic"], seats=1))
        return self._microphones

    def say(self, speech: Samples) -> None:
        Thread(target=self._card.play("headset_a", speech).wait, daemon=True).start()

    def kill(self) -> None:
        _kill_child("edge.audio.capture")

    def restore(self) -> None:
        self._restored_s = time.monotonic()

    def is_back(self) -> bool:
        return self._microphones.devices[0].received_at_s > self._restored_s + _DRAIN_S


class Cable(Capture):
    name, restores_itself = "Sound server", False

    def kill(self) -> None:
        self._card.unplug()

    def restore(self) -> None:
        super().restore()
        self._card.plug_in()


def _kill_child(module: str) -> None:
    """The product starts it, so it is looked up among this process's own children."""
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            if module in child.cmdline():
                return os.kill(child.pid, signal.SIGKILL)
    raise LookupError(f"{module} is not running.")


PARTS = OwnBroker, EmbeddedBroker, BridgeProcess, Furhat, Firmware, Capture, Cable, Tablet
