"""How long `prata report` takes, from its start to the written page, on small and large studies.

The lessons are simulated, 15 minutes each, and recur under new ids and learners' codes. Every
other one is relabelled as a wizard's. All have corrected transcripts and survey answers, and the
first 40 are rated by two raters. Ratings and answers are drawn by chance, and mean nothing.
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.common import parser, print_table
from edge.decisions import Decider, Decision
from edge.events import LearnerTurn, Strategy
from edge.lesson.lesson import load_lesson
from edge.records.archive import Archive
from edge.records.record import LessonRecord, Note
from edge.runtime.mind import Mind
from edge.selection.method import Method
from edge.settings import Plan
from edge.study.scales import CHOICE, ERRORS, LEVELS, MANUAL, Scale, note_name
from edge.study.simulation.learners import SimulatedPair, simulate
from edge.study.survey import ANSWERS, QUESTIONS, answer_note

BUDGET_S = 30
_DISTINCT, _RATED, _PAIRS = 24, 40, 60
"""So many distinct ones that none recurs among those replayed, where a cache would gain by it."""
_METHODS = MANUAL, Method.STATISTICAL, Method.PREDEFINED, Method.RANDOM


def study(originals: Sequence[LessonRecord], count: int) -> Iterator[LessonRecord]:
    for number in range(count):
        rng, record = Random(number), originals[number // 2 % len(originals)]
        started = record.header.started - timedelta(hours=count - number)
        by = Decider.WIZARD if number % 2 else Decider.ROBOT
        notes = [
            answer_note(s, q, rng.choice(list(ANSWERS))) for s in record.seats for q in QUESTIONS
        ]
        yield LessonRecord(
            replace(record.header, id=f"lesson-{number}", started=started),
            {
                n: replace(seat, code=f"{number // 2 % _PAIRS}-{n}")
                for n, seat in record.seats.items()
            },
            {**record.entries, **{n: replace(each, by=by) for n, each in record.of(Decision)}},
            (*record.notes, *notes, *(_ratings(record, rng) if number < _RATED else ())),
        )


def _ratings(record: LessonRecord, rng: Random) -> Iterator[Note]:
    for rater in "first", "second":
        for number, turn in record.of(LearnerTurn):
            yield Note(Scale.UNDERSTANDABILITY.value, rng.choice(LEVELS), number, turn.seat, rater)
    for number, decision in record.of(Decision):
        lines = {method: rng.choice(decision.situation.options).id for method in _METHODS}
        for method, line in lines.items():
            yield Note(note_name(CHOICE, method), line, number)
            for rater in "first", "second":
                yield Note(note_name(Scale.ADEQUACY, line), rng.choice(LEVELS), number, None, rater)
                yield Note(
                    note_name(Scale.ERROR, line), rng.choice(list(ERRORS)), number, None, rater
                )


def timed(originals: Sequence[LessonRecord], count: int, folder: Path) -> list[object]:
    Archive(folder / "records.sqlite").add(study(originals, count))
    command = [sys.executable, "-m", "edge", "report", "--out", str(folder / "report")]
    before, started_s = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    environment = os.environ | {"PRATA_STATE_DIR": str(folder)}
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
    took_s, after = time.perf_counter() - started_s, resource.getrusage(resource.RUSAGE_CHILDREN)
    return [
        f"{count:,}",
        f"{took_s:.1f}",
        f"{sum(after[:2]) - sum(before[:2]):.1f}",
        f"{after.ru_maxrss / 1000:.0f}",
        f"{(folder / 'report' / 'report.html').stat().st_size / 1e6:.1f}",
        "ok" if took_s < BUDGET_S else "MISS",
    ]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--lessons", type=int, nargs="+", default=[10, 1000])
    arguments.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="for the records and reports"
    )
    options = arguments.parse_args()
    lesson, pair = load_lesson(), SimulatedPair()
    minds = [Mind(lesson, Plan(strategy=strategy)) for strategy in Strategy]
    originals = [simulate(minds[n % len(minds)], pair, n).record for n in range(_DISTINCT)]
    with TemporaryDirectory() as scratch:
        home = options.keep or Path(scratch)
        rows = [timed(originals, count, home / str(count)) for count in sorted(options.lessons)]
    print_table(
        ["Simulated lessons", "Seconds", "CPU seconds", "Largest process, MB", "Page, MB", ""], rows
    )
    raise SystemExit(any(row[-1] != "ok" for row in rows))


if __name__ == "__main__":
    main()
