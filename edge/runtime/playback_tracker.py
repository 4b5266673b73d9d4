"""Seeing each of the robot's lines through, from its command to its end."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from edge.audio.signal import Samples, duration_s
from edge.audio.sources import Clock
from edge.errors import Fault, PrataError
from edge.events import Phrase, RobotFinished, RobotTurn, StopSpeaking, TurnKind
from edge.pipeline.input_pipeline import InputPipeline
from edge.runtime.head_controller import HeadController
from edge.runtime.session_events import SessionEvent, Spoken
from firmware_bridge.messages import Ended, Failed, Presence, Progress, Speak, Started

log = logging.getLogger(__name__)

_MAX_UNHEARD_LINES = 10
"""In a row, from a head that claims to be well."""


@dataclass
class _Line:
    id: str
    turn: RobotTurn
    length_s: float
    is_rest: bool
    """Of a line that a fault cut off."""
    began_s: float | None = None
    unsaid: tuple[Phrase, ...] = ()
    """What is left to say when the head is back."""


class PlaybackTracker:
    def __init__(
        self,
        body: HeadController,
        pipeline: InputPipeline,
        clock: Clock,
        observe: Callable[[SessionEvent], None],
    ) -> None:
        self._body, self._pipeline, self._clock, self._observe = body, pipeline, clock, observe
        self._line: _Line | None = None
        self._sound_by_id: dict[str, Samples] = {}
        """Also of murmurs, and of lines that have been told to stop."""
        self._unheard_lines = 0

    @property
    def has_line(self) -> bool:
        return self._line is not None

    def say(self, turn: RobotTurn, answers_s: float | None, is_rest: bool = False) -> None:
        """`answers_s` is when the speech that it answers ended."""
        line_id, samples = self._body.say(turn)
        sent_s = self._clock()
        self._sound_by_id[line_id] = samples
        length_s = duration_s(samples) or Speak(text=turn.text).duration_s
        self._line = _Line(line_id, turn, length_s, is_rest)
        latency_s = None if answers_s is None else sent_s - answers_s
        self._observe(Spoken(replace(turn, at_s=sent_s), latency_s, samples))

    def murmur(self) -> None:
        if not self._line:
            self._sound_by_id.update([self._body.murmur()])

    def stop(self) -> None:
        self._body.stop()
        self._line = None
        self._observe(StopSpeaking(self._clock()))

    def follow(self, report: Progress, head: Presence | None) -> RobotFinished | None:
        """What to tell the core, if its line is over."""
        line = self._line if self._line and self._line.id == report.id else None
        if isinstance(report, Started) and report.id in self._sound_by_id:
            self._unheard_lines = 0
            self._pipeline.playback_started(self._sound_by_id[report.id], report.stream_s)
            if line:
                line.began_s = self._clock()
        elif isinstance(report, Ended | Failed):
            self._sound_by_id.pop(report.id, None)
            if not self._sound_by_id:
                self._pipeline.playback_stopped()
            if line:
                return self._end(line, report, head)
        return None

    def go_on(self, head: Presence) -> RobotFinished | None:
        """Say what a fault has left unsaid."""
        if not (line := self._line) or not line.unsaid:
            return None
        # A head that had only lost its broker has gone on with the line by itself.
        match head.line:
            case Started(id=line.id):
                pass
            case Ended(id=line.id, interrupted=False):
                self._line = None
                return RobotFinished(self._clock())
            case _:
                self.say(replace(line.turn, kind=TurnKind.REPEAT, phrases=line.unsaid), None, True)
        return None

    def _end(
        self, line: _Line, report: Ended | Failed, head: Presence | None
    ) -> RobotFinished | None:
        has_failed = isinstance(report, Failed)
        finished = RobotFinished(self._clock(), unheard=has_failed and line.began_s is None)
        self._observe(finished)
        if isinstance(report, Failed) and head and not head.trouble:
            log.warning("The head could not say a line: %s.", report.reason.rstrip("."))
        self._unheard_lines += finished.unheard and head is not None
        if self._unheard_lines >= _MAX_UNHEARD_LINES:
            raise PrataError(
                "The head fails at every line; mend what it reports above.", Fault.HEAD_MUTE
            )
        if finished.unheard and line.is_rest:
            line.unsaid = line.turn.phrases
        elif line.began_s is not None and report != Ended(id=line.id):
            line.unsaid = unsaid(line.turn, (finished.at_s - line.began_s) / line.length_s)
        if line.unsaid:
            return None
        self._line = None
        return finished


def unsaid(turn: RobotTurn, share_said: float) -> tuple[Phrase, ...]:
    """From the sentence that was cut off. A line never starts over, and a goodbye is let be."""
    if turn.kind is TurnKind.CLOSING:
        return ()
    letters_said = max(share_said * len(turn.text), len(_sentences(turn.phrases[0].text)[0]))
    phrases, letters = [], -1
    for phrase in turn.phrases:
        left = []
        for sentence in _sentences(phrase.text):
            letters += len(sentence) + 1
            if letters > letters_said:
                left.append(sentence)
        if left:
            phrases.append(replace(phrase, text=" ".join(left)))
    return tuple(phrases)


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) (?=[^a-zåäö])", text)
