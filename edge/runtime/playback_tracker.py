"""Following each of the robot's lines, from its command to the head's last report on it."""

import logging
from dataclasses import dataclass

from edge.actions import RobotTurn
from edge.audio.signal import Samples, duration_s
from edge.audio.sources import Clock
from edge.events import LastLine, RobotCutOff, RobotFinished, RobotStarted
from edge.pipeline.input_pipeline import InputPipeline
from edge.runtime.head_controller import HeadController
from firmware_bridge.messages import Ended, Failed, OrderReport, Presence, Speak, Started

log = logging.getLogger(__name__)


@dataclass
class _SentLine:
    length_s: float
    began_s: float | None = None


class PlaybackTracker:
    """Makes the manager's events of the head's reports, and tells the pipeline what is sounding."""

    def __init__(self, head: HeadController, pipeline: InputPipeline, clock: Clock) -> None:
        self._head, self._pipeline, self._clock = head, pipeline, clock
        self._last_id = ""
        self._awaited: dict[str, _SentLine] = {}
        """By id: the line whose end the manager is waiting for, if any."""
        self._sounds: dict[str, Samples] = {}
        """By id. Also of murmurs, and of lines that have been told to stop."""

    def say(self, turn: RobotTurn) -> Samples:
        self._last_id, samples = self._head.say(turn)
        self._sounds[self._last_id] = samples
        length_s = duration_s(samples) or Speak(text=turn.text).duration_s
        self._awaited = {self._last_id: _SentLine(length_s)}
        return samples

    def murmur(self) -> None:
        self._sounds.update([self._head.murmur()])

    def stop(self) -> None:
        self._head.stop()
        self._awaited = {}

    def follow(
        self, report: OrderReport, presence: Presence | None
    ) -> RobotStarted | RobotFinished | RobotCutOff | None:
        if isinstance(report, Started) and report.id in self._sounds:
            self._pipeline.playback_started(self._sounds[report.id], report.stream_s)
            if line := self._awaited.get(report.id):
                line.began_s = self._clock()
            return RobotStarted(self._clock())
        if not isinstance(report, Ended | Failed):
            return None
        self._sounds.pop(report.id, None)
        if not self._sounds:
            self._pipeline.playback_stopped()
        if not (line := self._awaited.pop(report.id, None)):
            return None
        if isinstance(report, Failed) and presence and not presence.trouble:
            log.warning("The head could not say a line: %s.", report.reason.rstrip("."))
        at_s = self._clock()
        if line.began_s is None:
            return RobotFinished(at_s, unheard=isinstance(report, Failed))
        if report == Ended(id=report.id):
            return RobotFinished(at_s)
        return RobotCutOff(at_s, (at_s - line.began_s) / line.length_s)

    def last_line(self, presence: Presence | None) -> LastLine:
        match presence and presence.line:
            case Started(id=self._last_id):
                return LastLine.SOUNDING
            case Ended(id=self._last_id, interrupted=False):
                return LastLine.SAID
        return LastLine.UNSAID
