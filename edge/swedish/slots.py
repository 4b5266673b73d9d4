"""The slots that a line may have, such as {country}. This is their one declaration."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from edge.swedish.words import as_sentence


class Slot(NamedTuple):
    label: str
    """For a rater, who is not told what filled it."""
    for_anyone: str = ""
    """Fills it in a line that is printed for the whole class."""
    scored_as: str = "du"
    """Fills it when the line is scored. The selectors' stored weights depend on these words."""
    claimed_by: str = ""
    """A pattern for the words before a value that make it the learner's own."""


LEARNER_SLOTS: Mapping[str, Slot] = {
    "name": Slot("namn", "du", claimed_by="jag heter|mitt namn är"),
    "country": Slot(
        "land", "ditt hemland", "ditt land", "jag (kommer|komma|är) i?från|mitt hemland är"
    ),
    "language": Slot("språk", "ditt språk", "ditt språk", "(mitt|min) (modersmål|språk) är"),
    "interest": Slot(
        "intresse", "din hobby", "din hobby", "min hobby är|mitt intresse är|jag är intresserad av"
    ),
    "town": Slot("ort", "din stad", "din stad", "jag (bor|bo) i|min stad är"),
}
"""What a teacher may tell the robot of a learner, and what it may hear them say."""
LISTED_SLOTS = tuple(slot for slot in LEARNER_SLOTS if slot != "name")
"""Those whose values a lesson's slots.yaml lists, and which a line can ask for."""
TOPIC_SLOTS: Mapping[str, Slot] = {
    "name": LEARNER_SLOTS["name"],
    "other": Slot("den andras namn", "din kurskamrat"),
    **LEARNER_SLOTS,
    "topic": Slot("ämne", "det här ämnet"),
}
"""Those that the lines of a topic may have."""
_ALL_SLOTS: Mapping[str, Slot] = {
    **TOPIC_SLOTS,
    "book": Slot("bok", "den här boken"),
    "books": Slot("böcker"),
    "count": Slot("antal"),
    "number": Slot("nummer", "det här numret"),
    "heard": Slot("det som hördes", "så"),
}

SLOT = re.compile(r"\{([^{}]*)\}")
AROUND_A_VALUE = frozenset(
    """ja nej jag sa är det mitt min från ifrån kommer komma i bor talar pratar hemland modersmål
    språk hobby gillar tycker om att och mycket spela spelar på tack""".split()
)
"""The words of an answer that are no part of the value."""

_UNKNOWN = Slot("namn")
_CLAIMS = {name: re.compile(rf"\b({slot.claimed_by})$") for name, slot in LEARNER_SLOTS.items()}
_CLAIM_WORDS = 4
_CALLED_FIRST = re.compile(r"(^|[.!?] )\{name\}[,!] (.)")
_CALLED_LATER = re.compile(
    r"(?:,|(?<=\bdu)|(?<=\bdig)|(?<=\bdå)) \{name\}(?=[,.!?]|$)", re.IGNORECASE
)


def is_claimed(slot: str, words: Sequence[str], position: int) -> bool:
    """Whether the words before `position` make what stands there the learner's own."""
    return bool(_CLAIMS[slot].search(" ".join(words[max(0, position - _CLAIM_WORDS) : position])))


def filled(template: str, values: Mapping[str, str]) -> str:
    return SLOT.sub(lambda found: values[found[1]], template)


def labelled(template: str) -> str:
    """Such as "Vad äter man i [land], [namn]?"."""
    return SLOT.sub(lambda found: f"[{_slot(found).label}]", template)


def for_anyone(template: str) -> str:
    """Such as "Vad äter man i ditt hemland?"."""
    text = _CALLED_FIRST.sub(lambda found: found[1] + found[2].upper(), template)
    text = _CALLED_LATER.sub("", text)
    return as_sentence(SLOT.sub(lambda found: _slot(found).for_anyone or labelled(found[0]), text))


def for_scoring(template: str) -> str:
    """With no learner's name or country in it."""
    return SLOT.sub(lambda found: _slot(found).scored_as, template)


def _slot(found: re.Match[str]) -> Slot:
    return _ALL_SLOTS.get(found[1], _UNKNOWN)
