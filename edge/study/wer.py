"""Word errors, after the one normalisation that every figure of the project uses."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from rapidfuzz.distance import Levenshtein

from edge.swedish.names import SOMEONE
from edge.swedish.numerals import by_value

NORMALISATION = (
    "Both texts are composed (NFC), so that å, ä and ö are the same in either Unicode form and "
    "stay apart from a and o. They are put in lower case, and punctuation and hyphens become "
    "spaces. Whole numbers are compared by value, so that “25”, “tjugofem” and “tjugo fem” are "
    "one word; “1” is “ett”, and differs from “en”. Fillers such as “eh” count as words. "
    f"A struck name, “{SOMEONE}”, counts neither as a word nor as an error, nor does the word "
    "that stands in its place in the other text."
)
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
    first, *others = map(by_value, _STRUCK.split(text))
    return first + [word for words in others for word in (SOMEONE, *words)]
