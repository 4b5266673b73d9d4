"""Learned repair against tuned thresholds, and the ways of selecting features. All is simulated.

The first run synthesises and recognises 3,000 utterances, which takes about ten minutes.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from benchmarks.common import PUBLIC_DATA, parser, print_table
from benchmarks.search import word_error_rate
from edge.dialogue.repair import ASKS_FOR, RepairMove, RepairPoint, RepairPolicy
from edge.selection.repair import JOIN, RepairModel
from edge.training.repair import RepairDataset, by_point, move_probabilities
from edge.training.repair_recipe import FeatureSelection, RepairRecipe
from models.recipes.material.requests import all_books
from models.recipes.material.visitors import voices
from models.recipes.material.visits import SimulatedWizard, VisitOutcome, Visits, VisitSetup

VISITS, TUNING_VISITS = 500, 400
WRONG_BOOK_TURNS = 10
"""What a wrong book is taken to cost, in tuning."""


@dataclass(frozen=True)
class Thresholds:
    """CheckItOut: always search, then offer, confirm or ask for a repeat by the best score."""

    score: str
    accept: float = 0.8
    confirm: float = 0.3
    switches: bool = False
    """Ask for a field that has not been tried, in place of a repeat."""

    def __call__(self, scene: VisitSetup) -> RepairPolicy:
        return self

    def probabilities(
        self, point: str, features: Mapping[str, float], moves: Sequence[str]
    ) -> list[float]:
        score = features.get(f"query.{self.score}", -1)
        others = sorted(ASKS_FOR, key=lambda move: features[f"query.{ASKS_FOR[move]}_searches"])
        preferences = [
            RepairMove.SEARCH,
            *[RepairMove.ACCEPT] * (score >= self.accept),
            *[RepairMove.CONFIRM] * (score >= self.confirm),
            *others * (self.switches and point == RepairPoint.RESULTS),
            RepairMove.ASK_AGAIN,
        ]
        chosen = next(move for move in preferences if move in moves)
        return [float(move == chosen) for move in moves]


def cost(outcomes: Sequence[VisitOutcome]) -> float:
    turns = sum(len(each.takes) + WRONG_BOOK_TURNS * each.wrong for each in outcomes)
    return turns / sum(each.right for each in outcomes)


def tuned(policy: Thresholds, visits: Visits) -> Thresholds:
    """One threshold at a time, each over its whole range."""
    costs: dict[Thresholds, float] = {}
    for name, values in (
        ("accept", (0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 0.97)),
        ("confirm", (0, 0.05, 0.1, 0.2, 0.35, 0.5)),
    ):
        for each in (replace(policy, **{name: value}) for value in values):  # type: ignore[arg-type]
            costs[each] = cost(visits.run(each, range(TUNING_VISITS)))
        policy = min(costs, key=costs.__getitem__)
    return policy


def row(name: str, outcomes: Sequence[VisitOutcome], against: Sequence[VisitOutcome]) -> list[str]:
    def table(each: Sequence[VisitOutcome]) -> np.typing.NDArray[np.int64]:
        return np.array([(len(o.takes), o.right, o.wrong) for o in each])

    draws = np.random.default_rng(0).integers(len(outcomes), size=(2000, len(outcomes)))
    own, other = table(outcomes)[draws].sum(axis=1), table(against)[draws].sum(axis=1)
    changes = (own[:, 0] / own[:, 1]) / (other[:, 0] / other[:, 1]) - 1
    low, middle, high = np.percentile(changes, [2.5, 50, 97.5])
    turns, right, wrong = table(outcomes).sum(axis=0)
    heard = [(take.said, take.heard.text) for each in outcomes for take in each.takes]
    change = "" if outcomes is against else f"{middle:+.0%} ({low:+.0%} to {high:+.0%})"
    return [name, f"{turns / right:.2f}", change, right, wrong, f"{word_error_rate(heard):.0%}"]


def compare_policies(training: Visits, test: Visits) -> None:
    seeds = range(10_000, 10_000 + VISITS)
    policies = [
        tuned(Thresholds(score, switches=switches), training)
        for score, switches in [("likeness", False), ("probability", False), ("probability", True)]
    ]
    results = {
        f"Thresholds on {each.score} ({each.accept}, {each.confirm})"
        + ", asking for another field" * each.switches: test.run(each, seeds)
        for each in policies
    }
    baseline = min(list(results.values())[:2], key=cost)
    shipped = RepairModel.shipped()
    results["Learned, as shipped"] = test.run(lambda _: shipped, seeds)
    results["The simulated wizard"] = test.run(SimulatedWizard(), seeds)
    print_table(
        ["RepairPolicy", "Turns per correct book", "Change", "Correct books", "Wrong books", "WER"],
        [row(name, outcomes, baseline) for name, outcomes in results.items()],
    )


def compare_selections(training: Visits, test: Visits) -> None:
    learned_from, tried_on = (
        by_point(
            [d for o in visits.run(SimulatedWizard(), range(TUNING_VISITS)) for d in o.decisions]
        )
        for visits in (training, test)
    )
    rows = []
    for selection in FeatureSelection:
        started_s = time.process_time()
        weights = {
            p: RepairDataset.of(made).regression(RepairRecipe(selection))
            for p, made in learned_from.items()
        }
        spent_s, regressions, cells = time.process_time() - started_s, RepairModel(weights), []
        for point in RepairPoint:
            chances = [(move_probabilities(regressions, d), d.chosen_id) for d in tried_on[point]]
            agreed = np.mean(
                [max(each, key=each.__getitem__) == chosen for each, chosen in chances]
            )
            used = {name.partition(JOIN)[2] for name in weights[point]}
            cells.append(f"{agreed:.1%} ({len(used) - 1})")
        rows.append([selection, *cells, f"{spent_s:.1f}"])
    print_table(["Selection", *(f"{point} (features)" for point in RepairPoint), "CPU s"], rows)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--selection", action="store_true", help="compare feature selection")
    options = arguments.parse_args()
    books = all_books(PUBLIC_DATA)
    training = Visits(books, voices(books, tuning=True))
    test = training if options.tuning else Visits(books, voices(books, tuning=False))
    (compare_selections if options.selection else compare_policies)(training, test)


if __name__ == "__main__":
    main()
