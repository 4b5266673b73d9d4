"""When the robot speaks and when it keeps out: a state machine from events to actions.

It reads no clock, device, model or socket, so the same events always give the same actions.
Whatever comes, and in whatever order:

- The robot says one turn at a time, and none in a pause or after its farewell.
- It begins no turn while a learner is talking, unless a person orders one.
- Whenever it is quiet there is a time at which it will speak, so that only a wizard, a pause or
  an outage can hold a lesson up.
- Each press gets one answer while the lesson lasts. One that is refused changes nothing.
- A policy answers on a fork of itself, so that its answer can be overruled or taken back.

The states are in states.py. Three parts stand before the table and decide what reaches it:
`Wizard` of the presses, `Talkers` of the learners' speech, and `Outages` of the passing time.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from edge.actions import (
    Action,
    Answer,
    EndReason,
    EndTurns,
    GiveUp,
    Listen,
    RobotTurn,
    StandBy,
    StopSpeaking,
    TurnKind,
)
from edge.decisions import Decision
from edge.dialogue.notice import notice
from edge.dialogue.outages import Outages, unsaid
from edge.dialogue.policy import Policy, Utterance, WizardKey
from edge.dialogue.states import (
    Closing,
    CutOff,
    Finished,
    Interrupted,
    Listening,
    NewTurn,
    Open,
    Owing,
    Paused,
    Proposal,
    Proposing,
    Quiet,
    Saying,
    Speaking,
    State,
    Transition,
    Unheard,
    Unopened,
    Waiting,
    table,
)
from edge.dialogue.talkers import Talkers, talk_at_once
from edge.dialogue.wizard import Wizard, typed
from edge.events import (
    Button,
    ButtonPressed,
    DeviceStatus,
    Event,
    KeyPressed,
    KeyWithdrawn,
    LastLine,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    ModeSet,
    Press,
    RecognitionStatus,
    Refusal,
    RobotCutOff,
    RobotFinished,
    RobotStarted,
    Speech,
    Steering,
    TextDrafted,
    Tick,
    TurnsEnded,
)
from edge.nlu_result import ActSubtype, DialogueAct, DialogueContext, NluResult
from edge.settings import Plan

_LINE_END, _ONWARD = RobotFinished | RobotCutOff, Listening | NewTurn
_AGAIN, _PACE = (Button.AGAIN, Button.SLOWER), (Button.SLOW_PACE, Button.USUAL_PACE)
_ORDERS = KeyPressed, _AGAIN, Button.PASS, Button.NOTICE
_SWITCHES = ModeSet, KeyWithdrawn, _PACE, Button.PAUSE, Button.RESUME
_OPENERS = Tick, Speech, _ORDERS, _SWITCHES, TextDrafted, Button.STOP

# fmt: off
TRANSITIONS = table(
    # In these states,   on this,         do this,           and stay or go to one of these.
    (Unopened,           _OPENERS,        "_greet",          Speaking),
    (Waiting,            Tick,            "_take_turn",      Waiting | NewTurn),
    (Owing,              Tick,            "_start_over",     NewTurn),
    # The learners
    (Open,               LearnerStarted,  "_give_way",       Listening | Interrupted),
    (Closing,            LearnerStarted,  "_reopen",         Listening),
    (Saying | Waiting,   LearnerTurn,     "_hear",           Waiting | Interrupted | NewTurn),
    (Interrupted,        LearnerTurn,     "_hear",           Waiting | NewTurn),
    (Unheard,            LearnerTurn,     "_hurry",          ()),
    (Owing,              LearnerSilent,   "_hurry",          ()),
    (Waiting,            LearnerSilent,   "_linger",         ()),
    # The head
    (Speaking,           RobotFinished,   "_end_turn",       _ONWARD | Unheard | CutOff),
    (Speaking,           RobotCutOff,     "_keep_rest",      _ONWARD | CutOff),
    (CutOff,             DeviceStatus,    "_say_rest",       _ONWARD),
    (Closing,            _LINE_END,       "_finish",         Finished),
    (State,              GiveUp,          "_give_up",        Finished),
    # The wizard and the buttons
    (Open,               KeyPressed,      "_pick",           _ONWARD),
    (Proposing,          Button.ACCEPT,   "_accept",         NewTurn),
    (Open,               _AGAIN,          "_repeat",         Speaking),
    (Open,               Button.PASS,     "_pass",           NewTurn),
    (Open,               Button.NOTICE,   "_give_notice",    Speaking),
    (Open,               Button.STOP,     "_close",          Closing),
    (Paused | Closing,   Button.STOP,     "_break_off",      Finished),
    (Open,               Button.PAUSE,    "_pause",          Paused),
    (Paused,             Button.RESUME,   "_resume",         Listening | Owing | Speaking),
    (Open | Paused,      _PACE,           "_set_pace",       Listening),
    (Open | Paused,      ModeSet,         "_set_mode",       Listening),
    (Open | Paused,      KeyWithdrawn,    "_withdraw",       ()),
    (Open | Paused,      TextDrafted,     "_note_draft",     ()),
    # Refused
    (Paused,             (_ORDERS, Button.ACCEPT),                         Refusal.PAUSED, ()),
    (Closing,            (_ORDERS, _SWITCHES, Button.ACCEPT),              Refusal.CLOSING, ()),
    (Unopened | Saying | Listening | Owing, Button.ACCEPT,                 Refusal.MOVED_ON, ()),
    (Finished,           (_OPENERS, _LINE_END, Button.ACCEPT),             Refusal.NO_LESSON, ()),
    # Of no consequence
    (Saying,             (Tick, LearnerSilent),                            None, ()),
    (Closing,            (Tick, LearnerSilent, LearnerTurn, TextDrafted),  None, ()),
    (Paused,             (Tick, Speech, Button.PAUSE),                     None, ()),
    (Open,               Button.RESUME,                                    None, ()),
    (Unopened | CutOff | Quiet | Paused,              _LINE_END,           None, ()),
    (Unopened | NewTurn | Quiet | Paused | Finished,  DeviceStatus,        None, ()),
)
# fmt: on

_COMMENT_S = 2.5
"""Left for a remark after the robot has told something, times the level's patience."""
_WRAP_UP_S = 10.0
"""No new line is begun this close to the end."""
_RETRY_S = 1.0
_MAX_HELD_TURNS = 8


