"""A conversation in text, on a simulated clock on which speech takes about as long as it would."""

from collections.abc import Callable

from edge.actions import RobotTurn
from edge.decisions import Decision
from edge.dialogue.manager import DialogueManager
from edge.errors import PrataError
from edge.events import Event, LearnerStarted, LearnerTurn, RobotFinished, Tick
from edge.nlu.protocol import Nlu
from edge.records.record import Entry
from edge.transcript import Transcript

_ROBOT_LETTERS_PER_S = 13
_LEARNER_WORDS_PER_S = 1.5
_REACTION_S = 1.5
_END_OF_TURN_S = 0.5

Turn = LearnerTurn | RobotTurn


class Chat:
    """Holds a lesson without sound. Each method returns the turns that it led to, in order."""

    def __init__(
        self,
        manager: DialogueManager,
        nlu: Nlu,
        observe: Callable[[Entry], None] = lambda _: None,
    ) -> None:
        """`observe` gets all that a live lesson's record would."""
        self.manager, self._nlu, self._observe = manager, nlu, observe
        self.now_s = 0.0

    @property
    def finished(self) -> bool:
        return self.manager.finished

    def start(self) -> list[RobotTurn]:
        return self._deliver(Tick(self.now_s))

    def say(
        self, seat: int, words: str | Transcript, spoken_words: int | None = None
    ) -> list[Turn]:
        """`spoken_words` is how many were really said, if the transcript has lost some."""
        if self.finished:
            raise PrataError("The lesson has ended; start another.")
        if seat not in (seats := self.manager.plan.seats):
            taken = " or ".join(map(str, seats))
            raise PrataError(f"Nobody sits at seat {seat}; speak from seat {taken}.")
        transcript = Transcript.typed(words) if isinstance(words, str) else words
        start_s = self.now_s + _REACTION_S
        end_s = start_s + max(1, spoken_words or len(transcript.words)) / _LEARNER_WORDS_PER_S
        self.now_s = end_s + _END_OF_TURN_S
        self.manager.handle(LearnerStarted(start_s, seat))
        nlu = self._nlu.understand(transcript, seat, self.manager.context())
        self._observe(turn := LearnerTurn(self.now_s, seat, start_s, end_s, transcript, nlu))
        return [turn, *self._deliver(turn)]

    def keep_silent(self) -> list[RobotTurn]:
        """Until the robot speaks."""
        self.now_s = max(self.now_s, self.manager.due_s)
        return self._deliver(Tick(self.now_s))

    def _deliver(self, event: Event) -> list[RobotTurn]:
        output = self.manager.handle(event)
        for each in output:
            if isinstance(each, RobotTurn | Decision):
                self._observe(each)
        turns = [each for each in output if isinstance(each, RobotTurn)]
        for turn in turns:
            self.now_s += len(turn.text) / _ROBOT_LETTERS_PER_S
            self.manager.handle(finished := RobotFinished(self.now_s))
            self._observe(finished)
        return turns
