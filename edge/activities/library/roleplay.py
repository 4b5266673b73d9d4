"""The role-play "På biblioteket": its texts and its books. docs/library.md describes the files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from edge import DATA_DIR
from edge.enums import Named
from edge.errors import PrataError
from edge.lesson.documents import read_document
from edge.lesson.folder import PLAY
from edge.lesson.schema import Forms, Gloss, LessonFile, StrictModel, Text
from edge.search.catalogue import TITLE, Catalogue, read_catalogue
from edge.swedish.slots import SLOT

LIBRARY = DATA_DIR / "lessons" / "biblioteket"
BOOKS = "catalogue.csv"

_CATALOGUE = re.compile(r"[ck]atalog(ue)?(\.(csv|tsv|txt|xlsx?|ods))+", re.IGNORECASE)


class Say(Named):
    """The librarian's lines. The values are their ids."""

    GREETING = "greeting"
    NEXT_BORROWER = "next_borrower"
    TURN_TO = "turn_to"
    ASK_CARD = "ask_card"
    CARD_AGAIN = "card_again"
    CARD_PRIVATE = "card_private"
    CONFIRM_CARD = "confirm_card"
    CARD_TAKEN = "card_taken"
    NO_CARD = "no_card"
    WHICH_BOOK = "which_book"
    ANYTHING_ELSE = "anything_else"
    LEND = "lend"
    HERE_YOU_ARE = "here_you_are"
    ALREADY_LENT = "already_lent"
    CONFIRM_BOOK = "confirm_book"
    CONFIRM_AUTHOR = "confirm_author"
    BOOKS_BY = "books_by"
    OFFER = "offer"
    SUGGEST = "suggest"
    NO_MORE = "no_more"
    ABSENT = "absent"
    MISHEARD = "misheard"
    TAKEN_BACK = "taken_back"
    ASK_AGAIN = "ask_again"
    ASK_TITLE = "ask_title"
    ASK_AUTHOR = "ask_author"
    ASK_NUMBER = "ask_number"
    ASK_KIND = "ask_kind"
    ECHO = "echo"
    YES_OR_NO = "yes_or_no"
    MOVE_ON = "move_on"
    FULL = "full"
    SUMMARY = "summary"
    NO_BOOKS = "no_books"
    ENCOURAGE = "encourage"
    UNKNOWN_WORD = "unknown_word"
    NO_ANSWER = "no_answer"
    MURMUR = "mm"
    TIME_IS_UP = "time_is_up"
    THANKS = "thanks"
    GOODBYE = "goodbye"


_SLOTS = {
    Say.TURN_TO: "name",
    Say.ECHO: "heard",
    Say.SUMMARY: "books",
    Say.BOOKS_BY: "count author",
    Say.CONFIRM_AUTHOR: "author",
    **dict.fromkeys((Say.CONFIRM_CARD, Say.CARD_TAKEN), "number"),
    **dict.fromkeys((Say.LEND, Say.CONFIRM_BOOK, Say.OFFER, Say.SUGGEST), "book"),
}


class StockAnswer(Named):
    """What a borrower may say that names no book."""

    YES = "yes"
    NO = "no"
    NOT_THAT = "not_that"
    ANOTHER = "another"
    AGAIN = "again"
    DONT_KNOW = "dont_know"
    OBJECTION = "objection"
    DONE = "done"


class PlayLine(StrictModel):
    text: Annotated[str, Field(min_length=1, max_length=400)]
    easy: Annotated[str, Field(min_length=1, max_length=400)] | None = None

    def template(self, easy: bool) -> str:
        return (self.easy if easy else None) or self.text


class Framing(StrictModel):
    """The words that come before a title, an author, a number, or any of them."""

    any: Forms = ()
    title: Forms = ()
    author: Forms = ()
    number: Forms = ()


class Play(LessonFile):
    """roleplay.yaml: the librarian's lines, and the stock phrases of a borrower."""

    title: Text
    lines: dict[Say, PlayLine]
    answers: dict[StockAnswer, Forms]
    framing: Framing
    glossary: dict[str, Gloss] = Field(default_factory=dict)

    @field_validator("lines")
    @classmethod
    def _can_be_said(cls, lines: dict[Say, PlayLine]) -> dict[Say, PlayLine]:
        for name in Say:
            if name not in lines:
                raise ValueError(f"the line `{name}` is missing; add it")
            used = SLOT.findall(f"{lines[name].text} {lines[name].easy}")
            if unknown := [slot for slot in used if slot not in _SLOTS.get(name, "").split()]:
                raise ValueError(f"`{name}` has no slot {{{unknown[0]}}}; remove it")
        return lines


@dataclass(frozen=True)
class RolePlay:
    play: Play
    catalogue: Catalogue


def load_role_play(folder: Path = LIBRARY, books: Path | None = None) -> RolePlay:
    books = books or _catalogue_file(folder)
    catalogue = read_catalogue(books)
    if TITLE not in catalogue.fields:
        raise PrataError(f"{books} has no titles; give it a column called “title” or “titel”.")
    if "" in (titles := catalogue.fields[TITLE]):
        book = catalogue.ids[titles.index("")]
        raise PrataError(f"{books}: book {book[:40]} has no title; fill it in or remove the row.")
    return RolePlay(read_document(folder / PLAY, Play).content, catalogue)


def _catalogue_file(folder: Path) -> Path:
    if (folder / BOOKS).is_file():
        return folder / BOOKS
    for file in folder.iterdir():
        if _CATALOGUE.fullmatch(file.name):
            raise PrataError(
                f"{file} is not read under that name; save it as {BOOKS}, or give it to "
                "--catalogue."
            )
    return LIBRARY / BOOKS
