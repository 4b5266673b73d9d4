"""Replay: giving each method a wizard's situations, to see what it would have chosen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

import numpy as np

from edge.decisions import Decision
from edge.records.record import LessonRecord
from edge.selection.fused import TrainedModel
from edge.selection.method import Method
from edge.selection.selectors import AnyMethod, CustomMethod, WizardChoice, make_selector
from edge.training.examples import example_of
from edge.training.fused.trainer import FusedTraining, count_tables
from edge.training.logs import LogReader

FOLDS = 5

_RANKING_LENGTH = 20


@dataclass(frozen=True)
class ReplayedChoice:
    """What each method, by its name, made of one of the wizard's choices."""

    example: WizardChoice
    rankings: Mapping[str, tuple[str, ...]]
    """The ids of the best options, the best first."""
    probabilities: Mapping[str, float]
    """The probability that each method gave to the wizard's line."""


def learn(
    examples: Sequence[WizardChoice], reader: LogReader, methods: Sequence[AnyMethod]
) -> TrainedModel:
    """Train only as much as these methods need."""
    if examples and Method.FUSED in methods:
        return FusedTraining(examples, reader.repertoires).learned
    return TrainedModel(count_tables(examples, reader.repertoires))


def replay(
    examples: Sequence[WizardChoice],
    learned: TrainedModel,
    reader: LogReader,
    methods: Sequence[AnyMethod],
) -> Iterator[ReplayedChoice]:
    scores = reader.next_sentence_scores
    selectors = {
        group: [make_selector(m, reader.repertoires[group], learned, scores) for m in methods]
        for group in {example.group for example in examples}
    }
    rng = np.random.default_rng(0)
    for example in examples:
        options, rankings, of_chosen = example.situation.options, {}, {}
        tie_breakers = rng.random(len(options))  # so that the options' order counts for nothing
        for method, selector in zip(methods, selectors[example.group], strict=True):
            probabilities = selector.probabilities(example.situation)
            best = np.lexsort((tie_breakers, -probabilities))[:_RANKING_LENGTH].tolist()
            rankings[str(method)] = tuple(options[number].id for number in best)
            of_chosen[str(method)] = float(probabilities[example.chosen])
        yield ReplayedChoice(example, rankings, of_chosen)


def train_and_replay(
    train_set: Sequence[WizardChoice],
    test_set: Sequence[WizardChoice],
    reader: LogReader,
    methods: Sequence[AnyMethod],
) -> list[ReplayedChoice]:
    learned = learn(train_set, reader, methods)
    # Training takes a while, so a method that was not asked for is trained only to be built on.
    learned_by = cache(lambda m: learned if m in methods else learn(train_set, reader, [m]))
    methods = [
        replace(m, choices=lambda: train_set, learn=learned_by)
        if isinstance(m, CustomMethod)
        else m
        for m in methods
    ]
    return list(replay(test_set, learned, reader, methods))


def folds_by_learner(
    examples: Sequence[WizardChoice], count: int = FOLDS
) -> Iterator[tuple[list[WizardChoice], list[WizardChoice]]]:
    """Training and test sets that share no learner. Each example is in one test set."""
    ordered = sorted(examples, key=lambda example: example.learners)
    parties = [list(party) for _, party in groupby(ordered, lambda example: example.learners)]
    for fold in np.array_split(range(len(parties)), min(count, len(parties)) or 1):
        test_set = [example for number in fold for example in parties[number]]
        yield _of_others(examples, test_set), test_set


def cross_validate(
    examples: Sequence[WizardChoice],
    reader: LogReader,
    methods: Sequence[AnyMethod],
    folds: int = FOLDS,
) -> list[ReplayedChoice]:
    return [
        replayed
        for train_set, test_set in folds_by_learner(examples, folds)
        for replayed in train_and_replay(train_set, test_set, reader, methods)
    ]


def replay_lesson(
    record: LessonRecord, others: Iterable[LessonRecord], reader: LogReader
) -> list[ReplayedChoice]:
    """One lesson's choices, the robot's too, after training on those of other learners."""
    reader.needs_lesson = True
    test_set = [e for n, decision in record.of(Decision) if (e := example_of(record, n, decision))]
    train_set = _of_others(reader.of_records(others).of_people().examples, test_set)
    return train_and_replay(train_set, test_set, reader, tuple(Method))


def _of_others(
    examples: Iterable[WizardChoice], test_set: Iterable[WizardChoice]
) -> list[WizardChoice]:
    present = {learner for example in test_set for learner in example.learners}
    return [example for example in examples if present.isdisjoint(example.learners)]
