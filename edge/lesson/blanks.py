"""A line's slots as they are shown to someone who is not told what filled them."""

import re

from edge.lesson.schema import SLOT

_LABELS = {
    "other": "den andras namn",
    "country": "land",
    "language": "språk",
    "interest": "intresse",
    "town": "ort",
    "topic": "ämne",
    "book": "bok",
    "books": "böcker",
    "count": "antal",
    "number": "nummer",
    "heard": "det som hördes",
}
_FOR_ANYONE = {
    "name": "du",
    "other": "din kurskamrat",
    "country": "ditt hemland",
    "language": "ditt språk",
    "interest": "din hobby",
    "town": "din stad",
    "topic": "det här ämnet",
    "book": "den här boken",
    "number": "det här numret",
    "heard": "så",
}
_CALLED_FIRST = re.compile(r"(^|[.!?] )\{name\}[,!] (.)")
_CALLED_LATER = re.compile(
    r"(?:,|(?<=\bdu)|(?<=\bdig)|(?<=\bdå)) \{name\}(?=[,.!?]|$)", re.IGNORECASE
)


def labelled(template: str) -> str:
    """Such as "Vad äter man i [land], [namn]?"."""
    return SLOT.sub(lambda slot: _label(slot[1]), template)


def for_anyone(template: str) -> str:
    """Such as "Vad äter man i ditt hemland?"."""
    text = _CALLED_FIRST.sub(lambda found: found[1] + found[2].upper(), template)
    text = _CALLED_LATER.sub("", text)
    text = SLOT.sub(lambda slot: _FOR_ANYONE.get(slot[1]) or _label(slot[1]), text)
    return text[:1].upper() + text[1:]


def _label(slot: str) -> str:
    return f"[{_LABELS.get(slot, 'namn')}]"
