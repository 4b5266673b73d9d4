"""The soak benchmark, briefly. Memory takes longer to settle, and is left to it."""

import tempfile
from contextlib import ExitStack, closing
from itertools import islice
from threading import Event, Thread

from benchmarks.soak.lessons import hold_lessons
from benchmarks.soak.pace import Accelerated
from benchmarks.soak.usage import LEEWAY, Usage, growth, leaks, measure


def test_lesson_after_lesson_leaves_nothing_behind_and_a_leak_would_show(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with closing(hold_lessons(Accelerated(), minutes=0.25)) as lessons:
        usages = [measure([tmp_path]) for _ in islice(lessons, 8)]
        assert set(leaks(usages)) <= {"anonymous_mb"}, usages

        with ExitStack() as leaked:
            leaked.callback((over := Event()).set)
            for _ in range(10):
                Thread(target=over.wait).start()
                leaked.enter_context(tempfile.NamedTemporaryFile())
            kept = [[] for _ in range(5000)], b"x" * 100_000_000
            grown = leaks(usages + [measure([tmp_path])] * 2)
            del kept
    assert grown == ["anonymous_mb", "python_objects", "threads", "open_files", "disk_files"]


def lessons_with(memory_mb):
    return [Usage(each, 27_000, 17, 28, 2, 6, 2908) for each in memory_mb]


def test_a_steady_leak_of_100_mb_fails_though_its_quarters_lie_close():
    memory_mb = [1000 + 100 * lesson / 31 for lesson in range(32)]
    assert min(memory_mb[24:]) - max(memory_mb[8:16]) < LEEWAY.anonymous_mb
    assert growth(lessons_with(memory_mb))["anonymous_mb"] == 74.2  # all after the first quarter
    assert leaks(lessons_with(memory_mb)) == ["anonymous_mb"]


def test_a_passing_peak_neither_hides_a_leak_nor_is_one():
    peak_mb = [80 * (lesson == 12) for lesson in range(32)]
    assert leaks(lessons_with(1000 + each for each in peak_mb)) == []
    leaking = lessons_with(1000 + 3 * lesson + each for lesson, each in enumerate(peak_mb))
    assert leaks(leaking) == ["anonymous_mb"]
