"""Following a live lesson into its record."""

from collections import deque

import numpy as np

from edge.actions import RobotTurn, StopSpeaking
from edge.activities.protocol import Activity
from edge.audio.signal import FRAME_S, RATE_HZ, silence
from edge.audio.sources import AudioFrame
from edge.decisions import NEXT_LINE, Decision
from edge.dialogue.manager import DialogueManager
from edge.events import ButtonPressed, LearnerTurn, ModeSet, RobotFinished
from edge.records.consent import without_words
from edge.records.record import CLIP_MARGIN_S, Entry, Excerpt
from edge.records.recorder import Clip, Recorder
from edge.runtime.session_events import SessionEvent, Spoken

_KEPT_SOUND_S = 300.0
"""Of a longer turn, the end is kept."""


class SessionObserver:
    """Writes a session's events to its record, with the learners' sound and the lines' wording."""

    def __init__(self, manager: DialogueManager, recorder: Recorder, activity: Activity) -> None:
        self._manager, self._recorder = manager, recorder
        self._text = activity.text(activity.plan.level)
        keeps_audio = any(seat.consent.audio for seat in recorder.seats.values())
        self._frames: deque[AudioFrame] = deque(
            maxlen=round(_KEPT_SOUND_S / FRAME_S) if keeps_audio else 0
        )
        self._now_s = 0.0
        self._copied_ids: set[str] = set()
        self._copied_words: set[str] = set()
        self.own_entries: list[Entry] = []
        """The robot's turns and their wording, for a handout. They hold nothing of the learners."""

    def observe(self, event: SessionEvent) -> None:
        match event:
            case AudioFrame():
                self._now_s = event.end_s
                if not self._manager.is_paused:
                    self._frames.append(event)
            case LearnerTurn():
                self._recorder.add(event, self._clip(event))
            case Spoken(turn=turn):
                self._recorder.meet(self._manager.said_ids)
                said_ids = [phrase.id for phrase in turn.phrases]
                self._copy(self._text.excerpt(turn.at_s, said_ids, turn.phrases))
                self._add_own(turn)
            case RobotFinished() | StopSpeaking():
                self._add_own(event)
            case Decision(situation=situation):
                self._recorder.add(event)
                if event.point == NEXT_LINE:
                    offered_ids = [option.id for option in situation.options]
                    self._copy(self._text.excerpt(event.at_s, offered_ids))
            case ButtonPressed() | ModeSet():
                self._recorder.add(event)

    def _copy(self, excerpt: Excerpt) -> None:
        """What is new of it. The first is kept even if empty, to show that none is missing."""
        lines = {name: x for name, x in excerpt.lines.items() if name not in self._copied_ids}
        words = {word: x for word, x in excerpt.words.items() if word not in self._copied_words}
        if lines or words or not self.own_entries:
            self._copied_ids.update(lines)
            self._copied_words.update(words)
            self._add_own(Excerpt(excerpt.at_s, lines, words))

    def _add_own(self, entry: Excerpt | RobotTurn | RobotFinished | StopSpeaking) -> None:
        self.own_entries.append(without_words(entry, self._recorder.seats))
        self._recorder.add(entry)

    def _clip(self, turn: LearnerTurn) -> Clip | None:
        if not self._recorder.seats[turn.seat].consent.audio:
            return None
        parts = [
            frame.samples[min(turn.seat, len(frame.samples)) - 1]
            for frame in self._frames
            if turn.start_s - CLIP_MARGIN_S < frame.end_s <= turn.end_s + CLIP_MARGIN_S
        ]
        if not parts:
            return None
        # A clip is placed by its end, and a wizard may end a turn before its margin has passed.
        unheard = silence(max(0.0, turn.end_s + CLIP_MARGIN_S - self._now_s))
        return np.concatenate([*parts, unheard]), RATE_HZ
