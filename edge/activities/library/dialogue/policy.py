"""What the robot says as a librarian, who serves the learners one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from edge.actions import EndReason, Phrase, TurnKind, spoken
from edge.activities.library.dialogue import panel
from edge.activities.library.dialogue.card import Card
from edge.activities.library.dialogue.desk import DeskState, LendingDesk, Library
from edge.activities.library.dialogue.lines import YES_OR_NO, Reply, kind_of, say
from edge.activities.library.roleplay import Play, Say
from edge.activities.repair_requests import MAX_REMEDIES, REMEDIES, next_remedy, slows_down
from edge.decisions import FREE_TEXT, Decision
from edge.dialogue.policy import REPEAT_KEY, Utterance, WizardKey, copied, free_text
from edge.events import LearnerTurn
from edge.nlu_result import Addressee, DialogueAct, DialogueContext, NluResult
from edge.search.catalogue import NUMBER
from edge.settings import Plan

_BORROWER_S = 3.0
"""Left for the borrower to go on after the partner has said something, which is often help."""


@dataclass
class LibraryState:
    """All that changes in a lesson at the library, and so what a fork of the policy copies."""

    seed: int
    unserved: list[int]
    seat: int
    """The borrower's."""
    desk: DeskState
    is_easy: bool
    card: Card = field(default_factory=Card)
    last_said: Reply = ()
    typed: tuple[Phrase, ...] = ()
    """What a wizard has had the robot say since."""
    remedies: int = 0
    has_helped: bool = False


