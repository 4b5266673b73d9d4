"""What the librarian has decided to say, and how it is worded."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from edge.actions import Phrase, TurnKind
from edge.activities.library.roleplay import Play, Say
from edge.search.catalogue import AUTHOR, TITLE, Catalogue
from edge.swedish.slots import filled

YES_OR_NO = frozenset(
    [Say.CONFIRM_CARD, Say.CONFIRM_BOOK, Say.CONFIRM_AUTHOR, Say.OFFER, Say.SUGGEST, Say.ECHO]
)
_CLARIFYING = {
    *(YES_OR_NO - {Say.OFFER, Say.SUGGEST}),
    *(Say.CARD_AGAIN, Say.CARD_PRIVATE, Say.YES_OR_NO, Say.MISHEARD, Say.TAKEN_BACK),
    *(Say.ASK_AGAIN, Say.ASK_TITLE, Say.ASK_AUTHOR, Say.ASK_NUMBER, Say.ASK_KIND),
}
_MAX_NAME_LETTERS = 120


class LibraryLine(NamedTuple):
    """One of the librarian's lines, with the values for its slots."""

    line: Say
    slots: Mapping[str, str] = {}

    def phrase(self, play: Play, easy: bool) -> Phrase:
        """A slot tells what a learner asked for, and so is personal."""
        template = play.lines[self.line].template(easy)
        text = filled(template, self.slots)
        return Phrase(phrase_id(self.line), text, bool(self.slots), template if self.slots else "")


Reply: TypeAlias = tuple[LibraryLine, ...]
"""The last is the question."""


def say(*lines: Say, **slots: str) -> Reply:
    """The slots are the last line's."""
    return *map(LibraryLine, lines[:-1]), LibraryLine(lines[-1], slots)


def phrase_id(line: Say) -> str:
    return f"biblioteket.{line}"


def kind_of(reply: Reply) -> TurnKind:
    lines = {said.line for said in reply}
    if Say.GOODBYE in lines:
        return TurnKind.CLOSING
    if lines & {Say.MOVE_ON, Say.NO_CARD}:
        return TurnKind.PASS
    return TurnKind.CLARIFY if lines & _CLARIFYING else TurnKind.TOPIC


def name_of(catalogue: Catalogue, row: int, *fields: str) -> str:
    """By title and author, unless the `fields` are given."""
    texts = (catalogue.text(row, field) for field in fields or (TITLE, AUTHOR))
    return " av ".join(text[:_MAX_NAME_LETTERS].rstrip(". ") for text in texts if text)
