"""What happens in a lesson, as JSON Lines or for a person to read."""

import json
import sys
from math import ceil
from typing import TYPE_CHECKING, Any

from edge.actions import EndReason, RobotTurn, StopSpeaking
from edge.events import Backchannel, LearnerTurn

if TYPE_CHECKING:
    from edge.runtime.session_events import SessionEvent

_EARLY_ENDINGS = {
    EndReason.OUT_OF_QUESTIONS: "its topics ran out of questions; choose more of them",
    EndReason.VISITS_OVER: "everyone had finished their visit to the library",
    EndReason.GOODBYE: "a learner was heard to say goodbye",
    EndReason.STOPPED: "it was stopped from the console",
}


def emit(**fields: Any) -> None:
    print(json.dumps(fields, ensure_ascii=False), flush=True)


class Reporter:
    """Prints a lesson's turns and events as they happen."""

    def __init__(self, as_json: bool, shows_robot: bool) -> None:
        """A terminal head in this process shows the robot's words itself."""
        from rich.console import Console

        self._as_json, self.shows_robot = as_json, shows_robot
        self.console = Console(
            stderr=as_json, markup=False, highlight=False, emoji=False, soft_wrap=True
        )
        self.latencies_s: list[float] = []

    def show(self, label: str, text: str, style: str = "") -> None:
        if not self._as_json:
            self.console.print(f"{label:<11}{text}", style=style)

    def learner(self, turn: LearnerTurn) -> None:
        transcript = turn.transcript
        self._emit(
            type="learner_turn",
            seat=turn.seat,
            start_s=round(turn.start_s, 3),
            end_s=round(turn.end_s, 3),
            text=transcript.text,
            confidence=round(transcript.confidence, 3),
            act=turn.nlu.act,
            resumed=turn.resumed,
        )

    def robot(self, turn: RobotTurn, **more: Any) -> None:
        if self.shows_robot:
            caption = f"{turn.text}  ({turn.translation})" if turn.translation else turn.text
            self.show(f"Prata → {turn.addressee}" if turn.addressee else "Prata", caption, "cyan")
        self._emit(
            type="robot_turn",
            at_s=round(turn.at_s, 3),
            id=turn.id,
            kind=turn.kind,
            text=turn.text,
            addressee=turn.addressee,
            slow=turn.slow,
            translation=turn.translation,
            **more,
        )

    def ending(self, ending: EndReason | None, remaining_s: float) -> None:
        if ending in _EARLY_ENDINGS and (minutes := ceil(remaining_s / 60)):
            print(
                f"The lesson ended {minutes} min early: {_EARLY_ENDINGS[ending]}.", file=sys.stderr
            )

    def observe(self, event: "SessionEvent") -> None:
        from edge.runtime.session_events import SessionEnded, Spoken

        match event:
            case LearnerTurn(transcript=transcript):
                self.learner(event)
                heard = (
                    f"{transcript.text or '(no words)'}  [confidence {transcript.confidence:.2f}]"
                )
                self.show(f"  heard {event.seat}", heard)
            case Spoken(turn=turn, latency_s=latency_s):
                latency_ms, when = None, ""
                if latency_s is not None:
                    self.latencies_s.append(latency_s)
                    latency_ms = round(latency_s * 1000)
                    when = f", {latency_ms} ms after the speech ended"
                self.robot(turn, latency_ms=latency_ms)
                self.show("  chose", f"{turn.id} ({turn.kind}){when}", "dim")
            case StopSpeaking():
                self._emit(type="robot_stop", at_s=round(event.at_s, 3))
            case SessionEnded():
                self.ending(event.ending, event.remaining_s)
            case Backchannel():
                at_s = round(event.at_s, 3)
                self._emit(type="backchannel", at_s=at_s, seat=event.seat, aloud=event.aloud)

    def _emit(self, **fields: Any) -> None:
        if self._as_json:
            emit(**fields)
