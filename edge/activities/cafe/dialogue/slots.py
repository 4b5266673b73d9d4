"""The café's slots: taking a value, checking a doubtful one, and undoing a wrong one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from edge.actions import Phrase, TurnKind, spoken
from edge.activities.cafe.dialogue.exchange import Exchange
from edge.activities.cafe.dialogue.group import Group
from edge.decisions import Decision
from edge.dialogue.policy import Utterance, WizardKey
from edge.dialogue.repair import MOVES, Inquiry, RepairMove, RepairPoint, RepairPolicy
from edge.events import LearnerTurn
from edge.lesson.schema import SlotPhrases
from edge.nlu_result import DialogueAct, Polarity
from edge.search.catalogue import SearchResult
from edge.transcript import Transcript

CONFIRM_ID, MISHEARD_ID = "confirm-slot", "misheard"

_MOVES = RepairMove.ACCEPT, RepairMove.CONFIRM, RepairMove.MOVE_ON
_SOUNDS_THE_SAME = 0.9
_WORTH_ASKING = 0.5
"""A book has to be found, but nobody needs to be asked about the wrong country."""
_MAX_CHECKS = 2
"""For a learner and slot, in a whole lesson."""


class SlotSearch(Protocol):
    """Finds the listed values that badly heard words may stand for."""

    def claim(self, transcript: Transcript, asked_for: str | None) -> tuple[str, str] | None: ...

    def search(self, words: str, slot: str) -> Sequence[tuple[str, SearchResult]]: ...


@dataclass(frozen=True)
class SlotRepair:
    """The library's policy. Where that would ask again, the café has plenty else to talk about."""

    policy: RepairPolicy
    values: SlotSearch

    def probabilities(
        self, point: str, features: Mapping[str, float], moves: Sequence[str]
    ) -> Sequence[float]:
        if point != RepairPoint.RESULTS:
            return self.policy.probabilities(point, features, moves)
        accept, confirm, *others = self.policy.probabilities(
            point, features, MOVES[RepairPoint.RESULTS]
        )
        if features["query.probability"] < _WORTH_ASKING:
            return 0.0, 0.0, 1.0
        # A book is named as it is lent, but a slot is taken in silence and is spoken much later.
        if features["confidence.rises"] or features["query.likeness"] < _SOUNDS_THE_SAME:
            return 0.0, accept + confirm, sum(others)
        return accept, confirm, sum(others)


class Guess(NamedTuple):
    seat: int
    slot: str
    value: str


@dataclass
class SlotState:
    """How far the checking of a slot has come."""

    guess: Guess | None = None
    inquiry: Inquiry | None = None
    """Behind the guess, unless that was heard letter for letter."""
    asked: Guess | None = None
    checked: list[Guess] = field(default_factory=list)
    just_filled: Guess | None = None
    owes_apology: bool = False
    was_answered: bool = False
    """The last turn was the answer to "Sa du ...?", and so to nothing else."""
    decisions: list[Decision] = field(default_factory=list)


