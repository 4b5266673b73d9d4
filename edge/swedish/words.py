"""The closed word classes, and the rules of written Swedish."""

import re
from collections.abc import Sequence

YES = frozenset(
    "ja jo japp jaa javisst jodå jadå jajamän absolut självklart såklart visst gärna yes".split()
)
NO = frozenset("nej nä nää näe nehej nejdå nix no aldrig sällan".split())
NEGATIONS = NO | frozenset(
    "inte ej ingen inget inga ingenting knappt knappast hatar ogillar".split()
)
YOU = frozenset("du dig dej din ditt dina".split())
SUBJECT_PRONOUNS = frozenset("jag du han hon den det vi ni de man alla ingen".split())
QUESTION_WORDS = frozenset("vad var vart varifrån när hur varför vem vilken vilket vilka".split())

_ENDINGS = "", *"s t a n r en et ar er or na arna erna orna are ast".split()
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) (?=[^a-zåäö])")


def base_forms(word: str) -> list[str]:
    """The word, and what it may be an inflection of."""
    return [word.removesuffix(ending) for ending in _ENDINGS]


def sentences(written: str) -> list[str]:
    """A small letter after the dot, as in "t.ex. kaffe", begins none."""
    return _BETWEEN_SENTENCES.split(written)


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_mid_sentence(title: str) -> str:
    return title[:1].lower() + title[1:]


def listed(names: Sequence[str]) -> str:
    return " och ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def alphabetical(word: str) -> str:
    """A key for sorting. Unicode has ä before å."""
    return word.lower().translate(str.maketrans("åäé", "äåe"))
