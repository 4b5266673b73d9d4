from random import Random

import numpy as np
import pytest

from edge.activities.library.roleplay import StockAnswer, load_role_play
from edge.decisions import Decider, Decision, Option, Situation
from edge.errors import PrataError
from edge.selection.repair import RepairModel
from edge.training import feature_selection
from edge.training.repair import RepairDataset, WizardScore, best_wizards, learn
from edge.training.repair_recipe import FeatureSelection, RepairRecipe
from edge.transcript import Transcript
from models.recipes.material.requests import Book
from models.recipes.material.visitors import Take, VisitorVoice
from models.recipes.material.visits import Visits

MOVES = "accept", "confirm"
NAMES = [f"{category}.{n}" for category in ("query", "parse", "dialogue") for n in range(5)]


def decisions(rule, count=300):
    rng, situation = Random(0), Situation((), [Option(move) for move in MOVES])
    for _ in range(count):
        features = {name: rng.gauss(5, 2) for name in NAMES}
        chosen = MOVES[rule(features) + rng.gauss(0, 0.5) < 0]
        yield Decision(situation, (), chosen, Decider.WIZARD, 1, "results", features)


def accepts(weights, **values):
    features = dict.fromkeys(NAMES, 5) | {k.replace("_", "."): v for k, v in values.items()}
    return RepairModel(weights).probabilities("results", features, MOVES)[0]


@pytest.mark.parametrize(
    "selection", [s for s in FeatureSelection if s is not FeatureSelection.ALL]
)
def test_each_selection_finds_the_features_that_the_wizard_goes_by(selection):
    choices = RepairDataset.of(list(decisions(lambda f: f["query.1"] - f["parse.3"])))
    chosen = {choices.names[n] for n in choices.select(RepairRecipe(selection, features=3))}
    assert {"query.1", "parse.3"} <= chosen
    assert len(chosen) <= 5


def test_rfw_plus_adds_a_useful_category_that_rfw_leaves_out():
    worth = np.array([9, 8, 7, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]) - 0.1

    def merit(subset):
        return worth[subset].sum()

    assert set(feature_selection.rfw(merit, len(NAMES), 3)) == {0, 1, 2}
    assert set(feature_selection.rfw_plus(merit, NAMES, 3)) == {0, 1, 2, 5}


def test_training_can_be_limited_to_the_best_wizard():
    good = WizardScore("A", books=30, turns=100), list(decisions(lambda f: f["query.1"] - 5, 100))
    poor = WizardScore("B", books=30, turns=300), list(decisions(lambda f: 5 - f["query.1"]))
    assert accepts(learn([good, poor], RepairRecipe(best_wizards=1)), query_1=8) > 0.9
    assert accepts(learn([good, poor], RepairRecipe()), query_1=8) < 0.5


def test_one_lucky_turn_makes_no_best_wizard():
    scores = [
        WizardScore("lucky", 1, 1),
        WizardScore("good", 60, 100),
        WizardScore("poor", 10, 100),
    ]
    assert best_wizards(scores, 1) == ["good"]
    with pytest.raises(PrataError, match="wizard's code"):
        best_wizards([WizardScore("", 1, 1)], 1)


def test_too_few_decisions_leave_the_shipped_weights():
    few = list(decisions(lambda f: f["query.1"] - 5, 39))
    assert learn([(WizardScore(), few)], RepairRecipe()) == {}


def test_simulated_visitors_who_are_heard_well_get_their_four_books():
    catalogue = load_role_play().catalogue
    books = [
        Book(*row, True) for row in zip(catalogue.ids, *catalogue.fields.values(), strict=True)
    ]

    def takes(text):
        return [Take(text, Transcript.typed(text))] * 3

    requests = {b: {kind: takes(getattr(b, kind)) for kind in Book._fields[:3]} for b in books}
    answers = {answer: takes(load_role_play().play.answers[answer][0]) for answer in StockAnswer}
    shipped = RepairModel.shipped()
    outcomes = Visits(books, [VisitorVoice(requests, answers)]).run(lambda _: shipped, range(20))
    assert [(each.right, each.wrong) for each in outcomes] == [(4, 0)] * 20
