"""A real classroom behind a real console, with learners who speak on cue and a head in a hurry."""

import shutil
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from threading import Event, Thread

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from edge.asr.recogniser import Recogniser
from edge.audio.signal import FRAME_SAMPLES, Samples, pad_to_frames
from edge.audio.sources import AudioFrame, Clock, frame_times
from edge.console.address import ConsoleAddress
from edge.console.server import Console
from edge.console.state import ConsoleState
from edge.events import Button, ButtonPressed
from edge.runtime.builder import RobotBuilder
from edge.runtime.head_link import head_link
from edge.runtime.models import Models
from edge.runtime.robot import Robot
from edge.runtime.session_events import SessionEvent
from edge.settings import MAX_SEATS
from edge.workspace import Workspace
from firmware_bridge.heads import Head
from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart

_POLL_S, _PATIENCE_S = 0.05, 60.0
# The address bar's popups are two processes for each window, and two thirds of what it costs.
# The rest are Playwright's own choices, which a second --disable-features replaces.
_DISABLED_FEATURES = """WebUIOmniboxPopup WebUIOmniboxAimPopup
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    ThirdPartyStoragePartitioning""".split()


class Headsets:
    """Silent, but for what `say` puts in."""

    channels, hears_robot = MAX_SEATS, False

    def __init__(self) -> None:
        self._unsaid: deque[Samples] = deque()

    def say(self, seat: int, speech: Samples) -> None:
        rows = np.zeros((self.channels, len(speech)), np.float32)
        rows[seat - 1] = speech
        rows = pad_to_frames(rows)
        self._unsaid.extend(np.hsplit(rows, rows.shape[1] // FRAME_SAMPLES))

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        quiet = np.zeros((self.channels, FRAME_SAMPLES), np.float32)
        for end_s in frame_times(clock):
            yield AudioFrame(end_s, self._unsaid.popleft() if self._unsaid else quiet)


@dataclass
class HastyHead:
    """Notes each line and when it came, and is done with it at once."""

    name: str = "terminal"
    own_voice: bool = False
    texts: list[str] = field(default_factory=list)
    arrived_s: float = 0.0
    """The latest line, on the wall clock that a browser also reads."""

    def speak(self, line: Speak, started: OnStart, stop: Event) -> None:
        if line.caption:
            self.arrived_s = time.time()
            self.texts.append(line.text)
        started()

    def express(self, command: Attend | Gesture | Led) -> None:
        pass

    def close(self) -> None:
        pass


@contextmanager
def open_room(
    builder: RobotBuilder,
    headsets: Headsets,
    head: Head,
    observe: Callable[[SessionEvent], None] = lambda _: None,
) -> Iterator[Robot]:
    with (
        head_link(None, lambda: head) as link,
        waiting(builder.robot(headsets, link, observe)) as room,
    ):
        yield room


def builder_with(recogniser: Recogniser | None = None) -> RobotBuilder:
    """For the environment's workspace, and by default its best recogniser."""
    workspace = Workspace.from_environment()
    return RobotBuilder(
        workspace, Models(workspace, (lambda _: recogniser) if recogniser else None)
    )


@contextmanager
def waiting(room: Robot) -> Iterator[Robot]:
    """It waits for teachers on a thread, as `prata run --wait` does."""
    over = Event()
    thread = Thread(target=room.serve, args=[over.is_set], daemon=True)
    thread.start()
    try:
        wait_for(lambda: room.status.current.health.head, "The head to answer")
        yield room
    finally:
        over.set()
        end_lesson(room)
        thread.join()


def end_lesson(room: Robot) -> None:
    def is_over() -> bool:
        room.steer(ButtonPressed(0.0, Button.STOP))
        return not room.status.current.is_busy

    wait_for(is_over, "The lesson to end")


def wait_for(has_happened: Callable[[], object], what: str) -> None:
    deadline_s = time.monotonic() + _PATIENCE_S
    while not has_happened():
        if time.monotonic() > deadline_s:
            raise TimeoutError(what)
        time.sleep(_POLL_S)


@contextmanager
def serve(state: ConsoleState, tls: bool = False) -> Iterator[str]:
    """Gives the origin."""
    with ExitStack() as stack:
        console = stack.enter_context(
            closing(Console(Workspace.from_environment(), ConsoleAddress(port=0, tls=tls)))
        )
        stack.enter_context(console.serving(state))
        yield console.address.origin


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := shutil.which("chromium")):
        raise SystemExit("Chromium is missing; install Debian's chromium.")
    with sync_playwright() as playwright:
        switch = f"--disable-features={','.join(_DISABLED_FEATURES)}"
        yield playwright.chromium.launch(executable_path=program, args=[switch])
