"""How well selection methods choose as a wizard did, on learners whom they were not trained on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from edge.errors import PrataError
from edge.selection.selectors import SelectorFactory, find_method
from edge.training.agreement import Agreement, Rates, agreement, rates
from edge.training.logs import LogReader
from edge.training.replay import cross_validate, train_and_replay


@dataclass(frozen=True)
class Evaluation:
    """What `prata replay` prints."""

    methods: Mapping[str, Agreement]
    """By name."""
    turns: int
    learners: int
    learners_on_both_sides: int
    """Those in both the training data and the test data, which flatters the figures."""
    cross_validated: bool
    simulated: bool
    wizard: Rates


def evaluate(
    reader: LogReader,
    named: Iterable[str | SelectorFactory],
    train: Path | None,
    test: Path | None,
    folds: int,
) -> Evaluation:
    """With no `train` it reads this device's records, and with no `test` it cross-validates."""
    methods = [find_method(each) for each in dict.fromkeys(named)]
    if len(set(map(str, methods))) < len(methods):
        raise PrataError("Two of the selectors have the same name; define each with its own.")
    train_set = (reader.read(train) if train else reader.read()).examples
    test_set = reader.read(test).examples if test else train_set
    if not (train_set and test_set):
        raise PrataError("The wizard chose no lines there; replay a conversation's log.")
    if test:
        replayed = train_and_replay(train_set, test_set, reader, methods)
    elif len({example.learners for example in train_set}) < 2:
        raise PrataError(
            "All these lessons had the same learners, so none can be held out; give --test."
        )
    else:
        replayed = cross_validate(train_set, reader, methods, folds)
    trained_on = (
        {learner for example in train_set for learner in example.learners} if test else set()
    )
    learners = {example.learner for example in test_set}
    return Evaluation(
        {name: agreement(replayed, name) for name in map(str, methods)},
        len(test_set),
        len(learners),
        len(learners & trained_on),
        not test,
        any(example.simulated for example in (*train_set, *test_set)),
        rates(test_set, [example.chosen_id for example in test_set]),
    )
