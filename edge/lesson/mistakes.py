"""What can be wrong in a lesson's file, so that the console can tell it in its own words."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from edge.errors import PrataError


class Place(NamedTuple):
    path: Path
    line: int = 0
    """0 for the file as a whole."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else str(self.path)


class Mistake(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    NOT_YAML = auto()
    NEEDS_QUOTES = auto()
    GIVEN_TWICE = auto()
    MISSING = auto()
    UNKNOWN_KEY = auto()
    WRONG_VALUE = auto()
    LATER_FORMAT = auto()
    NO_SUCH_STATE = auto()
    SAME_TOPIC = auto()


class FileError(PrataError):
    place: Place
    mistake: Mistake

    @classmethod
    def at(cls, place: Place, mistake: Mistake, sentence: str, detail: str = "") -> "FileError":
        """`detail` is the key, word or name that it is about."""
        error = cls(f"{place}: {sentence}.", detail=detail)
        error.place, error.mistake = place, mistake
        return error
