"""Requests for books, spoken by synthetic visitors and really recognised.

Tuning and reporting share no author, no book and no voice.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

import numpy as np

from edge.audio.signal import Samples
from edge.search.catalogue import AUTHOR, NUMBER, TITLE, Catalogue
from edge.text import plain
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.tts.piper import Piper
from edge.tts.voice import Synthesiser
from models.recipes.material.corpora import read_table
from models.recipes.material.synthetic_asr import hear, voice_folder

BOTH = "both"

# No natural Swedish voice can be had, so every visitor's Swedish is espeak-ng's.
_TUNING_VOICES = ("sv", "en-us"), ("sv+m3", "john"), ("sv+f2", "ljspeech"), ("sv+m7", "en-gb")
_TEST_VOICES = ("sv+m1", "en+m2"), ("sv+m2", "norman"), ("sv+f3", "kristin"), ("sv+f4", "en+f3")
_NOBODY = "Various", "Anonymous", "Unknown"
_MAX_TITLE_WORDS = 10
_SWEDISH_EVERY = 10
_FIRST_NUMBER = 10_000
_SWITCH = "|"


class Book(NamedTuple):
    number: str
    title: str
    author: str
    is_swedish: bool


@dataclass(frozen=True)
class SyntheticSpeaker:
    """Speaks Swedish, and English after a "|"."""

    swedish: str
    english: str

    @property
    def name(self) -> str:
        return f"{self.swedish} {self.english}"

    def render(self, text: str, pace: float = 1.0) -> Samples:
        parts = zip((self.swedish, self.english), text.split(_SWITCH, 1), strict=False)
        return np.concatenate([_voice(name).render(part, pace) for name, part in parts if part])


class SpokenRequest(NamedTuple):
    book: Book
    field: str
    said: str
    heard: Transcript


def speakers(tuning: bool) -> list[SyntheticSpeaker]:
    return [SyntheticSpeaker(*pair) for pair in (_TUNING_VOICES if tuning else _TEST_VOICES)]


def all_books(data: Path) -> list[Book]:
    """With catalogue numbers of five digits, as in the study."""
    return [
        Book(str(number), row["title"], row["author"], row["id"].startswith("pgsv"))
        for number, row in enumerate(read_table(data / "text/books/books.tsv"), _FIRST_NUMBER)
    ]


def catalogue_of(books: Sequence[Book]) -> Catalogue:
    numbers, titles, authors, _ = zip(*books, strict=True)
    return Catalogue(numbers, {TITLE: titles, AUTHOR: authors}, numbers)


def is_named(request: SpokenRequest, book: Book) -> bool:
    """Whether the words that were said name this book, as they may name several."""
    fields = (TITLE, AUTHOR) if request.field == BOTH else (request.field,)
    return all(plain(getattr(book, each)) == plain(getattr(request.book, each)) for each in fields)


def wanted_books(books: Sequence[Book], tuning: bool, count: int) -> list[Book]:
    """A random draw of those whose whole title can be said. A larger draw begins the same."""
    sayable = [
        book
        for book in books
        if crc32(book.author.encode()) % 2 == tuning
        and book.author not in _NOBODY
        and len(book.title.split()) <= _MAX_TITLE_WORDS
    ]
    Random(0).shuffle(sayable)
    swedish = (book for book in sayable if book.is_swedish)
    english = (book for book in sayable if not book.is_swedish)
    return [next(english if (n + 1) % _SWEDISH_EVERY else swedish) for n in range(count)]


def spoken(
    books: Sequence[Book], tuning: bool, field: str, wording: str = "{}"
) -> list[SpokenRequest]:
    """The speakers take the books in turn. `field` is title, author, both or number."""
    voices = speakers(tuning)
    texts = [wording.format(_naming(book, field)) for book in books]
    heard = hear([(voices[n % len(voices)], text) for n, text in enumerate(texts)])
    return [
        SpokenRequest(book, field, text.replace(_SWITCH, ""), transcript)
        for book, text, transcript in zip(books, texts, heard, strict=True)
    ]


def queries(books: Sequence[Book], tuning: bool) -> list[SpokenRequest]:
    """Titles, authors, and titles with their authors: 1,200 to tune on and 700 to report on."""
    wanted = wanted_books(books, tuning, 700 if tuning else 400)
    authors = 350 if tuning else 200
    return [
        *spoken(wanted, tuning, TITLE),
        *spoken(wanted[:authors], tuning, AUTHOR),
        *spoken(wanted[authors : authors + (150 if tuning else 100)], tuning, BOTH),
    ]


def misread(books: Sequence[Book], tuning: bool) -> list[SpokenRequest]:
    """English titles that are read out by Swedish rules."""
    wanted = wanted_books(books, tuning, 820)[700:]
    return spoken([book._replace(is_swedish=True) for book in wanted], tuning, TITLE)


def digit_by_digit(number: Iterable[str]) -> str:
    return ", ".join(number)


def _naming(book: Book, field: str) -> str:
    if field == NUMBER:
        return digit_by_digit(book.number)
    both = f"{book.title} {'av' if book.is_swedish else 'by'} {book.author}"
    name = {TITLE: book.title, AUTHOR: book.author, BOTH: both}[field]
    return name if book.is_swedish else _SWITCH + name


class _EnglishPiper(Piper):
    def __init__(self, speaker: str) -> None:
        super().__init__(voice_folder(speaker), f"en_US-{speaker}-medium.onnx")
        self._voice.config.espeak_voice = "en-us"


@cache
def _voice(name: str) -> Synthesiser:
    return Espeak(name) if name.startswith(("sv", "en")) else _EnglishPiper(name)
