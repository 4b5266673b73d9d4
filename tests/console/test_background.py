"""Long work is done in other processes, which end with their request."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from edge.console.background import result_of
from edge.console.error_messages import reworded
from edge.errors import PrataError
from edge.records.archive import open_archive
from edge.records.record import Note
from tests.brokers import wait_until
from tests.study.lessons import lesson


def long_lesson(name, megabytes):
    return replace(lesson(name), notes=(Note("long", "x" * (megabytes << 20)),))


def jobs():
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_ours = f"PPid:\t{os.getpid()}\n" in (process / "status").read_text()
            if is_ours and b"console.background" in (process / "cmdline").read_bytes():
                yield process


def pipes(process=Path("/proc/self")):
    files = set()
    for descriptor in (process / "fd").iterdir():
        with suppress(OSError):
            files.add(str(descriptor.readlink()))
    return {each for each in files if each.startswith("pipe:")}


def in_background(job):
    """On a thread, since Playwright keeps an event loop running on this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, result_of(job)).result()


def test_a_job_gives_way_to_the_lesson_and_may_print():
    assert in_background(partial(os.nice, 0)) == min(os.nice(0) + 10, 19)
    assert in_background(partial(print, "brus", flush=True)) is None


def test_a_job_that_fails_or_is_killed_is_explained_without_its_words():
    with pytest.raises(PrataError, match=r"Prata has a fault \(ValueError") as raised:
        in_background(partial(int, "Zebulon"))
    assert "Zebulon" not in str(raised.value)
    with pytest.raises(PrataError, match="was stopped") as raised:
        in_background(partial(signal.raise_signal, signal.SIGKILL))
    assert "avbröts" in reworded(raised.value, lambda swedish, _: swedish)


class Meddler:
    """Reads the lesson while it is being pickled, as another request might."""

    def __reduce__(self):
        assert self.lesson.lines
        return str, ()


def test_a_lesson_may_be_read_while_it_is_handed_to_a_job(cafe):
    meddler = Meddler()
    meddler.lesson = replace(cafe, places=meddler)
    assert in_background(partial(getattr, meddler.lesson, "frame")) == cafe.frame


def test_exports_are_limited_and_a_cancelled_one_leaves_nothing(workspace, console, monkeypatch):
    monkeypatch.setattr("edge.console.routes.records.MAX_EXPORTS", 1)
    open_archive(workspace).add([long_lesson("one", 30)])  # more than the sockets hold
    client = console.client()
    with client.stream("GET", "/records/export.jsonl"):
        (job,) = jobs()
        its_pipes = pipes(job)
        assert its_pipes & pipes()
        assert "pågår redan" in client.get("/records/export.csv").text
    wait_until(lambda: not (console.state.exports or any(jobs()) or its_pipes & pipes()), 60)


def test_rating_sheets_share_one_process_and_a_settled_lesson_needs_none(workspace, console):
    open_archive(workspace).add([lesson("one"), lesson("two")])
    client, most, seen = console.client(), 0, set()
    client.timeout = None

    def open_sheet(name):
        return client.post(f"/records/{name}/ratings/sheet", json={"rater": "eva", "task": "rate"})

    with ThreadPoolExecutor() as pool:
        sheets = [pool.submit(open_sheet, name) for name in ["one", "two"] * 2]
        while wait(sheets, timeout=0.05).not_done:
            seen |= (running := set(jobs()))
            most = max(most, len(running))
    assert [sheet.result().status_code for sheet in sheets] == [200] * 4
    assert (most, len(seen)) == (1, 2)
