"""Groups of turns and lessons, and the sums within each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from edge.study.scales import ALL

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)
Tally: TypeAlias = tuple[float, float]
"""One lesson's or speaker's amount, and what that is out of."""
Tallies: TypeAlias = dict[Hashable, Tally]

MIN_CLUSTERS = 5
"""Of speakers or pairs. With fewer, an interval over them is too wide to say anything."""


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    """In the order in which the keys first come."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def by_strategy(items: Sequence[Item], strategy: Callable[[Item], str]) -> dict[str, list[Item]]:
    """The items of each strategy. With several strategies, all of them together come first."""
    groups = dict(sorted(grouped(items, lambda item: str(strategy(item))).items()))
    named = {name: group for name, group in groups.items() if name}
    return groups if len(groups) < 2 and "" not in groups else {ALL: list(items)} | named


def tally_of(values: Sequence[float]) -> Tally:
    return sum(values), len(values)


def summed(tallies: Iterable[Tally]) -> Tally:
    amounts, totals = zip((0, 0), *tallies, strict=True)
    return sum(amounts), sum(totals)


def tallies(
    items: Iterable[Item], cluster: Callable[[Item], Hashable], tally: Callable[[Item], Tally]
) -> Tallies:
    return {key: summed(map(tally, group)) for key, group in grouped(items, cluster).items()}


def independent_unit(
    items: Sequence[Item], *units: Callable[[Item], Hashable]
) -> Callable[[Item], Hashable]:
    """The first of `units` that gives enough clusters for an interval, or else the last."""
    return next((each for each in units if len(set(map(each, items))) >= MIN_CLUSTERS), units[-1])
