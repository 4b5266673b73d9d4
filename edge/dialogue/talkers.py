"""Which learners are talking, and whether the robot still has to answer them."""

from collections.abc import Collection
from math import inf

from edge.actions import TurnKind
from edge.events import LearnerSilent, LearnerStarted, LearnerTurn, Speech

_TRAILING_S = 1.0
"""Speech that goes on for longer than this after an ordered line is an answer to that line."""
_BACKCHANNEL_S = 1.0
"""A "ja, precis" within the partner's turn lays no claim to the floor."""


class Talkers:
    """The learners' side of turn-taking.

    A person may order a line while a learner is in mid-turn. That turn is then overtaken: it
    answers a line that has been left behind, so it neither stops the robot nor gets a reply.
    """

    def __init__(self, seats: Collection[int]) -> None:
        self._seats = seats
        self.talking: set[int] = set()
        self._overtaken: set[int] = set()
        self._ordered: TurnKind | None = None
        """That of the robot's last line, if a person ordered it and no new turn has begun."""
        self._line_ended_s = inf

    @property
    def await_reply(self) -> bool:
        """Someone is in a turn that has not been overtaken."""
        return bool(self.talking - self._overtaken)

    def admit(self, event: Speech) -> bool:
        """Keep track of it, and tell whether the robot should heed it."""
        if (seat := event.seat) not in self._seats:
            return False
        was_overtaken = seat in self._overtaken
        (self.talking.add if isinstance(event, LearnerStarted) else self.talking.discard)(seat)
        self._overtaken.discard(seat)
        match event:
            case LearnerStarted(resumes=True) if self._ordered:
                # A person chose the moment, so the line stands. After "mm" the learner may go on.
                if was_overtaken or self._ordered is not TurnKind.FEEDBACK:
                    self._overtaken.add(seat)
                return False
            case LearnerSilent():
                return not was_overtaken
            case LearnerTurn() if was_overtaken and event.end_s <= self._line_ended_s + _TRAILING_S:
                return False
        self._ordered = None
        return True

    def note_line(self) -> None:
        self._ordered, self._line_ended_s = None, inf

    def note_order(self, kind: TurnKind) -> None:
        """The line that has just begun was ordered by a person."""
        self._ordered = kind
        if kind is not TurnKind.FEEDBACK:
            self._overtaken = set(self.talking)

    def note_line_end(self, at_s: float) -> None:
        self._line_ended_s = min(self._line_ended_s, at_s)

    def drop_turns(self) -> None:
        self.talking, self._overtaken = set(), set()


def talk_at_once(one: LearnerTurn, other: LearnerTurn) -> bool:
    """For over half of the shorter turn. Neither has the floor then, so the robot steps in."""
    overlap_s = min(one.end_s, other.end_s) - max(one.start_s, other.start_s)
    shorter_s, longer_s = sorted(turn.end_s - turn.start_s for turn in (one, other))
    enough_s = max(shorter_s / 2, min(longer_s / 2, _BACKCHANNEL_S))
    return one.seat != other.seat and overlap_s > enough_s