class LibraryPolicy:
    """Takes each borrower's card, hands them on to the `LendingDesk`, and helps them to follow."""

    def __init__(self, play: Play, library: Library, plan: Plan, state: LibraryState) -> None:
        self._play, self._library, self._plan, self.state = play, library, plan, state

    @classmethod
    def start(cls, play: Play, library: Library, plan: Plan) -> "LibraryPolicy":
        seed = Random(plan.seed).getrandbits(32)
        state = LibraryState(seed, list(plan.seats), 1, DeskState(seed), plan.manner.easy_wording)
        policy = cls(play, library, plan, state)
        state.last_said = say(Say.GREETING) + policy._welcome()
        return policy

    @property
    def desk(self) -> LendingDesk:
        return LendingDesk(self._library, self.state.desk)

    @property
    def awaits_answer(self) -> bool:
        return True

    @property
    def said_ids(self) -> Sequence[str]:
        """None, since a role-play is meant to be met again."""
        return ()

    def context(self) -> DialogueContext:
        question, state = self.state.last_said[-1].line, self.state
        return DialogueContext(
            said=spoken(self._phrases(state.last_said)),
            seat=state.seat,
            asks="yes_no" if question in {*YES_OR_NO, Say.FULL, Say.ANYTHING_ELSE} else "open",
            names={seat: name for seat in self._plan.seats if (name := self._name(seat))},
            wants=state.desk.request.asked_for if state.card.is_settled else NUMBER,
        )

    def likely_phrases(self) -> list[Phrase]:
        plain = [line for line, each in self._play.lines.items() if "{" not in each.text]
        return list(self._phrases(say(*plain)))

    def fork(self) -> "LibraryPolicy":
        return LibraryPolicy(self._play, self._library, self._plan, copied(self.state))

    def take_decisions(self) -> list[Decision]:
        decisions, self.state.desk.decisions = self.state.desk.decisions, []
        return decisions

    def hear(self, turn: LearnerTurn, held: Sequence[LearnerTurn]) -> float:
        state = self.state
        is_first = len(state.unserved) == len(self._plan.seats) and state.card == Card()
        if is_first and Addressee.PARTNER not in turn.nlu.addressee:
            state.seat = turn.seat  # whoever speaks up first is served first
        is_for_partner = Addressee.PARTNER in turn.nlu.addressee and len(self._plan.seats) > 1
        is_help = turn.seat != state.seat and turn.nlu.act is DialogueAct.STATEMENT
        return _BORROWER_S if is_for_partner or is_help else 0.0

    def respond(self, held: Sequence[LearnerTurn]) -> Utterance:
        turn, state = held[-1], self.state
        nlu, card, desk = turn.nlu, state.card, self.desk
        if nlu.act in REMEDIES and state.remedies < MAX_REMEDIES:
            return self._remedy(nlu)
        state.typed = ()
        if nlu.act is DialogueAct.EXPLAIN:
            return self._explain(nlu.entities.headword or "")
        if nlu.act is DialogueAct.QUESTION:
            return self._ask_again(TurnKind.ANSWER, say(Say.NO_ANSWER))
        if nlu.act in REMEDIES:
            return self._go_on(desk.suggest() if card.is_settled else card.waive())
        if nlu.act is DialogueAct.GOODBYE and not card.is_settled:
            return self._go_on(desk.sum_up())
        if nlu.repair.objects and state.last_said[0].line is Say.CARD_TAKEN:
            card.is_settled = False
        reply = desk.respond(turn, state.last_said) if card.is_settled else card.respond(turn)
        return self._go_on(reply)

    def break_silence(self) -> Utterance:
        """Help once, and then take it that the borrower has finished."""
        state, question = self.state, self.state.last_said[-1]
        if state.has_helped or question.line is Say.FULL:
            if question.line is Say.CONFIRM_CARD:
                return self._go_on(state.card.take(state.card.number))
            if question.line is Say.WHICH_BOOK:
                return self._go_on(self.desk.suggest())
            is_stuck = not state.card.is_settled and state.card.failures
            return self._go_on(state.card.waive() if is_stuck else self.desk.sum_up())
        state.has_helped, state.is_easy, state.typed = True, True, ()
        return self._ask_again(TurnKind.SIMPLER, say(Say.ENCOURAGE))

    def say_again(self, kind: TurnKind) -> Utterance:
        phrases = self.state.typed or self._phrases(self.state.last_said)
        return Utterance(kind, phrases, self.state.seat)

    def close(self, on_request: bool) -> Utterance:
        reason = () if on_request else say(Say.TIME_IS_UP)
        summary = self.desk.sum_up() if self.state.desk.loans else ()
        return self._goodbye(reason + summary + say(Say.THANKS))

    def keys(self, held: Sequence[LearnerTurn]) -> list[WizardKey]:
        return list(self._panel(held))

    def obey(self, key: WizardKey, text: str, held: Sequence[LearnerTurn]) -> Utterance | None:
        if key.id == FREE_TEXT:
            self.state.typed = (free_text(text),)
            return self.say_again(TurnKind.ANSWER)
        if key == REPEAT_KEY:
            return self.say_again(TurnKind.REPEAT)
        reply = self._panel(held)[key](text)
        return self._go_on(reply) if reply else None

    def _panel(self, held: Sequence[LearnerTurn]) -> panel.Panel:
        state, turn = self.state, held[-1] if held else None
        return panel.panel(self._play, state.card, self.desk, state.last_said[-1].line, turn)

    def _go_on(self, reply: Reply) -> Utterance:
        state = self.state
        if state.desk.is_over:
            state.unserved.remove(state.seat)
            reply += say(Say.THANKS)
            if not state.unserved:
                return self._goodbye(reply, EndReason.VISITS_OVER)
            state.seat, state.card = state.unserved[0], Card()
            state.desk = DeskState(state.seed * state.seat, decisions=state.desk.decisions)
            reply += say(Say.NEXT_BORROWER) + self._welcome()
        state.last_said, state.is_easy = reply, self._plan.manner.easy_wording
        state.remedies, state.has_helped, state.typed = 0, False, ()
        return self.say_again(kind_of(reply))

    def _welcome(self) -> Reply:
        name = self._name(self.state.seat) if len(self._plan.seats) > 1 else None
        return (say(Say.TURN_TO, name=name) if name else ()) + say(Say.ASK_CARD)

    def _name(self, seat: int) -> str | None:
        return self._plan.learners[seat - 1].slots.get("name")

    def _remedy(self, request: NluResult) -> Utterance:
        state = self.state
        before = self._phrases(state.last_said)
        state.remedies += 1
        state.is_easy |= request.act is DialogueAct.NOT_UNDERSTOOD
        kind = next_remedy(request, set(), can_simplify=self._phrases(state.last_said) != before)
        assert kind
        return replace(self.say_again(kind), slows_down=slows_down(request, kind))

    def _explain(self, word: str) -> Utterance:
        if not (gloss := self._play.glossary.get(word)):
            return self._ask_again(TurnKind.EXPLAIN, say(Say.UNKNOWN_WORD))
        said = self._ask_again(TurnKind.EXPLAIN).after(gloss.phrase(word))
        return replace(said, translation=gloss.caption(word, self._plan.caption_language))

    def _ask_again(self, kind: TurnKind, lead_in: Reply = ()) -> Utterance:
        return Utterance(kind, self._phrases(lead_in + self.state.last_said[-1:]), self.state.seat)

    def _goodbye(self, lead_in: Reply, ending: EndReason | None = None) -> Utterance:
        phrases = self._phrases(lead_in + say(Say.GOODBYE))
        return Utterance(TurnKind.CLOSING, phrases, None, ending=ending)

    def _phrases(self, reply: Reply) -> tuple[Phrase, ...]:
        return tuple(said.phrase(self._play, self.state.is_easy) for said in reply)
