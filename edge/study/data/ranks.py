"""Where each method ranked the line that the wizard chose."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from edge.decisions import Decision
from edge.records.record import LessonRecord
from edge.study.data.replays import is_wizards_line
from edge.study.data.turns import party_of
from edge.study.data.utterances import LESSONS
from edge.study.grouping import Tallies, tallies
from edge.study.scales import MANUAL, MethodChoice
from edge.training.agreement import DEPTHS
from edge.training.replay import ReplayedChoice

AT_THE_TIME = "in use at the time"
_LESSON = attrgetter("lesson")


class RankedChoice(NamedTuple):
    source: str
    method: str
    lesson: str
    turn: int | str
    hits: Sequence[bool]
    """At each of `DEPTHS`, or at the first alone for a method that names one line."""
    party: Hashable
    """Who took part, if they may have done so in other lessons too."""


def from_replay(source: str, replayed: Iterable[ReplayedChoice]) -> Iterator[RankedChoice]:
    for each in replayed:
        example = each.example
        for method, ranking in each.rankings.items():
            found = _hits_in(ranking, example.chosen_id)
            yield RankedChoice(
                source, method, example.lesson_id, example.entry, found, example.learners
            )


def from_scores(record: LessonRecord) -> Iterator[RankedChoice]:
    """The record holds how the robot would have ranked the options, which needs no replay."""
    for number, decision in record.of(Decision):
        ids = [option.id for option in decision.situation.options]
        if is_wizards_line(decision) and decision.chosen_id in ids:
            scores = dict(zip(ids, decision.scores, strict=False))
            ranking = sorted(scores, key=scores.__getitem__, reverse=True)
            found = _hits_in(ranking, decision.chosen_id)
            yield RankedChoice(
                LESSONS, AT_THE_TIME, record.header.id, number, found, party_of(record)
            )


def from_manual(record: LessonRecord, choices: Iterable[MethodChoice]) -> Iterator[RankedChoice]:
    for _, method, (lesson, turn, _), as_wizard in choices:
        if method == MANUAL and as_wizard is not None:
            yield RankedChoice(LESSONS, method, lesson, turn, [as_wizard], party_of(record))


def _hits_in(ranking: Sequence[str], line_id: str) -> tuple[bool, ...]:
    return tuple(line_id in ranking[:depth] for depth in DEPTHS)


def hits(
    ranked: Iterable[RankedChoice], depth: int, by: Callable[[RankedChoice], Hashable] = _LESSON
) -> Tallies:
    deep_enough = (each for each in ranked if len(each.hits) >= depth)
    return tallies(deep_enough, by, lambda each: (each.hits[depth - 1], 1))
