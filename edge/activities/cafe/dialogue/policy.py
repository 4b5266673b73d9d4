"""The café's host: what it says to a learner's turn, or to silence."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from random import Random

from edge.activities.cafe.dialogue import requests, wizard
from edge.activities.cafe.dialogue.exchange import REPAIR_REQUESTS, Exchange
from edge.activities.cafe.dialogue.planner import TopicPlanner
from edge.activities.cafe.dialogue.slots import CONFIRM_ID, Repair, Slots
from edge.decisions import Decision, Selector
from edge.dialogue.pairs import wait_for_partner_s
from edge.dialogue.policy import Utterance, WizardKey
from edge.events import (
    ActSubtype,
    DialogueAct,
    DialogueContext,
    LearnerTurn,
    Phrase,
    Polarity,
    TurnKind,
)
from edge.lesson.check import MAX_TOPIC_CHANGES
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Purpose, Static
from edge.settings import Plan

_SURE_FAREWELL, _SURE_HINT, _WELL_HEARD = 0.6, 0.93, 0.8


class CafePolicy:
    def __init__(
        self,
        lesson: Lesson,
        plan: Plan,
        selector: Selector,
        met: Mapping[str, int] | None = None,
        repair: Repair | None = None,
    ) -> None:
        """`met` counts how often these learners have heard each line in earlier lessons.

        Without `repair`, a slot that was not heard letter for letter stays empty.
        """
        met, rng = met or {}, Random(plan.seed)
        self._caption_language = plan.caption_language
        self._unchanging = plan, selector, met, rng, repair
        self.leader = TopicPlanner(lesson.for_plan(plan), plan, selector, met, rng)
        self._slots = Slots(self.leader.group, lesson.frame.mending, repair)
        self._clarifying: Purpose | None = None

    @property
    def said_ids(self) -> Sequence[str]:
        return self.leader.chooser.said_ids

    @property
    def exchange(self) -> Exchange:
        return self.leader.exchange

    @property
    def awaits_answer(self) -> bool:
        return self.exchange.awaits_answer or self._clarifying is not None or self._slots.is_asking

    def context(self) -> DialogueContext:
        asks = self.exchange.line.asks if self.exchange.awaits_answer else None
        return DialogueContext(
            line_id=self.exchange.line.id,
            said=" ".join(phrase.text for phrase in self.exchange.last_said),
            candidate_ids=tuple(line.id for line in self.leader.script.lines_in_reach()),
            seat=self.exchange.seat,
            asks="yes_no" if self._slots.is_asking else asks,
            expects_word=self._clarifying is Purpose.WHICH_WORD,
            names=self.leader.group.names,
            wants=self._slots.wanted(self.exchange),
        )

    def likely_phrases(self) -> list[Phrase]:
        lines, wording = self.leader.script.lines_in_reach(), self.leader.wording
        for purpose in Purpose.TURN_TO, Purpose.SAME_QUESTION, Purpose.INVITE:
            lines += self.leader.lesson.phrases(purpose)
        for topic in islice(self.leader.script.upcoming_topics(), MAX_TOPIC_CHANGES):
            lines += topic.intros  # a wizard may turn to either at any time
        statics = [wording.static(name) for name in Static if name is not Static.REPEAT]
        return wording.for_any_seat(lines) + statics

    def fork(self) -> "CafePolicy":
        return deepcopy(self, {id(each): each for each in self._unchanging})

    def take_decisions(self) -> list[Decision]:
        decisions, self.leader.chooser.decisions = self.leader.chooser.decisions, []
        return self._slots.take_decisions() + decisions

    def hear(self, turn: LearnerTurn, held: Sequence[LearnerTurn]) -> float:
        self.leader.group.hear(turn)
        self.leader.chooser.hear(turn)
        self._slots.hear(turn, self.exchange)
        return wait_for_partner_s(turn, held, self.leader.group, self.exchange.line)

    def say_again(self, kind: TurnKind) -> Utterance:
        return Utterance(kind, self.exchange.last_said, self.exchange.addressee)

    def close(self, on_request: bool) -> Utterance:
        return self.leader.close(Purpose.FAREWELL if on_request else Purpose.CLOSING)

    def keys(self, held: Sequence[LearnerTurn]) -> list[WizardKey]:
        return self._slots.keys() + wizard.panel(self.leader, held)

    def obey(self, key: WizardKey, text: str, held: Sequence[LearnerTurn]) -> Utterance:
        self._clarifying = None
        if key in self._slots.keys():  # noqa: SIM118
            return self._slots.confirm(self.exchange)
        self._slots.let_go()
        return wizard.obey(self.leader, key, text, held)

    def respond(self, held: Sequence[LearnerTurn]) -> Utterance:
        """To a request that the partner did not take up, or else to the last thing said."""
        last = held[-1]
        if last.nlu.act not in REPAIR_REQUESTS and (mended := self._mend(held)):
            return mended
        unanswered = [
            t for t in held if t.nlu.act is not DialogueAct.STATEMENT and t.end_s > last.start_s
        ]
        chosen = unanswered[-1] if unanswered else last
        for turn in held:
            if turn is not chosen and turn.nlu.act is DialogueAct.STATEMENT:
                self.leader.take_answer(turn)
        said = self._respond_to(chosen, mid_talk=any(turn.seat != chosen.seat for turn in held))
        if said.phrases[-1].id != CONFIRM_ID:
            self._slots.let_go()
        return said

    def _mend(self, held: Sequence[LearnerTurn]) -> Utterance | None:
        """Confirm a slot, or own up to a wrong one and then go on from the right one."""
        slots, exchange = self._slots, self.exchange
        apology, is_answered = slots.apology(), slots.was_answered
        if slots.weigh():
            if not is_answered and not apology:
                exchange.take(held[-1])
            question = slots.confirm(exchange)
            return replace(question, phrases=(*apology, *question.phrases))
        if not (apology or is_answered):
            return None
        self._clarifying = None
        if self._reword() and exchange.awaits_answer:
            return Utterance(TurnKind.CLARIFY, (*apology, exchange.wording), exchange.addressee)
        if exchange.awaits_answer:
            self.leader.script.give_up(exchange.line, may_conclude=False)
        onward = self.leader.advance()
        return replace(onward, phrases=(*apology, *onward.phrases))

    def _reword(self) -> bool:
        """False if the line under discussion holds a slot that is no longer known."""
        exchange, wording = self.exchange, self.leader.wording
        if not wording.can_fill(exchange.line, exchange.seat):
            return False
        exchange.wording = wording.line(exchange.line, exchange.seat)
        exchange.easier = wording.line(exchange.line, exchange.seat, easy=True)
        exchange.say_aside()
        return True

    def _respond_to(self, turn: LearnerTurn, mid_talk: bool) -> Utterance:
        """`mid_talk` means that the two have been talking to each other."""
        nlu, act = turn.nlu, turn.nlu.act
        clarifying, self._clarifying = self._clarifying, None
        if clarifying is Purpose.CONFIRM_GOODBYE:
            if act is DialogueAct.GOODBYE or nlu.polarity is Polarity.YES:
                return self.leader.close(Purpose.FAREWELL)
            if act is DialogueAct.STATEMENT:
                return self.leader.move_on(Purpose.SKIP)
        if act is DialogueAct.GOODBYE:
            if _surely_leaves(turn) and not mid_talk:
                return self.leader.close(Purpose.FAREWELL)
            return self._clarify(Purpose.CONFIRM_GOODBYE, turn.seat)
        if act in REPAIR_REQUESTS:
            kind = (
                TurnKind.REPEAT if nlu.subtype is ActSubtype.FASTER else self.exchange.remedy(act)
            )
            if kind is None:
                return self.leader.move_on(Purpose.MOVE_ON)
            if clarifying and self.exchange.aside:  # that question stands, and not the script's
                self._clarifying = clarifying
                said = self.say_again(kind)
            else:
                said = requests.remedy(self.leader, kind, nlu.entities.headword)
            return replace(said, slows_down=act is DialogueAct.SLOWER or kind is TurnKind.SLOWER)
        if act is DialogueAct.EXPLAIN:
            if nlu.entities.headword is None and clarifying is None:
                return self._clarify(Purpose.WHICH_WORD, turn.seat)
            return requests.explain(self.leader, turn, self._caption_language)
        if act is DialogueAct.PASS:
            return self.leader.leave_topic(turn)
        if act is not DialogueAct.QUESTION:  # which leaves the robot's own question standing
            self.leader.take_answer(turn)
        if act is DialogueAct.STATEMENT:
            return self.leader.advance(may_acknowledge=True)
        return requests.answer(self.leader, turn)

    def break_silence(self) -> Utterance:
        """Go on, or if a question is still unanswered help once and then let it go."""
        exchange, self._clarifying = self.exchange, None
        self._slots.let_go()
        if not exchange.awaits_answer:
            return self.leader.advance()
        if exchange.helped:
            self.leader.group[exchange.seat].silences += 1
            return self.leader.move_on(Purpose.MOVE_ON)
        kind = TurnKind.REPEAT if exchange.wording == exchange.easier else TurnKind.SIMPLER
        exchange.helped = True
        exchange.simplify()
        encouragement = self.leader.wording.phrase(Purpose.ENCOURAGE, exchange.seat)
        return Utterance(kind, (encouragement, exchange.wording), exchange.addressee)

    def _clarify(self, purpose: Purpose, seat: int) -> Utterance:
        self._clarifying = purpose
        self.exchange.say_aside(self.leader.wording.phrase(purpose, seat))
        return Utterance(TurnKind.CLARIFY, self.exchange.aside, seat)


def _surely_leaves(turn: LearnerTurn) -> bool:
    """Ending a lesson by mistake is far worse than asking."""
    nlu = turn.nlu
    if nlu.subtype is ActSubtype.FAREWELL:
        return nlu.act_probability >= _SURE_FAREWELL
    return nlu.act_probability >= _SURE_HINT and turn.transcript.confidence >= _WELL_HEARD
