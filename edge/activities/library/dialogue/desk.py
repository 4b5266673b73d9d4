"""Lending books to one borrower. What is not routine is put to the three learned decisions."""

from dataclasses import dataclass, field
from random import Random

from edge.activities.library.dialogue.card import MAX_FAILURES
from edge.activities.library.dialogue.lines import YES_OR_NO, Reply, name_of, say
from edge.activities.library.dialogue.request import BookRequest
from edge.activities.library.roleplay import Say
from edge.decisions import Decision
from edge.dialogue.repair import ASKS_FOR, RepairMove, RepairPoint, RepairPolicy
from edge.events import LearnerTurn
from edge.nlu_result import DialogueAct, Polarity
from edge.search.catalogue import ANY, AUTHOR, TITLE, Catalogue, SearchFunction, SearchResult
from edge.swedish.words import listed

MAX_BOOKS = 4
_FEW_BOOKS = 5
"""Of an author. With more left to offer, it may be quicker to ask for the title."""

QUESTIONS = {
    RepairMove.ASK_AGAIN: Say.ASK_AGAIN,
    RepairMove.ASK_TITLE: Say.ASK_TITLE,
    RepairMove.ASK_AUTHOR: Say.ASK_AUTHOR,
    RepairMove.ASK_NUMBER: Say.ASK_NUMBER,
    RepairMove.ASK_KIND: Say.ASK_KIND,
}
_TAKES_RESULT = RepairMove.ACCEPT, RepairMove.CONFIRM
_NO_TURN = LearnerTurn(0.0, 1, 0.0, 0.0)


@dataclass(frozen=True)
class Library:
    """The books and the models, which no lesson changes."""

    catalogue: Catalogue
    search: SearchFunction
    policy: RepairPolicy


@dataclass
class DeskState:
    """One borrower's loans, and the request that is being dealt with."""

    seed: int
    """For suggestions."""
    loans: list[int] = field(default_factory=list)
    request: BookRequest = field(default_factory=lambda: BookRequest(_NO_TURN))
    lent_on: BookRequest | None = None
    """The request behind the last loan, for as long as that can be taken back."""
    checking: SearchResult | None = None
    """The result that the last question was about."""
    is_over: bool = False
    decisions: list[Decision] = field(default_factory=list)


