"""Imitating the recogniser's errors, as learned from texts that it has really heard."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from rapidfuzz.distance import Levenshtein

MIN_LIKENESS = 0.45
"""Below this a transcript has nothing of its text left to learn from."""


class Mishearing:
    def __init__(self, said_and_heard: Iterable[tuple[str, str]]) -> None:
        self._words: defaultdict[str, list[str]] = defaultdict(list)
        self._letters: defaultdict[str, list[str]] = defaultdict(list)
        for said, heard in said_and_heard:
            if Levenshtein.normalized_similarity(said, heard) >= MIN_LIKENESS:
                self._learn(f"{said} ", f"{heard} ")

    def apply(self, text: str, rng: Random) -> str:
        """Some texts come through nearly whole, and some as badly as the recogniser ever does."""
        severity, heard = rng.random(), ""
        for word in text.split():
            if rng.random() > severity:
                heard += f"{word} "
            elif len(known := self._words.get(word, ())) * rng.random() > 1.5:
                heard += rng.choice(known)
            else:
                heard += "".join(
                    rng.choice(self._letters.get(letter, letter)) for letter in f"{word} "
                )
        return " ".join(heard.split())

    def _learn(self, said: str, heard: str) -> None:
        became = list(said)
        for edit in reversed(list(Levenshtein.editops(said, heard))):
            at = min(edit.src_pos, len(said) - 1)
            new = "" if edit.tag == "delete" else heard[edit.dest_pos]
            became[at] = new + became[at] if edit.tag == "insert" else new
        for letter, outcome in zip(said, became, strict=True):
            self._letters[letter].append(outcome)
        start = 0
        for word in said.split():
            self._words[word].append("".join(became[start : start + len(word) + 1]))
            start += len(word) + 1
