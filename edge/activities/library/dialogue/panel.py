"""The wizard's panel at the library. Its keys are the robot's own moves, and are noted as such."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from edge.activities.library.dialogue.card import Card, is_private
from edge.activities.library.dialogue.desk import QUESTIONS, LendingDesk
from edge.activities.library.dialogue.lines import YES_OR_NO, Reply, name_of, say
from edge.activities.library.roleplay import Play, Say
from edge.dialogue.policy import FREE_TEXT_KEY, REPEAT_KEY, WizardKey
from edge.dialogue.repair import RepairMove, RepairPoint
from edge.events import LearnerTurn
from edge.search.catalogue import AUTHOR, NUMBER, TITLE, SearchResult

Panel: TypeAlias = dict[WizardKey, Callable[[str], Reply]]
"""What each key does, given what was typed. An empty reply leaves the robot silent."""


_SUM_UP = WizardKey("sum-up", "a", "Sammanfatta och avsluta besöket", "static")
_SEARCH_TYPED = WizardKey(
    "search:typed", "f", "Sök på egna ord", "sök", takes_text=True, silent=True
)
_SEARCHES = (
    (TITLE, "q", "titel"),
    (AUTHOR, "w", "författare"),
    (NUMBER, "e", "nummer"),
    (None, "s", "allt"),
)
_SHORTCUTS = dict(zip((*QUESTIONS, RepairMove.ABSENT, RepairMove.MOVE_ON), "izxcvbg", strict=True))
_ACCEPT_SHORTCUTS, _CONFIRM_SHORTCUTS = "12345", "67890"


def panel(play: Play, card: Card, desk: LendingDesk, asked: Say, turn: LearnerTurn | None) -> Panel:
    """`turn` is what has been said since the robot spoke."""
    keys = _for_books(play, desk, asked, turn) if card.is_settled else _for_card(play, card, turn)
    return keys | {
        _SUM_UP: lambda _: desk.sum_up(),
        REPEAT_KEY: lambda _: (),
        FREE_TEXT_KEY: lambda _: (),
    }


def _for_card(play: Play, card: Card, turn: LearnerTurn | None) -> Panel:
    key, keys = partial(WizardKey, group="lånekort"), Panel()
    if number := card.readable(turn) or card.number:
        keys[key("card", "j", f"Ta emot {number}")] = lambda _: card.take(number)
        keys[key("confirm-card", "k", f"Sa du {number}?")] = lambda _: card.confirm(number)
    again, waive = (play.lines[line].text for line in (Say.CARD_AGAIN, Say.NO_CARD))
    keys[key(RepairMove.ASK_AGAIN.value, "i", again)] = lambda _: say(Say.CARD_AGAIN)
    keys[key(RepairMove.MOVE_ON.value, "g", waive)] = lambda _: card.waive()
    return keys


def _for_books(play: Play, desk: LendingDesk, asked: Say, turn: LearnerTurn | None) -> Panel:
    actions, keys = _BookKeys(desk, asked, turn), Panel()
    if desk.state.lent_on:
        keys[WizardKey("take-back", "u", "Ångra lånet", "svar")] = actions.take_back
    if desk.is_full:
        return keys
    if asked in YES_OR_NO:
        keys[WizardKey("heard-yes", "j", "Svaret är ja", "svar")] = actions.heard_yes
        keys[WizardKey("heard-no", "n", "Svaret är nej", "svar")] = actions.heard_no
    if words := actions.words:
        for field, shortcut, name in _SEARCHES:
            key = WizardKey(
                f"search:{field or 'all'}", shortcut, f"Sök på {name}", "sök", silent=True
            )
            keys[key] = partial(actions.search, field)
    keys[_SEARCH_TYPED] = partial(actions.search, None)
    for move, shortcuts, group in (
        (RepairMove.ACCEPT, _ACCEPT_SHORTCUTS, "låna ut"),
        (RepairMove.CONFIRM, _CONFIRM_SHORTCUTS, "fråga om det är"),
    ):
        for shortcut, found in zip(shortcuts, desk.request.results, strict=False):
            # The rows are in the id, so that a key from an earlier panel lends no other book.
            key_id = f"{move}:{shortcut}:{found.rows[0]}:{len(found.rows)}"
            key = WizardKey(key_id, shortcut, _label(desk, found), group)
            keys[key] = partial(actions.move, move, found)
    lines = QUESTIONS | {RepairMove.ABSENT: Say.ABSENT, RepairMove.MOVE_ON: Say.MOVE_ON}
    for move, line in lines.items():
        key = WizardKey(move.value, _SHORTCUTS[move], play.lines[line].text, "frågor")
        keys[key] = partial(actions.move, move, None)
    if words and not is_private(words):
        echo = say(Say.ECHO, heard=words)[0].phrase(play, easy=False).text
        key = WizardKey(RepairMove.ECHO.value, "k", echo, "frågor")
        keys[key] = partial(actions.move, RepairMove.ECHO, None)
    keys[WizardKey("suggest", "d", "Tipsa om en bok", "frågor")] = lambda _: desk.suggest()
    return keys


def _label(desk: LendingDesk, found: SearchResult) -> str:
    """Without the score, which would steer the wizard."""
    catalogue, row, more = desk.library.catalogue, found.rows[0], len(found.rows) - 1
    if more and found.field == AUTHOR:
        return f"{name_of(catalogue, row, AUTHOR)} ({more + 1} böcker)"
    return f"{name_of(catalogue, row)}, nr {catalogue.numbers[row]}" + f" (+{more})" * bool(more)


class _BookKeys:
    """What the keys for books do. Each records the decisions that the wizard has thereby made."""

    def __init__(self, desk: LendingDesk, asked: Say, turn: LearnerTurn | None) -> None:
        self._desk, self._asked = desk, asked
        self._fresh = turn if turn != desk.request.turn else None
        """A turn that has neither been searched for nor taken as a yes or a no."""

    @property
    def words(self) -> str:
        turn = self._fresh
        return " ".join(turn.nlu.entities.slots.values()) if turn else self._desk.request.words

    def search(self, field: str | None, typed: str) -> Reply:
        desk, words = self._desk, typed or self.words
        if self._take_in() and desk.request.words:
            desk.decide(RepairPoint.SEARCH, RepairMove.SEARCH)
        desk.request.search(desk.library.search, words, field)
        return ()

    def move(self, move: RepairMove, found: SearchResult | None, _: str) -> Reply:
        desk, request = self._desk, self._desk.request
        if not self._take_in():
            is_best = found is None or found == request.results[0]
            desk.decide(RepairPoint.RESULTS, move if is_best else RepairMove.OTHER_RESULT)
        elif found is None:
            if request.words:
                desk.decide(RepairPoint.SEARCH, RepairMove.NO_SEARCH)
            desk.decide(RepairPoint.NO_SEARCH, move)
        request.failures += found is None and not request.was_refused
        return desk.act(move, found)

    def heard_yes(self, _: str) -> Reply:
        if self._desk.state.checking:
            return self._desk.agree(self._asked)
        self._fresh = None
        return self.search(self._desk.request.kind, "")

    def heard_no(self, _: str) -> Reply:
        """What to do next is the wizard's to choose, unless the books have run out."""
        reply = self._desk.disagree(self._asked, objects=False)
        self._desk.state.checking = None
        if self._fresh:
            self._desk.request.turn = self._fresh
        return reply

    def take_back(self, _: str) -> Reply:
        return self._desk.take_back() + say(Say.WHICH_BOOK)

    def _take_in(self) -> bool:
        if self._fresh:
            self._desk.request.hear(self._fresh, self._asked in YES_OR_NO)
        return self._fresh is not None
