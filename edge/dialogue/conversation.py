"""The core's face: events in, actions out. It decides when the robot speaks, and when it keeps out.

It reads no clock, device, model or socket, and its chance comes from the plan's seed, so the same
events always give the same actions. Whenever nobody is speaking there is a time at which the robot
will, so no order of events leaves a lesson stuck.
"""

from collections.abc import Mapping
from copy import deepcopy
from math import inf
from random import Random

from edge.decisions import Selector
from edge.dialogue.exchange import Utterance
from edge.dialogue.host import Host
from edge.dialogue.leader import Leader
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
    Phrase,
    RobotFinished,
    RobotTurn,
    StopSpeaking,
    Tick,
)
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Audience
from edge.settings import Plan

# All three are multiplied by the level's patience.
_COMMENT_S = 2.5
"""Left for a remark after the robot has told something."""
_LULL_S = 2.5
"""Shows that the two have finished talking to each other."""
_PARTNER_S = 4.0
"""Left for the partner to take up a question."""

_WRAP_UP_S = 10.0
"""No new line is begun this close to the end."""
_RETRY_S = 1.0
_QUESTIONS = Act.QUESTION, Act.AND_YOU


class Conversation:
    def __init__(
        self, lesson: Lesson, plan: Plan, selector: Selector, met: Mapping[str, int] | None = None
    ) -> None:
        """`met` counts how often these learners have heard each line in earlier lessons."""
        lesson, met, rng = lesson.for_plan(plan), met or {}, Random(plan.seed)
        self._plan = plan
        self._host = Host(lesson, Leader(lesson, plan, selector, met, rng), plan.caption_language)
        self._unchanging = {id(each): each for each in (plan, selector, met, rng)}
        self._before_response: tuple[Host, list[LearnerTurn]] | None = None
        self._end_s: float | None = None
        self._speaking: RobotTurn | None = None
        self._cut_short: RobotTurn | None = None
        self._talking: set[int] = set()
        self._held: list[LearnerTurn] = []
        self.due_s = -inf
        """When the robot will speak, unless a learner does first."""
        self.finished = False

    @property
    def keeps_out(self) -> bool:
        """A learner has spoken, and the robot is leaving the reply to the other."""
        return bool(self._held)

    @property
    def said_ids(self) -> list[str]:
        return self._host.leader.chooser.said_ids

    def context(self) -> Context:
        return self._host.context()

    def likely_phrases(self) -> list[Phrase]:
        return self._host.likely_phrases()

    def handle(self, event: Event) -> list[Action]:
        if self.finished:
            return []
        if self._end_s is None:
            self._end_s = (
                event.at_s + self._plan.duration_s - min(_WRAP_UP_S, self._plan.duration_s / 10)
            )
            return [*self._say(self._host.say_again(Kind.TOPIC), event.at_s), *self.handle(event)]
        resumes = isinstance(event, LearnerStarted) and event.resumes and self._before_response
        if self._speaking and self._speaking.kind is Kind.CLOSING and not resumes:
            self.finished = isinstance(event, RobotFinished)
            return []
        match event:
            case Tick():
                is_due = not (self._speaking or self._talking) and event.at_s >= self.due_s
                return self._take_turn(event.at_s) if is_due else []
            case LearnerStarted():
                return self._yield_floor(event)
            case LearnerTurn():
                return self._hear(event)
            case LearnerSilent():
                self._talking.discard(event.seat)
                self.due_s = (
                    event.at_s if self._cut_short else max(self.due_s, event.at_s + _RETRY_S)
                )
                return []
            case RobotFinished(unheard=True) if self._speaking:
                self._cut_short, self._speaking = self._speaking, None
                self.due_s = event.at_s + _RETRY_S
                return []
            case RobotFinished():
                return self._listen(event.at_s) if self._speaking else []

    def _yield_floor(self, event: LearnerStarted) -> list[Action]:
        self._talking.add(event.seat)
        actions = self._stop(event.at_s)
        if event.resumes:
            # The robot answered half a turn. That is taken back, and the whole turn will follow.
            if self._before_response:
                self._host, self._held = self._before_response
                self._before_response = self._cut_short = None
            self._held = [turn for turn in self._held if turn.seat != event.seat]
        return [*actions, Listen(event.at_s, event.seat)]

    def _stop(self, at_s: float) -> list[Action]:
        if not self._speaking:
            return []
        self._cut_short, self._speaking = self._speaking, None
        return [StopSpeaking(at_s)]

    def _hear(self, turn: LearnerTurn) -> list[Action]:
        self._talking.discard(turn.seat)
        actions = self._stop(turn.at_s)
        self._cut_short = self._before_response = None
        self._host.leader.group.hear(turn)
        wait_s = self._wait_for_partner_s(turn)
        self._held = [*self._held[-8:], turn]
        self.due_s = turn.end_s + wait_s * self._plan.manner.patience if wait_s else turn.at_s
        return actions + self.handle(Tick(turn.at_s))

    def _wait_for_partner_s(self, turn: LearnerTurn) -> float:
        """Zero unless the turn seems to be meant for the other learner."""
        reading, group, line = turn.reading, self._host.leader.group, self._host.exchange.line
        partner = group.partner(turn.seat)
        out_of_time = self._end_s is not None and turn.at_s >= self._end_s
        if partner == turn.seat or group.is_away(partner) or reading.to_robot or out_of_time:
            return 0.0
        asks = reading.act in _QUESTIONS
        partner_has_spoken = any(each.seat == partner for each in self._held)
        if reading.to_partner or (asks and line.to is not Audience.ONE):
            return _PARTNER_S
        if reading.act is not Act.STATEMENT and not asks:
            # In the middle of their own talk, a request is more likely for the partner.
            return _LULL_S if partner_has_spoken else 0.0
        if line.to is Audience.BOTH and line.asks:
            return _LULL_S if partner_has_spoken else _PARTNER_S
        in_their_own_talk = partner_has_spoken and any(
            each.reading.to_partner for each in self._held
        )
        return _LULL_S if in_their_own_talk else 0.0

    def _take_turn(self, at_s: float) -> list[Action]:
        held, self._held = self._held, []
        self._before_response = (
            (deepcopy(self._host, dict(self._unchanging)), held) if held else None
        )
        if self._end_s is not None and at_s >= self._end_s:
            return self._say(self._host.leader.close(), at_s)
        if held:
            return self._say(self._respond(held), at_s)
        if cut := self._cut_short:
            return self._say(Utterance(Kind.REPEAT, cut.phrases, cut.addressee), at_s)
        return self._say(self._host.break_silence(), at_s)

    def _respond(self, held: list[LearnerTurn]) -> Utterance:
        """To a request that the partner did not take up, or else to the last thing said."""
        last = held[-1]
        unanswered = [
            t for t in held if t.reading.act is not Act.STATEMENT and t.end_s > last.start_s
        ]
        chosen = unanswered[-1] if unanswered else last
        for turn in held:
            if turn is not chosen and turn.reading.act is Act.STATEMENT:
                self._host.exchange.take(turn)
        return self._host.respond(chosen, mid_talk=any(turn.seat != chosen.seat for turn in held))

    def _say(self, said: Utterance, at_s: float) -> list[Action]:
        self._speaking = RobotTurn(
            at_s, said.kind, said.phrases, said.addressee, self._host.slow, said.translation
        )
        self._cut_short = None
        return [self._speaking]

    def _listen(self, at_s: float) -> list[Action]:
        manner, said, self._speaking = self._plan.manner, self._speaking, None
        self.due_s = at_s + (
            manner.thinking_s if self._host.awaits_answer else _COMMENT_S * manner.patience
        )
        return [Listen(at_s, said.addressee if said else None)]
