"""What the robot says in the café to a learner's turn, or to silence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from edge.actions import Phrase, TurnKind, spoken
from edge.activities.cafe.dialogue import requests, wizard
from edge.activities.cafe.dialogue.exchange import Exchange
from edge.activities.cafe.dialogue.group import Group
from edge.activities.cafe.dialogue.pairs import wait_for_partner_s
from edge.activities.cafe.dialogue.planner import TopicPlanner
from edge.activities.cafe.dialogue.script import first_agenda
from edge.activities.cafe.dialogue.slots import CONFIRM_ID, SlotRepair, SlotTracker
from edge.activities.cafe.dialogue.state import CafeSetup, CafeState, ScriptState
from edge.activities.repair_requests import REMEDIES, next_remedy, slows_down
from edge.decisions import Decision, Selector
from edge.dialogue.policy import Utterance, WizardKey, copied
from edge.events import LearnerTurn
from edge.lesson.check import MAX_TOPIC_CHANGES
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Purpose, Static
from edge.nlu_result import ActSubtype, DialogueAct, DialogueContext, NluResult, Polarity
from edge.settings import Plan

_SURE_FAREWELL, _SURE_HINT, _WELL_HEARD = 0.6, 0.93, 0.8


class CafePolicy:
    """Answers what the learners ask for, and otherwise has the `TopicPlanner` lead on."""

    def __init__(self, setup: CafeSetup, state: CafeState) -> None:
        self._setup, self.state = setup, state
        self._planner = TopicPlanner(setup, state)
        self._slots = SlotTracker(
            state.group, setup.lesson.frame.mending, setup.repair, state.slots
        )

    @classmethod
    def start(
        cls,
        lesson: Lesson,
        plan: Plan,
        selector: Selector,
        met: Mapping[str, int] | None = None,
        repair: SlotRepair | None = None,
    ) -> "CafePolicy":
        """Without `repair`, a slot that was not heard letter for letter stays empty."""
        lesson, rng = lesson.for_plan(plan), Random(plan.seed)
        setup = CafeSetup(lesson, plan, selector, met or {}, repair, rng)
        policy = cls(setup, CafeState(Group.of(plan), ScriptState(first_agenda(setup))))
        policy._planner.greet()
        return policy

    @property
    def said_ids(self) -> Sequence[str]:
        return self.state.history.said_ids

    @property
    def exchange(self) -> Exchange:
        return self.state.exchange

    @property
    def awaits_answer(self) -> bool:
        has_own_question = self.state.clarifying is not None or self._slots.is_asking
        return has_own_question or self.exchange.awaits_answer

    def context(self) -> DialogueContext:
        asks = self.exchange.line.asks if self.exchange.awaits_answer else None
        return DialogueContext(
            line_id=self.exchange.line.id,
            said=spoken(self.exchange.last_said),
            candidate_ids=tuple(line.id for line in self._planner.script.lines_in_reach()),
            seat=self.exchange.seat,
            asks="yes_no" if self._slots.is_asking else asks,
            expects_word=self.state.clarifying is Purpose.WHICH_WORD,
            names=self.state.group.names,
            wants=self._slots.wanted(self.exchange),
        )

    def likely_phrases(self) -> list[Phrase]:
        lines, wording = self._planner.script.lines_in_reach(), self._planner.wording
        for purpose in Purpose.TURN_TO, Purpose.SAME_QUESTION, Purpose.INVITE:
            lines += self._planner.lesson.phrases(purpose)
        for topic in islice(self._planner.script.upcoming_topics(), MAX_TOPIC_CHANGES):
            lines += topic.intros  # a wizard may turn to either at any time
        statics = [wording.static(name) for name in Static if name is not Static.REPEAT]
        return wording.for_any_seat(lines) + statics

    def fork(self) -> "CafePolicy":
        return CafePolicy(self._setup, copied(self.state))

    def take_decisions(self) -> list[Decision]:
        slots, history = self.state.slots, self.state.history
        decisions, slots.decisions, history.decisions = slots.decisions + history.decisions, [], []
        return decisions

    def hear(self, turn: LearnerTurn, held: Sequence[LearnerTurn]) -> float:
        self.state.group.hear(turn)
        self._planner.chooser.hear(turn)
        self._slots.hear(turn, self.exchange)
        return wait_for_partner_s(turn, held, self.state.group, self.exchange.line)

    def say_again(self, kind: TurnKind) -> Utterance:
        return self.exchange.again(kind)

    def close(self, on_request: bool) -> Utterance:
        return self._planner.close(Purpose.FAREWELL if on_request else Purpose.CLOSING)

    def keys(self, held: Sequence[LearnerTurn]) -> list[WizardKey]:
        return self._slots.keys() + wizard.panel(self._planner, held)

    def obey(self, key: WizardKey, text: str, held: Sequence[LearnerTurn]) -> Utterance:
        self.state.clarifying = None
        if key in self._slots.keys():  # noqa: SIM118
            return self._slots.confirm(self.exchange)
        self._slots.let_go()
        return wizard.obey(self._planner, key, text, held)

    def respond(self, held: Sequence[LearnerTurn]) -> Utterance:
        """To a request that the partner did not take up, or else to the last thing said."""
        last = held[-1]
        if last.nlu.act not in REMEDIES and (repair := self._repair_slot(held)):
            return repair
        unanswered = [
            t for t in held if t.nlu.act is not DialogueAct.STATEMENT and t.end_s > last.start_s
        ]
        chosen = unanswered[-1] if unanswered else last
        for turn in held:
            if turn is not chosen and turn.nlu.act is DialogueAct.STATEMENT:
                self._planner.take_answer(turn)
        said = self._respond_to(chosen, mid_talk=any(turn.seat != chosen.seat for turn in held))
        if said.phrases[-1].id != CONFIRM_ID:
            self._slots.let_go()
        return said

    def _repair_slot(self, held: Sequence[LearnerTurn]) -> Utterance | None:
        """Confirm a slot, or own up to a wrong one and then go on from the right one."""
        slots, exchange = self._slots, self.exchange
        apology, is_answered = slots.apology(), self.state.slots.was_answered
        if slots.weigh():
            if not is_answered and not apology:
                exchange.take(held[-1])
            return slots.confirm(exchange).after(*apology)
        if not (apology or is_answered):
            return None
        self.state.clarifying = None
        if self._reword() and exchange.awaits_answer:
            return exchange.again(TurnKind.CLARIFY).after(*apology)
        if exchange.awaits_answer:
            self._planner.script.give_up(exchange.line, may_conclude=False)
        return self._planner.advance().after(*apology)

    def _reword(self) -> bool:
        """False if the line under discussion holds a slot that is no longer known."""
        exchange, wording = self.exchange, self._planner.wording
        if not wording.can_fill(exchange.line, exchange.seat):
            return False
        exchange.wording = wording.line(exchange.line, exchange.seat)
        exchange.easier = wording.line(exchange.line, exchange.seat, easy=True)
        exchange.say_aside()
        return True

    def _respond_to(self, turn: LearnerTurn, mid_talk: bool) -> Utterance:
        """`mid_talk` means that the two have been talking to each other."""
        nlu, act = turn.nlu, turn.nlu.act
        clarifying, self.state.clarifying = self.state.clarifying, None
        if clarifying is Purpose.CONFIRM_GOODBYE:
            if act is DialogueAct.GOODBYE or nlu.polarity is Polarity.YES:
                return self._planner.close(Purpose.FAREWELL)
            if act is DialogueAct.STATEMENT:
                return self._planner.move_on(Purpose.SKIP)
        if act is DialogueAct.GOODBYE:
            if _surely_leaves(turn) and not mid_talk:
                return self._planner.close(Purpose.FAREWELL)
            return self._clarify(Purpose.CONFIRM_GOODBYE, turn.seat)
        if act in REMEDIES:
            return self._remedy(nlu, clarifying)
        if act is DialogueAct.EXPLAIN:
            if nlu.entities.headword is None and clarifying is None:
                return self._clarify(Purpose.WHICH_WORD, turn.seat)
            return requests.explain(self._planner, turn, self._setup.plan.caption_language)
        if act is DialogueAct.PASS:
            return self._planner.leave_topic(turn)
        if act is not DialogueAct.QUESTION:  # which leaves the robot's own question standing
            self._planner.take_answer(turn)
        if act is DialogueAct.STATEMENT:
            return self._planner.advance(may_acknowledge=True)
        return requests.answer(self._planner, turn)

    def _remedy(self, request: NluResult, clarifying: Purpose | None) -> Utterance:
        exchange = self.exchange
        if not (kind := next_remedy(request, exchange.tried, exchange.can_simplify)):
            return self._planner.move_on(Purpose.MOVE_ON)
        if kind is TurnKind.SIMPLER:
            exchange.simplify()
        if clarifying and exchange.aside:  # that question stands, and not the script's
            self.state.clarifying, said = clarifying, self.say_again(kind)
        else:
            said = requests.remedy(self._planner, kind, request.entities.headword)
        return replace(said, slows_down=slows_down(request, kind))

    def break_silence(self) -> Utterance:
        """Go on, or if a question is still unanswered help once and then let it go."""
        exchange, self.state.clarifying = self.exchange, None
        self._slots.let_go()
        if not exchange.awaits_answer:
            return self._planner.advance()
        if exchange.helped:
            self.state.group[exchange.seat].silences += 1
            return self._planner.move_on(Purpose.MOVE_ON)
        kind = TurnKind.REPEAT if exchange.wording == exchange.easier else TurnKind.SIMPLER
        exchange.helped = True
        exchange.simplify()
        encouragement = self._planner.wording.phrase(Purpose.ENCOURAGE, exchange.seat)
        return exchange.again(kind).after(encouragement)

    def _clarify(self, purpose: Purpose, seat: int) -> Utterance:
        self.state.clarifying = purpose
        self.exchange.say_aside(self._planner.wording.phrase(purpose, seat))
        return Utterance(TurnKind.CLARIFY, self.exchange.aside, seat)


def _surely_leaves(turn: LearnerTurn) -> bool:
    """Ending a lesson by mistake is far worse than asking."""
    nlu = turn.nlu
    if nlu.subtype is ActSubtype.FAREWELL:
        return nlu.act_probability >= _SURE_FAREWELL
    return nlu.act_probability >= _SURE_HINT and turn.transcript.confidence >= _WELL_HEARD
