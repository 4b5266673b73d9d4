"""Finding learners' names in Swedish text, however they were spelt, and no word but them.

A word that is not ordinary Swedish is a name if it sounds like one. An ordinary word, such as
"hans" or "mina", is one only where its capital or its place in the sentence says so.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from edge.swedish.wordlist import is_finite_verb, is_ordinary, is_place
from edge.swedish.words import SUBJECT_PRONOUNS
from edge.text import words_of

SOMEONE = "[namn]"

# The likeness in percent, by sound, from which a word is a misheard name.
_LIKE_WITH_CAPITAL, _LIKE_UNKNOWN, _LIKE_ORDINARY = 74, 80, 85
_TELLING_LETTERS = 4
"""A name this long is also found at the start of a word that it has run into."""
_SPELLINGS = str.maketrans("cqzwyjo", "kksviiu", "h")
_BEFORE_NAME = frozenset(words_of("heter hej hejsan tack"))


class _Position(NamedTuple):
    """What a word's place in the text says of it."""

    has_capital: bool
    """And nothing but being a name accounts for it."""
    is_called: bool
    """As in "Hej Bo" and "Bo, vad tycker du?"."""
    is_subject: bool


class Names:
    """Some learners' names, to be found in what was heard or typed."""

    def __init__(self, names: Iterable[str]) -> None:
        self._parts = {part for name in names for part in words_of(name)}
        self._forms = self._parts | {f"{part}s" for part in self._parts}
        self._sounds = {_sound(part) for part in self._parts}
        self._openings = tuple(
            part for part in self._parts if len(part) >= _TELLING_LETTERS and not is_ordinary(part)
        )

    def find(self, written: Sequence[str]) -> list[bool]:
        """For each word of a text, with its capital and punctuation, whether it is a name."""
        return [
            any(self._is_name(part, position) for part in words_of(word))
            for word, position in zip(written, self._positions(written), strict=True)
        ]

    def _is_name(self, word: str, position: _Position) -> bool:
        if not is_ordinary(word):
            least = _LIKE_WITH_CAPITAL if any(position) else _LIKE_UNKNOWN
            is_spelt_so = word in self._forms or word.startswith(self._openings)
            return is_spelt_so or self._likeness(word) >= least
        if word in self._parts and word not in SUBJECT_PRONOUNS:  # they stand where a name does
            return any(position)
        return position.has_capital and (
            word in self._forms or (not is_place(word) and self._likeness(word) >= _LIKE_ORDINARY)
        )

    def _likeness(self, word: str) -> float:
        heard = {_sound(word), _sound(word.removesuffix("s"))} - {""}
        return max((ratio(each, name) for each in heard for name in self._sounds), default=0.0)

    def _positions(self, written: Sequence[str]) -> Iterator[_Position]:
        plains = ["".join(words_of(word)) for word in written]
        opening = [
            not at or _parts_sentences(*written[at - 1 : at + 1]) for at in range(len(plains))
        ]
        capitals = [
            word != word.lower() and not opens for word, opens in zip(written, opening, strict=True)
        ]
        # Whisper Writes Slow Speech Like This.
        is_titled = (
            sum(
                capital and is_ordinary(word) and not (is_place(word) or word in self._forms)
                for word, capital in zip(plains, capitals, strict=True)
            )
            > 1
        )
        for at, (word, opens) in enumerate(zip(written, opening, strict=True)):
            after = plains[at + 1 : at + 3]
            ends = not after or not word[-1].isalnum()
            has_company = len(after) == 2 and (after[1] == "jag" or capitals[at + 2])
            leads = bool(after) and (
                is_finite_verb(after[0]) or (after[0] == "och" and has_company)
            )
            yield _Position(
                has_capital=capitals[at] and not is_titled,
                is_called=ends and (opens or plains[at - 1] in _BEFORE_NAME),
                is_subject=opens and leads,
            )


def _parts_sentences(before: str, word: str) -> bool:
    return before.rstrip('"”»)').endswith((".", "?", "!", ":")) or word.startswith(('"', "”", "»"))


def _sound(word: str) -> str:
    """One spelling for the many that a foreign name is given: Yousef, Jusef and Yussef."""
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    bare = bare.replace("ph", "f").replace("x", "ks")
    return re.sub(r"(.)\1+", r"\1", bare.translate(_SPELLINGS))
