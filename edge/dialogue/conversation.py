"""The core's face: the robot's own timing, which a wizard, a teacher and the buttons can overrule.

Events go in and actions come out. It reads no clock, device, model or socket, and its chance comes
from the plan's seed, so the same events always give the same actions.
"""

from dataclasses import replace
from math import inf

from edge.decisions import Decision
from edge.dialogue.notice import notice
from edge.dialogue.part import MAX_TYPED_LETTERS, Key, Part, Utterance
from edge.dialogue.timing import Output, Proposal, Timing
from edge.events import (
    Act,
    Event,
    Kind,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    Order,
    Ordered,
    Picked,
    Reading,
)
from edge.settings import Plan
from edge.text import one_line

OVERRULE_S = 2.0
"""How long a proposal waits for the wizard."""

_TRAILING_S = 1.0
"""Speech that goes on for longer than this after an ordered line is an answer to that line."""
_REQUESTS = {Order.AGAIN: Act.AGAIN, Order.SLOWER: Act.SLOWER, Order.PASS: Act.PASS}


class Conversation(Timing):
    def __init__(self, part: Part, plan: Plan) -> None:
        super().__init__(part, plan)
        self._paused_at_s: float | None = None
        self._next_pick: Picked | None = None
        """Made while the robot was speaking."""
        self._ordered: Kind | None = None
        """That of the robot's last turn, if a person ordered it and no new turn has begun."""
        self._overtaken: set[int] = set()
        """Seats whose turn in progress answers a line that a person has moved on from."""
        self._line_ended_s = inf
        self.mode = plan.mode
        self.proposal: Proposal | None = None

    @property
    def is_paused(self) -> bool:
        return self._paused_at_s is not None

    @property
    def is_slow(self) -> bool:
        return self._part.slow

    @property
    def queued_id(self) -> str | None:
        return self._next_pick.key_id if self._next_pick else None

    def keys(self) -> list[Key]:
        return self._part.keys(self._held)

    def remaining_s(self, at_s: float) -> float:
        now_s = at_s if self._paused_at_s is None else self._paused_at_s
        return max(0.0, min(self._close_at_s + self._wrap_up_s - now_s, self._plan.duration_s))

    def _while_closing(self, event: Event) -> Output:
        if isinstance(event, Ordered) and event.order is Order.STOP:
            self.finished = True
            return self._stop(event.at_s)
        return super()._while_closing(event)

    def _while_open(self, event: Event) -> Output:
        match event:
            case ModeSet():
                self.mode, self.proposal, self._next_pick = event.mode, None, None
            case Ordered(order=Order.SLOW_PACE | Order.USUAL_PACE):
                self._part.slow, self.proposal = event.order is Order.SLOW_PACE, None
                if self._before_response:
                    self._before_response[0].slow = self._part.slow
            case _ if self._paused_at_s is not None:
                return self._while_paused(event, self._paused_at_s)
            case Ordered():
                return self._follow(event.order, event.at_s)
            case Picked():
                return self._pick(event)
            case LearnerStarted(resumes=True) if self._ordered:
                # A person chose the moment, so the line stands. After "mm" the learner may go on.
                self.talking.add(event.seat)
                if self._ordered is not Kind.FEEDBACK:
                    self._overtaken.add(event.seat)
            case LearnerTurn() | LearnerSilent() if self._is_overtaken(event):
                self.talking.discard(event.seat)
                self._overtaken.remove(event.seat)
            case LearnerStarted() | LearnerTurn():
                self._overtaken.discard(event.seat)
                self.proposal = self._ordered = None
                return super()._while_open(event)
            case _:
                return super()._while_open(event)
        return []

    def _is_overtaken(self, event: LearnerTurn | LearnerSilent) -> bool:
        answers = isinstance(event, LearnerTurn) and event.end_s > self._line_ended_s + _TRAILING_S
        return event.seat in self._overtaken and not answers

    def _while_paused(self, event: Event, paused_at_s: float) -> Output:
        match event:
            case Ordered(order=Order.STOP):
                self.finished = True
            case Ordered(order=Order.RESUME):
                self._close_at_s += event.at_s - paused_at_s
                self._paused_at_s, self.due_s = None, event.at_s
                if self._part.awaits_answer and not (self._held or self._cut_short):
                    return self._say(self._part.say_again(Kind.REPEAT), event.at_s)
        return []

    def _follow(self, order: Order, at_s: float) -> Output:
        part = self._part
        match order:
            case Order.PAUSE:
                self._paused_at_s, self.proposal = at_s, None
                self.talking, self._overtaken, self._before_response = set(), set(), None
                return self._stop(at_s)
            case Order.ACCEPT if self.proposal:
                return self._commit(self.proposal, at_s)
            case Order.STOP:
                return self._say_as_ordered(part.close(on_request=True), at_s)
            case Order.NOTICE:
                question = part.say_again(Kind.REPEAT).phrases if part.awaits_answer else ()
                phrases = (*notice(self._plan.keep_days), *question)
                return self._say_as_ordered(Utterance(Kind.EXPLAIN, phrases, None), at_s)
            case Order.AGAIN | Order.SLOWER | Order.PASS:
                request = Reading(_REQUESTS[order])
                tap = LearnerTurn(at_s, part.context().seat, at_s, at_s, reading=request)
                return self._say_as_ordered(part.respond([tap]), at_s)
        return []

    def _pick(self, pick: Picked) -> Output:
        """A key that has left the panel since it was drawn does nothing."""
        key = {each.id: each for each in self._part.keys(self._held)}.get(pick.key_id)
        text = one_line(pick.text[:MAX_TYPED_LETTERS])
        if self.mode is Mode.AUTONOMOUS or key is None or (key.takes_text and not text):
            return []
        if self.speaking and not key.silent:
            self._next_pick = pick
            return []
        if said := self._part.obey(key, text, self._held):
            return self._say_as_ordered(said, pick.at_s)
        decisions, self.proposal = self._decisions(pick.at_s), None
        return [*decisions]

    def _say_as_ordered(self, said: Utterance, at_s: float) -> Output:
        output = self._stop(at_s) + self._say(said, at_s)
        self._before_response, self._ordered = None, said.kind
        if said.kind is not Kind.FEEDBACK:
            self._overtaken = set(self.talking)
        return output

    def _go_on(self, at_s: float) -> Output:
        if self.mode is Mode.WIZARD:
            return []
        if self.mode is Mode.ASSISTED and not self.proposal:
            self.proposal, self.due_s = self._propose(), at_s + OVERRULE_S
            return []
        return self._commit(self.proposal or self._propose(), at_s)

    def _say(self, said: Utterance, at_s: float, breaks_silence: bool = False) -> Output:
        output = super()._say(said, at_s, breaks_silence)
        self.proposal = self._ordered = None
        self._line_ended_s = inf
        return output

    def _stop(self, at_s: float) -> Output:
        self._next_pick, self._line_ended_s = None, min(self._line_ended_s, at_s)
        return super()._stop(at_s)

    def _decisions(self, at_s: float) -> list[Decision]:
        proposed_id = self.proposal.said.phrases[-1].id if self.proposal else None
        return [replace(each, proposed_id=proposed_id) for each in super()._decisions(at_s)]

    def _listen(self, at_s: float, addressee: int | None) -> Output:
        listening, self._line_ended_s = super()._listen(at_s, addressee), at_s
        pick, self._next_pick = self._next_pick, None
        picked = self._pick(replace(pick, at_s=at_s)) if pick else []
        return picked if self.speaking else picked + listening
