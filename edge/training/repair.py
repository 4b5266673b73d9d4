"""Learning the three repair decisions from what wizards chose."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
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
from edge.selection.recipe import RepairRecipe, Selection
from edge.selection.repair import BIAS, JOIN, Regressions
from edge.stats import logistic
from edge.training import feature_selection

MIN_DECISIONS = 40
"""At a point, for it to be learned."""

_HELD_OUT = 0.3
_MAX_WHILE_SELECTING = 2000
_UNFORESEEN = 0.01
_BOOKS = {phrase_id(Say.LEND): 1, phrase_id(Say.HERE_YOU_ARE): 1, phrase_id(Say.TAKEN_BACK): -1}


class Showing(NamedTuple):
    """How a wizard did in one lesson."""

    wizard: str
    books: int
    """Lent, and not objected to."""
    turns: int

    @classmethod
    def of(cls, record: LessonRecord) -> "Showing":
        said = (phrase.id for _, turn in record.of(RobotTurn) for phrase in turn.phrases)
        return cls(
            record.header.versions.get("wizard", ""),
            sum(_BOOKS.get(each, 0) for each in said),
            sum(1 for _ in record.of(LearnerTurn)),
        )


def best_wizards(showings: Sequence[Showing], count: int) -> list[str]:
    """By books per turn. A wizard with few turns is drawn towards the average."""
    books, turns = Counter[str](), Counter[str]()
    for each in showings:
        books[each.wizard] += each.books
        turns[each.wizard] += each.turns
    average = books.total() / max(turns.total(), 1)
    coded = [wizard for wizard in turns if wizard]
    if not coded:
        raise PrataError("No lesson has a wizard's code; give one at the start of each lesson.")
    return sorted(coded, key=lambda w: -(books[w] + 20 * average) / (turns[w] + 20))[:count]


def learn(
    decisions: Sequence[tuple[str, Decision]], showings: Mapping[str, Showing], recipe: RepairRecipe
) -> dict[str, dict[str, float]]:
    """Only the points at which that beats the shipped weights. Decisions come with lesson ids."""
    if recipe.best_wizards and decisions:
        lessons = dict.fromkeys(lesson for lesson, _ in decisions)
        best = best_wizards([showings[lesson] for lesson in lessons], recipe.best_wizards)
        decisions = [each for each in decisions if showings[each[0]].wizard in best]
    learned = {}
    for point, made in by_point([decision for _, decision in decisions]).items():
        split = round(len(made) * (1 - _HELD_OUT))
        trial = Regressions({point: Choices.of(made[:split]).regression(recipe)})
        if _likelihood(trial, made[split:]) > _likelihood(Regressions.shipped(), made[split:]):
            learned[point] = Choices.of(made).regression(recipe)
    return learned


def by_point(decisions: Sequence[Decision]) -> dict[str, list[Decision]]:
    """A decision has no features unless the learner has consented to transcripts."""
    points = defaultdict(list)
    for each in decisions:
        if each.features and each.point in tuple(RepairPoint):
            points[each.point].append(each)
    return {point: made for point, made in points.items() if len(made) >= MIN_DECISIONS}


@dataclass(frozen=True)
class Choices:
    """The decisions at one point as arrays, with standardised features."""

    names: list[str]
    moves: list[str]
    features: logistic.Matrix
    means: logistic.Matrix
    scales: logistic.Matrix
    permitted: logistic.Mask
    chosen: logistic.Numbers

    @classmethod
    def of(cls, decisions: Sequence[Decision]) -> "Choices":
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
        if recipe.selection is Selection.ALL or count <= recipe.features or len(self.moves) == 1:
            return list(range(count * (len(self.moves) > 1)))
        if recipe.selection is Selection.CFS:
            return feature_selection.cfs(self.features, self.chosen)
        if recipe.selection is Selection.GREEDY:
            return feature_selection.greedy_forward(self._merit, count, recipe.features)
        if recipe.selection is Selection.RFW:
            return feature_selection.rfw(self._merit, count, recipe.features)
        return feature_selection.rfw_plus(self._merit, self.names, recipe.features)

    def _merit(self, used: Sequence[int]) -> float:
        """Later decisions are held out, so that few lessons are on both sides."""
        rows = np.arange(len(self.chosen))[:: 1 + len(self.chosen) // _MAX_WHILE_SELECTING]
        fitted, held = np.split(rows, [round(len(rows) * (1 - _HELD_OUT))])
        design = self._design(used)
        weights = logistic.fit(design[fitted], self.permitted[fitted], self.chosen[fitted])
        logs = logistic.log_chances(design[held] @ weights, self.permitted[held])
        return float(logs[np.arange(len(held)), self.chosen[held]].mean())

    def _design(self, used: Sequence[int]) -> logistic.Matrix:
        return np.column_stack([np.ones(len(self.features)), self.features[:, list(used)]])


def chances_of(regressions: Regressions, decision: Decision) -> dict[str, float]:
    moves = [option.id for option in decision.situation.options]
    chances = regressions.probabilities(decision.point, decision.features, moves)
    return dict(zip(moves, chances, strict=True))


def _likelihood(regressions: Regressions, decisions: Sequence[Decision]) -> float:
    return fmean(
        log(chances_of(regressions, d).get(d.chosen_id, 0) + _UNFORESEEN) for d in decisions
    )
