"""Made-up studies, wizard logs and answers of any size, for timing the commands that read them.

`python -m benchmarks.study_inputs FOLDER TIMES` writes one of each.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.activities import open_cafe
from edge.decisions import Decider, Decision
from edge.events import LearnerTurn
from edge.lesson.lesson import load_lesson
from edge.records.archive import open_archive
from edge.records.record import LessonRecord, Note
from edge.selection.method import Method
from edge.settings import Plan, Strategy
from edge.spreadsheets import write_csv
from edge.study.scales import CHOICE, ERRORS, LEVELS, MANUAL, Scale, note_name
from edge.study.simulation.learners import SimulatedPair, simulate
from edge.study.survey import ANSWERS, QUESTIONS, answer_note
from edge.training.corpus_logs import UTTERANCES
from edge.workspace import Workspace

LESSONS, TURNS, ROWS = 10, 1000, 2000
"""The usual sizes: a pilot study, as many choices as it has, and a large survey."""

_DISTINCT = 24
"""So many that none recurs among the lessons replayed, where a cache would gain by it."""
_RATED, _PAIRS = 40, 60
_METHODS = MANUAL, Method.STATISTICAL, Method.PREDEFINED, Method.RANDOM
_LINES, _TURNS_PER_DIALOGUE = 17, 20


def write_study(path: Path, times: int) -> Path:
    """A database of simulated lessons, 15 minutes each, which recur under new ids and codes.

    Every other one is relabelled as a wizard's. All have corrected transcripts and survey answers,
    and the first 40 have two raters' marks. Marks and answers are drawn by chance.
    """
    lesson, pair, count = load_lesson(), SimulatedPair(), LESSONS * times
    minds = [open_cafe(lesson, Plan(strategy=strategy)) for strategy in Strategy]
    seeds = range(min(_DISTINCT, count // 2))
    originals = [simulate(minds[seed % len(minds)], pair, seed).record for seed in seeds]
    open_archive(Workspace.from_environment(), path).add(_study(originals, count))
    return path


def write_log(folder: Path, times: int) -> Path:
    """A corpus whose wizard mostly chooses the line that shares a word with the user's turn."""
    rng, words = Random(0), " ".join(SimulatedPair().texts).split()
    lines = {f"line.{n}": rng.sample(words, 6) for n in range(_LINES)}
    listed = {name: {"text": " ".join(text)} for name, text in lines.items()}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / UTTERANCES).write_text(json.dumps({"utterances": listed, "groups": {"g": [*lines]}}))

    def turn() -> dict[str, str]:
        choice = rng.choice([*lines])
        said = [rng.choice(lines[choice]), *rng.sample(words, rng.randint(0, 10))]
        return {"user_text": " ".join(said), "choice": choice}

    with (folder / "log.jsonl").open("w") as file:
        for number in range(TURNS * times // _TURNS_PER_DIALOGUE):
            turns = [turn() for _ in range(_TURNS_PER_DIALOGUE)]
            dialogue = {"id": number, "group": "g", "simulated": True, "turns": turns}
            print(json.dumps(dialogue), file=file)
    return folder / "log.jsonl"


def write_answers(path: Path, times: int) -> Path:
    """For PARADISE, with two to a dialogue. The factor `noise` explains nothing."""
    *factors, chance = np.random.default_rng(0).normal(size=(5, ROWS * times))
    satisfaction = np.dot([0.5, -0.2, -0.3, 0], factors) + chance
    rows = np.column_stack([satisfaction, *factors]).round(4).tolist()
    columns = "dialogue satisfaction success turns repairs noise simulated".split()
    write_csv(path, columns, ([number // 2, *row, True] for number, row in enumerate(rows)))
    return path


def _study(originals: Sequence[LessonRecord], count: int) -> Iterator[LessonRecord]:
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


if __name__ == "__main__":
    home, multiple = Path(sys.argv[1]), int(sys.argv[2])
    write_log(home, multiple)
    write_answers(home / "answers.csv", multiple)
    write_study(home / "records.sqlite", multiple)
