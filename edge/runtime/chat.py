"""A conversation in text, on a simulated clock on which speech takes about as long as it would."""

from collections.abc import Callable, Iterator

from edge.decisions import Decision
from edge.dialogue.manager import DialogueManager
from edge.events import (
    Event,
    LearnerStarted,
    LearnerTurn,
    RobotFinished,
    RobotTurn,
    Tick,
    Transcript,
)
from edge.nlu.protocol import Nlu
from edge.records.record import Entry

_ROBOT_LETTERS_PER_S = 13
_LEARNER_WORDS_PER_S = 1.5
_REACTION_S = 1.5
_END_OF_TURN_S = 0.5

Turn = LearnerTurn | RobotTurn


class Chat:
    def __init__(
        self,
        conversation: DialogueManager,
        reader: Nlu,
        observe: Callable[[Entry], None] = lambda _: None,
    ) -> None:
        """`observe` gets all that a live lesson's record would."""
        self.conversation, self._reader, self._observe = conversation, reader, observe
        self.now_s = 0.0

    def start(self) -> Iterator[Turn]:
        return self._deliver(Tick(self.now_s))

    def say(
        self, seat: int, transcript: Transcript, spoken_words: int | None = None
    ) -> Iterator[Turn]:
        """`spoken_words` is how many were really said, if the transcript has lost some."""
        start_s = self.now_s + _REACTION_S
        end_s = start_s + max(1, spoken_words or len(transcript.words)) / _LEARNER_WORDS_PER_S
        self.now_s = end_s + _END_OF_TURN_S
        self.conversation.handle(LearnerStarted(start_s, seat))
        nlu = self._reader.understand(transcript, seat, self.conversation.context())
        yield (turn := LearnerTurn(self.now_s, seat, start_s, end_s, transcript, nlu))
        self._observe(turn)
        yield from self._deliver(turn)

    def keep_silent(self) -> Iterator[Turn]:
        """Until the robot speaks."""
        self.now_s = max(self.now_s, self.conversation.due_s)
        return self._deliver(Tick(self.now_s))

    def _deliver(self, event: Event) -> Iterator[Turn]:
        output = self.conversation.handle(event)
        for each in output:
            if isinstance(each, RobotTurn | Decision):
                self._observe(each)
        for turn in (each for each in output if isinstance(each, RobotTurn)):
            self.now_s += len(turn.text) / _ROBOT_LETTERS_PER_S
            self.conversation.handle(finished := RobotFinished(self.now_s))
            self._observe(finished)
            yield turn
