"""The repair decisions that Prata ships, learned from a simulated wizard."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

from edge.decisions import Decision
from edge.selection.repair import WEIGHTS
from edge.training.repair import RepairDataset, by_point
from edge.training.repair_recipe import RepairRecipe
from models.recipes.material.requests import Book, all_books
from models.recipes.material.visitors import VisitorVoice, voices
from models.recipes.material.visits import SimulatedWizard, Visits

_SMALL_SHELF, _ABSENT_SHARE, _CLEAR_SHARE = 100, 0.15, 0.4


def train_repair(data: Path, out: Path) -> Path:
    books = all_books(data)
    decisions = wizard_decisions(books, voices(books, tuning=True), SimulatedWizard())
    regressions = {
        p: RepairDataset.of(made).regression(RepairRecipe())
        for p, made in by_point(decisions).items()
    }
    content = {"format": 1, "simulated": True, "regressions": regressions}
    path = out / WEIGHTS.name
    path.write_text(json.dumps(content, indent=1) + "\n")
    return path


def wizard_decisions(
    books: Sequence[Book], cast: Sequence[VisitorVoice], wizard: SimulatedWizard
) -> list[Decision]:
    """Most visits are to the whole catalogue. The others meet what a classroom also has:

    a small catalogue, books that it lacks, and a recogniser that hears every word.
    """
    rng, wanted = Random(0), [book for voice in cast for book in voice.requests]
    small = rng.sample(books, _SMALL_SHELF) + [b for b in wanted if rng.random() > _ABSENT_SHARE]
    outcomes = Visits(books, cast).run(wizard, range(400), clear_share=0.1)
    outcomes += Visits(small, cast).run(wizard, range(400, 600), _CLEAR_SHARE)
    rng.shuffle(outcomes)
    return [decision for outcome in outcomes for decision in outcome.decisions]
