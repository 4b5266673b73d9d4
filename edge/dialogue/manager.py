"""The core's face: the robot's own timing, which a wizard, a teacher and the buttons can overrule.

Events go in and actions come out. It reads no clock, device, model or socket, and its chance comes
from the plan's seed, so the same events always give the same actions.
"""

from collections.abc import Hashable
from dataclasses import replace
from math import inf

from edge.decisions import Decision
from edge.dialogue.moments import Moments
from edge.dialogue.notice import notice
from edge.dialogue.policy import MAX_TYPED_LETTERS, Policy, Utterance, WizardKey
from edge.dialogue.queue import KeyQueue
from edge.dialogue.timing import Output, Proposal, Timing
from edge.events import (
    ActSubtype,
    Button,
    ButtonPressed,
    DialogueAct,
    EndReason,
    Event,
    KeyPressed,
    KeyWithdrawn,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    NluResult,
    Refusal,
    Steering,
    TextDrafted,
    TurnKind,
)
from edge.settings import Plan
from edge.text import one_line

OVERRULE_S = 2.0
"""How long a proposal waits for the wizard."""
TYPING_S = 30.0
"""How long it waits after the wizard's last letter. A page that is lost holds it no longer."""

_TRAILING_S = 1.0
"""Speech that goes on for longer than this after an ordered line is an answer to that line."""
_SWITCHES = Button.PAUSE, Button.RESUME, Button.SLOW_PACE, Button.USUAL_PACE
"""Twice is the same as once, and they work in a pause."""


