"""Slot filling: what learners tell of themselves. A wrong value is worse than none."""

from collections.abc import Mapping, Sequence
from itertools import islice, takewhile

from edge.lesson.schema import Vocabulary
from edge.search.catalogue import ANY, Catalogue, SearchResult
from edge.search.index import Index
from edge.swedish import replies
from edge.swedish.frequency import rank_of
from edge.swedish.slots import AROUND_A_VALUE, LISTED_SLOTS, is_claimed
from edge.text import PhraseIndex, plain
from edge.transcript import Transcript, Word

_SURE_VALUE = 0.55
_SURE_NAME = 0.75
_FUNCTION_WORD_RANK = 1000
_MAX_VALUE_WORDS = 3


class SlotFinder:
    """Finds a lesson's listed values in a turn: exactly if it was heard well, or else by search."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        entries = [
            (slot, value, form)
            for slot in LISTED_SLOTS
            for value, forms in vocabulary.of(slot).items()
            for form in (value, *forms)
        ]
        self._indices = {
            s: PhraseIndex((plain(form), value) for slot, value, form in entries if slot == s)
            for s in LISTED_SLOTS
        }
        self._values = [value for _, value, _ in entries]
        forms = {s: [form * (slot == s) for slot, _, form in entries] for s in LISTED_SLOTS}
        self._search = Index(Catalogue(self._values, forms)) if entries else None
        if self._search:
            self._search.warm_up()

    def find(self, affirmed: Sequence[Word], asked_for: str | None) -> Mapping[str, str]:
        """The values that were heard well and letter for letter. `asked_for` may be `ANY`."""
        texts = [word.text for word in affirmed]
        slots = {}
        for slot, index in self._indices.items():
            sure = [m for m in index.find(texts) if affirmed[m.start].confidence >= _SURE_VALUE]
            claimed = [m for m in sure if is_claimed(slot, texts, m.start)]
            values = [
                match.value for match in claimed or (sure if asked_for in (slot, ANY) else ())
            ]
            # Any of several interests will do, but two countries leave it open.
            if len(set(values)) == 1 or (values and slot == "interest"):
                slots[slot] = values[0]
        for position, word in enumerate(affirmed):
            is_name = word.text.isalpha() and rank_of(word.text) > _FUNCTION_WORD_RANK
            if is_name and word.confidence >= _SURE_NAME and is_claimed("name", texts, position):
                slots.setdefault("name", word.text.capitalize())
        return slots

    def claim(self, transcript: Transcript, asked_for: str | None) -> tuple[str, str] | None:
        """The slot that a turn may fill, and the words for it, however badly they were heard."""
        texts = [word.text for word in replies.affirmed(replies.heard_words(transcript), 0.0)]
        for position in range(1, len(texts)):
            for slot in LISTED_SLOTS:
                if is_claimed(slot, texts, position):
                    rest = takewhile(lambda word: word not in AROUND_A_VALUE, texts[position:])
                    if words := " ".join(islice(rest, _MAX_VALUE_WORDS)):
                        return slot, words
        named = [word for word in texts if word not in AROUND_A_VALUE]
        is_short = 0 < len(named) <= 2 * _MAX_VALUE_WORDS
        return (asked_for, " ".join(named)) if asked_for in LISTED_SLOTS and is_short else None

    def search(self, words: str, slot: str) -> list[tuple[str, SearchResult]]:
        """Each value that the words may be, the likeliest first."""
        by_value: dict[str, SearchResult] = {}
        for found in self._search.search(words, slot) if self._search else ():
            value = self._values[found.rows[0]]
            same = by_value.get(value, found._replace(probability=0.0))
            by_value[value] = same._replace(probability=same.probability + found.probability)
        return sorted(by_value.items(), key=lambda item: -item[1].probability)
