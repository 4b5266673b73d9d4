"""Seconds until a lesson goes on, for each part that is killed in each state of the dialogue."""

import logging
import os
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Manager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier

from benchmarks.activities import open_cafe
from benchmarks.common import print_table
from benchmarks.faults.parts import PARTS, Part
from benchmarks.faults.room import PLAN, STATES, Outcome, open_room
from edge.lesson.lesson import load_lesson
from edge.tts.espeak import Espeak

BUDGET_S = 5.0
_START_S = 120.0


def lessons(kind: type[Part], downs_s: list[float], ready: Barrier) -> dict[float, list[Outcome]]:
    """One for each length of outage, each through every state."""
    logging.disable()
    with TemporaryDirectory() as folder:
        os.environ["PRATA_STATE_DIR"] = folder
        with open_room(kind, open_cafe(load_lesson(), PLAN), Espeak(), Path(folder)) as room:
            ready.wait(_START_S)  # so that no room is timed while another loads its models
            outcomes = {}
            for down_s in [0.0] if kind.restores_itself else downs_s:
                room.begin()
                outcomes[down_s] = [survive(room, down_s) for survive in STATES.values()]
            return outcomes


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--down", type=float, nargs="+", default=[0.2, 3.0], metavar="SECONDS")
    parser.add_argument("--only", default="", metavar="PART", help="a part of a row's name")
    options = parser.parse_args()
    kinds = [kind for kind in PARTS if options.only.casefold() in kind.name.casefold()]
    with Manager() as manager, ProcessPoolExecutor(len(kinds)) as pool:
        ready = manager.Barrier(len(kinds))
        running = {kind: pool.submit(lessons, kind, options.down, ready) for kind in kinds}
    rows, is_missed = [], False
    for kind, done in running.items():
        if failure := done.exception():
            print(f"{kind.name}: {failure!r}", file=sys.stderr)
            is_missed = True
            continue
        for down_s, outcomes in done.result().items():
            times_s = [each.recovery_s for each in outcomes]
            twice, late = sum(each.twice for each in outcomes), sum(each.late for each in outcomes)
            down = "until it restarts" if kind.restores_itself else f"{down_s:g} s"
            rows.append([kind.name, down, *(f"{each:.1f}" for each in times_s), twice, late])
            is_missed |= max(times_s) > BUDGET_S or twice + late > 0
    print(
        f"Seconds until the lesson goes on, against {BUDGET_S:g}. The recogniser is a stand-in.\n"
    )
    print_table(["Killed", "Down for", *STATES, "Said twice", "Said late"], rows)
    return is_missed


if __name__ == "__main__":
    sys.exit(main())
