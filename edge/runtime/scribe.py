"""Following a live lesson into its record."""

from collections import deque

import numpy as np

from edge.audio.signal import FRAME_S, RATE_HZ, silence
from edge.audio.sources import Frame
from edge.dialogue.conversation import Conversation
from edge.events import LearnerTurn
from edge.records.record import CLIP_MARGIN_S
from edge.records.recorder import Clip, Recorder
from edge.runtime.happenings import Happening, Spoken
from edge.runtime.library import AnyMind
from edge.turns.floor import Backchannel

_TAPE_S = 300.0
"""Of a longer turn, the end is kept."""


class Scribe:
    def __init__(self, conversation: Conversation, recorder: Recorder, mind: AnyMind) -> None:
        self._conversation, self._recorder, self._mind = conversation, recorder, mind
        keeps_audio = any(seat.consent.audio for seat in recorder.seats.values())
        self._tape: deque[Frame] = deque(maxlen=round(_TAPE_S / FRAME_S) if keeps_audio else 0)
        self._now_s = 0.0

    def observe(self, happening: Happening) -> None:
        match happening:
            case Frame():
                self._now_s = happening.end_s
                if not self._conversation.is_paused:
                    self._tape.append(happening)
            case LearnerTurn():
                self._recorder.add(happening, self._clip(happening))
            case Spoken(turn=turn):
                self._recorder.meet(self._conversation.said_ids)
                self._recorder.add(turn)
            case Backchannel():
                pass
            case _:
                self._recorder.add(happening)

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
