"""Swedish text as the comparable words of speech: lower case, composed, unpunctuated."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_WORD = re.compile(r"[^\W_]+")
_JOINERS = "\u200c\u200d"
"""Invisible, but part of how Persian is spelt."""
_FILLER = re.compile(r"[eäöau]+h+m*|[eäöu]m+|ee+|öö+|ää+|h?m[hm]*")


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFC", text).lower()))


def plain(text: str) -> str:
    return " ".join(words_of(text))


def contains(words: Sequence[str], phrase: str) -> bool:
    """Whether `phrase`, which is already plain, stands in `words` as whole words."""
    return f" {phrase} " in f" {' '.join(words)} "


def is_filler(word: str) -> bool:
    """A plain word such as "eh", "öhm" or "mm"."""
    return word not in ("öm", "em", "m") and bool(_FILLER.fullmatch(word))


def is_murmur(text: str) -> bool:
    return all(map(is_filler, words_of(text)))


def one_line(text: str) -> str:
    """Without control characters and broken Unicode, which no voice, file or XML can take."""
    if not text.isprintable():
        text = text.replace("\N{SOFT HYPHEN}", "")  # web pages hide them inside long words
        text = "".join(each if each.isprintable() or each in _JOINERS else " " for each in text)
    return " ".join(text.split())


def is_latin(text: str) -> bool:
    """Whether a Swedish sentence, foreign names included, could hold `text`."""
    return all(character < "\u0250" for character in text)


class Match(NamedTuple):
    start: int
    end: int
    value: str


class PhraseIndex:
    """Finds plain phrases among words, in time that does not grow with the number of phrases."""

    def __init__(self, values_by_phrase: Iterable[tuple[str, str]]) -> None:
        self._values = {tuple(phrase.split()): value for phrase, value in values_by_phrase}
        self._longest = max(map(len, self._values), default=0)

    def find(self, words: Sequence[str]) -> list[Match]:
        """The longest phrase that starts at each word."""
        matches = []
        for start in range(len(words)):
            for end in range(min(start + self._longest, len(words)), start, -1):
                if value := self._values.get(tuple(words[start:end])):
                    matches.append(Match(start, end, value))
                    break
        return matches


def counted(count: int, noun: str) -> str:
    """In English, for a message: "1 lesson" or "1,200 lessons"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
