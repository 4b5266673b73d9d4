"""From a key press in Chromium to the line's arrival at the head, in a live lesson of the café.

Both ends read the wall clock of this machine. Between them lie the page, its WebSocket, the
session, the voice, the embedded broker and the bridge. Both microphones are live and silent.
"""

import os
import time
from collections import defaultdict
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Page

from benchmarks.classroom import (
    HastyHead,
    Headsets,
    builder_with,
    chromium,
    open_room,
    serve,
    wait_for,
)
from benchmarks.common import print_table
from edge.console.pairing import Pairing
from edge.console.state import ConsoleState
from edge.events import Mode
from edge.runtime.robot import LessonRequest, Robot
from edge.settings import Learner, Plan
from edge.workspace import Workspace

PRESSES = 120
BUDGET_MS = 50
_THINKING_S = 0.4, 0.6
_SHARES = {"topic": 6, "static": 3, "change": 1}
_PLAN = Plan((Learner({"name": "Amir"}), Learner({"name": "Olena"})), mode=Mode.WIZARD, seed=1)
_NOTE_PRESSES = """addEventListener("keydown", (event) => {
    window.pressed_ms = Date.now() - (performance.now() - event.timeStamp);
}, true)"""


def press_keys(page: Page, room: Robot, head: HastyHead) -> dict[str, list[float]]:
    """Milliseconds, by the group of the key."""
    rng, delays_ms = Random(1), defaultdict(list)
    for _ in range(PRESSES):
        time.sleep(rng.uniform(*_THINKING_S))
        live = room.status.current.lesson
        assert live
        keys = [key for key in live.keys if key.group in _SHARES]
        sizes = [sum(other.group == key.group for other in keys) for key in keys]
        weights = [_SHARES[key.group] / size for key, size in zip(keys, sizes, strict=True)]
        (key,) = rng.choices(keys, weights)
        page.locator(f'[data-key="{key.id}"]').wait_for()
        page.locator(f'[data-moment="{live.moment}"]').wait_for()  # or it may be a double tap
        head.texts.clear()
        page.keyboard.press(key.shortcut)
        wait_for(lambda: head.texts, f"The key for {key.id} to reach the head")
        delays_ms[key.group].append(head.arrived_s * 1000 - page.evaluate("pressed_ms"))
    return delays_ms


def main() -> None:
    head, builder = HastyHead(), builder_with()
    with (
        open_room(builder, Headsets(), head) as room,
        serve(ConsoleState(room, builder.activities)) as origin,
        chromium() as browser,
    ):
        page = browser.new_page()
        page.add_init_script(_NOTE_PRESSES)
        page.goto(Pairing(Workspace.from_environment()).link(origin), wait_until="commit")
        page.wait_for_url(f"{origin}/")
        page.goto(f"{origin}/wizard")
        room.start(LessonRequest(_PLAN, simulated=True))
        page.locator(".key").first.wait_for(timeout=120_000)
        delays_ms = press_keys(page, room, head)
    names = {"topic": "A topic line", "change": "A topic change", "static": "A static line"}
    rows = {name: delays_ms[group] for group, name in names.items()}
    rows["All"] = [delay for delays in delays_ms.values() for delay in delays]
    print_table(
        ["Key press to the head", "Presses", "p50, ms", "p95, ms", "Budget, p95"],
        (
            [name, len(ms), *(f"{each:.0f}" for each in np.percentile(ms, [50, 95])), BUDGET_MS]
            for name, ms in rows.items()
        ),
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["PRATA_STATE_DIR"] = folder
        main()
