"""When the robot speaks and when it keeps out, as long as no person steers it.

Whenever nobody is speaking there is a time at which the robot will, so no order of events leaves a
lesson stuck.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import TypeAlias

from edge.decisions import Decision
from edge.dialogue.pairs import talk_at_once
from edge.dialogue.policy import Policy, Utterance
from edge.events import (
    Action,
    ActSubtype,
    DialogueContext,
    EndReason,
    Event,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Listen,
    Phrase,
    RobotFinished,
    RobotTurn,
    StopSpeaking,
    Tick,
    TurnKind,
)
from edge.settings import Plan

_COMMENT_S = 2.5
"""Left for a remark after the robot has told something, times the level's patience."""
_WRAP_UP_S = 10.0
"""No new line is begun this close to the end."""
_RETRY_S = 1.0
_MAX_HELD_TURNS = 8
_Speech = LearnerStarted | LearnerTurn | LearnerSilent

Output: TypeAlias = list[Action | Decision]


@dataclass(frozen=True)
class Proposal:
    """What the robot would say next, and the part as it would then stand."""

    said: Utterance
    part: Policy
    breaks_silence: bool = False


class Timing:
    def __init__(self, part: Policy, plan: Plan) -> None:
        self._part, self._plan = part, plan
        self._wrap_up_s = min(_WRAP_UP_S, plan.duration_s / 10)
        self._close_at_s = inf
        self._held: list[LearnerTurn] = []
        self._before_response: tuple[Policy, list[LearnerTurn], bool] | None = None
        self._cut_short: RobotTurn | None = None
        self._never_began = False
        """Of the line that was cut short."""
        self._last_said: RobotTurn | None = None
        self.talking: set[int] = set()
        self.speaking: RobotTurn | None = None
        self.due_s = -inf
        """When the robot will speak, unless a learner does first."""
        self.finished = self.is_slow = False
        self.ending: EndReason | None = None
        """Why it has finished, or is about to."""

    @property
    def keeps_out(self) -> bool:
        """A learner has spoken, and the robot is leaving the reply to someone else."""
        return bool(self._held)

    @property
    def is_closing(self) -> bool:
        return self.speaking is not None and self.speaking.kind is TurnKind.CLOSING

    @property
    def said_ids(self) -> Sequence[str]:
        return self._part.said_ids

    def context(self) -> DialogueContext:
        return self._part.context()

    def likely_phrases(self) -> list[Phrase]:
        return self._part.likely_phrases()

    def handle(self, event: Event) -> Output:
        if self.finished:
            return []
        if self._close_at_s == inf:
            self._close_at_s = event.at_s + self._plan.duration_s - self._wrap_up_s
            return self._say(self._part.say_again(TurnKind.TOPIC), event.at_s) + self.handle(event)
        if isinstance(event, _Speech) and event.seat not in self._plan.seats:
            return []
        resumes = isinstance(event, LearnerStarted) and event.resumes and self._before_response
        if self.is_closing and not resumes:
            return self._while_closing(event)
        return self._while_open(event)

    def _while_closing(self, event: Event) -> Output:
        """A farewell gives way to nobody, but it may still be taken back."""
        match event:
            case RobotFinished():
                self.finished = True
            case LearnerStarted():
                self.talking.add(event.seat)
            case LearnerTurn() | LearnerSilent():
                self.talking.discard(event.seat)
        return []

    def _while_open(self, event: Event) -> Output:
        match event:
            case Tick() if event.at_s >= self.due_s and not (self.speaking or self.talking):
                return self._take_turn(event.at_s)
            case LearnerStarted():
                return self._yield_floor(event)
            case LearnerTurn() if not (self._cut_short and self._never_began):
                return self._hear(event)
            case LearnerSilent() | LearnerTurn():  # nothing answers a line that nobody has heard
                self.talking.discard(event.seat)
                later_s = max(self.due_s, event.at_s + _RETRY_S)
                self.due_s = event.at_s if self._cut_short else later_s
            case RobotFinished(unheard=True) if self._is_worth_saying_late():
                self._cut_short, self._never_began, self.speaking = self.speaking, True, None
                self.due_s = event.at_s + _RETRY_S
            case RobotFinished() if self.speaking:
                return self._listen(event.at_s, self.speaking.addressee)
        return []

    def _is_worth_saying_late(self) -> bool:
        return self.speaking is not None and self.speaking.kind is not TurnKind.FEEDBACK

    def _yield_floor(self, event: LearnerStarted) -> Output:
        self.talking.add(event.seat)
        actions = self._stop(event.at_s)
        if event.resumes:
            # The robot answered half a turn. That is taken back, and the whole turn will follow.
            if self._before_response:
                self._part, self._held, self.is_slow = self._before_response
                self._before_response = self._cut_short = self.ending = None
            self._held = [turn for turn in self._held if turn.seat != event.seat]
        return [*actions, Listen(event.at_s, event.seat)]

    def _stop(self, at_s: float) -> Output:
        if not self.speaking:
            return []
        self._cut_short, self._never_began, self.speaking = self.speaking, False, None
        return [StopSpeaking(at_s)]

    def _hear(self, turn: LearnerTurn) -> Output:
        self.talking.discard(turn.seat)
        actions = self._stop(turn.at_s)
        self._before_response = None
        if turn.nlu.subtype is ActSubtype.WAIT:
            self.due_s = turn.end_s + self._plan.manner.thinking_s
            return actions
        self._cut_short = None
        self.is_slow &= turn.nlu.subtype is not ActSubtype.FASTER
        wait_s = self._part.hear(turn, self._held) * self._plan.manner.patience
        collides = any(talk_at_once(turn, each) for each in self._held)
        self._held = [*self._held[-_MAX_HELD_TURNS:], turn]
        waits = wait_s and not collides and turn.at_s < self._close_at_s
        self.due_s = turn.end_s + wait_s if waits else turn.at_s
        return actions + self.handle(Tick(turn.at_s))

    def _take_turn(self, at_s: float) -> Output:
        if at_s >= self._close_at_s:
            part = self._part.fork()
            closing = replace(part.close(on_request=False), ending=EndReason.TIME_IS_UP)
            return self._commit(Proposal(closing, part), at_s)
        if (cut := self._cut_short) and not self._held:
            again = Utterance(TurnKind.REPEAT, cut.phrases, cut.addressee, cut.translation)
            return self._say(again, at_s)
        return self._go_on(at_s)

    def _go_on(self, at_s: float) -> Output:
        return self._commit(self._propose(), at_s)

    def _propose(self) -> Proposal:
        part = self._part.fork()
        if self._held:
            return Proposal(part.respond(self._held), part)
        return Proposal(part.break_silence(), part, breaks_silence=self._part.awaits_answer)

    def _commit(self, proposal: Proposal, at_s: float) -> Output:
        self._before_response = (self._part, self._held, self.is_slow) if self._held else None
        self._part = proposal.part
        return self._say(proposal.said, at_s, proposal.breaks_silence)

    def _say(self, said: Utterance, at_s: float, breaks_silence: bool = False) -> Output:
        self.is_slow |= said.slows_down
        self.speaking = self._last_said = RobotTurn(
            at_s,
            said.kind,
            said.phrases,
            said.addressee,
            self.is_slow,
            said.translation,
            breaks_silence,
            self._is_very_slow(said.kind),
        )
        output: Output = [self.speaking, *self._decisions(at_s)]
        self._held, self._cut_short, self.ending = [], None, said.ending
        return output

    def _is_very_slow(self, kind: TurnKind) -> bool:
        """Only for the line that it was asked for: a whole lesson at that pace would drag."""
        if not (self.is_slow and (last := self._last_said)):
            return False
        return last.slow if kind is TurnKind.SLOWER else last.very_slow and kind is TurnKind.REPEAT

    def _decisions(self, at_s: float) -> list[Decision]:
        waited_s = at_s - self._held[-1].end_s if self._held else None
        return [replace(each, at_s=at_s, waited_s=waited_s) for each in self._part.take_decisions()]

    def _listen(self, at_s: float, addressee: int | None) -> Output:
        manner, self.speaking = self._plan.manner, None
        self.due_s = at_s + (
            manner.thinking_s if self._part.awaits_answer else _COMMENT_S * manner.patience
        )
        return [Listen(at_s, addressee)]
