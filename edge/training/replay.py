"""Putting a wizard's situations before each method, to see what it would have chosen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

import numpy as np

from edge.decisions import Decision
from edge.records.record import LessonRecord
from edge.selection.fused import Learned
from edge.selection.method import Method
from edge.selection.selectors import AnyMethod, OwnMethod, make_selector
from edge.training.examples import ChoiceExample, example_of
from edge.training.fused.fusing import FusedTraining, count_tables
from edge.training.logs import LogReader

FOLDS = 5

_RANKED = 20


@dataclass(frozen=True)
class Replayed:
    """What each method, by its name, made of one of the wizard's choices."""

    example: ChoiceExample
    rankings: Mapping[str, tuple[str, ...]]
    """The ids of the best options, the best first."""
    chances: Mapping[str, float]
    """That a draw would give the line that was chosen."""


def learn(
    examples: Sequence[ChoiceExample], reader: LogReader, methods: Sequence[AnyMethod]
) -> Learned:
    """As much as these methods need."""
    if examples and Method.FUSED in methods:
        return FusedTraining(examples, reader.repertoires).learned
    return Learned(count_tables(examples, reader.repertoires))


def replay(
    examples: Sequence[ChoiceExample],
    learned: Learned,
    reader: LogReader,
    methods: Sequence[AnyMethod],
) -> Iterator[Replayed]:
    selectors = {
        group: [
            make_selector(m, reader.repertoires[group], learned, reader.next_sentence_scores)
            for m in methods
        ]
        for group in {example.group for example in examples}
    }
    rng = np.random.default_rng(0)
    for example in examples:
        options, rankings, chances = example.situation.options, {}, {}
        lots = rng.random(len(options))  # for ties, so that an offer's order counts for nothing
        for method, selector in zip(methods, selectors[example.group], strict=True):
            probabilities = selector.probabilities(example.situation)
            best = np.lexsort((lots, -probabilities))[:_RANKED].tolist()
            rankings[str(method)] = tuple(options[number].id for number in best)
            chances[str(method)] = float(probabilities[example.chosen])
        yield Replayed(example, rankings, chances)


def train_and_replay(
    taught: Sequence[ChoiceExample],
    tested: Sequence[ChoiceExample],
    reader: LogReader,
    methods: Sequence[AnyMethod],
) -> list[Replayed]:
    learned = learn(taught, reader, methods)
    # Training takes a while, so a method that was not asked for is trained only to be built on.
    learned_by = cache(lambda m: learned if m in methods else learn(taught, reader, [m]))
    methods = [
        replace(m, choices=lambda: taught, learn=learned_by) if isinstance(m, OwnMethod) else m
        for m in methods
    ]
    return list(replay(tested, learned, reader, methods))


def folds_by_learner(
    examples: Sequence[ChoiceExample], count: int = FOLDS
) -> Iterator[tuple[list[ChoiceExample], list[ChoiceExample]]]:
    """Each is tested once, after training on the lessons that share no learner with its fold."""
    ordered = sorted(examples, key=lambda example: example.learners)
    parties = [list(party) for _, party in groupby(ordered, lambda example: example.learners)]
    for fold in np.array_split(range(len(parties)), min(count, len(parties)) or 1):
        tested = [example for number in fold for example in parties[number]]
        yield _of_others(examples, tested), tested


def cross_validate(
    examples: Sequence[ChoiceExample],
    reader: LogReader,
    methods: Sequence[AnyMethod],
    folds: int = FOLDS,
) -> list[Replayed]:
    return [
        replayed
        for taught, tested in folds_by_learner(examples, folds)
        for replayed in train_and_replay(taught, tested, reader, methods)
    ]


def replay_lesson(
    record: LessonRecord, others: Iterable[LessonRecord], reader: LogReader
) -> list[Replayed]:
    """One lesson's choices, the robot's too, after training on those of other learners."""
    reader.needs_lesson = True
    tested = [e for n, decision in record.of(Decision) if (e := example_of(record, n, decision))]
    taught = _of_others(reader.of_records(others).of_people().examples, tested)
    return train_and_replay(taught, tested, reader, tuple(Method))


def _of_others(
    examples: Iterable[ChoiceExample], tested: Iterable[ChoiceExample]
) -> list[ChoiceExample]:
    present = {learner for example in tested for learner in example.learners}
    return [example for example in examples if present.isdisjoint(example.learners)]
