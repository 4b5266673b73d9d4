"""Learning the three repair decisions from what wizards chose."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from statistics import fmean
from typing import NamedTuple

import numpy as np

from edge.actions import RobotTurn
from edge.activities.library.dialogue.lines import phrase_id
from edge.activities.library.roleplay import Say
from edge.decisions import Decision
from edge.dialogue.repair import RepairPoint
from edge.errors import PrataError
from edge.events import LearnerTurn
from edge.records.record import LessonRecord
from edge.selection.repair import BIAS, JOIN, RepairModel
from edge.stats import logistic
from edge.training import feature_selection
from edge.training.repair_recipe import FeatureSelection, RepairRecipe

MIN_DECISIONS = 40
"""A repair point with fewer decisions keeps the shipped weights."""

_HELD_OUT_SHARE = 0.3
_MAX_WHILE_SELECTING = 2000
_PROBABILITY_FLOOR = 0.01
_PRIOR_TURNS = 20
_BOOKS = {phrase_id(Say.LEND): 1, phrase_id(Say.HERE_YOU_ARE): 1, phrase_id(Say.TAKEN_BACK): -1}


class WizardScore(NamedTuple):
    """How a wizard did in one lesson."""

    wizard: str = ""
    books: int = 0
    """Lent, and not objected to."""
    turns: int = 0

    @classmethod
    def of(cls, record: LessonRecord) -> "WizardScore":
        said = (phrase.id for _, turn in record.of(RobotTurn) for phrase in turn.phrases)
        return cls(
            record.header.versions.get("wizard", ""),
            sum(_BOOKS.get(each, 0) for each in said),
            sum(1 for _ in record.of(LearnerTurn)),
        )


def best_wizards(scores: Sequence[WizardScore], count: int) -> list[str]:
    """By books per turn. A wizard with few turns is drawn towards the average."""
    books, turns = Counter[str](), Counter[str]()
    for each in scores:
        books[each.wizard] += each.books
        turns[each.wizard] += each.turns
    average = books.total() / max(turns.total(), 1)
    coded = [wizard for wizard in turns if wizard]
    if not coded:
        raise PrataError("No lesson has a wizard's code; give one at the start of each lesson.")
    rates = {w: (books[w] + _PRIOR_TURNS * average) / (turns[w] + _PRIOR_TURNS) for w in coded}
    return sorted(coded, key=rates.__getitem__, reverse=True)[:count]


def learn(
    lessons: Sequence[tuple[WizardScore, Sequence[Decision]]], recipe: RepairRecipe
) -> dict[str, dict[str, float]]:
    """The weights for each point at which they beat the shipped ones on held-out decisions."""
    lessons = [(score, decisions) for score, decisions in lessons if decisions]
    if recipe.best_wizards and lessons:
        best = best_wizards([score for score, _ in lessons], recipe.best_wizards)
        lessons = [(score, decisions) for score, decisions in lessons if score.wizard in best]
    learned = {}
    for point, made in by_point([each for _, decisions in lessons for each in decisions]).items():
        split = round(len(made) * (1 - _HELD_OUT_SHARE))
        trial = RepairModel({point: RepairDataset.of(made[:split]).regression(recipe)})
        if _likelihood(trial, made[split:]) > _likelihood(RepairModel.shipped(), made[split:]):
            learned[point] = RepairDataset.of(made).regression(recipe)
    return learned


def by_point(decisions: Sequence[Decision]) -> dict[str, list[Decision]]:
    """A decision has no features unless the learner has consented to transcripts."""
    points = defaultdict(list)
    for each in decisions:
        if each.features and each.point in tuple(RepairPoint):
            points[each.point].append(each)
    return {point: made for point, made in points.items() if len(made) >= MIN_DECISIONS}


@dataclass(frozen=True)
class RepairDataset:
    """The decisions at one point as arrays, with standardised features."""

    names: list[str]
    moves: list[str]
    features: logistic.Matrix
    means: logistic.Matrix
    scales: logistic.Matrix
    permitted: logistic.Mask
    chosen: logistic.Numbers

    @classmethod
    def of(cls, decisions: Sequence[Decision]) -> "RepairDataset":
        names = sorted({name for each in decisions for name in each.features})
        moves = sorted({each.chosen_id for each in decisions})
        values = np.array([[each.features.get(name, 0.0) for name in names] for each in decisions])
        varies = np.ptp(values, axis=0) > 0
        means, scales = values.mean(axis=0)[varies], values.std(axis=0)[varies]
        offered = [{each.chosen_id, *(o.id for o in each.situation.options)} for each in decisions]
        return cls(
            [name for name, is_used in zip(names, varies, strict=True) if is_used],
            moves,
            (values[:, varies] - means) / scales,
            means,
            scales,
            np.array([[move in options for move in moves] for options in offered]),
            np.array([moves.index(each.chosen_id) for each in decisions]),
        )

    def regression(self, recipe: RepairRecipe) -> dict[str, float]:
        used = self.select(recipe)
        weights = logistic.fit(self._design(used), self.permitted, self.chosen)
        slopes = weights[1:] / self.scales[used, None]
        rows = {BIAS: weights[0] - self.means[used] @ slopes}
        rows |= {self.names[n]: slope for n, slope in zip(used, slopes, strict=True)}
        return {
            f"{move}{JOIN}{name}": round(float(row[column]), 4)
            for column, move in enumerate(self.moves)
            for name, row in rows.items()
        }

    def select(self, recipe: RepairRecipe) -> list[int]:
        count = len(self.names)
        if (
            recipe.selection is FeatureSelection.ALL
            or count <= recipe.features
            or len(self.moves) == 1
        ):
            return list(range(count * (len(self.moves) > 1)))
        if recipe.selection is FeatureSelection.CFS:
            return feature_selection.cfs(self.features, self.chosen)
        if recipe.selection is FeatureSelection.GREEDY:
            return feature_selection.greedy_forward(self._merit, count, recipe.features)
        if recipe.selection is FeatureSelection.RFW:
            return feature_selection.rfw(self._merit, count, recipe.features)
        return feature_selection.rfw_plus(self._merit, self.names, recipe.features)

    def _merit(self, used: Sequence[int]) -> float:
        """Later decisions are held out, so that few lessons are on both sides."""
        rows = np.arange(len(self.chosen))[:: 1 + len(self.chosen) // _MAX_WHILE_SELECTING]
        fitted, held = np.split(rows, [round(len(rows) * (1 - _HELD_OUT_SHARE))])
        design = self._design(used)
        weights = logistic.fit(design[fitted], self.permitted[fitted], self.chosen[fitted])
        logs = logistic.log_softmax(design[held] @ weights, self.permitted[held])
        return float(logs[np.arange(len(held)), self.chosen[held]].mean())

    def _design(self, used: Sequence[int]) -> logistic.Matrix:
        return np.column_stack([np.ones(len(self.features)), self.features[:, list(used)]])


def move_probabilities(model: RepairModel, decision: Decision) -> dict[str, float]:
    moves = [option.id for option in decision.situation.options]
    probabilities = model.probabilities(decision.point, decision.features, moves)
    return dict(zip(moves, probabilities, strict=True))


def _likelihood(model: RepairModel, decisions: Sequence[Decision]) -> float:
    chosen = (move_probabilities(model, each).get(each.chosen_id, 0) for each in decisions)
    return fmean(log(probability + _PROBABILITY_FLOOR) for probability in chosen)
