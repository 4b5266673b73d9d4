"""What the robot does at each row of the transition table, and when it next means to speak."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from edge.actions import (
    Action,
    EndReason,
    GiveUp,
    Listen,
    RobotTurn,
    StandBy,
    StopSpeaking,
    TurnKind,
)
from edge.decisions import Decision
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
    Unheard,
    Unopened,
    Waiting,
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
    RobotCutOff,
    RobotFinished,
    Speech,
    Steering,
    TextDrafted,
    Tick,
)
from edge.nlu_result import ActSubtype, DialogueAct, NluResult
from edge.settings import Plan
from edge.swedish.notice import notice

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


class Effects:
    """Carries out the transitions. It times the robot's turns, and asks `policy` for the words.

    An effect takes the state and the event, adds its actions to `output`, and returns the next
    state. Every new turn of the robot's is made in `_say`.
    """

    def __init__(
        self, policy: Policy, plan: Plan, wizard: Wizard, talkers: Talkers, outages: Outages
    ) -> None:
        self.policy, self._plan = policy, plan
        self._wizard, self._talkers, self._outages = wizard, talkers, outages
        self.is_slow = False
        self.held: list[LearnerTurn] = []
        """The learners' turns since the robot last spoke."""
        self.output: list[Action | Decision] = []
        self._checkpoint: _Checkpoint | None = None
        self._last_said: RobotTurn | None = None
        self._wrap_up_s, self._close_at_s = min(_WRAP_UP_S, plan.duration_s / 10), inf

    def remaining_s(self, state: State, at_s: float) -> float:
        now_s = state.since_s if isinstance(state, Paused) else at_s
        return max(0.0, min(self._close_at_s + self._wrap_up_s - now_s, self._plan.duration_s))

    def key(self, press: Steering) -> WizardKey | None:
        """The one on the panel that a press names, if there is one."""
        if not isinstance(press, KeyPressed | TextDrafted):
            return None
        return next((key for key in self.policy.keys(self.held) if key.id == press.key_id), None)

    # The robot's own timing

    def greet(self, state: Unopened, event: Event) -> State:
        self._close_at_s = event.at_s + self._plan.duration_s - self._wrap_up_s
        return self._say(state, self.policy.say_again(TurnKind.TOPIC), event.at_s)

    def take_turn(self, state: Waiting, tick: Tick) -> State:
        at_s, mode = tick.at_s, self._wizard.mode
        if not self._is_due(state, at_s):
            return state
        if at_s >= self._close_at_s:
            return self._wrap_up(state, at_s)
        match after := self._say_queued(state, at_s):
            case Listening() if mode is Mode.AUTONOMOUS:
                return self._commit(after, self._propose(), at_s)
            case Listening() if mode is Mode.ASSISTED:
                return self._wizard.offer(self._propose(), at_s)
            case Proposing() if at_s >= self._wizard.lets_go_at_s(after):
                return self._commit(after, after.proposal, at_s)
        return after

    def start_over(self, state: Owing, tick: Tick) -> State:
        if not self._is_due(state, tick.at_s):
            return state
        if tick.at_s >= self._close_at_s:
            return self._wrap_up(state, tick.at_s)
        return self._say(state, _once_more(state.turn, TurnKind.REPEAT), tick.at_s)

    def _is_due(self, state: Quiet, at_s: float) -> bool:
        return at_s >= state.due_s and not self._talkers.talking

    def _wrap_up(self, state: Quiet, at_s: float) -> State:
        policy = self.policy.fork()
        farewell = replace(policy.close(on_request=False), ending=EndReason.TIME_IS_UP)
        return self._commit(state, Proposal(farewell, policy), at_s)

    def _propose(self) -> Proposal:
        policy = self.policy.fork()
        if self.held:
            return Proposal(policy.respond(self.held), policy)
        return Proposal(policy.break_silence(), policy, breaks_silence=self.policy.awaits_answer)

    # The learners

    def give_way(self, state: Open | Closing, event: LearnerStarted) -> State:
        quiet = self._stop(state, event.at_s)
        if event.resumes:
            if self._checkpoint:
                # The robot answered half a turn. That is taken back, and the whole will follow.
                self.policy, self.held, self.is_slow = self._checkpoint
                self._checkpoint, quiet = None, Listening(quiet.due_s)
            self.held = [turn for turn in self.held if turn.seat != event.seat]
        self.output.append(Listen(event.at_s, event.seat))
        return quiet

    def reopen(self, state: Closing, event: LearnerStarted) -> State:
        return self.give_way(state, event) if event.resumes and self._checkpoint else state

    def hear(self, state: Saying | Waiting | Interrupted, turn: LearnerTurn) -> State:
        quiet, self._checkpoint = self._stop(state, turn.at_s), None
        if turn.nlu.subtype is ActSubtype.WAIT:
            return replace(quiet, due_s=turn.end_s + self._plan.manner.thinking_s)
        self.is_slow &= turn.nlu.subtype is not ActSubtype.FASTER
        wait_s = self.policy.hear(turn, self.held) * self._plan.manner.patience
        collides = any(talk_at_once(turn, each) for each in self.held)
        self.held = [*self.held[-_MAX_HELD_TURNS:], turn]
        waits = wait_s and not collides and turn.at_s < self._close_at_s
        due_s = turn.end_s + wait_s if waits else turn.at_s
        return self.take_turn(Listening(due_s), Tick(turn.at_s))

    def hurry(self, state: Owing, event: Speech) -> State:
        return replace(state, due_s=event.at_s)

    def linger(self, state: Waiting, event: LearnerSilent) -> State:
        return replace(state, due_s=max(state.due_s, event.at_s + _RETRY_S))

    # The head

    def end_turn(self, state: Speaking, event: RobotFinished) -> State:
        if event.unheard and state.rest:
            return CutOff(state.turn, state.rest)
        if event.unheard and state.turn.kind is not TurnKind.FEEDBACK:  # a late "mm" is no use
            return Unheard(state.turn, event.at_s + _RETRY_S)
        return self._listen(state, event.at_s)

    def keep_rest(self, state: Speaking, event: RobotCutOff) -> State:
        if phrases := unsaid(state.rest or state.turn, event.share_said):
            return CutOff(state.turn, replace(state.turn, kind=TurnKind.REPEAT, phrases=phrases))
        return self._listen(state, event.at_s)

    def say_rest(self, state: CutOff, status: DeviceStatus) -> State:
        """A head that had only lost its broker has gone on with the line by itself."""
        if status.last_line is LastLine.SOUNDING:
            return state
        if status.last_line is LastLine.SAID:
            return self._listen(state, status.at_s)
        self.output.append(rest := replace(state.rest, at_s=status.at_s))
        return Speaking(state.turn, rest)

    def finish(self, state: Closing, _: Event) -> State:
        return Finished(state.ending)

    def give_up(self, _: State, event: GiveUp) -> State:
        self.output.append(event)
        return Finished(None)

    # The wizard and the buttons

    def pick(self, state: Open, press: KeyPressed) -> State:
        key = self.key(press)
        assert key, "or the press would have been refused"
        if isinstance(state, Saying) and not key.silent:
            self._wizard.queue.add(key, typed(press))
            return state
        return self._obey(state, key, typed(press), press.at_s)

    def accept(self, state: Proposing, press: ButtonPressed) -> State:
        return self._commit(state, state.proposal, press.at_s)

    def repeat(self, state: Open, press: ButtonPressed) -> State:
        """A turn that was not said to its end starts over, so that no introduction is lost."""
        kind = TurnKind.SLOWER if press.order is Button.SLOWER else TurnKind.REPEAT
        self.is_slow |= kind is TurnKind.SLOWER
        if isinstance(state, Saying | Owing) and state.turn.kind is not TurnKind.FEEDBACK:
            return self._say_as_ordered(state, _once_more(state.turn, kind), press.at_s)
        return self._say_as_ordered(state, self.policy.say_again(kind), press.at_s)

    def skip(self, state: Open, press: ButtonPressed) -> State:
        at_s, subtype = press.at_s, None if press.by_learner else ActSubtype.BY_TEACHER
        nlu = NluResult(DialogueAct.PASS, subtype=subtype)
        tap = LearnerTurn(at_s, self.policy.context().seat, at_s, at_s, nlu=nlu)
        return self._say_as_ordered(state, self.policy.respond([tap]), at_s)

    def give_notice(self, state: Open, press: ButtonPressed) -> State:
        phrases = notice(self._plan.keep_days)
        if self.policy.awaits_answer:
            phrases += self.policy.say_again(TurnKind.REPEAT).phrases
        return self._say_as_ordered(state, Utterance(TurnKind.EXPLAIN, phrases, None), press.at_s)

    def close(self, state: Open, press: ButtonPressed) -> State:
        farewell = replace(self.policy.close(on_request=True), ending=EndReason.STOPPED)
        return self._say_as_ordered(state, farewell, press.at_s)

    def break_off(self, state: Paused | Closing, press: ButtonPressed) -> State:
        if isinstance(state, Paused):
            self._close_at_s += press.at_s - state.since_s
            return Finished(EndReason.STOPPED)
        self._stop(state, press.at_s)
        return Finished(state.ending)

    def pause(self, state: Open, press: ButtonPressed) -> State:
        self.output.append(StandBy(press.at_s, by_outage=self._outages.has_paused))
        self._talkers.drop_turns()
        self._checkpoint = None
        return Paused(press.at_s, self._stop(state, press.at_s))

    def resume(self, state: Paused, press: ButtonPressed) -> State:
        self._close_at_s += press.at_s - state.since_s
        if isinstance(state.resumes_as, Listening) and self.policy.awaits_answer and not self.held:
            return self._say(state, self.policy.say_again(TurnKind.REPEAT), press.at_s)
        return replace(state.resumes_as, due_s=press.at_s)

    def set_pace(self, state: Open | Paused, press: ButtonPressed) -> State:
        self.is_slow = press.order is Button.SLOW_PACE
        self._checkpoint = self._checkpoint and self._checkpoint._replace(is_slow=self.is_slow)
        return _without_proposal(state)

    def set_mode(self, state: Open | Paused, event: ModeSet) -> State:
        self._wizard.mode = event.mode
        return _without_proposal(state)

    def withdraw(self, state: Open | Paused, event: KeyWithdrawn) -> State:
        self._wizard.queue.withdraw(event.number)
        return state

    def note_draft(self, state: Open | Paused, draft: TextDrafted) -> State:
        self._wizard.note_draft(draft, self.key(draft))
        return state

    # What several transitions do

    def _listen(self, state: Saying, at_s: float) -> State:
        manner = self._plan.manner
        wait_s = manner.thinking_s if self.policy.awaits_answer else _COMMENT_S * manner.patience
        self._talkers.note_line_end(at_s)
        after: State = Listening(at_s + wait_s)
        if not self._talkers.await_reply:
            after = self._say_queued(after, at_s)
        if isinstance(after, Listening):
            self.output.append(Listen(at_s, state.turn.addressee))
        return after

    def _say_queued(self, state: State, at_s: float) -> State:
        while self._wizard.queue.waiting and isinstance(state, Waiting):
            if queued := self._wizard.queue.take(self.policy.keys(self.held)):
                state = self._obey(state, *queued, at_s)
        return state

    def _obey(self, state: Open, key: WizardKey, text: str, at_s: float) -> State:
        if said := self.policy.obey(key, text, self.held):
            return self._say_as_ordered(state, said, at_s)
        self._record_decisions(state, at_s)
        return _without_proposal(state)

    def _say_as_ordered(self, state: Open, said: Utterance, at_s: float) -> NewTurn:
        self._stop(state, at_s)
        after, self._checkpoint = self._say(state, said, at_s), None
        self._talkers.note_order(said.kind)
        return after

    def _commit(self, state: Quiet, proposal: Proposal, at_s: float) -> NewTurn:
        self._checkpoint = _Checkpoint(self.policy, self.held, self.is_slow) if self.held else None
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
            self.is_very_slow(said.kind),
        )
        self.output.append(turn)
        self._record_decisions(state, at_s)
        self.held = []
        self._talkers.note_line()
        if said.kind in (TurnKind.TOPIC, TurnKind.PASS):
            self._wizard.moments.note_line()
        return Closing(turn, said.ending) if said.kind is TurnKind.CLOSING else Speaking(turn)

    def _stop(self, state: Open | Closing, at_s: float) -> Listening | Owing:
        """Whatever the robot was saying or about to say."""
        self._talkers.note_line_end(at_s)
        if isinstance(state, Saying | Closing):
            self.output.append(StopSpeaking(at_s))
            return Interrupted(state.turn, at_s)
        return state if isinstance(state, Owing) else Listening(state.due_s)

    def is_very_slow(self, kind: TurnKind) -> bool:
        """Only for the line that it was asked for: a whole lesson at that pace would drag."""
        if not (self.is_slow and (last := self._last_said)):
            return False
        return last.slow if kind is TurnKind.SLOWER else last.very_slow and kind is TurnKind.REPEAT

    def _record_decisions(self, state: State, at_s: float) -> None:
        waited_s = at_s - self.held[-1].end_s if self.held else None
        proposed_id = state.proposal.said.phrases[-1].id if isinstance(state, Proposing) else None
        self.output += [
            replace(each, at_s=at_s, waited_s=waited_s, proposed_id=proposed_id)
            for each in self.policy.take_decisions()
        ]


def _once_more(turn: RobotTurn, kind: TurnKind) -> Utterance:
    return Utterance(kind, turn.phrases, turn.addressee, turn.translation)


def _without_proposal(state: State) -> State:
    return Listening(state.due_s) if isinstance(state, Proposing) else state
