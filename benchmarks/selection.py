"""How often does each selection method choose as the wizard did, on two public corpora?

They are English and task-oriented. With --tuning, a quarter of train's users stand in for dev.
It exits with 1 if word errors of any kind make `fused` choose worse than it does with no words.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.common import PUBLIC_DATA, parser, print_table
from benchmarks.unseen_errors import NearMisses
from edge.decisions import Option, OptionRole, Selector, Situation
from edge.selection.bundle import load_bundle
from edge.selection.fused import FusedSelector, TrainedModel, without_transcripts
from edge.selection.method import Method
from edge.selection.selectors import WizardChoice
from edge.selection.statistical import StatisticalSelector
from edge.selection.tables import TransitionTable
from edge.study.wer import word_errors
from edge.training.agreement import agreement
from edge.training.asr_noise import AsrNoise
from edge.training.corpus_logs import UTTERANCES, WizardCorpus
from edge.training.logs import LogReader
from edge.training.replay import ReplayedChoice, learn, replay
from edge.training.retrain import train_into
from edge.workspace import Workspace

CORPORA = {name: PUBLIC_DATA / "text" / f"woz_{name.lower()}" for name in ("STAR", "SCOUT")}
TABLE_BUDGET_US, FUSED_BUDGET_US, TRAINING_BUDGET_S = 20, 500, 120

_FEW_DIALOGUES, _DRAWS = 10, 5
_MISS = " MISS"
_BOTH = Method.STATISTICAL, Method.FUSED


class Timing(NamedTuple):
    what: str
    time: str
    is_miss: bool


class Trial:
    def __init__(self, folder: Path, tuning: bool) -> None:
        self.logs, test = (
            LogReader(Workspace.from_environment()),
            folder / ("train.jsonl" if tuning else "dev.jsonl"),
        )
        everything = self.logs.read(folder / "train.jsonl").examples
        held_out = set(sorted({e.learner for e in everything})[1::4]) if tuning else set()
        self.taught = [example for example in everything if example.learner not in held_out]
        texts = [example.situation.transcript.text for example in self.taught]
        near_misses = NearMisses(texts, Random(0))
        errors = {
            "word errors as in training": AsrNoise(texts, Random(0)).garble,
            "near misses in runs": near_misses.in_runs,
            "near misses of the rare words": near_misses.of_rare_words,
        }
        corpus, known = (
            WizardCorpus(folder / UTTERANCES),
            {example.learner for example in self.taught},
        )

        def tested(hear: Callable[[str], str]) -> list[WizardChoice]:
            return [example for example in corpus.read(test, hear) if example.learner not in known]

        self.clean = tested(str)
        # The misheard words keep their full confidence: the model is not told of the errors.
        self.misheard = {name: tested(hear) for name, hear in errors.items()}

    def replay(
        self, tested: Sequence[WizardChoice], learned: TrainedModel, methods: Sequence[Method]
    ) -> list[ReplayedChoice]:
        return list(replay(tested, learned, self.logs, methods))

    def few(self, rng: Random) -> list[WizardChoice]:
        by_group: dict[str, dict[str, None]] = {}
        for example in self.taught:
            by_group.setdefault(example.group, {})[example.lesson_id] = None
        drawn = {
            name
            for names in by_group.values()
            for name in rng.sample(list(names), min(_FEW_DIALOGUES, len(names)))
        }
        return [example for example in self.taught if example.lesson_id in drawn]


def top(replayed: Sequence[ReplayedChoice], method: Method) -> str:
    first, *others = agreement(replayed, method).top
    interval = "[{:.2f}, {:.2f}]".format(*first.interval or ())
    return f"{first.value:.3f} {interval} / " + " / ".join(f"{each.value:.2f}" for each in others)


def top_1(replayed: Sequence[ReplayedChoice], method: Method) -> float:
    return fmean(each.rankings[method][0] == each.example.chosen_id for each in replayed)


def word_error_rate(said: Sequence[WizardChoice], heard: Sequence[WizardChoice]) -> float:
    counts = [
        word_errors(one.situation.transcript.text, other.situation.transcript.text)
        for one, other in zip(said, heard, strict=True)
    ]
    return sum(each.errors for each in counts) / sum(each.words for each in counts)


def miscalibration(trial: Trial, learned: TrainedModel) -> float:
    """The mean gap between the first choice's probability and its hit rate, over ten bins."""
    selectors = {
        group: FusedSelector(each, learned) for group, each in trial.logs.repertoires.items()
    }
    probabilities = [selectors[e.group].probabilities(e.situation) for e in trial.clean]
    claimed = np.array([each.max() for each in probabilities])
    hits = [each.argmax() == e.chosen for each, e in zip(probabilities, trial.clean, strict=True)]
    return float(np.abs(np.bincount((claimed * 10).astype(int), claimed - hits)).sum() / len(hits))


