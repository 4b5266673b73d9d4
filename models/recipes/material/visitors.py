"""Simulated visits to the library. Each word of a visitor's was synthesised and really recognised.

As in the study, a visitor wants four books: one by title, one by author, one by number and one
by any of these. They understand the robot perfectly, but may fail to notice a wrong book.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from edge.activities.library.dialogue.desk import DeskState
from edge.activities.library.dialogue.lines import Reply
from edge.activities.library.roleplay import Say, StockAnswer
from edge.search.catalogue import AUTHOR, NUMBER, TITLE
from edge.transcript import Transcript
from models.recipes.material.requests import Book, speakers, spoken, wanted_books
from models.recipes.material.synthetic_asr import hear

POOL_BOOKS = 150
NOTICES = 0.8
"""The chance of noticing that the robot has lent the wrong book."""

_WORDINGS = {
    TITLE: ("Jag vill låna {}", "{}", "{}!"),
    AUTHOR: ("Har ni något av {}", "{}", "{}!"),
    NUMBER: ("Nummer {}", "{}", "{}!"),
}
"""For a first request, and two more takes for when the robot asks."""
_ANSWERS = {
    StockAnswer.YES: "Ja.|Ja, tack.|Ja, precis.|Ja, det stämmer.|Ja, just det.|Ja, det är rätt.",
    StockAnswer.NO: "Nej.|Nej, tack.|Nej, det stämmer inte.|Nej, inte den.|Nej, det gör det inte.",
    StockAnswer.OBJECTION: "Det var inte det jag sa.|Nej, det var inte det jag sa."
    "|Nej, det är fel.",
    StockAnswer.DONE: "Det var allt.|Nej, tack, det var allt.|Det är bra så.",
}
_ASKED_FOR = {Say.ASK_TITLE: TITLE, Say.ASK_AUTHOR: AUTHOR, Say.ASK_NUMBER: NUMBER}
_GIVING_UP = {Say.MOVE_ON, Say.ABSENT, Say.NO_MORE, Say.ALREADY_LENT}
_PATIENT_OFFERS, _OBJECTIONS = 3, 2


class Take(NamedTuple):
    said: str
    heard: Transcript


class VisitorVoice(NamedTuple):
    """All that one speaker can say."""

    requests: dict[Book, dict[str, list[Take]]]
    answers: dict[StockAnswer, list[Take]]


def voices(books: Sequence[Book], tuning: bool) -> list[VisitorVoice]:
    wanted, cast = wanted_books(books, tuning, POOL_BOOKS), speakers(tuning)
    pools = [VisitorVoice({}, {}) for _ in cast]
    for kind, wordings in _WORDINGS.items():
        for wording in wordings:
            for n, each in enumerate(spoken(wanted, tuning, kind, wording)):
                takes = pools[n % len(cast)].requests.setdefault(each.book, {}).setdefault(kind, [])
                takes.append(Take(each.said, each.heard))
    lines = [
        (pool, speaker, answer, text)
        for pool, speaker in zip(pools, cast, strict=True)
        for answer, texts in _ANSWERS.items()
        for text in texts.split("|")
    ]
    heard = hear([(speaker, text) for _, speaker, _, text in lines])
    for (pool, _, answer, text), transcript in zip(lines, heard, strict=True):
        pool.answers.setdefault(answer, []).append(Take(text, transcript))
    return pools


@dataclass
class Visitor:
    voice: VisitorVoice
    shelf: Sequence[Book]
    rng: Random
    wanted: list[Book] = field(init=False)
    is_naming: bool = False
    """The last turn named a book."""

    def __post_init__(self) -> None:
        *self.wanted, self._card = self.rng.sample(list(self.voice.requests), 5)
        kinds = self.rng.sample([*_WORDINGS, self.rng.choice(list(_WORDINGS))], 4)
        self._errands = list(zip(self.wanted, kinds, strict=True))
        self._takes: Counter[tuple[Book, str]] = Counter()
        self._loans: list[int] = []
        self._offers = self._objections = 0

    @property
    def book(self) -> Book | None:
        return self._errands[0][0] if self._errands else None

    def wants(self, row: int, books: Sequence[Book | None] = ()) -> bool:
        return any(book and book[1:3] == self.shelf[row][1:3] for book in books or [self.book])

    def respond(self, reply: Reply, desk: DeskState) -> Take:
        question, self.is_naming = reply[-1].line, False
        if question in (Say.ASK_CARD, Say.CARD_AGAIN, Say.CARD_PRIVATE):
            return self.rng.choice(self.voice.requests[self._card][NUMBER][1:])
        if question is Say.CONFIRM_CARD:
            return self._confirm(reply[-1].slots["number"].replace(", ", "") == self._card.number)
        if self._objects(reply, desk.loans):
            return self._answer(StockAnswer.OBJECTION)
        if (book := self.book) is None or question is Say.FULL:
            return self._answer(StockAnswer.YES if question is Say.FULL else StockAnswer.DONE)
        if found := desk.checking:
            is_by_them = self.shelf[found.rows[0]].author == book.author
            if question is Say.CONFIRM_AUTHOR or self.wants(found.rows[0]):
                return self._confirm(is_by_them)
            if question is Say.OFFER and found.field == AUTHOR and not is_by_them:
                return self._answer(StockAnswer.OBJECTION)
            self._offers += question is Say.OFFER
            if question is not Say.OFFER or self._offers <= _PATIENT_OFFERS:
                return self._answer(StockAnswer.NO)
            self._errands[0] = book, TITLE
        elif question is Say.ECHO:
            return self._answer(StockAnswer.NO)
        elif question in _ASKED_FOR:
            self._errands[0] = book, _ASKED_FOR[question]
        return self._name(is_framed=question not in (*_ASKED_FOR, Say.ASK_AGAIN))

    def _objects(self, reply: Reply, loans: list[int]) -> bool:
        """Also notes that a book has been dealt with, rightly or not."""
        is_new, is_taken_back = len(loans) > len(self._loans), len(loans) < len(self._loans)
        self._loans = list(loans)
        if is_new and not self.wants(loans[-1], self.wanted) and self.rng.random() < NOTICES:
            self._objections = _OBJECTIONS
        elif is_new or reply[0].line in _GIVING_UP or reply[-2:][0].line in _GIVING_UP:
            self._errands, self._offers, self._objections = self._errands[1:], 0, 0
        elif is_taken_back:
            self._objections = 0
        self._objections -= (objects := self._objections > 0)
        return objects

    def _name(self, is_framed: bool) -> Take:
        errand, self.is_naming = self._errands[0], True
        takes = self.voice.requests[errand[0]][errand[1]]
        self._takes[errand] = self._takes[errand] + 1 if errand in self._takes else 1 - is_framed
        return takes[self._takes[errand] % len(takes)]

    def _confirm(self, is_right: bool) -> Take:
        return self._answer(StockAnswer.YES if is_right else StockAnswer.NO)

    def _answer(self, answer: StockAnswer) -> Take:
        return self.rng.choice(self.voice.answers[answer])