class _Checkpoint(NamedTuple):
    """How things stood before the robot's last answer."""

    policy: Policy
    held: list[LearnerTurn]
    is_slow: bool


class DialogueManager:
    """Leads one lesson. It decides when the robot speaks, and asks `policy` for the words."""

    def __init__(self, policy: Policy, plan: Plan) -> None:
        self.state: State = Unopened()
        self.policy, self.plan = policy, plan
        self.wizard, self.talkers, self._outages = Wizard(plan.mode), Talkers(plan.seats), Outages()
        self.is_slow = False
        self._held: list[LearnerTurn] = []
        """The learners' turns since the robot last spoke."""
        self._checkpoint: _Checkpoint | None = None
        self._last_said: RobotTurn | None = None
        self._wrap_up_s, self._close_at_s = min(_WRAP_UP_S, plan.duration_s / 10), inf
        self._output: list[Action | Decision] = []

    def handle(self, event: Event) -> list[Action | Decision]:
        """What is to be done about it, in order, and the policy's decisions for the record."""
        self._output = []
        if not self.finished:
            self._route(Press(event) if isinstance(event, Steering) else event)
        return self._output

    def refusal(self, press: Steering, moment: int | None = None) -> Refusal | None:
        """Why `press` would do nothing, if it was made in sight of `moment`."""
        key, moment = self._key(press), self.wizard.moments.now if moment is None else moment
        if self.wizard.is_double(press, key, moment):
            return Refusal.DOUBLE
        if isinstance(effect := self._transition(press).effect, Refusal):
            return effect
        if _trigger(press) is Button.SLOWER and self._is_very_slow(TurnKind.REPEAT):
            return Refusal.SLOWEST
        return self.wizard.refusal(press, key, moment, robot_is_speaking=bool(self.speaking))

    @property
    def speaking(self) -> RobotTurn | None:
        return self.state.turn if isinstance(self.state, Saying | Closing) else None

    @property
    def due_s(self) -> float:
        """The robot will not speak of its own accord before then."""
        return self.state.due_s if isinstance(self.state, Quiet) else -inf

    @property
    def keeps_out(self) -> bool:
        """A learner has spoken, and the robot is leaving the reply to someone else."""
        return bool(self._held)

    @property
    def is_at_rest(self) -> bool:
        """It leads by itself, and has answered all that it has heard."""
        is_alone = self.wizard.mode is Mode.AUTONOMOUS
        return is_alone and not (self.is_paused or self.speaking or self._held)

    @property
    def is_paused(self) -> bool:
        return isinstance(self.state, Paused)

    @property
    def finished(self) -> bool:
        return isinstance(self.state, Finished)

    @property
    def ending(self) -> EndReason | None:
        """Why the lesson has finished, or is about to."""
        return self.state.ending if isinstance(self.state, Closing | Finished) else None

    @property
    def said_ids(self) -> Sequence[str]:
        return self.policy.said_ids

    def context(self) -> DialogueContext:
        return self.policy.context()

    def keys(self) -> list[WizardKey]:
        return self.policy.keys(self._held)

    def remaining_s(self, at_s: float) -> float:
        now_s = self.state.since_s if isinstance(self.state, Paused) else at_s
        return max(0.0, min(self._close_at_s + self._wrap_up_s - now_s, self.plan.duration_s))

    # From an event to its row of the table

    def _route(self, event: Event) -> None:
        match event:
            case Press(steering=TextDrafted()):  # typing need not wait behind a key
                self._answer(event, event.at_s)
            case Press():
                self.wizard.presses.append(event)
                self._answer_presses(event.at_s)
            case RecognitionStatus():
                self.wizard.is_recognising = event.is_busy
                self._answer_presses(event.at_s)
            case TurnsEnded() if self.wizard.presses:
                self._answer(self.wizard.presses.popleft(), event.at_s)
                self._answer_presses(event.at_s)
            case LearnerStarted() | LearnerTurn() | LearnerSilent():
                if self.is_paused or self.talkers.admit(event):
                    self._step(event)
            case DeviceStatus():
                self._watch(event)
            case Tick() if not self._outages.current:
                self._step(event)
            case RobotStarted():
                self._outages.note_sound()
            case RobotFinished():
                self._step(self._outages.count(event) or event)
            case RobotCutOff():
                self._step(event)

    def _answer_presses(self, at_s: float) -> None:
        while presses := self.wizard.presses:
            if self.talkers.talking and not self.speaking and self.wizard.ends_turns(presses[0]):
                if self.wizard.awaits_words(at_s):
                    return
                if not self.refusal(presses[0].steering, presses[0].moment):
                    # The turns may change the panel, so the key is judged again after them.
                    self._output.append(EndTurns(at_s))
                    return
            self._answer(presses.popleft(), at_s)

    def _answer(self, press: Press, at_s: float) -> None:
        press = press.made_at(at_s)
        steering = press.steering
        refusal = self.refusal(steering, press.moment)
        self._output.append(Answer(at_s, press, refusal))
        if not refusal:
            self.wizard.note_press(steering, self._key(steering))
            self._step(steering)

    def _watch(self, status: DeviceStatus) -> None:
        leads_by_ear = self.wizard.mode is Mode.WIZARD
        match order := self._outages.watch(status, self.is_paused, not leads_by_ear):
            case ButtonPressed():
                self._answer(Press(order), status.at_s)
            case GiveUp():
                self._step(order)
        if not self._outages.current:
            self._step(status)

    def _step(self, event: Event | GiveUp) -> None:
        """The only place where the state changes."""
        state, (effect, targets) = self.state, self._transition(event)
        if effect is None or isinstance(effect, Refusal):
            return
        self.state = getattr(self, effect)(state, event)
        assert type(self.state) in (type(state), *targets), (state, event, self.state)
        if isinstance(state, Unopened):  # what opens the lesson is also its first event
            self._step(event)

    def _transition(self, event: Event | GiveUp) -> Transition:
        return TRANSITIONS[type(self.state), _trigger(event)]

    def _key(self, press: Steering) -> WizardKey | None:
        if not isinstance(press, KeyPressed | TextDrafted):
            return None
        panel = self.keys()
        return next((key for key in panel if key.id == press.key_id), None)

    # The robot's own timing

    def _greet(self, state: Unopened, event: Event) -> State:
        self._close_at_s = event.at_s + self.plan.duration_s - self._wrap_up_s
        return self._say(state, self.policy.say_again(TurnKind.TOPIC), event.at_s)

    def _take_turn(self, state: Waiting, tick: Tick) -> State:
        at_s, mode = tick.at_s, self.wizard.mode
        if not self._is_due(state, at_s):
            return state
        if at_s >= self._close_at_s:
            return self._wrap_up(state, at_s)
        match after := self._say_queued(state, at_s):
            case Listening() if mode is Mode.AUTONOMOUS:
                return self._commit(after, self._propose(), at_s)
            case Listening() if mode is Mode.ASSISTED:
                return self.wizard.offer(self._propose(), at_s)
            case Proposing() if at_s >= self.wizard.lets_go_at_s(after):
                return self._commit(after, after.proposal, at_s)
        return after

    def _start_over(self, state: Owing, tick: Tick) -> State:
        if not self._is_due(state, tick.at_s):
            return state
        if tick.at_s >= self._close_at_s:
            return self._wrap_up(state, tick.at_s)
        return self._say(state, _once_more(state.turn, TurnKind.REPEAT), tick.at_s)

    def _is_due(self, state: Quiet, at_s: float) -> bool:
        return at_s >= state.due_s and not self.talkers.talking

    def _wrap_up(self, state: Quiet, at_s: float) -> State:
        policy = self.policy.fork()
        farewell = replace(policy.close(on_request=False), ending=EndReason.TIME_IS_UP)
        return self._commit(state, Proposal(farewell, policy), at_s)

    def _propose(self) -> Proposal:
        policy = self.policy.fork()
        if self._held:
            return Proposal(policy.respond(self._held), policy)
        return Proposal(policy.break_silence(), policy, breaks_silence=self.policy.awaits_answer)

    # The learners

    def _give_way(self, state: Open | Closing, event: LearnerStarted) -> State:
        quiet = self._stop(state, event.at_s)
        if event.resumes:
            if self._checkpoint:
                # The robot answered half a turn. That is taken back, and the whole will follow.
                self.policy, self._held, self.is_slow = self._checkpoint
                self._checkpoint, quiet = None, Listening(quiet.due_s)
            self._held = [turn for turn in self._held if turn.seat != event.seat]
        self._output.append(Listen(event.at_s, event.seat))
        return quiet

    def _reopen(self, state: Closing, event: LearnerStarted) -> State:
        return self._give_way(state, event) if event.resumes and self._checkpoint else state

    def _hear(self, state: Saying | Waiting | Interrupted, turn: LearnerTurn) -> State:
        quiet, self._checkpoint = self._stop(state, turn.at_s), None
        if turn.nlu.subtype is ActSubtype.WAIT:
            return replace(quiet, due_s=turn.end_s + self.plan.manner.thinking_s)
        self.is_slow &= turn.nlu.subtype is not ActSubtype.FASTER
        wait_s = self.policy.hear(turn, self._held) * self.plan.manner.patience
        collides = any(talk_at_once(turn, each) for each in self._held)
        self._held = [*self._held[-_MAX_HELD_TURNS:], turn]
        waits = wait_s and not collides and turn.at_s < self._close_at_s
        due_s = turn.end_s + wait_s if waits else turn.at_s
        return self._take_turn(Listening(due_s), Tick(turn.at_s))

    def _hurry(self, state: Owing, event: Speech) -> State:
        return replace(state, due_s=event.at_s)

    def _linger(self, state: Waiting, event: LearnerSilent) -> State:
        return replace(state, due_s=max(state.due_s, event.at_s + _RETRY_S))

    # The head

    def _end_turn(self, state: Speaking, event: RobotFinished) -> State:
        if event.unheard and state.rest:
            return CutOff(state.turn, state.rest)
        if event.unheard and state.turn.kind is not TurnKind.FEEDBACK:  # a late "mm" is no use
            return Unheard(state.turn, event.at_s + _RETRY_S)
        return self._listen(state, event.at_s)

    def _keep_rest(self, state: Speaking, event: RobotCutOff) -> State:
        if phrases := unsaid(state.rest or state.turn, event.share_said):
            return CutOff(state.turn, replace(state.turn, kind=TurnKind.REPEAT, phrases=phrases))
        return self._listen(state, event.at_s)

    def _say_rest(self, state: CutOff, status: DeviceStatus) -> State:
        """A head that had only lost its broker has gone on with the line by itself."""
        if status.last_line is LastLine.SOUNDING:
            return state
        if status.last_line is LastLine.SAID:
            return self._listen(state, status.at_s)
        self._output.append(rest := replace(state.rest, at_s=status.at_s))
        return Speaking(state.turn, rest)

    def _finish(self, state: Closing, _: Event) -> State:
        return Finished(state.ending)

    def _give_up(self, _: State, event: GiveUp) -> State:
        self._output.append(event)
        return Finished(None)

    # The wizard and the buttons

    def _pick(self, state: Open, press: KeyPressed) -> State:
        key = self._key(press)
        assert key, "or the press would have been refused"
        if isinstance(state, Saying) and not key.silent:
            self.wizard.queue.add(key, typed(press))
            return state
        return self._obey(state, key, typed(press), press.at_s)

    def _accept(self, state: Proposing, press: ButtonPressed) -> State:
        return self._commit(state, state.proposal, press.at_s)

    def _repeat(self, state: Open, press: ButtonPressed) -> State:
        """A turn that was not said to its end starts over, so that no introduction is lost."""
        kind = TurnKind.SLOWER if press.order is Button.SLOWER else TurnKind.REPEAT
        self.is_slow |= kind is TurnKind.SLOWER
        if isinstance(state, Saying | Owing) and state.turn.kind is not TurnKind.FEEDBACK:
            return self._say_as_ordered(state, _once_more(state.turn, kind), press.at_s)
        return self._say_as_ordered(state, self.policy.say_again(kind), press.at_s)

    def _pass(self, state: Open, press: ButtonPressed) -> State:
        at_s, subtype = press.at_s, None if press.by_learner else ActSubtype.BY_TEACHER
        nlu = NluResult(DialogueAct.PASS, subtype=subtype)
        tap = LearnerTurn(at_s, self.context().seat, at_s, at_s, nlu=nlu)
        return self._say_as_ordered(state, self.policy.respond([tap]), at_s)

    def _give_notice(self, state: Open, press: ButtonPressed) -> State:
        phrases = notice(self.plan.keep_days)
        if self.policy.awaits_answer:
            phrases += self.policy.say_again(TurnKind.REPEAT).phrases
        return self._say_as_ordered(state, Utterance(TurnKind.EXPLAIN, phrases, None), press.at_s)

    def _close(self, state: Open, press: ButtonPressed) -> State:
        farewell = replace(self.policy.close(on_request=True), ending=EndReason.STOPPED)
        return self._say_as_ordered(state, farewell, press.at_s)

    def _break_off(self, state: Paused | Closing, press: ButtonPressed) -> State:
        if isinstance(state, Paused):
            self._close_at_s += press.at_s - state.since_s
            return Finished(EndReason.STOPPED)
        self._stop(state, press.at_s)
        return Finished(state.ending)

    def _pause(self, state: Open, press: ButtonPressed) -> State:
        self._output.append(StandBy(press.at_s, by_outage=self._outages.has_paused))
        self.talkers.drop_turns()
        self._checkpoint = None
        return Paused(press.at_s, self._stop(state, press.at_s))

    def _resume(self, state: Paused, press: ButtonPressed) -> State:
        self._close_at_s += press.at_s - state.since_s
        if isinstance(state.resumes_as, Listening) and self.policy.awaits_answer and not self._held:
            return self._say(state, self.policy.say_again(TurnKind.REPEAT), press.at_s)
        return replace(state.resumes_as, due_s=press.at_s)

    def _set_pace(self, state: Open | Paused, press: ButtonPressed) -> State:
        self.is_slow = press.order is Button.SLOW_PACE
        self._checkpoint = self._checkpoint and self._checkpoint._replace(is_slow=self.is_slow)
        return _without_proposal(state)

    def _set_mode(self, state: Open | Paused, event: ModeSet) -> State:
        self.wizard.mode = event.mode
        return _without_proposal(state)

    def _withdraw(self, state: Open | Paused, event: KeyWithdrawn) -> State:
        self.wizard.queue.withdraw(event.number)
        return state

    def _note_draft(self, state: Open | Paused, draft: TextDrafted) -> State:
        self.wizard.note_draft(draft, self._key(draft))
        return state

    # What several transitions do

    def _listen(self, state: Saying, at_s: float) -> State:
        manner = self.plan.manner
        wait_s = manner.thinking_s if self.policy.awaits_answer else _COMMENT_S * manner.patience
        self.talkers.note_line_end(at_s)
        after: State = Listening(at_s + wait_s)
        if not self.talkers.await_reply:
            after = self._say_queued(after, at_s)
        if isinstance(after, Listening):
            self._output.append(Listen(at_s, state.turn.addressee))
        return after

    def _say_queued(self, state: State, at_s: float) -> State:
        while self.wizard.queue.waiting and isinstance(state, Waiting):
            if queued := self.wizard.queue.take(self.keys()):
                state = self._obey(state, *queued, at_s)
        return state

    def _obey(self, state: Open, key: WizardKey, text: str, at_s: float) -> State:
        if said := self.policy.obey(key, text, self._held):
            return self._say_as_ordered(state, said, at_s)
        self._record_decisions(state, at_s)
        return _without_proposal(state)

    def _say_as_ordered(self, state: Open, said: Utterance, at_s: float) -> NewTurn:
        self._stop(state, at_s)
        after, self._checkpoint = self._say(state, said, at_s), None
        self.talkers.note_order(said.kind)
        return after

    def _commit(self, state: Quiet, proposal: Proposal, at_s: float) -> NewTurn:
        self._checkpoint = (
            _Checkpoint(self.policy, self._held, self.is_slow) if self._held else None
        )
        self.policy = proposal.policy
        return self._say(state, proposal.said, at_s, proposal.breaks_silence)

    def _say(
        self, state: State, said: Utterance, at_s: float, breaks_silence: bool = False
    ) -> NewTurn:
        self.is_slow |= said.slows_down
        turn = self._last_said = RobotTurn(
            at_s,
            said.kind,
            said.phrases,
            said.addressee,
            self.is_slow,
            said.translation,
            breaks_silence,
            self._is_very_slow(said.kind),
        )
        self._output.append(turn)
        self._record_decisions(state, at_s)
        self._held = []
        self.talkers.note_line()
        if said.kind in (TurnKind.TOPIC, TurnKind.PASS):
            self.wizard.moments.note_line()
        return Closing(turn, said.ending) if said.kind is TurnKind.CLOSING else Speaking(turn)

    def _stop(self, state: Open | Closing, at_s: float) -> Listening | Owing:
        """Whatever the robot was saying or about to say."""
        self.talkers.note_line_end(at_s)
        if isinstance(state, Saying | Closing):
            self._output.append(StopSpeaking(at_s))
            return Interrupted(state.turn, at_s)
        return state if isinstance(state, Owing) else Listening(state.due_s)

    def _is_very_slow(self, kind: TurnKind) -> bool:
        """Only for the line that it was asked for: a whole lesson at that pace would drag."""
        if not (self.is_slow and (last := self._last_said)):
            return False
        return last.slow if kind is TurnKind.SLOWER else last.very_slow and kind is TurnKind.REPEAT

    def _record_decisions(self, state: State, at_s: float) -> None:
        waited_s = at_s - self._held[-1].end_s if self._held else None
        proposed_id = state.proposal.said.phrases[-1].id if isinstance(state, Proposing) else None
        self._output += [
            replace(each, at_s=at_s, waited_s=waited_s, proposed_id=proposed_id)
            for each in self.policy.take_decisions()
        ]


def _trigger(event: Event | GiveUp) -> object:
    return event.order if isinstance(event, ButtonPressed) else type(event)


def _once_more(turn: RobotTurn, kind: TurnKind) -> Utterance:
    return Utterance(kind, turn.phrases, turn.addressee, turn.translation)


def _without_proposal(state: State) -> State:
    return Listening(state.due_s) if isinstance(state, Proposing) else state
