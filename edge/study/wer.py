"""Word errors, after the one normalisation that every figure of the project uses."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from rapidfuzz.distance import Levenshtein

from edge.records.names import SOMEONE
from edge.text import words_of

NORMALISATION = (
    "Both texts are composed (NFC), so that å, ä and ö are the same in either Unicode form and "
    "stay apart from a and o. They are put in lower case, and punctuation and hyphens become "
    "spaces. Whole numbers are compared by value, so that “25”, “tjugofem” and “tjugo fem” are "
    "one word; “1” is “ett”, and differs from “en”. Fillers such as “eh” count as words. "
    f"A struck name, “{SOMEONE}”, counts neither as a word nor as an error, nor does the word "
    "that stands in its place in the other text."
)
_UNITS = "noll ett två tre fyra fem sex sju åtta nio".split()
_TEENS = "tio elva tolv tretton fjorton femton sexton sjutton arton nitton".split()
_TENS = "tjugo trettio fyrtio femtio sextio sjuttio åttio nittio".split()
_THOUSANDS_GAP = re.compile(r"(?<=\d)[ \xa0\u202f](?=000\b)")
_LONGEST_NUMERAL_WORDS = 6
_STRUCK = re.compile(re.escape(SOMEONE), re.IGNORECASE)

_Path: TypeAlias = tuple[int, int, int]
"""Through an alignment: its edits, the reference's words that go unjudged, and its errors."""


class ErrorCount(NamedTuple):
    errors: int
    """Substitutions, deletions and insertions."""
    words: int
    """Of the reference."""

    @property
    def rate(self) -> float:
        return self.errors / self.words


def word_errors(reference: str, heard: str) -> ErrorCount:
    said, written = normalised(reference), normalised(heard)
    if SOMEONE in said or SOMEONE in written:
        return _around_names(said, written)
    return ErrorCount(Levenshtein.distance(said, written), len(said))


def _around_names(said: Sequence[str], written: Sequence[str]) -> ErrorCount:
    """A struck name matches any word. Of equally short alignments, that which judges most wins."""

    def step(path: _Path, word: str | None, other: str | None) -> _Path:
        edits, unjudged, errors = path
        if SOMEONE in (word, other):
            return edits + (None in (word, other)), unjudged + (word is not None), errors
        return edits + (word != other), unjudged, errors + (word != other)

    above = list(accumulate(written, lambda path, w: step(path, None, w), initial=(0, 0, 0)))
    for word in said:
        row = [step(above[0], word, None)]
        for other, (diagonal, up) in zip(written, pairwise(above), strict=True):
            row.append(
                min(step(diagonal, word, other), step(up, word, None), step(row[-1], None, other))
            )
        above = row
    _, unjudged, errors = above[-1]
    return ErrorCount(errors, len(said) - unjudged)


def normalised(text: str) -> list[str]:
    first, *others = map(_by_value, _STRUCK.split(text))
    return first + [word for words in others for word in (SOMEONE, *words)]


def _by_value(text: str) -> list[str]:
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
    small = dict(zip(_UNITS[1:] + _TEENS, range(1, 20), strict=True))
    for tens, name in enumerate(_TENS, 2):
        small |= {name + unit: 10 * tens + n for n, unit in enumerate(["", *_UNITS[1:]])}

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
