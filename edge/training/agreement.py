"""How closely a method's replayed choices agree with the wizard's, and how they differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np

from edge.decisions import Option, OptionRole
from edge.lesson.schema import Static
from edge.selection.selectors import WizardChoice
from edge.stats import bootstrap
from edge.training.replay import ReplayedChoice

DEPTHS = 1, 2, 3

_ANSWERS = Static.YES, Static.NO, Static.DONT_KNOW, Static.MAYBE


class Share(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """95%, from a bootstrap over learners. None if there is only one learner."""


@dataclass(frozen=True)
class Rates:
    """Shares of the turns. None where no such option was ever on offer."""

    repeats: float
    topic_changes: float | None
    feedback: float | None


@dataclass(frozen=True)
class ChoiceProfile:
    early: float
    """Its first line is not the wizard's, but is the one that the wizard chose next."""
    late: float
    rates: Rates


@dataclass(frozen=True)
class Agreement:
    top: tuple[Share, ...]
    """How often the wizard's line is among the method's first one, two and three."""
    sampled: float
    """How often a draw, as in a live lesson, would give the wizard's line."""
    profile: ChoiceProfile


def agreement(replayed: Sequence[ReplayedChoice], method: str) -> Agreement:
    examples = [each.example for each in replayed]
    return Agreement(
        tuple(
            share([r.example.chosen_id in r.rankings[method][:k] for r in replayed], examples)
            for k in DEPTHS
        ),
        fmean(each.probabilities[method] for each in replayed),
        profile(replayed, method),
    )


def profile(replayed: Sequence[ReplayedChoice], method: str) -> ChoiceProfile:
    def is_misplaced(this: ReplayedChoice, other: ReplayedChoice) -> bool:
        return this.example.chosen_id != this.rankings[method][0] == other.example.chosen_id

    pairs = [(a, b) for a, b in pairwise(replayed) if a.example.lesson_id == b.example.lesson_id]
    return ChoiceProfile(
        early=sum(is_misplaced(earlier, later) for earlier, later in pairs) / len(replayed),
        late=sum(is_misplaced(later, earlier) for earlier, later in pairs) / len(replayed),
        rates=rates([r.example for r in replayed], [r.rankings[method][0] for r in replayed]),
    )


def share(hits: Sequence[bool], examples: Sequence[WizardChoice]) -> Share:
    _, learners = np.unique([example.learner for example in examples], return_inverse=True)
    amounts, totals = np.bincount(learners, hits), np.bincount(learners)
    return Share(fmean(hits), bootstrap.interval(amounts, totals) if len(totals) > 1 else None)


def rates(examples: Sequence[WizardChoice], line_ids: Sequence[str]) -> Rates:
    """The rates that result if `line_ids` are the choices in these examples."""
    chosen = [
        next(option for option in example.situation.options if option.id == line_id)
        for example, line_id in zip(examples, line_ids, strict=True)
    ]

    def rate(matches: Callable[[Option], bool]) -> float | None:
        on_offer = any(matches(o) for example in examples for o in example.situation.options)
        return fmean(map(matches, chosen)) if on_offer else None

    return Rates(
        fmean(
            option.role is OptionRole.REPEAT or option.id in example.situation.said_ids[-1:]
            for example, option in zip(examples, chosen, strict=True)
        ),
        rate(lambda option: option.role is OptionRole.TOPIC_CHANGE),
        rate(lambda option: option.role is OptionRole.STATIC and option.id not in _ANSWERS),
    )
