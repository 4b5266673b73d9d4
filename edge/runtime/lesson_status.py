"""How far a live lesson has come, as the console shows it."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from edge.actions import EndReason, RobotTurn, spoken
from edge.audio.sources import AudioFrame
from edge.decisions import NEXT_LINE, Situation
from edge.dialogue.manager import DialogueManager
from edge.dialogue.policy import WizardKey
from edge.dialogue.queue import Queued
from edge.dialogue.states import Proposal, Proposing
from edge.errors import PrataError
from edge.events import LearnerTurn, Mode
from edge.records.record import Entry
from edge.runtime.session_events import SessionEvent, Spoken
from edge.selection.fused import Reason
from edge.settings import Plan

_SHOWN_TURNS = 60


@dataclass(frozen=True)
class Suggestion:
    id: str
    """That of a key, unless the robot is answering a request."""
    text: str
    due_s: float
    """When it will be said, on the lesson's clock."""
    reason: str | None = None
    """The strongest `Evidence` for it."""
    is_held: bool = False
    """The wizard is typing."""


@dataclass(frozen=True)
class LessonStatus:
    """A lesson at one moment. It holds names and words that no consent covers: never store it."""

    id: str
    """That of its record."""
    plan: Plan
    mode: Mode
    finished: bool = False
    paused: bool = False
    slow: bool = False
    at_s: float = 0.0
    remaining_s: float = 0.0
    talk_s: Mapping[int, float] = field(default_factory=dict)
    talking: frozenset[int] = frozenset()
    robot_is_speaking: bool = False
    turns: tuple[LearnerTurn | RobotTurn, ...] = ()
    """The latest ones, the oldest first."""
    keys: tuple[WizardKey, ...] = ()
    queued: tuple[Queued, ...] = ()
    """Keys that were pressed while the robot was speaking, the next first."""
    dropped: tuple[Queued, ...] = ()
    """Those that no longer fitted when their turn came."""
    unsent: Mapping[str, str] = field(default_factory=dict)
    """What the wizard has typed, by key."""
    suggestion: Suggestion | None = None
    unrecorded: PrataError | None = None
    """Why the record cannot be written just now."""
    own_entries: tuple[Entry, ...] = ()
    """What the robot itself said, once it has finished, for a handout that no disk could keep."""
    moment: int = 0
    """For a press to say what it was meant for."""
    ending: EndReason | None = None
    """Why it has finished, unless a fault ended it."""

    def ended(self) -> "LessonStatus":
        """Without anyone's words. The plan still names the learners."""
        return replace(
            self,
            finished=True,
            turns=(),
            keys=(),
            queued=(),
            dropped=(),
            unsent={},
            suggestion=None,
        )


class LessonStatusTracker:
    """Follows a session's events, and gives a `LessonStatus` when asked."""

    def __init__(
        self,
        lesson_id: str,
        plan: Plan,
        manager: DialogueManager,
        why: Callable[[Situation, str], list[Reason]],
    ) -> None:
        self._lesson_id, self._plan = lesson_id, plan
        self._manager, self._why = manager, why
        self._explained: tuple[Proposal, str | None] | None = None
        self._turns: deque[LearnerTurn | RobotTurn] = deque(maxlen=_SHOWN_TURNS)
        self._last_turns: dict[int, LearnerTurn] = {}
        self._talk_s = dict.fromkeys(plan.seats, 0.0)
        self._now_s = 0.0

    def observe(self, event: SessionEvent) -> None:
        match event:
            case AudioFrame():
                self._now_s = event.end_s
            case LearnerTurn():
                self._count(event)
            case Spoken(turn=turn):
                self._turns.append(turn)

    def status(self, unrecorded: PrataError | None) -> LessonStatus:
        manager, wizard, state = self._manager, self._manager.wizard, self._manager.state
        return LessonStatus(
            self._lesson_id,
            self._plan,
            wizard.mode,
            paused=manager.is_paused,
            slow=manager.is_slow,
            at_s=self._now_s,
            remaining_s=manager.remaining_s(self._now_s),
            talk_s=dict(self._talk_s),
            talking=frozenset(manager.talkers.talking),
            robot_is_speaking=manager.speaking is not None,
            turns=tuple(self._turns),
            keys=tuple(manager.keys()),
            queued=tuple(wizard.queue.waiting),
            dropped=tuple(wizard.queue.dropped),
            unsent=dict(wizard.unsent),
            suggestion=self._suggestion(state) if isinstance(state, Proposing) else None,
            unrecorded=unrecorded,
            moment=wizard.moments.now,
            ending=manager.ending if manager.finished else None,
        )

    def _suggestion(self, offer: Proposing) -> Suggestion:
        proposal, wizard = offer.proposal, self._manager.wizard
        # The reason is worked out once, though it is shown ten times a second.
        if not self._explained or self._explained[0] is not proposal:
            choices = [d for d in proposal.policy.fork().take_decisions() if d.point == NEXT_LINE]
            reasons = self._why(choices[-1].situation, choices[-1].chosen_id) if choices else []
            self._explained = proposal, next((r.name for r in reasons if r.log_odds > 0), None)
        phrases = proposal.said.phrases
        return Suggestion(
            phrases[-1].id,
            spoken(phrases),
            wizard.lets_go_at_s(offer),
            self._explained[1],
            wizard.is_typing(self._now_s),
        )

    def _count(self, turn: LearnerTurn) -> None:
        if (begun := self._last_turns.get(turn.seat)) and turn.replaces(begun):
            self._talk_s[turn.seat] -= begun.end_s - begun.start_s
            if begun in self._turns:
                self._turns.remove(begun)
        self._talk_s[turn.seat] += turn.end_s - turn.start_s
        self._last_turns[turn.seat] = turn
        self._turns.append(turn)
