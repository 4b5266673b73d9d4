"""The core's face: events in, actions out. It decides when the robot speaks, and when it keeps out.

It reads no clock, device, model or socket, and its chance comes from the plan's seed, so the same
events always give the same actions. Unless a person has taken over, there is always a time at which
the robot will speak if nobody else does, so no order of events leaves a lesson stuck.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import TypeAlias

from edge.decisions import Decision
from edge.dialogue.notice import notice
from edge.dialogue.part import MAX_TYPED_LETTERS, Key, Part, Utterance
from edge.events import (
    Act,
    Action,
    Context,
    Event,
    Kind,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Listen,
    Mode,
    ModeSet,
    Order,
    Ordered,
    Phrase,
    Picked,
    Reading,
    RobotFinished,
    RobotTurn,
    StopSpeaking,
    Tick,
)
from edge.settings import Plan
from edge.text import one_line

OVERRULE_S = 2.0
"""How long a proposal waits for the wizard."""

_COMMENT_S = 2.5
"""Left for a remark after the robot has told something, times the level's patience."""
_WRAP_UP_S = 10.0
"""No new line is begun this close to the end."""
_RETRY_S = 1.0
_MAX_HELD_TURNS = 8
_REQUESTS = {Order.AGAIN: Act.AGAIN, Order.SLOWER: Act.SLOWER, Order.PASS: Act.PASS}

Output: TypeAlias = list[Action | Decision]


@dataclass(frozen=True)
class Proposal:
    """What the robot would say next, and the part as it would then stand."""

    said: Utterance
    part: Part
    breaks_silence: bool


