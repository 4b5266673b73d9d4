"""What the raters made of each method's line."""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from edge.study.grouping import Tallies, grouped, tallies
from edge.study.scales import ERRORS, Choice, Mark, Rated, Scale, levels

BANDS = {"adequate": (2, 3), "acceptable": (1,), "inadequate": (0,)}


class AdequacyVerdict(NamedTuple):
    """The raters' joint mark for the line that one method chose on one turn."""

    strategy: str
    method: str
    item: Rated
    adequacy: int
    error: str | None


def in_band(verdicts: Sequence[AdequacyVerdict], band: str) -> Tallies:
    """By lesson."""
    return tallies(verdicts, attrgetter("item.lesson"), lambda v: (v.adequacy in BANDS[band], 1))


def unfinished_turns(choices: Sequence[Choice], marks: Sequence[Mark]) -> set[Hashable]:
    rated = {mark.item for mark in marks if mark.scale is Scale.ADEQUACY}
    return {choice.item[:2] for choice in choices if choice.item not in rated}


def verdicts_on(choices: Sequence[Choice], marks: Sequence[Mark]) -> list[AdequacyVerdict]:
    """A turn counts once all its lines are rated, so that methods are judged on the same turns."""
    adequacy = levels(marks, Scale.ADEQUACY)
    named = grouped((mark for mark in marks if mark.scale is Scale.ERROR), attrgetter("item"))
    errors = {
        item: max(ERRORS, key=[mark.value for mark in group].count)
        for item, group in named.items()
        if adequacy.get(item) == 0
    }
    waiting = unfinished_turns(choices, marks)
    return [
        AdequacyVerdict(strategy, method, item, adequacy[item], errors.get(item))
        for strategy, method, item, _ in choices
        if item[:2] not in waiting
    ]
