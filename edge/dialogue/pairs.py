"""When a learner's turn is meant for the other learner, and the robot should keep out."""

from edge.events import LearnerTurn

_BACKCHANNEL_S = 1.0
"""A "ja, precis" within the partner's turn lays no claim to the floor."""


def talk_at_once(one: LearnerTurn, other: LearnerTurn) -> bool:
    """For over half of the shorter turn. Neither has the floor then, so the robot steps in."""
    overlap_s = min(one.end_s, other.end_s) - max(one.start_s, other.start_s)
    shorter_s, longer_s = sorted(turn.end_s - turn.start_s for turn in (one, other))
    enough_s = max(shorter_s / 2, min(longer_s / 2, _BACKCHANNEL_S))
    return one.seat != other.seat and overlap_s > enough_s
