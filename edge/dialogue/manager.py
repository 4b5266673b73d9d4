"""When the robot speaks and when it keeps out: a state machine from events to actions.

It reads no clock, device, model or socket, so the same events always give the same actions.
Whatever comes, and in whatever order:

- The robot says one turn at a time, and none in a pause or after its farewell.
- It begins no turn while a learner is talking, unless a person orders one.
- Whenever it is quiet there is a time at which it will speak, so that only a wizard, a pause or
  an outage can hold a lesson up.
- Each press gets one answer while the lesson lasts. One that is refused changes nothing.
- A policy answers on a fork of itself, so that its answer can be overruled or taken back.

The table is in transitions.py. It leads between the states of states.py, and what each row does is
in effects.py. `Wizard` decides which presses reach the table, `Talkers` which of the learners'
speech does, and `Outages` whether the passing time does.
"""

from collections.abc import Sequence
from math import inf

from edge.actions import (
    Action,
    Answer,
    EndReason,
    EndTurns,
    GiveUp,
    RobotTurn,
    TurnKind,
)
from edge.decisions import Decision
from edge.dialogue.effects import Effects
from edge.dialogue.outages import Outages
from edge.dialogue.policy import Policy, WizardKey
from edge.dialogue.states import (
    Closing,
    Finished,
    Paused,
    Quiet,
    Saying,
    State,
    Unopened,
)
from edge.dialogue.talkers import Talkers
from edge.dialogue.transitions import transition
from edge.dialogue.wizard import Wizard
from edge.events import (
    Button,
    ButtonPressed,
    DeviceStatus,
    Event,
    LearnerSilent,
    LearnerStarted,
    LearnerTurn,
    Mode,
    Press,
    RecognitionStatus,
    Refusal,
    RobotCutOff,
    RobotFinished,
    RobotStarted,
    Steering,
    TextDrafted,
    Tick,
    TurnsEnded,
)
from edge.nlu_result import DialogueContext
from edge.settings import Plan


class DialogueManager:
    """Leads one lesson: it takes each event to its row of the table, and holds the state."""

    def __init__(self, policy: Policy, plan: Plan) -> None:
        self.state: State = Unopened()
        self.plan = plan
        self.wizard, self.talkers, self._outages = Wizard(plan.mode), Talkers(plan.seats), Outages()
        self._effects = Effects(policy, plan, self.wizard, self.talkers, self._outages)

    def handle(self, event: Event) -> list[Action | Decision]:
        """What is to be done about it, in order, and the policy's decisions for the record."""
        self._effects.output = []
        if not self.finished:
            self._route(Press(event) if isinstance(event, Steering) else event)
        return self._effects.output

    def refusal(self, press: Steering, moment: int | None = None) -> Refusal | None:
        """Why `press` would do nothing, if it was made in sight of `moment`."""
        key = self._effects.key(press)
        moment = self.wizard.moments.now if moment is None else moment
        if self.wizard.is_double(press, key, moment):
            return Refusal.DOUBLE
        if isinstance(effect := transition(self.state, press).effect, Refusal):
            return effect
        is_slower = isinstance(press, ButtonPressed) and press.order is Button.SLOWER
        if is_slower and self._effects.is_very_slow(TurnKind.REPEAT):
            return Refusal.SLOWEST
        return self.wizard.refusal(press, key, moment, robot_is_speaking=bool(self.speaking))

    @property
    def policy(self) -> Policy:
        return self._effects.policy

    @property
    def is_slow(self) -> bool:
        return self._effects.is_slow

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
        return bool(self._effects.held)

    @property
    def is_at_rest(self) -> bool:
        """It leads by itself, and has answered all that it has heard."""
        is_alone = self.wizard.mode is Mode.AUTONOMOUS
        return is_alone and not (self.is_paused or self.speaking or self._effects.held)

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
        return self.policy.keys(self._effects.held)

    def remaining_s(self, at_s: float) -> float:
        return self._effects.remaining_s(self.state, at_s)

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
                    self._effects.output.append(EndTurns(at_s))
                    return
            self._answer(presses.popleft(), at_s)

    def _answer(self, press: Press, at_s: float) -> None:
        press = press.made_at(at_s)
        steering = press.steering
        refusal = self.refusal(steering, press.moment)
        self._effects.output.append(Answer(at_s, press, refusal))
        if not refusal:
            self.wizard.note_press(steering, self._effects.key(steering))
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
        state, (effect, targets) = self.state, transition(self.state, event)
        if effect is None or isinstance(effect, Refusal):
            return
        self.state = effect(self._effects, state, event)
        assert type(self.state) in (type(state), *targets), (state, event, self.state)
        if isinstance(state, Unopened):  # what opens the lesson is also its first event
            self._step(event)
