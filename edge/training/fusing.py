"""Learning the fused selector from wizards' choices.

The choices are cut into folds, and each part of the model is fitted once without each fold. What
the parts then make of choices that they have not seen decides how much each is believed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.selection.features import bag_of
from edge.selection.fused import UNTRAINED_WEIGHTS, Evidence, Fused, Learned, log_chances, unheard
from edge.selection.habits import Habits, places_of
from edge.selection.network import Networks, rows_of
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import OPENING
from edge.selection.tables import Table
from edge.training import descent
from edge.training.descent import Bags, Offers, starts_of
from edge.training.examples import Example
from edge.training.word_errors import RATE, misheard

_FOLDS = 5
_HABIT_VARIANCE, _HABIT_STEPS = 1.5, 25
_UNITS, _RATE, _EPOCHS = 128, 0.03, 16
_FEATURE_DROPOUT, _UNIT_DROPOUT = 0.2, 0.3
_ERROR_RATES = 0, 0, 0.2, RATE, RATE
_WEIGHT_VARIANCE, _WEIGHT_STEPS = 0.05, 60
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
        self._heard = self._ways_of_hearing()
        everything = np.arange(len(examples))
        self._folds = np.array_split(everything, min(_FOLDS, len(examples)))
        rests = [np.setdiff1d(everything, fold) for fold in self._folds]
        networks = self._fit_networks(rests)
        self._parts = [self._fit_parts(rest, networks.only(n)) for n, rest in enumerate(rests)]
        self._trials = [
            self._trials_on(*each) for each in zip(self._folds, self._parts, strict=True)
        ]
        self.learned = replace(
            self._fit_parts(everything, networks), weights=_fit_weights(self._trials)
        )

    def held_out(self) -> Iterable[tuple[list[Example], Learned]]:
        """Each fold, with a model of which no part or weight has seen it."""
        for number, (fold, parts) in enumerate(zip(self._folds, self._parts, strict=True)):
            weights = _fit_weights(self._trials[:number] + self._trials[number + 1 :])
            yield [self.examples[n] for n in fold], replace(parts, weights=weights)

    def _encode_offers(self) -> Offers:
        index = {line_id: number for number, line_id in enumerate(self._line_ids)}
        lines = [
            np.array([index[option.id] for option in e.situation.options], np.int32)
            for e in self.examples
        ]
        priors = [
            log_chances(self._repertoires[e.group].priors, e.situation) for e in self.examples
        ]
        return Offers(
            starts_of(lines),
            np.concatenate(lines),
            np.concatenate(priors, dtype=np.float32),
            np.array([example.chosen for example in self.examples]),
        )

    def _ways_of_hearing(self) -> list[list[Situation]]:
        """Every situation as it was, with word errors at each rate, and with no words."""
        logged, rng = [example.situation for example in self.examples], Random(0)
        noisy = [misheard(logged, rate, rng) if rate else logged for rate in _ERROR_RATES]
        return [*noisy, list(map(unheard, logged))]

    def _fit_parts(self, members: Members, networks: Networks) -> Learned:
        tables = count_tables((self.examples[n] for n in members), self._repertoires)
        return Learned(tables, self._fit_habits(members), networks)

    def _fit_habits(self, members: Members) -> Habits:
        """A line has a weight in each place where it was chosen."""
        offers, line_count = self._offers, len(self._line_ids)
        named = [places_of(e.situation, self._repertoires[e.group]) for e in self.examples]
        names, places = np.unique(named, return_inverse=True)
        choices = offers.lines[offers.starts[members] + offers.chosen[members]]
        cells = np.unique(places[members] * line_count + choices[:, None])
        cell_places, cell_lines = np.divmod(cells, line_count)
        layout = places, np.searchsorted(cell_places, np.arange(len(names) + 1)), cell_lines

        def gradient(log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
            misfit = descent.habit_gradient(offers, members, *layout, log_odds, line_count)
            return np.asarray(misfit + log_odds / _HABIT_VARIANCE)

        fitted = descent.minimise(gradient, np.zeros(len(cells)), _HABIT_STEPS).round(3).tolist()
        habits: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for place, line, log_odds in zip(
            names[cell_places].tolist(), cell_lines, fitted, strict=True
        ):
            habits[place][self._line_ids[line]] = log_odds
        return dict(habits)

    def _fit_networks(self, rests: Sequence[Members]) -> Networks:
        groups = [example.group for example in self.examples]
        each = [bag for heard in self._heard for bag in map(bag_of, heard, groups)]
        buckets, weights = (np.concatenate(part) for part in zip(*each, strict=True))
        starts = starts_of([bag.buckets for bag in each])
        as_logged = buckets[: starts[len(groups)]]
        seen = np.flatnonzero(np.bincount(as_logged) > 1).astype(np.int32)
        bags = Bags(starts, rows_of(seen)[buckets], weights)
        rng = np.random.default_rng(0)
        inputs = 0.05 * rng.standard_normal((len(rests), len(seen), _UNITS), np.float32)
        outputs = 0.05 * rng.standard_normal((len(rests), len(self._line_ids), _UNITS), np.float32)
        masks = ((rng.random((1024, _UNITS)) > _UNIT_DROPOUT) / (1 - _UNIT_DROPOUT)).astype("f4")
        for number, rest in enumerate(rests):
            order = np.concatenate([rng.permutation(rest) for _ in range(_EPOCHS)])
            order += len(groups) * rng.integers(len(self._heard), size=len(order))
            descent.train_network(
                inputs[number],
                outputs[number],
                self._offers,
                bags,
                order,
                _RATE,
                _FEATURE_DROPOUT,
                masks,
                number,
            )
        return Networks(self._line_ids, seen, inputs, outputs)

    def _trials_on(self, fold: Members, parts: Learned) -> list[tuple[NDArray[np.float64], int]]:
        """The evidence for a sample of the fold's offers, and which option was chosen."""
        selectors = {group: Fused(each, parts) for group, each in self._repertoires.items()}
        stride = 1 + len(self._offers.lines) // _MAX_WEIGHED_OPTIONS
        trials = []
        for count, number in enumerate(fold[::stride]):
            example, heard = self.examples[number], self._heard[count % len(self._heard)]
            trials.append((selectors[example.group].evidence(heard[number]), example.chosen))
        return trials


def _fit_weights(
    folds: Sequence[Sequence[tuple[NDArray[np.float64], int]]],
) -> dict[Evidence, float]:
    """The likeliest weights, held near the untrained ones until there is reason to leave them."""
    if not (trials := [trial for fold in folds for trial in fold]):
        return dict(UNTRAINED_WEIGHTS)
    untrained = np.array([UNTRAINED_WEIGHTS[kind] for kind in Evidence])
    margins = [(evidence - evidence[:, [chosen]]).T for evidence, chosen in trials]
    starts, stacked = starts_of(margins), np.concatenate(margins)

    def gradient(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        odds = np.exp(np.minimum(stacked @ weights, 100))
        chances = odds / np.add.reduceat(odds, starts[:-1]).repeat(np.diff(starts))
        return np.asarray(chances @ stacked + (weights - untrained) / _WEIGHT_VARIANCE)

    fitted = descent.minimise(gradient, untrained, _WEIGHT_STEPS)
    return dict(zip(Evidence, fitted.tolist(), strict=True))
