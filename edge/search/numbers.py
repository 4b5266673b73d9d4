"""Numbers as they are said, and the catalogue numbers that they may stand for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from string import digits

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from edge.search.catalogue import NUMBER, SearchResult
from edge.search.sounds import SWEDISH_SOUNDS

MAX_DIGITS = 20

_UNITS = """noll ett två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton
    sjutton arton nitton"""
_TENS = "tjugo trettio fyrtio femtio sextio sjuttio åttio nittio"
_VALUES = {
    **{
        word: n
        for n, word in enumerate("zero one two three four five six seven eight nine".split())
    },
    **{word: n for n, word in enumerate(_UNITS.split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
    "nie": 9,
    "tjugi": 20,
    "förti": 40,
    "hundra": 100,
    "tusen": 1000,
    "ettusen": 1000,
}
_LONGEST_FIRST = sorted(_VALUES, key=len, reverse=True)
_DIGITS = {SWEDISH_SOUNDS.sounds([word]): n for n, word in enumerate(_UNITS.split()[:10])}
_DIGITS |= dict.fromkeys(["hy", "hu", "cy", "ku"], 7)  # the sj-sound is hard to say and to hear
_NO_NUMERALS = frozenset("det är på och har mitt nej jag tror nr tack".split())
_SAME_WORD = 56
_HEARD_RIGHT, _PER_SLIP, _SOMETHING_ELSE = 0.7, 1 / 200, 0.2
"""The chances of a transcript: all digits right, each particular slip, and no listed number."""
_RESULTS = 10


def digits_in(words: Sequence[str], is_expected: bool = False) -> tuple[str, int]:
    """The digits of "fyra 2 tjugoett" or "tre hundra tolv", and how many words gave none."""
    sure = [word if word.isascii() and word.isdigit() else _values(word) for word in words]
    numbers: list[str] = []
    running = room = others = 0
    is_number = is_expected or sum(map(bool, sure)) > 1
    for word, certain in zip(words, sure, strict=True):
        values = certain or (_misheard(word) if is_number else [])
        others += not values
        if isinstance(values, str):
            numbers.append(values)
            room = 0
            continue
        for value in values:
            if value >= 100 and numbers and 0 < running % 1000 < value:
                running += running % 1000 * (value - 1)
                numbers.pop()
            elif 0 < value < room:
                running += value
                numbers.pop()
            else:
                running = value
            numbers.append(str(running))
            room = value if value >= 100 else 10 * (value >= 20)
    return "".join(numbers)[:MAX_DIGITS], others


def _values(word: str) -> list[int]:
    """Of a word that is made of nothing but numerals."""
    values = []
    while word:
        if not (numeral := next(filter(word.startswith, _LONGEST_FIRST), None)):
            return []
        values.append(_VALUES[numeral])
        word = word[len(numeral) :]
    return values


def _misheard(word: str) -> list[int]:
    """Among numerals, "nod" is "noll" and "ät" is "ett"."""
    if word in _NO_NUMERALS:
        return []
    sound = SWEDISH_SOUNDS.sounds([word])
    near = process.extractOne(sound, list(_DIGITS), scorer=fuzz.ratio, score_cutoff=_SAME_WORD)
    return [_DIGITS[near[0]]] if near else []


class NumberIndex:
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
