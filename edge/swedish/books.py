"""Books and authors as libraries list them, and as borrowers speak of them."""

import re

from edge.text import plain

HEADINGS = {
    "number": "number nummer nr nr. no katalognummer",
    "title": "title titel boktitel huvudtitel bok book",
    "author": "author authors författare forfattare upphov upphovsperson",
}
"""What a catalogue's columns may be called, by field."""
VAGUE_HEADINGS = "no", "bok", "book"
SUBTITLE = re.compile(r"[:;(\[—]| [-–/] |, (?:[Vv]ol|[Dd]el|or)\b")
UNWANTED = re.compile(r"(?:nej |tack |men )*jag (?:vill inte|inte vill) (?:ha|låna|läsa) (.+)")
ANY_MORE = re.compile(r"\b(mer|mera|fler|flera|något|någonting|någon bok)\b")

_JOINS = r" (?:&|och|and|/) |; ?"
_NOTE = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]"
    r"|,? (?:(?:f|d|född|död|ca)\.? )?\d{3,4}\??(?: ?[-–] ?\d{0,4})?\.?(?=,|$)"
    r"|, (?:författare|redaktör|red|illustratör|översättare|author|aut|pseud|[Jj]r)\.?(?=,|$)"
)
"""Years of life and roles."""
_INITIALS = re.compile(r"(?: \w\.)+$")


def is_at_hand(named: str, said: str) -> bool:
    """Whether the learner's words stand for the book that the robot has just spoken of."""
    return named.split()[0] == "den" or named in plain(said)


def as_spoken(listed: str) -> str:
    """Of "Sjöwall, Maj, 1935-2020 & Wahlöö, Per", "Maj Sjöwall och Per Wahlöö"."""
    if "," not in listed and not listed.endswith(")"):
        return listed
    return " och ".join(name for each in re.split(_JOINS, listed) for name in _names(each))


def co_authors(spoken: str) -> list[str]:
    """Nobody, where there is just one author."""
    names = re.split(f"{_JOINS}|, ", spoken)
    return names if len(names) > 1 else []


def _names(listed: str) -> list[str]:
    bare = _NOTE.sub("", listed)
    parts = [" ".join(part.split()) for part in bare.split(",") if part.strip()]
    pairs = list(zip(parts[::2], parts[1::2], strict=False))
    is_one_person = len(parts) == 2 and bare != listed
    if parts and len(parts) % 2 == 0 and (is_one_person or all(map(_is_turned, pairs))):
        return [f"{given} {surname}" for surname, given in pairs]
    return [", ".join(parts) or listed]


def _is_turned(pair: tuple[str, str]) -> bool:
    """As in "von Heidenstam, Carl Verner", and not in "Maj Sjöwall, Per Wahlöö"."""
    surname, given = pair
    return " " not in surname or surname[0].islower() or " " not in _INITIALS.sub("", given)
