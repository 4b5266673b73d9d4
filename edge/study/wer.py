"""Word errors, after the one normalisation that every figure of the project uses."""

import re
from typing import NamedTuple

from edge.stats.alignment import align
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


class ErrorCount(NamedTuple):
    errors: int
    """Substitutions, deletions and insertions."""
    words: int
    """Of the reference."""

    @property
    def rate(self) -> float:
        return self.errors / self.words


def word_errors(reference: str, heard: str) -> ErrorCount:
    pairs = align(normalised(reference), normalised(heard), wildcard=SOMEONE)
    judged = [pair for pair in pairs if SOMEONE not in pair]
    return ErrorCount(
        sum(said != written for said, written in judged),
        sum(said is not None for said, _ in judged),
    )


def normalised(text: str) -> list[str]:
    first, *others = map(by_value, _STRUCK.split(text))
    return first + [word for words in others for word in (SOMEONE, *words)]