class Conversation:
    def __init__(self, part: Part, plan: Plan) -> None:
        self._part, self._plan = part, plan
        self._before_response: tuple[Part, list[LearnerTurn]] | None = None
        self._wrap_up_s = min(_WRAP_UP_S, plan.duration_s / 10)
        self._end_s: float | None = None
        self._paused_at_s: float | None = None
        self._cut_short: RobotTurn | None = None
        self._held: list[LearnerTurn] = []
        self._next_pick: Picked | None = None
        """Made while the robot was speaking."""
        self._ordered: Kind | None = None
        """That of the robot's last turn, if a person ordered it and no new turn has begun."""
        self._overtaken: set[int] = set()
        """Seats whose turn in progress answers a line that a person has moved on from."""
        self.mode = plan.mode
        self.talking: set[int] = set()
        self.speaking: RobotTurn | None = None
        self.proposal: Proposal | None = None
        self.due_s = -inf
        """When the robot will speak, unless a learner does first."""
        self.finished = False

    @property
    def keeps_out(self) -> bool:
        """A learner has spoken, and the robot is leaving the reply to the other, or to a wizard."""
        return bool(self._held)

    @property
    def is_paused(self) -> bool:
        return self._paused_at_s is not None

    @property
    def is_slow(self) -> bool:
        return self._part.slow

    @property
    def queued_id(self) -> str | None:
        return self._next_pick.key_id if self._next_pick else None

    @property
    def said_ids(self) -> Sequence[str]:
        return self._part.said_ids

    def remaining_s(self, at_s: float) -> float:
        if self._end_s is None:
            return self._plan.duration_s
        now_s = at_s if self._paused_at_s is None else self._paused_at_s
        return max(0.0, self._end_s + self._wrap_up_s - now_s)

    def context(self) -> Context:
        return self._part.context()

    def likely_phrases(self) -> list[Phrase]:
        return self._part.likely_phrases()

    def keys(self) -> list[Key]:
        return self._part.keys(self._held)

    def handle(self, event: Event) -> Output:
        if self.finished:
            return []
        if self._end_s is None:
            self._end_s = event.at_s + self._plan.duration_s - self._wrap_up_s
            return self._say(self._part.say_again(Kind.TOPIC), event.at_s) + self.handle(event)
        resumes = isinstance(event, LearnerStarted) and event.resumes and self._before_response
        if self.speaking and self.speaking.kind is Kind.CLOSING and not resumes:
            return self._while_closing(event)
        match event:
            case ModeSet():
                self.mode, self.proposal, self._next_pick = event.mode, None, None
                return []
            case Ordered():
                return self._follow(event.order, event.at_s)
            case _ if self.is_paused:
                return []
            case Picked():
                return self._pick(event)
            case Tick():
                is_due = not (self.speaking or self.talking) and event.at_s >= self.due_s
                return self._take_turn(event.at_s) if is_due else []
            case LearnerStarted():
                return self._yield_floor(event)
            case LearnerTurn():
                return self._hear(event)
            case LearnerSilent():
                self.talking.discard(event.seat)
                self._overtaken.discard(event.seat)
                later_s = max(self.due_s, event.at_s + _RETRY_S)
                self.due_s = event.at_s if self._cut_short else later_s
                return []
            case RobotFinished(unheard=True) if self.speaking:
                self._cut_short, self.speaking = self.speaking, None
                self.due_s = event.at_s + _RETRY_S
                return []
            case RobotFinished():
                return self._listen(event.at_s) if self.speaking else []

    def _while_closing(self, event: Event) -> Output:
        is_told_to_stop = isinstance(event, Ordered) and event.order is Order.STOP
        self.finished = is_told_to_stop or isinstance(event, RobotFinished)
        return self._stop(event.at_s) if is_told_to_stop else []

    def _yield_floor(self, event: LearnerStarted) -> Output:
        self.talking.add(event.seat)
        self.proposal = None
        if event.resumes and self._ordered:
            # A person chose the moment, so the line stands. After "mm" the learner may go on.
            if self._ordered is not Kind.FEEDBACK:
                self._overtaken.add(event.seat)
            return []
        self._ordered = None
        actions = self._stop(event.at_s)
        if event.resumes:
            # The robot answered half a turn. That is taken back, and the whole turn will follow.
            if self._before_response:
                self._part, self._held = self._before_response
                self._before_response = self._cut_short = None
            self._held = [turn for turn in self._held if turn.seat != event.seat]
        return [*actions, Listen(event.at_s, event.seat)]

    def _stop(self, at_s: float) -> Output:
        if not self.speaking:
            return []
        self._cut_short, self.speaking, self._next_pick = self.speaking, None, None
        return [StopSpeaking(at_s)]

    def _hear(self, turn: LearnerTurn) -> Output:
        self.talking.discard(turn.seat)
        if turn.seat in self._overtaken:
            self._overtaken.remove(turn.seat)
            return []
        actions = self._stop(turn.at_s)
        self._cut_short = self._before_response = self.proposal = None
        wait_s = self._part.hear(turn, self._held) * self._plan.manner.patience
        self._held = [*self._held[-_MAX_HELD_TURNS:], turn]
        waits = wait_s and not self._is_out_of_time(turn.at_s)
        self.due_s = turn.end_s + wait_s if waits else turn.at_s
        return actions + self.handle(Tick(turn.at_s))

    def _is_out_of_time(self, at_s: float) -> bool:
        return self._end_s is not None and at_s >= self._end_s

    def _take_turn(self, at_s: float) -> Output:
        if self._is_out_of_time(at_s):
            closing = self._part.fork()
            return self._commit(Proposal(closing.close(on_request=False), closing, False), at_s)
        if (cut := self._cut_short) and not self._held:
            return self._say(Utterance(Kind.REPEAT, cut.phrases, cut.addressee), at_s)
        if self.mode is Mode.WIZARD:
            return []
        if self.proposal:
            return self._commit(self.proposal, at_s)
        part = self._part.fork()
        breaks_silence = part.awaits_answer and not self._held
        said = part.respond(self._held) if self._held else part.break_silence()
        if self.mode is Mode.ASSISTED:
            self.proposal, self.due_s = Proposal(said, part, breaks_silence), at_s + OVERRULE_S
            return []
        return self._commit(Proposal(said, part, breaks_silence), at_s)

    def _commit(self, proposal: Proposal, at_s: float) -> Output:
        self._before_response = (self._part, self._held) if self._held else None
        self._part, self._ordered = proposal.part, None
        return self._say(proposal.said, at_s, proposal.breaks_silence)

    def _pick(self, pick: Picked) -> Output:
        """A key that has left the panel since it was drawn does nothing."""
        key = next((key for key in self.keys() if key.id == pick.key_id), None)
        text = one_line(pick.text[:MAX_TYPED_LETTERS])
        if self.mode is Mode.AUTONOMOUS or key is None or (key.takes_text and not text):
            return []
        if self.speaking:
            self._next_pick = pick
            return []
        if said := self._part.obey(key, text, self._held):
            return self._say_as_ordered(said, pick.at_s)
        decisions = self._decisions(pick.at_s)
        self.proposal = None
        return decisions

    def _follow(self, order: Order, at_s: float) -> Output:
        part = self._part
        match order:
            case Order.SLOW_PACE | Order.USUAL_PACE:
                part.slow, self.proposal = order is Order.SLOW_PACE, None
            case Order.STOP if self.is_paused:
                self.finished = True
            case Order.RESUME if self._paused_at_s is not None and self._end_s is not None:
                self._end_s += at_s - self._paused_at_s
                self._paused_at_s, self.due_s = None, at_s
                if part.awaits_answer and not (self._held or self._cut_short):
                    return self._say(part.say_again(Kind.REPEAT), at_s)
            case _ if self.is_paused:
                pass
            case Order.PAUSE:
                self._paused_at_s, self.proposal = at_s, None
                self.talking, self._overtaken = set(), set()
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

    def _say_as_ordered(self, said: Utterance, at_s: float) -> Output:
        self._before_response, self._ordered = None, said.kind
        if said.kind is not Kind.FEEDBACK:
            self._overtaken = set(self.talking)
        return self._stop(at_s) + self._say(said, at_s)

    def _say(self, said: Utterance, at_s: float, breaks_silence: bool = False) -> Output:
        self.speaking = RobotTurn(
            at_s,
            said.kind,
            said.phrases,
            said.addressee,
            self._part.slow,
            said.translation,
            breaks_silence,
        )
        output = [self.speaking, *self._decisions(at_s)]
        self._held, self._cut_short, self.proposal = [], None, None
        return output

    def _decisions(self, at_s: float) -> Output:
        waited_s = at_s - self._held[-1].end_s if self._held else None
        proposed_id = self.proposal.said.phrases[-1].id if self.proposal else None
        return [
            replace(decision, at_s=at_s, waited_s=waited_s, proposed_id=proposed_id)
            for decision in self._part.take_decisions()
        ]

    def _listen(self, at_s: float) -> Output:
        manner, said, self.speaking = self._plan.manner, self.speaking, None
        self.due_s = at_s + (
            manner.thinking_s if self._part.awaits_answer else _COMMENT_S * manner.patience
        )
        pick, self._next_pick = self._next_pick, None
        picked = self._pick(replace(pick, at_s=at_s)) if pick else []
        return (
            picked if self.speaking else [*picked, Listen(at_s, said.addressee if said else None)]
        )
