"""Following a live lesson: into its record, and into what the console shows of it."""

from collections import deque
from collections.abc import Callable

import numpy as np

from edge.audio.signal import FRAME_S, RATE_HZ, silence
from edge.audio.sources import Frame
from edge.decisions import NEXT_LINE, Situation
from edge.dialogue.conversation import Conversation
from edge.dialogue.timing import Proposal
from edge.events import LearnerTurn, RobotTurn
from edge.records.record import CLIP_MARGIN_S
from edge.records.recorder import Clip, Recorder
from edge.records.timeline import replaces
from edge.runtime.board import Live, Suggestion
from edge.runtime.happenings import Happening, Spoken
from edge.selection.fused import Reason
from edge.settings import Plan
from edge.turns.floor import Backchannel

_SHOWN_TURNS = 60
_TAPE_S = 300.0
"""Of a longer turn, the end is kept."""


class Scribe:
    def __init__(
        self,
        lesson_id: str,
        plan: Plan,
        conversation: Conversation,
        recorder: Recorder,
        why: Callable[[Situation, str], list[Reason]],
    ) -> None:
        self._lesson_id, self._plan = lesson_id, plan
        self._conversation, self._recorder, self._why = conversation, recorder, why
        self._explained: tuple[Proposal, str | None] | None = None
        keeps_audio = any(seat.consent.audio for seat in recorder.seats.values())
        self._tape: deque[Frame] = deque(maxlen=round(_TAPE_S / FRAME_S) if keeps_audio else 0)
        self._turns: deque[LearnerTurn | RobotTurn] = deque(maxlen=_SHOWN_TURNS)
        self._last_turns: dict[int, LearnerTurn] = {}
        self._talk_s = dict.fromkeys(plan.seats, 0.0)
        self._spoken_ids: dict[str, None] = {}
        self._now_s = 0.0

    def observe(self, happening: Happening) -> None:
        match happening:
            case Frame():
                self._now_s = happening.end_s
                if not self._conversation.is_paused:
                    self._tape.append(happening)
            case LearnerTurn():
                self._count(happening)
                self._recorder.add(happening, self._clip(happening))
            case Spoken(turn=turn):
                self._turns.append(turn)
                self._spoken_ids.update(dict.fromkeys(phrase.id for phrase in turn.phrases))
                self._recorder.meet(self._conversation.said_ids)
                self._recorder.add(turn)
            case Backchannel():
                pass
            case _:
                self._recorder.add(happening)

    def live(self) -> Live:
        core, suggestion = self._conversation, None
        if core.proposal:
            phrases = core.proposal.said.phrases
            text = " ".join(phrase.text for phrase in phrases)
            suggestion = Suggestion(phrases[-1].id, text, core.due_s, self._reason(core.proposal))
        return Live(
            self._lesson_id,
            self._plan,
            core.mode,
            False,  # the classroom tells when it has finished
            core.is_paused,
            core.is_slow,
            self._now_s,
            core.remaining_s(self._now_s),
            dict(self._talk_s),
            frozenset(core.talking),
            core.speaking is not None,
            tuple(self._turns),
            tuple(self._spoken_ids),
            tuple(core.keys()),
            core.queued_id,
            suggestion,
            self._recorder.problem,
        )

    def _reason(self, proposal: Proposal) -> str | None:
        """Worked out once for each proposal, though it is shown ten times a second."""
        if not self._explained or self._explained[0] is not proposal:
            choices = [d for d in proposal.part.fork().take_decisions() if d.point == NEXT_LINE]
            reasons = self._why(choices[-1].situation, choices[-1].chosen_id) if choices else []
            self._explained = proposal, next((r.name for r in reasons if r.log_odds > 0), None)
        return self._explained[1]

    def _count(self, turn: LearnerTurn) -> None:
        if (begun := self._last_turns.get(turn.seat)) and replaces(turn, begun.end_s):
            self._talk_s[turn.seat] -= begun.end_s - begun.start_s
            if begun in self._turns:
                self._turns.remove(begun)
        self._talk_s[turn.seat] += turn.end_s - turn.start_s
        self._last_turns[turn.seat] = turn
        self._turns.append(turn)

    def _clip(self, turn: LearnerTurn) -> Clip | None:
        if not self._recorder.seats[turn.seat].consent.audio:
            return None
        parts = [
            frame.samples[min(turn.seat, len(frame.samples)) - 1]
            for frame in self._tape
            if turn.start_s - CLIP_MARGIN_S < frame.end_s <= turn.end_s + CLIP_MARGIN_S
        ]
        if not parts:
            return None
        # A clip is placed by its end, and a wizard may end a turn before its margin has passed.
        unheard = silence(max(0.0, turn.end_s + CLIP_MARGIN_S - self._now_s))
        return np.concatenate([*parts, unheard]), RATE_HZ
