"""Eight hours of lessons accelerated, or 20 minutes in real time: does anything grow?"""

import os
import tempfile
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path

from benchmarks.common import print_table
from benchmarks.soak.lessons import hold_lessons
from benchmarks.soak.pace import Accelerated, RealTime
from benchmarks.soak.usage import LEEWAY, Usage, growth, leaks, measure
from edge.workspace import Workspace

_MIN_LESSONS, _SHOWN_LESSONS = 8, 8
_MIN_TURNS_PER_MINUTE = 1
_COLUMNS = "Anonymous MB|Python objects|Threads|Open files|Processes|Files on disk|Their kB"


def main(scratch: Path) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--real-time", action="store_true")
    parser.add_argument("--minutes", type=float, help="of lessons in all, in place of 480 or 20")
    arguments = parser.parse_args()
    pace, minutes = (RealTime(), 20) if arguments.real_time else (Accelerated(), 8 * 60)
    minutes = arguments.minutes or minutes
    os.environ["PRATA_STATE_DIR"] = str(scratch / "state")
    os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)

    began_s, held_s, turns = time.monotonic(), 0.0, 0
    rows: list[tuple[int, int, int]] = []
    usages: list[Usage] = []
    with closing(hold_lessons(pace, min(15, minutes / _MIN_LESSONS))) as lessons:
        while held_s < minutes * 60 or len(usages) < _MIN_LESSONS:
            held = next(lessons)
            held_s, turns = held_s + held.duration_s, turns + held.learner_turns
            usages.append(measure([scratch, Workspace.from_environment().cache]))
            rows.append((len(usages), round(held_s / 60), turns))

    step = len(rows) // _SHOWN_LESSONS
    shown = sorted({0, *range(len(rows) - 1, 0, -step)})
    print_table(
        ["After lesson", "Minutes", "Learners' turns", *_COLUMNS.split("|")],
        [
            *((*rows[at], *usages[at]) for at in shown),
            ("Growth", "", "", *growth(usages).values()),
            ("Allowed", "", "", *LEEWAY),
        ],
    )
    print_table(["Stood in for", "By"], pace.stand_ins.items())
    print(f"It took {(time.monotonic() - began_s) / 60:.1f} minutes.")
    if turns < _MIN_TURNS_PER_MINUTE * minutes:
        raise SystemExit("The learners were hardly heard, so this shows nothing.")
    if growing := leaks(usages):
        raise SystemExit(f"These grow: {', '.join(growing)}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
