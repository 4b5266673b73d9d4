"""Learning the fused selector from wizards' choices.

The choices are cut into folds, and each part of the model is fitted once without each fold. What
the parts then make of choices that they have not seen decides how much each is believed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from edge.selection.fused import UNTRAINED_WEIGHTS, Evidence, Fused, Learned
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import OPENING
from edge.selection.tables import Table
from edge.training.examples import Example
from edge.training.fused import descent
from edge.training.fused.descent import Offers, starts_of
from edge.training.fused.habits import HabitFitter
from edge.training.fused.networks import WAYS_IN_TURN, NetworkFitter

_FOLDS, _NETWORKS = 5, 4
_FEW_LESSONS = 10
_WEIGHT_STEPS = 60
# How far each weight may plausibly lie from its untrained value, given the scale of its evidence.
_WEIGHT_VARIANCES = dict.fromkeys(Evidence, 1.0) | {
    Evidence.PRIORS: 0.005,
    Evidence.FIT_TO_LEARNER: 0.05,
    Evidence.FIT_TO_ROBOT: 0.02,
    Evidence.HABITS: 0.01,
    Evidence.TABLE: 0.002,
    Evidence.HISTORY: 0.05,
    Evidence.WORDS: 0.05,
}
_MAX_WEIGHED_OPTIONS = 600_000

Repertoires = Mapping[str, Repertoire]
Members = NDArray[np.int64]


def count_tables(examples: Iterable[Example], repertoires: Repertoires) -> dict[str, Table]:
    counts: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for example in examples:
        said_ids = example.situation.said_ids
        counts[example.group][said_ids[-1] if said_ids else OPENING, example.chosen_id] += 1
    return {
        group: Table.from_counts(pairs, repertoires[group].static_ids)
        for group, pairs in counts.items()
    }


class Training:
    def __init__(self, examples: Sequence[Example], repertoires: Repertoires) -> None:
        """There must be an example. The same examples give the same model."""
        # Folds are runs of this order, so only a learner at a cut is in two of them.
        self.examples = sorted(examples, key=lambda e: (e.learners, e.lesson_id, e.entry))
        self._repertoires = repertoires
        self._line_ids = sorted({option.id for e in examples for option in e.situation.options})
        self._offers = self._encode_offers()
        self._habits = HabitFitter(self.examples, repertoires, self._line_ids, self._offers)
        self._networks = NetworkFitter(self.examples, repertoires, self._line_ids, self._offers)
        everything = np.arange(len(examples))
        self._lessons = np.array([example.lesson_id for example in self.examples])
        self._folds = np.array_split(everything, min(_FOLDS, len(examples)))
        self._parts = list(map(self._fit_without, self._folds))
        self._trials = list(map(self._trials_on, self._folds, self._parts))
        whole = self._fit_parts(everything, _NETWORKS)
        self.learned = replace(whole, weights=_fit_weights(self._trials))

    def held_out(self) -> Iterator[tuple[list[Example], Learned]]:
        """Runs of the examples, each with a model of which no part or weight has seen it.

        Among few lessons, a fold that spans two can leave nothing to learn from. So there each
        lesson's share of a fold has a model that knows all the other lessons.
        """
        are_few = len(set(self._lessons)) <= _FEW_LESSONS
        for number, (fold, parts) in enumerate(zip(self._folds, self._parts, strict=True)):
            weights = _fit_weights(self._trials[:number] + self._trials[number + 1 :])
            lessons = self._lessons[fold]
            cuts = np.flatnonzero(lessons[1:] != lessons[:-1]) + 1 if are_few else ()
            for run in np.split(fold, cuts):
                fitted = parts if len(run) == len(fold) else self._fit_without(run)
                yield [self.examples[n] for n in run], replace(fitted, weights=weights)

    def _encode_offers(self) -> Offers:
        index = {line_id: number for number, line_id in enumerate(self._line_ids)}
        lines = [
            np.array([index[option.id] for option in e.situation.options], np.int32)
            for e in self.examples
        ]
        priors = [self._repertoires[e.group].log_priors(e.situation) for e in self.examples]
        return Offers(
            starts_of(lines),
            np.concatenate(lines),
            np.concatenate(priors, dtype=np.float32),
            np.array([example.chosen for example in self.examples]),
        )

    def _fit_parts(self, members: Members, networks: int) -> Learned:
        tables = count_tables((self.examples[n] for n in members), self._repertoires)
        return Learned(tables, self._habits.fit(members), self._networks.fit(members, networks))

    def _fit_without(self, run: Members) -> Learned:
        """Also without the rest of the lesson that the run ends in.

        A line is not offered again once said, so a lesson's end gives away what its start passed
        over.
        """
        numbers, lessons = np.arange(len(self.examples)), self._lessons
        later_lessons = (numbers > run[-1]) & (lessons != lessons[run[-1]])
        return self._fit_parts(np.flatnonzero((numbers < run[0]) | later_lessons), networks=1)

    def _trials_on(self, fold: Members, parts: Learned) -> list[tuple[NDArray[np.float64], int]]:
        """The evidence for a sample of the fold's offers, and which option was chosen."""
        selectors = {group: Fused(each, parts) for group, each in self._repertoires.items()}
        stride = 1 + len(self._offers.lines) // _MAX_WEIGHED_OPTIONS
        trials = []
        for number, way in zip(fold[::stride], cycle(WAYS_IN_TURN)):
            example, heard = self.examples[number], self._networks.ways[way]
            trials.append((selectors[example.group].evidence(heard[number]), example.chosen))
        return trials


def _fit_weights(
    folds: Sequence[Sequence[tuple[NDArray[np.float64], int]]],
) -> dict[Evidence, float]:
    """The likeliest weights, held near the untrained ones until there is reason to leave them."""
    if not (trials := [trial for fold in folds for trial in fold]):
        return dict(UNTRAINED_WEIGHTS)
    untrained = np.array([UNTRAINED_WEIGHTS[kind] for kind in Evidence])
    variances = np.array([_WEIGHT_VARIANCES[kind] for kind in Evidence])
    margins = [(evidence - evidence[:, [chosen]]).T for evidence, chosen in trials]
    starts, stacked = starts_of(margins), np.concatenate(margins)

    def gradient(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        odds = np.exp(np.minimum(stacked @ weights, 100))
        chances = odds / np.add.reduceat(odds, starts[:-1]).repeat(np.diff(starts))
        return np.asarray(chances @ stacked + (weights - untrained) / variances)

    fitted = descent.minimise(gradient, untrained, _WEIGHT_STEPS)
    return dict(zip(Evidence, fitted.tolist(), strict=True))
