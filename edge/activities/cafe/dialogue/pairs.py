"""When a learner's turn is meant for the other learner, and the robot should keep out."""

from collections.abc import Sequence

from edge.activities.cafe.dialogue.group import Group
from edge.events import LearnerTurn
from edge.lesson.schema import Audience, Line
from edge.nlu_result import Addressee, DialogueAct

_LULL_S = 2.5
"""Shows that the two have finished talking to each other."""
_PARTNER_S = 4.0
"""Left for the partner to take up a question."""
_QUESTIONS = DialogueAct.QUESTION, DialogueAct.AND_YOU


def wait_for_partner_s(
    turn: LearnerTurn, held: Sequence[LearnerTurn], group: Group, line: Line
) -> float:
    """`line` is the one under discussion, and `held` the turns since it, before this one."""
    nlu, partner = turn.nlu, group.partner(turn.seat)
    if partner == turn.seat or group.is_away(partner) or Addressee.ROBOT in nlu.addressee:
        return 0.0
    asks = nlu.act in _QUESTIONS
    partner_has_spoken = any(each.seat == partner for each in held)
    if Addressee.PARTNER in nlu.addressee or (asks and line.to is not Audience.ONE):
        return _PARTNER_S
    if nlu.act is not DialogueAct.STATEMENT and not asks:
        # In the middle of their own talk, a request is more likely for the partner.
        return _LULL_S if partner_has_spoken else 0.0
    if line.to is Audience.BOTH and line.asks:
        return _LULL_S if partner_has_spoken else _PARTNER_S
    in_their_own_talk = partner_has_spoken and any(
        Addressee.PARTNER in each.nlu.addressee for each in held
    )
    return _LULL_S if in_their_own_talk else 0.0