class DialogueManager(Timing):
    def __init__(self, part: Policy, plan: Plan) -> None:
        super().__init__(part, plan)
        self._paused_at_s: float | None = None
        self._moments = Moments()
        self._typing_until_s = -inf
        self._ordered: TurnKind | None = None
        """That of the robot's last turn, if a person ordered it and no new turn has begun."""
        self._overtaken: set[int] = set()
        """Seats whose turn in progress answers a line that a person has moved on from."""
        self._line_ended_s = inf
        self.mode = plan.mode
        self.proposal: Proposal | None = None
        self.queue = KeyQueue()
        self.unsent: dict[str, str] = {}
        """What has been typed, by key."""

    @property
    def is_paused(self) -> bool:
        return self._paused_at_s is not None

    @property
    def moment(self) -> int:
        return self._moments.now

    @property
    def proposal_due_s(self) -> float:
        return max(self.due_s, self._typing_until_s)

    def is_typing(self, at_s: float) -> bool:
        """Whether the wizard is, and has more than the usual time left to overrule a proposal."""
        return self._typing_until_s > at_s + OVERRULE_S

    def keys(self) -> list[WizardKey]:
        return self._part.keys(self._held)

    def remaining_s(self, at_s: float) -> float:
        now_s = at_s if self._paused_at_s is None else self._paused_at_s
        return max(0.0, min(self._close_at_s + self._wrap_up_s - now_s, self._plan.duration_s))

    def refusal(self, press: Steering, moment: int | None = None) -> Refusal | None:
        """Why `press` would do nothing, if it was made in sight of `moment`."""
        moment = self.moment if moment is None else moment
        if self._moments.has_press_since(moment, self._buttons(press)):
            return Refusal.DOUBLE
        match press:
            case TextDrafted() | ButtonPressed(order=Button.STOP):
                pass
            case _ if self.is_closing:
                return Refusal.CLOSING
            case KeyWithdrawn() if all(each.number != press.number for each in self.queue.waiting):
                return Refusal.MOVED_ON
            case ButtonPressed() | KeyPressed() if self.is_paused and self._buttons(press):
                return Refusal.PAUSED
            case ButtonPressed(order=Button.PASS) if self._moments.has_line_since(moment):
                return Refusal.MOVED_ON
            case ButtonPressed(order=Button.SLOWER) if self._is_very_slow(TurnKind.REPEAT):
                return Refusal.SLOWEST
            case ButtonPressed(order=Button.ACCEPT) if not self.proposal:
                return Refusal.MOVED_ON
            case KeyPressed():
                return self._refusal_of_key(self._key(press.key_id), _typed(press.text))
        return None

    def _refusal_of_key(self, key: WizardKey | None, text: str) -> Refusal | None:
        if self.mode is Mode.AUTONOMOUS:
            return Refusal.AUTONOMOUS
        if key is None:
            return Refusal.MOVED_ON
        if key.takes_text and not text:
            return Refusal.NO_TEXT
        if self.queue.holds(key.id, text):
            return Refusal.DOUBLE
        return Refusal.QUEUE_FULL if self._must_wait(key) and self.queue.is_full else None

    def _buttons(self, press: Steering) -> set[Hashable]:
        """A key goes by its shortcut too, which by a second tap may stand for the follow-up."""
        match press:
            case ButtonPressed() if press.order not in _SWITCHES:
                return {press.order}
            case KeyPressed():
                key, text = self._key(press.key_id), _typed(press.text)
                return {(press.key_id, text), ((key and key.shortcut) or press.key_id, text)}
        return set()

    def _key(self, key_id: str) -> WizardKey | None:
        return next((key for key in self._part.keys(self._held) if key.id == key_id), None)

    def _must_wait(self, key: WizardKey) -> bool:
        return self.speaking is not None and not key.silent

    def _while_closing(self, event: Event) -> Output:
        if isinstance(event, ButtonPressed) and event.order is Button.STOP:
            self.finished = True
            return self._stop(event.at_s)
        return super()._while_closing(event)

    def _while_open(self, event: Event) -> Output:
        if isinstance(event, Steering):
            if self.refusal(event):
                return []
            if buttons := self._buttons(event):
                self._moments.note_press(buttons)
        match event:
            case ModeSet():
                self.mode, self.proposal = event.mode, None
            case KeyWithdrawn():
                self.queue.withdraw(event.number)
            case TextDrafted():
                self._note_draft(event)
            case ButtonPressed(order=Button.SLOW_PACE | Button.USUAL_PACE):
                self.is_slow, self.proposal = event.order is Button.SLOW_PACE, None
                if self._before_response:
                    self._before_response = (*self._before_response[:2], self.is_slow)
            case _ if self._paused_at_s is not None:
                return self._while_paused(event, self._paused_at_s)
            case ButtonPressed():
                return self._follow(event)
            case KeyPressed():
                return self._pick(event)
            case LearnerStarted(resumes=True) if self._ordered:
                # A person chose the moment, so the line stands. After "mm" the learner may go on.
                self.talking.add(event.seat)
                if self._ordered is not TurnKind.FEEDBACK:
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
            case ButtonPressed(order=Button.STOP):
                self.finished, self.ending = True, EndReason.STOPPED
            case ButtonPressed(order=Button.RESUME):
                self._close_at_s += event.at_s - paused_at_s
                self._paused_at_s, self.due_s = None, event.at_s
                if self._part.awaits_answer and not (self._held or self._cut_short):
                    return self._say(self._part.say_again(TurnKind.REPEAT), event.at_s)
        return []

    def _follow(self, ordered: ButtonPressed) -> Output:
        part, at_s = self._part, ordered.at_s
        match ordered.order:
            case Button.PAUSE:
                self._paused_at_s, self.proposal = at_s, None
                self.talking, self._overtaken, self._before_response = set(), set(), None
                return self._stop(at_s)
            case Button.ACCEPT if self.proposal:
                return self._commit(self.proposal, at_s)
            case Button.STOP:
                closing = replace(part.close(on_request=True), ending=EndReason.STOPPED)
                return self._say_as_ordered(closing, at_s)
            case Button.NOTICE:
                question = part.say_again(TurnKind.REPEAT).phrases if part.awaits_answer else ()
                phrases = (*notice(self._plan.keep_days), *question)
                return self._say_as_ordered(Utterance(TurnKind.EXPLAIN, phrases, None), at_s)
            case Button.AGAIN:
                return self._say_as_ordered(self._again(TurnKind.REPEAT), at_s)
            case Button.SLOWER:
                self.is_slow = True
                return self._say_as_ordered(self._again(TurnKind.SLOWER), at_s)
            case Button.PASS:
                subtype = None if ordered.by_learner else ActSubtype.BY_TEACHER
                nlu = NluResult(DialogueAct.PASS, subtype=subtype)
                tap = LearnerTurn(at_s, part.context().seat, at_s, at_s, nlu=nlu)
                return self._say_as_ordered(part.respond([tap]), at_s)
        return []

    def _again(self, kind: TurnKind) -> Utterance:
        """A turn that was not said to its end starts over, so that no introduction is lost."""
        cut = self.speaking or self._cut_short
        if cut and cut.kind is not TurnKind.FEEDBACK:
            return Utterance(kind, cut.phrases, cut.addressee, cut.translation)
        return self._part.say_again(kind)

    def _note_draft(self, draft: TextDrafted) -> None:
        if (key := self._key(draft.key_id)) and key.takes_text:
            self.unsent[key.id] = draft.text[:MAX_TYPED_LETTERS]
        left_s = min(self._typing_until_s, draft.at_s + OVERRULE_S)
        self._typing_until_s = draft.at_s + TYPING_S if draft.is_typing else left_s

    def _pick(self, pick: KeyPressed) -> Output:
        key, text = self._key(pick.key_id), _typed(pick.text)
        assert key
        self.unsent.pop(key.id, None)
        self.queue.dropped.clear()
        if self._must_wait(key):
            self.queue.add(key, text)
            return []
        return self._obey(key, text, pick.at_s)

    def _obey(self, key: WizardKey, text: str, at_s: float) -> Output:
        if said := self._part.obey(key, text, self._held):
            return self._say_as_ordered(said, at_s)
        decisions, self.proposal = self._decisions(at_s), None
        return [*decisions]

    def _say_queued(self, at_s: float) -> Output:
        output: Output = []
        while self.queue.waiting and not self.speaking:
            if queued := self.queue.take(self.keys()):
                output += self._obey(*queued, at_s)
        return output

    def _say_as_ordered(self, said: Utterance, at_s: float) -> Output:
        output = self._stop(at_s) + self._say(said, at_s)
        self._before_response, self._ordered = None, said.kind
        if said.kind is not TurnKind.FEEDBACK:
            self._overtaken = set(self.talking)
        return output

    def _go_on(self, at_s: float) -> Output:
        if queued := self._say_queued(at_s):
            return queued
        if self.mode is Mode.WIZARD:
            return []
        if self.mode is Mode.ASSISTED and not self.proposal:
            self.proposal, self.due_s = self._propose(), at_s + OVERRULE_S
        if self.proposal and at_s < self.proposal_due_s:
            return []
        return self._commit(self.proposal or self._propose(), at_s)

    def _say(self, said: Utterance, at_s: float, breaks_silence: bool = False) -> Output:
        output = super()._say(said, at_s, breaks_silence)
        self.proposal = self._ordered = None
        self._line_ended_s = inf
        if said.kind in (TurnKind.TOPIC, TurnKind.PASS):
            self._moments.note_line()
        return output

    def _stop(self, at_s: float) -> Output:
        self._line_ended_s = min(self._line_ended_s, at_s)
        return super()._stop(at_s)

    def _decisions(self, at_s: float) -> list[Decision]:
        proposed_id = self.proposal.said.phrases[-1].id if self.proposal else None
        return [replace(each, proposed_id=proposed_id) for each in super()._decisions(at_s)]

    def _listen(self, at_s: float, addressee: int | None) -> Output:
        listening, self._line_ended_s = super()._listen(at_s, addressee), at_s
        queued = [] if self.talking - self._overtaken else self._say_queued(at_s)
        return queued if self.speaking else queued + listening


def _typed(text: str) -> str:
    return one_line(text[:MAX_TYPED_LETTERS])
