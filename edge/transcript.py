"""What the recogniser heard, word by word."""

from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float
    """The probability that the word is right."""


@dataclass(frozen=True)
class Transcript:
    words: tuple[Word, ...] = ()

    @classmethod
    def typed(cls, text: str, confidence: float = 1.0) -> "Transcript":
        return cls(tuple(Word(word, confidence) for word in text.split()))

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def confidence(self) -> float:
        """The expected share of the words that are right."""
        return fmean(word.confidence for word in self.words) if self.words else 0.0