def accuracy(trial: Trial, methods: Sequence[Method]) -> Iterator[tuple[str, str]]:
    learned = learn(trial.taught, trial.logs, methods)
    replayed = trial.replay(trial.clean, learned, methods)
    for method in methods:
        yield f"`{method}`", top(replayed, method)
    blank = [
        replace(example, situation=without_transcripts(example.situation))
        for example in trial.clean
    ]
    deaf = trial.replay(blank, learned, [Method.FUSED])
    for name, tested in trial.misheard.items():
        replayed = trial.replay(tested, learned, [Method.FUSED])
        verdict = _MISS * (top_1(replayed, Method.FUSED) < top_1(deaf, Method.FUSED))
        rate = word_error_rate(trial.clean, tested)
        yield f"`fused`, {name}", f"{top(replayed, Method.FUSED)}, at WER {rate:.0%}{verdict}"
    yield "`fused`, blank transcripts", top(deaf, Method.FUSED)
    yield "`fused`, calibration error", f"{miscalibration(trial, learned):.3f}"


def little_data(trial: Trial) -> Iterator[tuple[str, str]]:
    draws = [
        trial.replay(trial.clean, learn(trial.few(Random(seed)), trial.logs, _BOTH), _BOTH)
        for seed in range(_DRAWS)
    ]
    for method in _BOTH:
        firsts = [top_1(draw, method) for draw in draws]
        spread = f"{fmean(firsts):.3f} ({min(firsts):.2f} to {max(firsts):.2f})"
        yield f"`{method}`, {_FEW_DIALOGUES} dialogues per group", spread


def choosing(
    name: str, selector: Selector, situations: Sequence[Situation], budget_us: float
) -> Timing:
    selector.probabilities(situations[0])
    times_us = []
    for situation in situations:
        started_s = time.perf_counter()
        selector.probabilities(situation)
        times_us.append((time.perf_counter() - started_s) * 1e6)
    p50_us, p95_us = np.percentile(times_us, [50, 95])
    return Timing(name, f"p50 {p50_us:.1f} µs, p95 {p95_us:.1f} µs", bool(p95_us > budget_us))


def speed(scratch: Path) -> Iterator[Timing]:
    for size in 100, 100_000:
        rng, names = Random(0), [f"line.{number}" for number in range(size)]
        static, topical = [Option(name, OptionRole.STATIC) for name in names[:7]], names[7:]
        counts = {(p, f): rng.randint(1, 9) for p in names for f in rng.sample(names, 10)}
        TransitionTable.from_counts(counts, set(names[:7])).save(path := scratch / f"{size}.table")
        situations = [
            Situation([rng.choice(names)], [*static, *map(Option, rng.sample(topical, 10))])
            for _ in range(20_000)
        ]
        name = f"`statistical`, 17 options, {size:,} lines"
        yield choosing(
            name, StatisticalSelector(TransitionTable.load(path)), situations, TABLE_BUDGET_US
        )
    started_s = time.perf_counter()
    train_into(
        scratch / "star", LogReader(Workspace.from_environment()), [CORPORA["STAR"] / "train.jsonl"]
    )
    took_s = time.perf_counter() - started_s
    yield Timing("`prata train` on STAR", f"{took_s:.0f} s", took_s > TRAINING_BUDGET_S)
    logs = LogReader(Workspace.from_environment())
    tested = [
        e for e in logs.read(CORPORA["STAR"] / "dev.jsonl").examples if e.group == "party_plan"
    ]
    fused = FusedSelector(logs.repertoires["party_plan"], load_bundle(scratch / "star").learned)
    situations = [example.situation for example in tested]
    yield choosing("`fused`, trained, 19 options", fused, situations, FUSED_BUDGET_US)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--speed", action="store_true", help="time choosing and training")
    arguments.add_argument("--few", action="store_true", help="train on a few dialogues only")
    arguments.add_argument("--nsp", action="store_true", help="add the next-sentence methods")
    options = arguments.parse_args()
    if not all(folder.is_dir() for folder in CORPORA.values()):
        raise SystemExit(f"Skipped: the public data is not in {PUBLIC_DATA}; set PRATA_TEST_DATA.")
    if options.speed:
        with TemporaryDirectory() as scratch:
            timings = list(speed(Path(scratch)))
        print_table(["What", "Time", ""], ([*t[:2], "MISS" * t.is_miss] for t in timings))
        raise SystemExit(any(timing.is_miss for timing in timings))
    methods = [method for method in Method if options.nsp or not method.startswith("nsp")]
    trials = (Trial(folder, options.tuning) for folder in CORPORA.values())
    star, scout = (dict(little_data(t) if options.few else accuracy(t, methods)) for t in trials)
    heading = "Mean top-1 (range)" if options.few else "Top-1 [95%] / top-2 / top-3"
    print_table([heading, *CORPORA], ([name, star[name], scout[name]] for name in star))
    raise SystemExit(any(cell.endswith(_MISS) for cell in [*star.values(), *scout.values()]))


if __name__ == "__main__":
    main()
