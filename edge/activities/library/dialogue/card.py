"""Taking the number of a borrower's made-up library card."""

from dataclasses import dataclass

from edge.activities.library.dialogue.lines import Reply, say
from edge.activities.library.roleplay import Say
from edge.events import LearnerTurn
from edge.nlu_result import DialogueAct, Polarity
from edge.search.catalogue import NUMBER

MAX_FAILURES = 3
"""On a card or a book, before the librarian moves on."""

_MIN_DIGITS, _MAX_DIGITS = 3, 8
_WELL_HEARD = 0.8


def is_private(words: str) -> bool:
    """It may be a real identity or telephone number, which is never said back."""
    return sum(map(str.isdigit, words)) > _MAX_DIGITS


@dataclass
class Card:
    """Asks for the number, checks a doubtful one, and in the end does without."""

    number: str = ""
    is_settled: bool = False
    failures: int = 0

    def respond(self, turn: LearnerTurn) -> Reply:
        nlu, heard = turn.nlu, turn.nlu.entities.slots.get(NUMBER, "")
        if is_private(heard):
            return self.fail(Say.CARD_PRIVATE)
        if nlu.act is DialogueAct.PASS or nlu.polarity is Polarity.DONT_KNOW:
            return self.waive()
        if len(heard) >= _MIN_DIGITS:
            self.failures += self.number not in ("", heard)
            is_sure = turn.transcript.confidence >= _WELL_HEARD and not nlu.rises
            if is_sure or heard == self.number:
                return self.take(heard)
            return self.confirm(heard) if self.failures < MAX_FAILURES else self.waive()
        if self.number and nlu.polarity is not Polarity.NO and not nlu.repair.objects:
            return self.take(self.number)  # nothing hangs on it, so whatever is no "nej" will do
        return self.fail(Say.CARD_AGAIN)

    @staticmethod
    def readable(turn: LearnerTurn | None) -> str:
        number = turn.nlu.entities.slots.get(NUMBER, "") if turn else ""
        return "" if is_private(number) else number

    def confirm(self, number: str) -> Reply:
        self.number = number
        return say(Say.CONFIRM_CARD, number=", ".join(number))

    def take(self, number: str) -> Reply:
        self.number, self.is_settled = number, True
        return say(Say.CARD_TAKEN, number=", ".join(number)) + say(Say.WHICH_BOOK)

    def fail(self, question: Say) -> Reply:
        self.number, self.is_settled = "", False
        self.failures += 1
        return say(question) if self.failures < MAX_FAILURES else self.waive()

    def waive(self) -> Reply:
        self.number, self.is_settled = "", True
        return say(Say.NO_CARD, Say.WHICH_BOOK)
