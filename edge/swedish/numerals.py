"""Numbers as they are said: loosely, to hear a card's digits, and exactly, to count word errors."""

import re
from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz, process

from edge.swedish.sounds import SWEDISH_SOUNDS
from edge.text import words_of

UNITS = "noll ett två tre fyra fem sex sju åtta nio".split()

_TEENS = "tio elva tolv tretton fjorton femton sexton sjutton arton nitton".split()
_TENS = "tjugo trettio fyrtio femtio sextio sjuttio åttio nittio".split()
_ENGLISH_UNITS = "zero one two three four five six seven eight nine".split()
_VALUES = {
    **{word: n for n, word in enumerate(_ENGLISH_UNITS)},
    **{word: n for n, word in enumerate(UNITS + _TEENS)},
    **{word: 10 * n for n, word in enumerate(_TENS, 2)},
    "nie": 9,
    "tjugi": 20,
    "förti": 40,
    "hundra": 100,
    "tusen": 1000,
    "ettusen": 1000,
}
_LONGEST_FIRST = sorted(_VALUES, key=len, reverse=True)
_DIGITS = {SWEDISH_SOUNDS.sounds([word]): n for n, word in enumerate(UNITS)}
_DIGITS |= dict.fromkeys(["hy", "hu", "cy", "ku"], 7)  # the sj-sound is hard to say and to hear
_NO_NUMERALS = frozenset("det är på och har mitt nej jag tror nr tack".split())
_SAME_WORD = 56
_MAX_DIGITS = 20
_THOUSANDS_GAP = re.compile(r"(?<=\d)[ \xa0\u202f](?=000\b)")
_LONGEST_NUMERAL_WORDS = 6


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
    return "".join(numbers)[:_MAX_DIGITS], others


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


def by_value(text: str) -> list[str]:
    """The plain words of a written text, with each whole number as digits."""
    words, values = words_of(_THOUSANDS_GAP.sub("", text)), _numerals()
    result, start = [], 0
    while start < len(words):
        end = start + 1
        if words[start] in values:
            ends = range(end, min(start + _LONGEST_NUMERAL_WORDS, len(words)) + 1)
            end = max(each for each in ends if "".join(words[start:each]) in values)
        result.append(values.get("".join(words[start:end]), words[start]))
        start = end
    return result


@cache
def _numerals() -> dict[str, str]:
    """The digits for each way of saying 0 to 9,999, years too, and the round thousands."""
    small = dict(zip(UNITS[1:] + _TEENS, range(1, 20), strict=True))
    for tens, name in enumerate(_TENS, 2):
        small |= {name + unit: 10 * tens + n for n, unit in enumerate(["", *UNITS[1:]])}

    def compounds(
        times: dict[str, int], name: str, size: int, rest: dict[str, int]
    ) -> dict[str, int]:
        return {
            f"{head}{name}{tail}": count * size + more
            for head, count in ({"": 1} | times).items()
            for tail, more in ({"": 0} | rest).items()
        }

    units = {name: n for name, n in small.items() if n < 10}
    hundreds = small | compounds(units, "hundra", 100, small)
    years = compounds({name: n for name, n in small.items() if 10 < n <= 20}, "hundra", 100, small)
    thousands = compounds(units | {"et": 1}, "tusen", 1000, hundreds)
    round_thousands = compounds(hundreds, "tusen", 1000, {})
    spoken = {"noll": 0} | hundreds | years | thousands | round_thousands
    return {name: str(value) for name, value in spoken.items()}
