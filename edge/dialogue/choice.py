"""Putting what the script permits before the selector, and drawing one of its choices."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias, TypeVar

from edge.decisions import Option, Role, Selector, Situation
from edge.dialogue.script import Offer
from edge.events import LearnerTurn, Reading, Transcript
from edge.lesson.priors import TOPIC_CHANGE
from edge.lesson.schema import Frame, Static, Topic

Move: TypeAlias = Offer | Topic | Static
"""A line of this topic, a change to another topic, or a static line."""

SomeMove = TypeVar("SomeMove", bound=Move)


class Chooser:
    def __init__(self, frame: Frame, selector: Selector, rng: Random) -> None:
        self._static_lines, self._selector, self._rng = frame.static, selector, rng
        self.said_ids: list[str] = []
        self._turns_on_offer = 0

    def choose(
        self, moves: Sequence[SomeMove], heard: LearnerTurn | None, wished_for: Topic | None = None
    ) -> SomeMove:
        """`wished_for` is a topic among `moves` that the learner has just brought up."""
        self._turns_on_offer += any(isinstance(move, Topic) for move in moves)
        situation = Situation(
            self.said_ids,
            [_option(move, wished_for) for move in moves],
            max(1, self._turns_on_offer),
            transcript=heard.transcript if heard else Transcript(),
            reading=heard.reading if heard else Reading(),
        )
        (move,) = self._rng.choices(moves, self._selector.probabilities(situation).tolist())
        if isinstance(move, Offer | Static):
            self.said_ids.append(_option(move, wished_for).id)
        return move

    def statics(self, *names: Static) -> list[Static]:
        """Those that the lesson lets the robot say of its own accord."""
        return [name for name in names if self._static_lines[name].prior > 0]

    def note_new_topic(self, intro_id: str) -> None:
        self.said_ids.append(intro_id)
        self._turns_on_offer = 0


def _option(move: Move, wished_for: Topic | None) -> Option:
    if isinstance(move, Offer):
        return Option(move.line.id, Role.TOPIC, move.grounded)
    if isinstance(move, Topic):
        return Option(TOPIC_CHANGE, Role.TOPIC_CHANGE, move is wished_for)
    return Option(move.value, Role.STATIC)