class SlotTracker:
    """Fills in what the learners tell of themselves, and asks "Sa du ...?" when in doubt."""

    def __init__(
        self, group: Group, phrases: SlotPhrases, repair: SlotRepair | None, state: SlotState
    ) -> None:
        self._group, self._phrases, self._repair, self._state = group, phrases, repair, state

    @property
    def is_asking(self) -> bool:
        return self._state.asked is not None

    def wanted(self, exchange: Exchange) -> str | None:
        return self._state.asked.slot if self._state.asked else exchange.line.hears

    def hear(self, turn: LearnerTurn, exchange: Exchange) -> None:
        state = self._state
        nlu, wanted = turn.nlu, self.wanted(exchange)
        state.guess, state.was_answered = None, False
        if nlu.act not in (DialogueAct.STATEMENT, DialogueAct.AND_YOU):
            return None
        if (asked := state.asked) and asked.seat == turn.seat:
            state.asked, state.was_answered = None, True
            state.owes_apology = nlu.polarity is Polarity.NO or nlu.repair.objects
            if nlu.polarity is Polarity.YES or nlu.entities.slots.get(asked.slot) == asked.value:
                return self._fill(asked)
        elif nlu.repair.objects or nlu.repair.corrects:
            wanted = self._undo(turn, exchange) or wanted
        state.just_filled = None
        for slot, value in nlu.entities.slots.items():
            if not nlu.rises or slot == "name":
                self._fill(Guess(turn.seat, slot, value))
            elif self._is_open(guess := Guess(turn.seat, slot, value)):
                state.guess, state.inquiry = guess, None
        if not nlu.entities.slots and (nlu.repair.corrects or not nlu.repair.objects):
            self._look_for(turn, wanted)
        return None

    def weigh(self) -> bool:
        """Take, drop or keep the last turn's guess. True if it is kept, to be confirmed."""
        state = self._state
        guess, inquiry, repair = state.guess, state.inquiry, self._repair
        self.let_go()
        if guess and inquiry and repair:
            search = inquiry.decide(repair, RepairPoint.SEARCH, MOVES[RepairPoint.SEARCH])
            state.decisions.append(search)
            if search.chosen_id == RepairMove.NO_SEARCH:
                return False
            state.decisions.append(results := inquiry.decide(repair, RepairPoint.RESULTS, _MOVES))
            if results.chosen_id == RepairMove.ACCEPT:
                self._fill(guess)
            if results.chosen_id != RepairMove.CONFIRM:
                return False
        state.guess = guess
        return guess is not None

    def confirm(self, exchange: Exchange) -> Utterance:
        state = self._state
        assert state.guess
        state.asked, state.guess = state.guess, None
        state.checked.append(state.asked)
        exchange.say_aside(self._question(state.asked))
        return Utterance(TurnKind.CLARIFY, exchange.aside, state.asked.seat)

    def let_go(self) -> None:
        state = self._state
        state.guess = state.asked = None
        state.owes_apology = state.was_answered = False

    def keys(self) -> list[WizardKey]:
        if not (guess := self._state.guess):
            return []
        return [WizardKey(CONFIRM_ID, "s", self._question(guess).text, "topic", guess.seat)]

    def apology(self) -> tuple[Phrase, ...]:
        return (Phrase(MISHEARD_ID, self._phrases.misheard),) if self._state.owes_apology else ()

    def _question(self, guess: Guess) -> Phrase:
        confirm = self._phrases.confirm
        return Phrase(CONFIRM_ID, f"{confirm} {guess.value}?", True, f"{confirm} {{{guess.slot}}}?")

    def _fill(self, guess: Guess) -> None:
        if guess.slot not in self._group[guess.seat].slots:
            self._group[guess.seat].fill(guess.slot, guess.value)
            self._state.just_filled = guess

    def _is_open(self, guess: Guess) -> bool:
        checked = [each.value for each in self._state.checked if each[:2] == guess[:2]]
        is_known = guess.slot in self._group[guess.seat].slots
        return not is_known and guess.value not in checked and len(checked) < _MAX_CHECKS

    def _undo(self, turn: LearnerTurn, exchange: Exchange) -> str | None:
        """The wrong slot is one that gets a new value, or was just spoken, or was just filled."""
        learner, nlu, last = self._group[turn.seat], turn.nlu, self._state.just_filled
        said = spoken(exchange.last_said).casefold()
        suspects = [
            *nlu.entities.slots,
            *(s for s in reversed(learner.heard_slots) if learner.slots[s].casefold() in said),
            *([last.slot] if last and last.seat == turn.seat else []),
        ]
        slot = next((each for each in suspects if each in learner.heard_slots), None)
        if slot and nlu.entities.slots.get(slot) == learner.slots[slot]:
            return None
        if slot and (nlu.repair.objects or slot in nlu.entities.slots):
            self._state.checked.append(Guess(turn.seat, slot, learner.slots[slot]))
            learner.forget(slot)
        is_forgotten = slot is not None and slot not in learner.slots
        self._state.owes_apology = nlu.repair.objects or is_forgotten
        return slot

    def _look_for(self, turn: LearnerTurn, wanted: str | None) -> None:
        if not (self._repair and (claim := self._repair.values.claim(turn.transcript, wanted))):
            return
        slot, words = claim
        results = self._repair.values.search(words, slot)
        if results and self._is_open(guess := Guess(turn.seat, slot, results[0][0])):
            found, confidences = [each for _, each in results], (turn.transcript.confidence,)
            self._state.guess = guess
            self._state.inquiry = Inquiry(turn, words, results=found, confidences=confidences)
