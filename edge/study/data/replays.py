"""Replaying the methods on the wizard's lessons: the latest, when there are too many for all."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from edge.activities.registry import open_lesson
from edge.decisions import NEXT_LINE, Decider, Decision
from edge.records.consent import decisions_to_learn_from
from edge.records.record import LessonRecord
from edge.selection.method import Method
from edge.study import REPLAY_TURNS
from edge.study.data.corpus import StudyCorpus
from edge.training.examples import examples_of, ids_to_learn_from
from edge.training.logs import LogReader
from edge.training.replay import ReplayedChoice, cross_validate

FOLDS = 3
"""Five, as `prata replay` has, would double the training, which is most of a report's time."""


def is_wizards_line(decision: Decision) -> bool:
    return decision.by is Decider.WIZARD and decision.point == NEXT_LINE


def latest_wizard_lessons(corpus: StudyCorpus, max_turns: int = REPLAY_TURNS) -> list[LessonRecord]:
    """As few whole lessons as hold `max_turns` to learn from, cut down to those decisions."""
    kept: list[LessonRecord] = []
    turns = 0
    for record in corpus.records(ids_to_learn_from):
        if turns >= max_turns and not corpus.exports:
            break
        steps = {number: each for number, each in record.of(Decision) if is_wizards_line(each)}
        record = replace(record, entries=steps, notes=())
        if record.header.simulated == corpus.simulated and any(decisions_to_learn_from(record)):
            insort(kept, record, key=lambda each: (each.header.started.timestamp(), each.header.id))
            turns += len(steps)
        while kept and turns - len(kept[0].entries) >= max_turns:
            turns -= len(kept.pop(0).entries)
    return kept


def replay_latest(
    corpus: StudyCorpus,
    max_turns: int,
    lesson: Path | None,
    methods: Sequence[Method] = tuple(Method),
) -> list[ReplayedChoice]:
    """Cross-validate the methods. It takes two pairs of learners, since one is held out."""
    records = latest_wizard_lessons(corpus, max_turns)
    parties = {each.learners for record in records for each in islice(examples_of(record), 1)}
    if len(parties) < 2:
        return []
    reader = LogReader(corpus.workspace, open_lesson(corpus.workspace, lesson))
    return cross_validate(reader.of_records(records).examples, reader, methods, FOLDS)
