"""Putting what the script permits before the selector, and noting what was chosen."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from edge.activities.cafe.dialogue.exchange import Offer
from edge.activities.cafe.dialogue.state import CafeSetup, CafeState
from edge.decisions import (
    FREE_TEXT,
    HISTORY_LINES,
    Decider,
    Decision,
    Option,
    OptionRole,
    Situation,
)
from edge.events import LearnerTurn
from edge.lesson.priors import TOPIC_CHANGE
from edge.lesson.schema import Static, Topic
from edge.nlu_result import NluResult
from edge.transcript import Transcript

Move: TypeAlias = Offer | Topic | Static
"""A line of this topic, a change to another topic, or a static line."""

SomeMove = TypeVar("SomeMove", bound=Move)

_EARLIER_TURNS = 3


class Chooser:
    """Draws one of the permitted moves by the selector's probabilities, and logs the decision."""

    def __init__(self, setup: CafeSetup, state: CafeState) -> None:
        self._setup, self._history = setup, state.history

    def hear(self, turn: LearnerTurn) -> None:
        whole = [t for t in self._history.turns if not turn.replaces(t)]
        self._history.turns = [*whole[-_EARLIER_TURNS:], turn]

    def choose(
        self, moves: Sequence[SomeMove], heard: LearnerTurn | None, wished_for: Topic | None = None
    ) -> SomeMove:
        """`wished_for` is a topic among `moves` that the learner has just brought up."""
        situation, scores = self._weigh([_option(move, wished_for) for move in moves], heard)
        (move,) = self._setup.rng.choices(moves, scores)
        self._note(situation, scores, move, Decider.ROBOT, heard)
        return move

    def obey(self, moves: Sequence[Move], move: Move | None, heard: LearnerTurn | None) -> None:
        """A wizard has chosen `move`, or typed a line of their own."""
        options = list(dict.fromkeys(_option(each) for each in moves))
        self._note(*self._weigh(options, heard), move, Decider.WIZARD, heard)

    def statics(self, *names: Static) -> list[Static]:
        """Those that the lesson lets the robot say of its own accord."""
        return [name for name in names if self._setup.lesson.frame.static[name].prior > 0]

    def note_new_topic(self, intro_id: str) -> None:
        self._history.said_ids.append(intro_id)
        self._history.turns_on_offer = 0

    def _weigh(
        self, options: list[Option], heard: LearnerTurn | None
    ) -> tuple[Situation, tuple[float, ...]]:
        self._history.turns_on_offer += any(
            option.role is OptionRole.TOPIC_CHANGE for option in options
        )
        earlier = [
            t.transcript for t in self._history.turns if not heard or t.start_s < heard.start_s
        ]
        situation = Situation(
            tuple(self._history.said_ids[-HISTORY_LINES:]),
            tuple(options),
            max(1, self._history.turns_on_offer),
            self._history.repeats,
            heard.transcript if heard else Transcript(),
            heard.nlu if heard else NluResult(),
            tuple(earlier[-_EARLIER_TURNS:]),
        )
        return situation, tuple(self._setup.selector.probabilities(situation).tolist())

    def _note(
        self,
        situation: Situation,
        scores: tuple[float, ...],
        move: Move | None,
        by: Decider,
        heard: LearnerTurn | None,
    ) -> None:
        chosen_id = _option(move).id if move else FREE_TEXT
        self._history.decisions.append(
            Decision(situation, scores, chosen_id, by, heard.seat if heard else None)
        )
        self._history.repeats = self._history.repeats + 1 if move is Static.REPEAT else 0
        if not (isinstance(move, Topic) or move is Static.REPEAT):
            self._history.said_ids.append(chosen_id)


def _option(move: Move, wished_for: Topic | None = None) -> Option:
    if isinstance(move, Offer):
        return Option(move.line.id, OptionRole.TOPIC, move.grounded)
    if isinstance(move, Topic):
        return Option(TOPIC_CHANGE, OptionRole.TOPIC_CHANGE, move is wished_for)
    return Option(move.value, OptionRole.REPEAT if move is Static.REPEAT else OptionRole.STATIC)
