"""The librarian as a `Part`: it serves the learners one at a time, and helps them to follow."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random

from edge.activities.cafe.dialogue.exchange import REPAIR_REQUESTS
from edge.activities.library.dialogue import panel
from edge.activities.library.dialogue.card import Card
from edge.activities.library.dialogue.desk import LendingDesk, Library
from edge.activities.library.dialogue.lines import YES_OR_NO, LibraryLine, Reply, kind_of, say
from edge.activities.library.roleplay import Play, Say
from edge.decisions import FREE_TEXT, Decision
from edge.dialogue.policy import Utterance, WizardKey
from edge.events import (
    Addressee,
    DialogueAct,
    DialogueContext,
    EndReason,
    LearnerTurn,
    Phrase,
    TurnKind,
)
from edge.search.catalogue import NUMBER
from edge.settings import Plan

_BORROWER_S = 3.0
"""Left for the borrower to go on after the partner has said something, which is often help."""
_REMEDIES = {
    DialogueAct.AGAIN: TurnKind.REPEAT,
    DialogueAct.SLOWER: TurnKind.SLOWER,
    DialogueAct.NOT_UNDERSTOOD: TurnKind.SIMPLER,
}
_MAX_REMEDIES = 3


@dataclass
class Visit:
    seat: int
    card: Card
    desk: LendingDesk


class LibraryPolicy:
    def __init__(self, play: Play, library: Library, plan: Plan) -> None:
        self._play, self._library, self._plan = play, library, plan
        self._seed = Random(plan.seed).getrandbits(32)
        self._unserved = list(plan.seats)
        self._decisions: list[Decision] = []
        self.visit = self._new_visit()
        self.last_said = say(Say.GREETING) + self._welcome()
        self._typed: tuple[Phrase, ...] = ()
        """What a wizard has had it say since."""
        self._is_easy = plan.manner.easy_wording
        self._remedies, self._has_helped = 0, False

    @property
    def awaits_answer(self) -> bool:
        return True

    @property
    def said_ids(self) -> Sequence[str]:
        """None, since a role-play is meant to be met again."""
        return ()

    def context(self) -> DialogueContext:
        question, visit = self.last_said[-1].line, self.visit
        return DialogueContext(
            said=" ".join(phrase.text for phrase in self._phrases(self.last_said)),
            seat=visit.seat,
            asks="yes_no" if question in {*YES_OR_NO, Say.FULL, Say.ANYTHING_ELSE} else "open",
            names={seat: name for seat in self._plan.seats if (name := self._name(seat))},
            wants=visit.desk.request.asked_for if visit.card.is_settled else NUMBER,
        )

    def likely_phrases(self) -> list[Phrase]:
        plain = [line for line, each in self._play.lines.items() if "{" not in each.text]
        return list(self._phrases(say(*plain)))

    def fork(self) -> "LibraryPolicy":
        return deepcopy(self, {id(self._plan): self._plan})

    def take_decisions(self) -> list[Decision]:
        desk = self.visit.desk
        decisions, self._decisions, desk.decisions = self._decisions + desk.decisions, [], []
        return decisions

    def hear(self, turn: LearnerTurn, held: Sequence[LearnerTurn]) -> float:
        visit = self.visit
        is_first = len(self._unserved) == len(self._plan.seats) and visit.card == Card()
        if is_first and Addressee.PARTNER not in turn.nlu.addressee:
            visit.seat = turn.seat  # whoever speaks up first is served first
        is_for_partner = Addressee.PARTNER in turn.nlu.addressee and len(self._plan.seats) > 1
        is_help = turn.seat != visit.seat and turn.nlu.act is DialogueAct.STATEMENT
        return _BORROWER_S if is_for_partner or is_help else 0.0

    def respond(self, held: Sequence[LearnerTurn]) -> Utterance:
        turn, visit = held[-1], self.visit
        nlu, card, desk = turn.nlu, visit.card, visit.desk
        if nlu.act in REPAIR_REQUESTS and self._remedies < _MAX_REMEDIES:
            return self._remedy(nlu.act)
        self._typed = ()
        if nlu.act is DialogueAct.EXPLAIN:
            return self._explain(nlu.entities.headword or "")
        if nlu.act is DialogueAct.QUESTION:
            reply = say(Say.NO_ANSWER) + self.last_said[-1:]
            return Utterance(TurnKind.ANSWER, self._phrases(reply), visit.seat)
        if nlu.act in REPAIR_REQUESTS:
            return self._go_on(desk.suggest() if card.is_settled else card.waive())
        if nlu.act is DialogueAct.GOODBYE and not card.is_settled:
            return self._go_on(desk.sum_up())
        if nlu.repair.objects and self.last_said[0].line is Say.CARD_TAKEN:
            card.is_settled = False
        return self._go_on(
            desk.respond(turn, self.last_said) if card.is_settled else card.respond(turn)
        )

    def break_silence(self) -> Utterance:
        """Help once, and then take it that the borrower has finished."""
        visit, question = self.visit, self.last_said[-1]
        if self._has_helped or question.line is Say.FULL:
            if question.line is Say.CONFIRM_CARD:
                return self._go_on(visit.card.take(visit.card.number))
            if question.line is Say.WHICH_BOOK:
                return self._go_on(visit.desk.suggest())
            is_stuck = not visit.card.is_settled and visit.card.failures
            return self._go_on(visit.card.waive() if is_stuck else visit.desk.sum_up())
        self._has_helped, self._is_easy, self._typed = True, True, ()
        return Utterance(
            TurnKind.SIMPLER, self._phrases((LibraryLine(Say.ENCOURAGE), question)), visit.seat
        )

    def say_again(self, kind: TurnKind) -> Utterance:
        return Utterance(kind, self._typed or self._phrases(self.last_said), self.visit.seat)

    def close(self, on_request: bool) -> Utterance:
        desk = self.visit.desk
        reply = (() if on_request else say(Say.TIME_IS_UP)) + (desk.sum_up() if desk.loans else ())
        return Utterance(
            TurnKind.CLOSING, self._phrases(reply + say(Say.THANKS, Say.GOODBYE)), None
        )

    def keys(self, held: Sequence[LearnerTurn]) -> list[WizardKey]:
        return list(self._panel(held))

    def obey(self, key: WizardKey, text: str, held: Sequence[LearnerTurn]) -> Utterance | None:
        if key.id == FREE_TEXT:
            self._typed = (Phrase(FREE_TEXT, text, personal=True),)
            return self.say_again(TurnKind.ANSWER)
        if key == panel.REPEAT:
            return self.say_again(TurnKind.REPEAT)
        reply = self._panel(held)[key](text)
        return self._go_on(reply) if reply else None

    def _panel(self, held: Sequence[LearnerTurn]) -> panel.Panel:
        visit, turn = self.visit, held[-1] if held else None
        return panel.panel(self._play, visit.card, visit.desk, self.last_said[-1].line, turn)

    def _go_on(self, reply: Reply) -> Utterance:
        if self.visit.desk.is_over:
            self._unserved.remove(self.visit.seat)
            reply += say(Say.THANKS)
            if not self._unserved:
                phrases = self._phrases(reply + say(Say.GOODBYE))
                return Utterance(TurnKind.CLOSING, phrases, None, ending=EndReason.VISITS_OVER)
            self._decisions, self.visit = self.take_decisions(), self._new_visit()
            reply += say(Say.NEXT_BORROWER) + self._welcome()
        self.last_said, self._is_easy = reply, self._plan.manner.easy_wording
        self._remedies, self._has_helped, self._typed = 0, False, ()
        return self.say_again(kind_of(reply))

    def _new_visit(self) -> Visit:
        seat = self._unserved[0]
        return Visit(seat, Card(), LendingDesk(self._library, self._seed * seat))

    def _welcome(self) -> Reply:
        name = self._name(self.visit.seat) if len(self._plan.seats) > 1 else None
        return (say(Say.TURN_TO, name=name) if name else ()) + say(Say.ASK_CARD)

    def _name(self, seat: int) -> str | None:
        return self._plan.learners[seat - 1].slots.get("name")

    def _remedy(self, request: DialogueAct) -> Utterance:
        """Where the words are as easy as they get, a slower pace is the next best thing."""
        kind, before = _REMEDIES[request], self._phrases(self.last_said)
        self._remedies += 1
        self._is_easy |= kind is TurnKind.SIMPLER
        if kind is TurnKind.SIMPLER and self._phrases(self.last_said) == before:
            kind = TurnKind.SLOWER
        return replace(self.say_again(kind), slows_down=kind is TurnKind.SLOWER)

    def _explain(self, word: str) -> Utterance:
        (question,), seat = self._phrases(self.last_said[-1:]), self.visit.seat
        if not (gloss := self._play.glossary.get(word)):
            return Utterance(
                TurnKind.EXPLAIN, (*self._phrases(say(Say.UNKNOWN_WORD)), question), seat
            )
        phrases = gloss.phrase(word), question
        return Utterance(
            TurnKind.EXPLAIN, phrases, seat, gloss.caption(word, self._plan.caption_language)
        )

    def _phrases(self, reply: Reply) -> tuple[Phrase, ...]:
        return tuple(said.phrase(self._play, self._is_easy) for said in reply)
