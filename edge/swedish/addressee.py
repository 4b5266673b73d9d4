"""Whom a learner's words are meant for."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from edge.nlu_result import DialogueAct, DialogueContext
from edge.swedish.words import YOU
from edge.text import words_of

_HELPING = re.compile(
    r"\b((den|hon|han|hen|roboten) (frågar|menar|vill veta)|du (ska|kan) (säga|svara))\b"
)
_SAME_NAME = 80


def calls_robot(words: Sequence[str]) -> bool:
    """With the first word, and has more to say."""
    return len(words) > 1 and words[0] in ("robot", "roboten")


def is_about_robot(words: Sequence[str]) -> bool:
    return not YOU.isdisjoint(words) or any("robot" in word for word in words)


def is_for_partner(
    words: Sequence[str], act: DialogueAct, seat: int, context: DialogueContext
) -> bool:
    partners = [name for other, name in context.names.items() if other != seat]
    return bool(_HELPING.search(" ".join(words))) or any(_calls(words, n, act) for n in partners)


def _calls(words: Sequence[str], name: str, act: DialogueAct) -> bool:
    """A name that calls someone stands first or last, in a turn that is not just about them."""
    called = (words_of(name) or [""])[0]
    at_an_edge = any(fuzz.ratio(word, called) >= _SAME_NAME for word in (*words[:2], *words[-1:]))
    return at_an_edge and (
        act is not DialogueAct.STATEMENT or len(words) <= 2 or not YOU.isdisjoint(words)
    )
