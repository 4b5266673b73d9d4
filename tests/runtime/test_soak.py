"""The soak benchmark, briefly. Resident memory takes longer to settle, and is left to it."""

import tempfile
from contextlib import ExitStack, closing
from itertools import islice
from threading import Event, Thread

from benchmarks.soak.lessons import hold_lessons
from benchmarks.soak.pace import Accelerated
from benchmarks.soak.usage import leaks, measure


def test_lesson_after_lesson_leaves_nothing_behind_and_a_leak_would_show(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with closing(hold_lessons(Accelerated(), minutes=0.25)) as lessons:
        usages = [measure([tmp_path]) for _ in islice(lessons, 8)]
        assert set(leaks(usages)) <= {"resident_mb"}, usages

        with ExitStack() as leaked:
            leaked.callback((over := Event()).set)
            for _ in range(10):
                Thread(target=over.wait).start()
                leaked.enter_context(tempfile.NamedTemporaryFile())
            kept = [[] for _ in range(5000)], b"x" * 100_000_000
            grown = leaks(usages + [measure([tmp_path])] * 2)
            del kept
    assert grown == ["resident_mb", "python_objects", "threads", "open_files", "disk_files"]
