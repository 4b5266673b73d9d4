"""The one interface to language understanding."""

from typing import Protocol

from edge.events import DialogueContext, NluResult, Transcript


class Nlu(Protocol):
    def understand(
        self, transcript: Transcript, seat: int, context: DialogueContext
    ) -> NluResult: ...
