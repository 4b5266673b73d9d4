"""Learning the fused selector from wizards' choices.

This is stacking. The tables, habits and networks are fitted once without each fold of the choices,
and their scores on the held-out fold decide the weight of each kind of evidence.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from edge.selection.fused import UNTRAINED_WEIGHTS, FusedSelector, LineEvidence, TrainedModel
from edge.selection.selectors import WizardChoice
from edge.selection.statistical import last_line
from edge.selection.tables import TransitionTable
from edge.training.fused import descent
from edge.training.fused.descent import starts_of
from edge.training.fused.encoding import EncodedExamples, Indices, Repertoires, numbered
from edge.training.fused.habits import HabitFitter
from edge.training.fused.networks import VARIANT_CYCLE, NetworkFitter

_FOLDS, _NETWORKS = 5, 4
_FEW_LESSONS = 10
_WEIGHT_STEPS = 60
# How far each weight may plausibly lie from its untrained value, given the scale of its evidence.
_WEIGHT_VARIANCES = dict.fromkeys(LineEvidence, 1.0) | {
    LineEvidence.PRIORS: 0.005,
    LineEvidence.FIT_TO_LEARNER: 0.05,
    LineEvidence.FIT_TO_ROBOT: 0.02,
    LineEvidence.HABITS: 0.01,
    LineEvidence.TABLE: 0.002,
    LineEvidence.HISTORY: 0.05,
    LineEvidence.WORDS: 0.05,
}
_MAX_WEIGHED_OPTIONS = 600_000

_HeldOutChoice: TypeAlias = tuple[NDArray[np.float64], int]
"""The evidence for an offer, and which option was chosen."""


def count_tables(
    examples: Iterable[WizardChoice], repertoires: Repertoires
) -> dict[str, TransitionTable]:
    counts: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for example in examples:
        counts[example.group][last_line(example.situation), example.chosen_id] += 1
    return {
        group: TransitionTable.from_counts(pairs, repertoires[group].static_ids)
        for group, pairs in counts.items()
    }


class FusedTraining:
    """Trains the model in `learned`, and keeps the folds' models for measuring its agreement."""

    def __init__(self, examples: Sequence[WizardChoice], repertoires: Repertoires) -> None:
        """There must be an example. The same examples give the same model."""
        # Folds are runs of this order, so only a learner at a cut is in two of them.
        self.examples = sorted(examples, key=lambda e: (e.learners, e.lesson_id, e.entry))
        self._repertoires = repertoires
        encoded = EncodedExamples.of(self.examples, repertoires)
        self._habits, self._networks = HabitFitter(encoded), NetworkFitter(encoded)
        self._stride = 1 + len(encoded.offers.lines) // _MAX_WEIGHED_OPTIONS
        numbers = numbered({example.lesson_id for example in examples})
        self._lessons = np.array([numbers[example.lesson_id] for example in self.examples])
        everything = np.arange(len(examples))
        self._folds = np.array_split(everything, min(_FOLDS, len(examples)))
        with _thread_pool() as pool:
            started = [self._start(self._outside(fold), 1, pool) for fold in self._folds]
            whole = self._start(everything, _NETWORKS, pool)
            self._fold_models = [finish() for finish in started]
            self._held_out = list(map(self._evidence_on, self._folds, self._fold_models))
            self.learned = replace(whole(), weights=_fit_weights(self._held_out))

    def held_out(self) -> Iterator[tuple[list[WizardChoice], TrainedModel]]:
        """Runs of the examples, each with a model of which no part or weight has seen it.

        Among few lessons, a fold that spans two can leave nothing to learn from. So there each
        lesson's share of a fold has a model that knows all the other lessons.
        """
        are_few = len(set(self._lessons)) <= _FEW_LESSONS
        for number, (fold, model) in enumerate(zip(self._folds, self._fold_models, strict=True)):
            weights = _fit_weights(self._held_out[:number] + self._held_out[number + 1 :])
            lessons = self._lessons[fold]
            cuts = np.flatnonzero(lessons[1:] != lessons[:-1]) + 1 if are_few else ()
            runs = np.split(fold, cuts)
            for run, fitted in zip(runs, self._without(runs) if runs[1:] else [model], strict=True):
                yield [self.examples[n] for n in run], replace(fitted, weights=weights)

    def _start(self, indices: Indices, count: int, pool: Executor) -> Callable[[], TrainedModel]:
        """The networks train in other threads, while this one fits the rest."""
        networks = self._networks.start(indices, count, pool)
        tables = count_tables((self.examples[n] for n in indices), self._repertoires)
        habits = self._habits.fit(indices)
        return lambda: TrainedModel(tables, habits, networks())

    def _without(self, runs: Sequence[Indices]) -> list[TrainedModel]:
        with _thread_pool() as pool:
            started = [self._start(self._outside(run), 1, pool) for run in runs]
            return [finish() for finish in started]

    def _outside(self, run: Indices) -> Indices:
        """The rest of the lesson that the run ends in is left out too.

        A line is not offered again once said, so a lesson's end gives away what its start passed
        over.
        """
        numbers, lessons = np.arange(len(self.examples)), self._lessons
        later_lessons = (numbers > run[-1]) & (lessons != lessons[run[-1]])
        return np.flatnonzero((numbers < run[0]) | later_lessons)

    def _evidence_on(self, fold: Indices, model: TrainedModel) -> list[_HeldOutChoice]:
        """The model's evidence on a sample of the fold's choices."""
        selectors = {group: FusedSelector(each, model) for group, each in self._repertoires.items()}
        choices = []
        for number, variant in zip(fold[:: self._stride], cycle(VARIANT_CYCLE)):
            example, heard = self.examples[number], self._networks.variants[variant]
            choices.append((selectors[example.group].evidence(heard[number]), example.chosen))
        return choices


@contextmanager
def _thread_pool() -> Iterator[Executor]:
    pool = ThreadPoolExecutor(os.cpu_count(), "training")
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl-C need not wait for them all


def _fit_weights(folds: Sequence[Sequence[_HeldOutChoice]]) -> dict[LineEvidence, float]:
    """The likeliest weights, held near the untrained ones until there is reason to leave them."""
    if not (choices := [choice for fold in folds for choice in fold]):
        return dict(UNTRAINED_WEIGHTS)
    untrained = np.array([UNTRAINED_WEIGHTS[kind] for kind in LineEvidence])
    variances = np.array([_WEIGHT_VARIANCES[kind] for kind in LineEvidence])
    margins = [(evidence - evidence[:, [chosen]]).T for evidence, chosen in choices]
    starts, stacked = starts_of(margins), np.concatenate(margins)

    def gradient(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        odds = np.exp(np.minimum(stacked @ weights, 100))
        probabilities = odds / np.add.reduceat(odds, starts[:-1]).repeat(np.diff(starts))
        return np.asarray(probabilities @ stacked + (weights - untrained) / variances)

    fitted = descent.minimise(gradient, untrained, _WEIGHT_STEPS)
    return dict(zip(LineEvidence, fitted.tolist(), strict=True))
