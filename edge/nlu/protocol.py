"""The one interface to language understanding."""

from typing import Protocol

from edge.nlu_result import DialogueContext, NluResult
from edge.transcript import Transcript


class Nlu(Protocol):
    """Turns a transcript into what it means for the dialogue. Each activity has its own."""

    def understand(
        self, transcript: Transcript, seat: int, context: DialogueContext
    ) -> NluResult: ...
