"""Every page and request of the console in Chromium, on a usual and a ten-times lesson and store.

Each is timed the first time that it is asked for, with the browser's cache empty. Beside it stands
the longest that a frame of a live lesson waited meanwhile. All lessons on record are simulated.
"""

import io
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import soundfile
from playwright.sync_api import Page

from benchmarks import classroom
from benchmarks.common import print_table
from benchmarks.lesson_inputs import write_lesson
from benchmarks.record_inputs import LESSONS, write_records
from edge.audio.signal import RATE_HZ
from edge.audio.sources import AudioFrame, Clock
from edge.console.pairing import Pairing
from edge.console.state import ConsoleState
from edge.decisions import Decider, Decision
from edge.events import LearnerTurn
from edge.records.archive import open_archive
from edge.records.record import Seat
from edge.runtime.robot import LessonRequest
from edge.settings import Consent, Learner, Plan
from edge.workspace import Workspace

BUDGET_MS, HOLD_UP_BUDGET_MS = 2000, 100
_UNBUDGETED = "Train", "Open a lesson for rating", "Start a lesson"
"""They load or train models, and their page says that it is waiting."""
_STEERED_SHARE = 0.02
_FORM = {"learners": [{}], "level": "C", "strategy": "interlocutor", "mode": "wizard", "minutes": 5}
_LOADED = """() => [performance.now(), performance.getEntries()
    .reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)]"""
_FETCH = """async ([method, path, body, firstPart]) => {
    const [began, headers] = [performance.now(), { "Content-Type": "application/json" }];
    const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    const reader = response.body.getReader();
    let [bytes, part] = [0];
    while (bytes < (firstPart ? 256_000 : Infinity) && (part = (await reader.read()).value))
        bytes += part.length;
    const ms = performance.now() - began;
    if (firstPart) await new Promise((resolve) => setTimeout(resolve, 500));
    await reader.cancel();
    return [ms, Math.min(bytes, firstPart ? 256_000 : bytes)];
}"""

Step = tuple[str, Callable[[], Any]]
"""Its function returns milliseconds and bytes."""


class Timing(NamedTuple):
    ms: float
    bytes: int
    hold_up_ms: float | None
    """None between lessons."""


class WatchedHeadsets(classroom.Headsets):
    def __init__(self) -> None:
        super().__init__()
        self.waits_s: list[float] = []

    def frames(self, clock: Clock) -> Iterator[AudioFrame]:
        self._clock = clock
        return super().frames(clock)

    def observe(self, event: object) -> None:
        if isinstance(event, AudioFrame):
            self.waits_s.append(self._clock() - event.end_s)

    def longest_wait_ms(self) -> float:
        """With that of the frame that may still be waiting."""
        seen = len(self.waits_s)
        classroom.wait_for(lambda: len(self.waits_s) > seen, "The next frame")
        return max(self.waits_s) * 1000


class Browser(NamedTuple):
    page: Page
    origin: str

    def load(self, path: str, shown: str) -> Callable[[], Any]:
        def load() -> Any:
            self.page.goto(self.origin + path, wait_until="commit")
            self.page.wait_for_function("(s) => document.querySelector(s)?.offsetHeight", arg=shown)
            return self.page.evaluate(_LOADED)

        return load

    def call(self, method: str, path: str, body: object = None) -> Callable[[], Any]:
        is_whole_store = "export" in path and "lesson=" not in path
        return lambda: self.page.evaluate(_FETCH, [method, path, body, is_whole_store])


def fill(times: int) -> None:
    """One lesson in fifty is a wizard's, and has a clip."""
    write_records(LESSONS * times)
    write_lesson(Workspace.from_environment().own_topics, times - 1)
    archive = open_archive(Workspace.from_environment())
    model = archive.lesson(archive.ids()[0])
    entries = {**model.entries, **{n: replace(d, by=Decider.WIZARD) for n, d in model.of(Decision)}}
    archive.add(
        replace(
            model,
            header=replace(model.header, id=f"steered-{n}"),
            seats={seat: Seat(f"W{n}-{seat}", Consent(True, True, True)) for seat in model.seats},
            entries=entries,
        )
        for n in range(round(LESSONS * times * _STEERED_SHARE))
    )
    soundfile.write(flac := io.BytesIO(), np.zeros(RATE_HZ), RATE_HZ, format="FLAC")
    archive.append("steered-0", 2, entries, dict.fromkeys(entries, flac.getvalue()))


