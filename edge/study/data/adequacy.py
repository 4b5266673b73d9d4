"""The adequacy of each method's lines, as the raters judged it."""

from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from edge.study.grouping import Tallies, grouped, tallies
from edge.study.scales import ERRORS, MethodChoice, RatedItem, Rating, Scale, median_ratings

BANDS = {"adequate": (2, 3), "acceptable": (1,), "inadequate": (0,)}


class RatedChoice(NamedTuple):
    """The raters' median rating of the line that one method chose on one turn."""

    strategy: str
    method: str
    item: RatedItem
    adequacy: int
    error: str | None


def in_band(rated: Sequence[RatedChoice], band: str) -> Tallies:
    """Each lesson's share of lines in this band."""
    return tallies(rated, attrgetter("item.lesson"), lambda v: (v.adequacy in BANDS[band], 1))


def unfinished_turns(choices: Sequence[MethodChoice], ratings: Sequence[Rating]) -> set[Hashable]:
    rated = {rating.item for rating in ratings if rating.scale is Scale.ADEQUACY}
    return {choice.item[:2] for choice in choices if choice.item not in rated}


def rated_choices(choices: Sequence[MethodChoice], ratings: Sequence[Rating]) -> list[RatedChoice]:
    """A turn counts once all its lines are rated, so that methods are judged on the same turns."""
    adequacy = median_ratings(ratings, Scale.ADEQUACY)
    error_types = (rating for rating in ratings if rating.scale is Scale.ERROR)
    errors = {
        item: max(ERRORS, key=[rating.value for rating in group].count)
        for item, group in grouped(error_types, attrgetter("item")).items()
        if adequacy.get(item) == 0
    }
    waiting = unfinished_turns(choices, ratings)
    return [
        RatedChoice(strategy, method, item, adequacy[item], errors.get(item))
        for strategy, method, item, _ in choices
        if item[:2] not in waiting
    ]
