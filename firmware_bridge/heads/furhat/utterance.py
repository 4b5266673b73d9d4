"""How far a Furhat has got with a line: by its events where they come, or else by the clock."""

from uuid import uuid4

from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.furhat.api import Response
from firmware_bridge.messages import Speak

_SYNTHESIS_S = 0.7
# This keeps a line just inside the time that `Link` allows it.
_OVERRUN_S = 1.0


class FurhatUtterance:
    def __init__(self, line: Speak, now_s: float) -> None:
        self.id = uuid4().hex
        self._began_s = now_s if line.pcm else now_s + _SYNTHESIS_S
        self._longest_s = line.longest_s + _OVERRUN_S
        self._halfway_s = now_s + line.duration_s / 2
        self._end: Response | None = None

    def note(self, response: Response, now_s: float) -> None:
        if response.request_id not in (self.id, None):
            return
        if response.type == "response.speak.start":
            self._began_s = now_s
        # An early end without an id is that of the line which this one interrupted.
        elif response.type == "response.speak.end" and (
            response.request_id or response.failed or now_s >= self._halfway_s
        ):
            self._end = response

    def has_begun(self, now_s: float) -> bool:
        return self._end is not None or now_s >= self._began_s

    def is_overdue(self, now_s: float) -> bool:
        return now_s > self._began_s + self._longest_s

    def has_ended(self) -> bool:
        """Raises if it ended badly."""
        end = self._end
        if end and end.failed:
            raise BridgeError("The Furhat could not say the line; check its voice and its log.")
        if end and end.aborted:
            raise BridgeError("The Furhat broke the line off; stop any skill that runs on it.")
        return end is not None
