"""The wizard's panel at the library. Its keys are the robot's own moves, and are noted as such."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from edge.dialogue.library.card import Card, is_private
from edge.dialogue.library.desk import QUESTIONS, Desk
from edge.dialogue.library.lines import YES_OR_NO, Reply, name_of, say
from edge.dialogue.part import FREE_TEXT_KEY, Key
from edge.dialogue.repair import Move, Point
from edge.events import LearnerTurn
from edge.lesson.catalogue import AUTHOR, NUMBER, TITLE, Found
from edge.lesson.roleplay import Play, Say

Panel: TypeAlias = dict[Key, Callable[[str], Reply]]
"""What each key does, given what was typed. An empty reply leaves the robot silent."""

REPEAT = Key("repeat", "r", "", "static")

_SEARCH_TYPED = Key("search:typed", "f", "Sök på egna ord", "sök", takes_text=True, silent=True)
_SEARCHES = (
    (TITLE, "q", "titel"),
    (AUTHOR, "w", "författare"),
    (NUMBER, "e", "nummer"),
    (None, "s", "allt"),
)
_SHORTCUTS = dict(zip((*QUESTIONS, Move.ABSENT, Move.MOVE_ON), "izxcvbg", strict=True))
_ACCEPT_SHORTCUTS, _CONFIRM_SHORTCUTS = "12345", "67890"


def panel(play: Play, card: Card, desk: Desk, asked: Say, turn: LearnerTurn | None) -> Panel:
    """`turn` is what has been said since the robot spoke."""
    keys = _for_books(play, desk, asked, turn) if card.is_settled else _for_card(play, card, turn)
    return keys | {
        Key("sum-up", "a", "Sammanfatta och avsluta besöket", "static"): lambda _: desk.sum_up(),
        REPEAT: lambda _: (),
        FREE_TEXT_KEY: lambda _: (),
    }


def _for_card(play: Play, card: Card, turn: LearnerTurn | None) -> Panel:
    keys: Panel = {}
    if number := card.readable(turn) or card.number:
        keys[Key("card", "j", f"Ta emot {number}", "lånekort")] = lambda _: card.take(number)
        keys[Key("confirm-card", "k", f"Sa du {number}?", "lånekort")] = lambda _: card.confirm(
            number
        )
    again, waive = (play.lines[line].text for line in (Say.CARD_AGAIN, Say.NO_CARD))
    return keys | {
        Key(Move.ASK_AGAIN.value, "i", again, "lånekort"): lambda _: say(Say.CARD_AGAIN),
        Key(Move.MOVE_ON.value, "g", waive, "lånekort"): lambda _: card.waive(),
    }


def _for_books(play: Play, desk: Desk, asked: Say, turn: LearnerTurn | None) -> Panel:
    wizard, keys = _Wizard(desk, asked, turn), Panel()
    if desk.lent_on:
        keys[Key("take-back", "u", "Ångra lånet", "svar")] = wizard.take_back
    if desk.is_full:
        return keys
    if asked in YES_OR_NO:
        keys[Key("heard-yes", "j", "Svaret är ja", "svar")] = wizard.heard_yes
        keys[Key("heard-no", "n", "Svaret är nej", "svar")] = wizard.heard_no
    if words := wizard.words:
        for field, shortcut, name in _SEARCHES:
            key = Key(f"search:{field or 'all'}", shortcut, f"Sök på {name}", "sök", silent=True)
            keys[key] = partial(wizard.search, field)
    keys[_SEARCH_TYPED] = partial(wizard.search, None)
    for move, shortcuts, group in (
        (Move.ACCEPT, _ACCEPT_SHORTCUTS, "låna ut"),
        (Move.CONFIRM, _CONFIRM_SHORTCUTS, "fråga om det är"),
    ):
        for shortcut, found in zip(shortcuts, desk.request.results, strict=False):
            # The rows are in the id, so that a key from an earlier panel lends no other book.
            key_id = f"{move}:{shortcut}:{found.rows[0]}:{len(found.rows)}"
            key = Key(key_id, shortcut, _label(desk, found), group)
            keys[key] = partial(wizard.move, move, found)
    lines = QUESTIONS | {Move.ABSENT: Say.ABSENT, Move.MOVE_ON: Say.MOVE_ON}
    for move, line in lines.items():
        key = Key(move.value, _SHORTCUTS[move], play.lines[line].text, "frågor")
        keys[key] = partial(wizard.move, move, None)
    if words and not is_private(words):
        echo = say(Say.ECHO, heard=words)[0].phrase(play, easy=False).text
        keys[Key(Move.ECHO.value, "k", echo, "frågor")] = partial(wizard.move, Move.ECHO, None)
    keys[Key("suggest", "d", "Tipsa om en bok", "frågor")] = lambda _: desk.suggest()
    return keys


def _label(desk: Desk, found: Found) -> str:
    """Without the score, which would steer the wizard."""
    catalogue, row, more = desk.library.catalogue, found.rows[0], len(found.rows) - 1
    if more and found.field == AUTHOR:
        return f"{name_of(catalogue, row, AUTHOR)} ({more + 1} böcker)"
    return f"{name_of(catalogue, row)}, nr {catalogue.numbers[row]}" + f" (+{more})" * bool(more)


class _Wizard:
    def __init__(self, desk: Desk, asked: Say, turn: LearnerTurn | None) -> None:
        self._desk, self._asked = desk, asked
        self._fresh = turn if turn != desk.request.turn else None
        """A turn that has neither been searched for nor taken as a yes or a no."""

    @property
    def words(self) -> str:
        turn = self._fresh
        return " ".join(turn.reading.slots.values()) if turn else self._desk.request.words

    def search(self, field: str | None, typed: str) -> Reply:
        desk, words = self._desk, typed or self.words
        if self._take_in() and desk.request.words:
            desk.decide(Point.SEARCH, Move.SEARCH)
        desk.request.search(desk.library.search, words, field)
        return ()

    def move(self, move: Move, found: Found | None, _: str) -> Reply:
        desk, request = self._desk, self._desk.request
        if not self._take_in():
            is_best = found is None or found == request.results[0]
            desk.decide(Point.RESULTS, move if is_best else Move.OTHER_RESULT)
        elif found is None:
            if request.words:
                desk.decide(Point.SEARCH, Move.NO_SEARCH)
            desk.decide(Point.NO_SEARCH, move)
        request.failures += found is None and not request.was_refused
        return desk.act(move, found)

    def heard_yes(self, _: str) -> Reply:
        if self._desk.checking:
            return self._desk.agree(self._asked)
        self._fresh = None
        return self.search(self._desk.request.kind, "")

    def heard_no(self, _: str) -> Reply:
        """What to do next is the wizard's to choose, unless the books have run out."""
        reply = self._desk.disagree(self._asked, objects=False)
        self._settle()
        return reply

    def take_back(self, _: str) -> Reply:
        return self._desk.take_back() + say(Say.WHICH_BOOK)

    def _settle(self) -> None:
        self._desk.checking = None
        if self._fresh:
            self._desk.request.turn = self._fresh

    def _take_in(self) -> bool:
        if self._fresh:
            self._desk.request.hear(self._fresh, self._asked in YES_OR_NO)
        return self._fresh is not None