@dataclass(frozen=True)
class LendingDesk:
    """Finds, checks and lends the books that one borrower asks for."""

    library: Library
    state: DeskState

    @property
    def request(self) -> BookRequest:
        return self.state.request

    @property
    def is_full(self) -> bool:
        return len(self.state.loans) >= MAX_BOOKS

    def respond(self, turn: LearnerTurn, asked: Reply) -> Reply:
        nlu, question = turn.nlu, asked[-1].line
        names_one = any(nlu.entities.slots.values())
        is_last_question = question in (Say.ANYTHING_ELSE, Say.FULL)
        if nlu.act is DialogueAct.GOODBYE or (nlu.act is DialogueAct.PASS and is_last_question):
            return self.sum_up()
        if nlu.act is DialogueAct.PASS:
            return self._next_request(say(Say.MOVE_ON))
        says_no = nlu.polarity is Polarity.NO
        # A louder repeat is a correction only where the robot has not asked for one.
        redoes = nlu.repair.corrects and is_last_question
        if self.state.lent_on and (nlu.repair.objects or redoes or (says_no and self.is_full)):
            was_meant = says_no and nlu.repair.objects and self.state.lent_on.is_well_heard
            apology = self.take_back(is_refused=nlu.repair.objects or not names_one)
            if was_meant and not names_one:  # so asking more about that book would be no help
                self.state.request = BookRequest(turn)
                return apology + say(Say.WHICH_BOOK)
            return apology + (self._hear(turn, ()) if names_one else self.after_refusal())
        if self.is_full:
            return self.sum_up()
        if question in YES_OR_NO and nlu.polarity is Polarity.YES:
            return self.agree(question)
        if question in YES_OR_NO and (says_no or nlu.repair.objects):
            was_misheard = not says_no  # "inte den" only turns a book down
            run_out = self.disagree(question, was_misheard)
            apology = say(Say.MISHEARD) if was_misheard else ()
            if names_one:
                return apology + self._hear(turn, ())
            return run_out or apology + self.after_refusal(is_browsing=question is Say.OFFER)
        if nlu.polarity is Polarity.DONT_KNOW:
            return self._help()
        unanswered = asked if question in YES_OR_NO else ()
        if names_one:
            return self._hear(turn, unanswered)
        if kinds := [move for move, kind in ASKS_FOR.items() if kind in nlu.entities.slots]:
            return self.act(kinds[0])
        if says_no and not nlu.repair.objects and question in (Say.ANYTHING_ELSE, Say.WHICH_BOOK):
            return self.sum_up()
        if ANY in nlu.entities.slots or (nlu.polarity and question is Say.ANYTHING_ELSE):
            return say(Say.WHICH_BOOK)
        return self._hear(turn, unanswered)

    def decide(self, point: RepairPoint, wizard: RepairMove | None = None) -> RepairMove:
        moves = self.request.moves(point)
        if wizard and wizard not in moves:
            moves.append(wizard)
        decision = self.request.decide(self.library.policy, point, moves, wizard)
        self.state.decisions.append(decision)
        return RepairMove(decision.chosen_id)

    def act(self, move: RepairMove, found: SearchResult | None = None) -> Reply:
        """`found` is the best result unless it is given."""
        request, self.state.checking = self.request, None
        if move in (*_TAKES_RESULT, RepairMove.ECHO):
            self.state.lent_on = None  # an objection will be to what is said now
        if move in _TAKES_RESULT:
            self.state.checking = found = found or request.results[0]
            return self._accept(found) if move is RepairMove.ACCEPT else self._confirm(found)
        if move in (RepairMove.ABSENT, RepairMove.MOVE_ON):
            return self._next_request(say(Say.ABSENT if move is RepairMove.ABSENT else Say.MOVE_ON))
        if move is RepairMove.ECHO:
            return say(Say.ECHO, heard=request.words)
        if move is not RepairMove.ASK_AGAIN:
            request.asked_for = ASKS_FOR.get(move)
        return say(QUESTIONS[move])

    def agree(self, question: Say) -> Reply:
        if self.state.checking is None:  # "Sa du ...?"
            return self._search()
        if question is not Say.CONFIRM_AUTHOR:
            return self._lend(self.state.checking.rows[0], say(Say.HERE_YOU_ARE))
        self.request.settle_on(self.state.checking)
        return self._offer(self.state.checking)

    def disagree(self, question: Say, objects: bool) -> Reply:
        """A plain no to an offer turns down one book, and anything else the whole result."""
        request, rows = self.request, self.state.checking.rows if self.state.checking else ()
        is_choosing = question in (Say.OFFER, Say.SUGGEST) and not objects
        request.refuse(rows[:1] if is_choosing or question is Say.CONFIRM_BOOK else rows)
        request.was_refused = True
        request.failures += not is_choosing
        if question is Say.SUGGEST:
            return say(Say.WHICH_BOOK)
        return self._next_request(say(Say.NO_MORE)) if is_choosing and len(rows) == 1 else ()

    def take_back(self, is_refused: bool = True) -> Reply:
        assert self.state.lent_on
        self.state.request, self.state.lent_on = self.state.lent_on, None
        row = self.state.loans.pop()
        self.request.refuse([row] if is_refused else [])
        self.request.was_refused = True
        self.request.failures += 1
        return say(Say.TAKEN_BACK)

    def after_refusal(self, is_browsing: bool = False) -> Reply:
        if self.request.failures >= MAX_FAILURES:
            return self.act(RepairMove.MOVE_ON)
        if not (is_browsing and self.state.checking):
            return self.act(self.decide(RepairPoint.RESULTS))
        left = self.state.checking._replace(rows=self.state.checking.rows[1:])
        is_routine = len(left.rows) <= _FEW_BOOKS or TITLE in self.request.unknown
        move = RepairMove.ACCEPT if is_routine else self.decide(RepairPoint.RESULTS)
        return self._offer(left)[-1:] if move in _TAKES_RESULT else self.act(move)

    def sum_up(self) -> Reply:
        self.state.is_over = True
        titles = [name_of(self.library.catalogue, row, TITLE) for row in self.state.loans]
        return say(Say.SUMMARY, books=listed(titles)) if titles else say(Say.NO_BOOKS)

    def suggest(self) -> Reply:
        catalogue = self.library.catalogue
        self.state.seed, self.state.lent_on = self.state.seed + 1, None
        row = Random(self.state.seed).randrange(len(catalogue))
        self.state.checking = SearchResult(TITLE, (row,), 1.0, 1.0)
        return say(Say.SUGGEST, book=name_of(catalogue, row))

    def _hear(self, turn: LearnerTurn, unanswered: Reply) -> Reply:
        """`unanswered` is a question to which this turn may be a misheard yes or no."""
        request = self.request
        request.hear(turn, bool(unanswered))
        if request.words and self.decide(RepairPoint.SEARCH) is RepairMove.SEARCH:
            return self._search()
        return self._carry_out(self.decide(RepairPoint.NO_SEARCH), unanswered)

    def _search(self) -> Reply:
        self.request.search(self.library.search, self.request.words, self.request.kind)
        return self._carry_out(self.decide(RepairPoint.RESULTS))

    def _carry_out(self, move: RepairMove, unanswered: Reply = ()) -> Reply:
        if move not in (*_TAKES_RESULT, RepairMove.ABSENT):
            self.request.failures += 1
        if self.request.failures >= MAX_FAILURES + (move in _TAKES_RESULT):
            return self.act(RepairMove.MOVE_ON)
        if unanswered and move is RepairMove.ASK_AGAIN:
            return say(Say.YES_OR_NO) + unanswered[-1:]
        return self.act(move)

    def _help(self) -> Reply:
        request = self.request
        if not request.asked_for:
            return self.suggest()
        request.unknown |= {request.asked_for}
        request.asked_for = None
        return self.after_refusal()

    def _accept(self, found: SearchResult) -> Reply:
        if len(found.rows) > 1 or (found.field == AUTHOR and self.request.refused):
            return self._offer(found)
        row = found.rows[0]
        return self._lend(row, say(Say.LEND, book=name_of(self.library.catalogue, row)))

    def _confirm(self, found: SearchResult) -> Reply:
        catalogue, row = self.library.catalogue, found.rows[0]
        if found.field == AUTHOR and len(found.rows) > 1:
            return say(Say.CONFIRM_AUTHOR, author=name_of(catalogue, row, AUTHOR))
        return say(Say.CONFIRM_BOOK, book=name_of(catalogue, row))

    def _offer(self, found: SearchResult) -> Reply:
        """The first of several books that are not lent already."""
        catalogue = self.library.catalogue
        if not (rows := [row for row in found.rows if row not in self.state.loans]):
            return self._next_request(say(Say.NO_MORE))
        self.request.refuse([row for row in found.rows if row in self.state.loans])
        self.state.checking = found._replace(rows=tuple(rows))
        authors = {name_of(catalogue, row, AUTHOR) for row in rows}
        is_only_book = len(rows) == 1 and not self.request.was_refused
        if found.field != AUTHOR or len(authors) > 1 or is_only_book:
            return say(Say.OFFER, book=name_of(catalogue, rows[0]))
        offer = say(Say.OFFER, book=name_of(catalogue, rows[0], TITLE))
        return say(Say.BOOKS_BY, count=str(len(rows)), author=authors.pop()) + offer

    def _lend(self, row: int, handing_over: Reply) -> Reply:
        if row in self.state.loans:
            return self._next_request(say(Say.ALREADY_LENT))
        self.state.loans.append(row)
        request = self.request
        reply = self._next_request(handing_over)
        self.state.lent_on = request
        return handing_over + say(Say.FULL) if self.is_full else reply

    def _next_request(self, outcome: Reply) -> Reply:
        self.state.request = BookRequest(self.request.turn)
        self.state.lent_on = self.state.checking = None
        return outcome + say(Say.ANYTHING_ELSE)
