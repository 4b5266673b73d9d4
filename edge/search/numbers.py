"""The catalogue numbers that heard digits may stand for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from string import digits

from rapidfuzz.distance import Levenshtein

from edge.search.catalogue import NUMBER, SearchResult

_HEARD_RIGHT, _PER_SLIP, _SOMETHING_ELSE = 0.7, 1 / 200, 0.2
"""The chances of a transcript: all digits right, each particular slip, and no listed number."""
_RESULTS = 10


class NumberIndex:
    """Finds the listed numbers that are at most one slip from what was heard, or expected."""

    def __init__(self, numbers: Sequence[str]) -> None:
        self._numbers = [n if n.isdigit() else "".join(filter(str.isdigit, n)) for n in numbers]
        self._rows: dict[str, tuple[int, ...]] = {}
        shared = defaultdict(list)
        for row, number in enumerate(self._numbers):
            if self._rows.setdefault(number.lstrip("0"), (row,))[0] != row:
                shared[number.lstrip("0")].append(row)
        self._rows |= {number: (*self._rows[number], *rows) for number, rows in shared.items()}
        self._rows.pop("", None)

    def search(self, heard: str, expected: Mapping[int, float]) -> list[SearchResult]:
        """`heard` is digits. A spreadsheet drops leading zeros, so they do not count."""
        if not (self._rows and (heard := heard.lstrip("0"))):
            return []
        evenly = (1 - sum(expected.values())) / len(self._numbers)
        near = {*_one_slip_from(heard), *(self._numbers[row].lstrip("0") for row in expected)}
        weights = {
            number: sum(evenly + expected.get(row, 0) for row in self._rows[number])
            * _HEARD_RIGHT
            * _PER_SLIP ** Levenshtein.distance(heard, number)
            for number in sorted(near & self._rows.keys())
        }
        total = sum(weights.values()) + _SOMETHING_ELSE * 0.1 ** min(len(heard), 6)
        return [
            SearchResult(
                NUMBER,
                self._rows[number],
                weights[number] / total,
                Levenshtein.normalized_similarity(heard, number),
            )
            for number in nlargest(_RESULTS, weights, key=weights.__getitem__)
        ]


def _one_slip_from(number: str) -> Iterator[str]:
    for at in range(len(number) + 1):
        for digit in "", *digits:
            yield number[:at] + digit + number[at:]
            yield number[:at] + digit + number[at + 1 :]
