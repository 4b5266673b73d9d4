"""What the robot does on "va?", "långsammare" and "jag förstår inte", in every activity.

"Va?" gets the same line again, and a second "va?" gets it in easier words. Where there are none,
the line is said more slowly. At the third, the café says that it does not matter and moves on.

The library and `SimplePolicy` count no remedy as tried, so each request gets its first. The
library goes on after `MAX_REMEDIES` of them.

It is `edge.nlu.acts` that hears the words as a request.
"""

from edge.actions import TurnKind
from edge.nlu_result import ActSubtype, DialogueAct, NluResult

REMEDIES = {
    DialogueAct.AGAIN: (TurnKind.REPEAT, TurnKind.SIMPLER),
    DialogueAct.SLOWER: (TurnKind.SLOWER, TurnKind.SIMPLER),
    DialogueAct.NOT_UNDERSTOOD: (TurnKind.SIMPLER,),
}
"""For each request, in the order in which they are tried."""
MAX_REMEDIES = 3


def next_remedy(request: NluResult, tried: set[TurnKind], can_simplify: bool) -> TurnKind | None:
    """It is added to `tried`. None if all have been, and the robot should move on."""
    if request.subtype is ActSubtype.FASTER:
        return TurnKind.REPEAT
    for wanted in REMEDIES[request.act]:
        is_impossible = wanted is TurnKind.SIMPLER and wanted not in tried and not can_simplify
        if (remedy := TurnKind.SLOWER if is_impossible else wanted) not in tried:
            tried.add(remedy)
            return remedy
    return None


def slows_down(request: NluResult, remedy: TurnKind) -> bool:
    """Whether the robot keeps to the slower pace from now on."""
    return request.act is DialogueAct.SLOWER or remedy is TurnKind.SLOWER