def during_a_lesson(browser: Browser, desk: ConsoleState) -> Iterator[Step]:
    load, call = browser.load, browser.call
    link = Pairing(Workspace.from_environment()).link(browser.origin).removeprefix(browser.origin)
    yield "The first visit: pairing and the first page", load(link, "#pause")
    yield "Lektion", load("/", "#pause")
    yield "Styr", load("/wizard", "#groups .key")
    yield "The learners' screen", load("/learners", "[data-state=listening]")
    yield "The face", load("/face/", "body")
    yield "Skärmar", load("/screens", ".qr")
    yield "Ämnen", load("/topics", ".topic")
    yield "A topic's editor", load("/topics/edit?topic=mat", "#openers .line")
    topic = desk.lesson().topics["mat"].model_dump(mode="json", exclude_defaults=True)
    yield "Keep a draft", call("PUT", "/drafts/topic", {"value": topic})
    yield "Check a topic", call("POST", "/topics", {"topic": topic, "save": False})
    yield "Save a topic", call("POST", "/topics", {"topic": topic, "save": True})
    yield "Lektion, after that", load("/", "#pause")
    yield "Remove a topic", call("DELETE", "/topics", {"file": "mat.yaml"})
    yield "Arkiv", load("/records", "#lessons li")
    yield "Ämnen och ord", load("/records/steered-0", "article")
    yield "The rating page", load("/records/steered-0/ratings", "#start")
    for suffix, name in {"csv": "CSV", "jsonl": "JSON Lines", "zip": "ELAN"}.items():
        path = f"/records/export.{suffix}"
        yield f"Export a lesson as {name}", call("GET", f"{path}?lesson=steered-0")
        yield f"Export all as {name}, to the first 256 kB", call("GET", path)
    yield "Erase a learner", call("POST", "/records/erase", {"code": "L0"})
    yield "Replace a code", call("DELETE", "/screens/face")


def between_lessons(browser: Browser, desk: ConsoleState) -> Iterator[Step]:
    call, status = browser.call, desk.robot.status
    assert status.current.lesson
    survey, ratings = f"/learners/survey/{status.current.lesson.id}/1", "/records/steered-0/ratings"
    turn, _ = next(open_archive(Workspace.from_environment()).lesson("steered-0").of(LearnerTurn))
    work = {"rater": "eva", "task": "rate"}
    rating = work | {"entry": turn, "name": "understandability", "value": 3}

    def start() -> tuple[float, int]:
        began_s = time.perf_counter()
        call("POST", "/lesson", _FORM)()
        classroom.wait_for(lambda: not status.current.starting, "The lesson to start")
        return (time.perf_counter() - began_s) * 1000, 0

    yield "The start form", browser.load("/", "#begin")
    yield "Open the survey", call("POST", survey)
    yield "Answer the survey", call("PUT", survey, {"question": "liked", "answer": 4})
    yield "Read a question aloud", call("POST", f"{survey}/aloud", {"question": "liked"})
    yield "Say a text", call("POST", "/say", {"text": "Hej!"})
    yield "Låt Prata förklara", call("POST", "/say/notice", {"level": "C"})
    yield "Open a lesson for rating", call("POST", f"{ratings}/sheet", work)
    yield "Rate a turn", call("PUT", f"{ratings}/answer", rating)
    yield "Play a turn", call("GET", f"{ratings}/sound/{turn}")
    yield "Train", call("POST", "/records/train")
    assert desk.training.outcome, desk.training.problem
    yield "Start a lesson", start
    yield "Log out", call("DELETE", "/pair")


def measure(times: int) -> dict[str, Timing]:
    timings, headsets = {}, WatchedHeadsets()

    with TemporaryDirectory() as state:
        os.environ["PRATA_STATE_DIR"] = state
        fill(times)
        builder = classroom.builder_with()
        builder.start_up(Plan(), waits=True)
        with (
            classroom.open_room(builder, headsets, classroom.HastyHead(), headsets.observe) as room,
            classroom.serve(desk := ConsoleState(room, builder.activities)) as origin,
            classroom.chromium() as chromium,
        ):
            browser = Browser(chromium.new_page(), origin)
            room.start(LessonRequest(Plan((Learner(code="S1"), Learner()), seed=1), simulated=True))
            classroom.wait_for(lambda: len(headsets.waits_s) > 30, "The lesson to settle")
            for name, step in during_a_lesson(browser, desk):
                headsets.waits_s.clear()
                ms, size = step()
                timings[name] = Timing(ms, size, headsets.longest_wait_ms())
            classroom.end_lesson(room)
            for name, step in between_lessons(browser, desk):
                ms, size = step()
                timings[name] = Timing(ms, size, None)
    return timings


def main() -> None:
    sizes = []
    for times in 1, 10:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that nothing is loaded yet
            sizes.append(fresh.submit(measure, times).result())
    rows, misses = [], 0
    for name in sizes[0]:
        both = [size[name] for size in sizes]
        hold_up_ms = max(each.hold_up_ms or 0 for each in both)
        is_slow = name not in _UNBUDGETED and max(each.ms for each in both) > BUDGET_MS
        misses += (missed := is_slow or hold_up_ms > HOLD_UP_BUDGET_MS)
        rows.append(
            [
                name,
                *(f"{each.ms:,.0f}" for each in both),
                " / ".join(f"{each.bytes / 1000:,.0f}" for each in both),
                f"{hold_up_ms:.0f}" if hold_up_ms else "",
                "missed" if missed else "" if name in _UNBUDGETED else "met",
            ]
        )
    header = "Page or request", "Usual, ms", "Ten times, ms", "kB", "Hold-up, ms", "Budget"
    print_table(header, rows)
    raise SystemExit(bool(misses))


if __name__ == "__main__":
    main()
