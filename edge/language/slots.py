"""Hearing a learner's name, country, language or interest. A wrong one is worse than none."""

import re
from collections.abc import Mapping, Sequence

from edge.events import Word
from edge.language.frequency import rank_of
from edge.lesson.schema import Vocabulary
from edge.text import PhraseIndex, plain

_SURE_VALUE = 0.55
_SURE_NAME = 0.75
_FUNCTION_WORD_RANK = 1000

# What makes a value the learner's own when the robot has not just asked for it.
_VOLUNTEERED = {
    "country": re.compile(r"\b(jag (kommer|komma|är) i?från|mitt hemland är)$"),
    "language": re.compile(r"\b(mitt|min) (modersmål|språk) är$"),
    "interest": re.compile(r"\b(min hobby är|mitt intresse är|jag är intresserad av)$"),
}
_NAMING = re.compile(r"\b(jag heter|mitt namn är)$")


class SlotFinder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._indices = {
            slot: PhraseIndex(
                (form, value)
                for value, forms in getattr(vocabulary, slot).items()
                for form in (plain(value), *forms)
            )
            for slot in _VOLUNTEERED
        }

    def find(self, affirmed: Sequence[Word], asked_for: str | None) -> Mapping[str, str]:
        texts = [word.text for word in affirmed]
        slots = {}
        for slot, index in self._indices.items():
            sure = [m for m in index.find(texts) if affirmed[m.start].confidence >= _SURE_VALUE]
            claimed = [m for m in sure if _VOLUNTEERED[slot].search(_before(texts, m.start))]
            values = [match.value for match in claimed or (sure if slot == asked_for else ())]
            # Any of several interests will do, but two countries leave it open.
            if len(set(values)) == 1 or (values and slot == "interest"):
                slots[slot] = values[0]
        for position, word in enumerate(affirmed):
            is_name = word.text.isalpha() and rank_of(word.text) > _FUNCTION_WORD_RANK
            if (
                is_name
                and word.confidence >= _SURE_NAME
                and _NAMING.search(_before(texts, position))
            ):
                slots.setdefault("name", word.text.capitalize())
        return slots


def _before(texts: Sequence[str], position: int) -> str:
    return " ".join(texts[max(0, position - 4) : position])
