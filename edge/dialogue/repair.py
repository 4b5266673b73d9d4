"""When the robot is unsure what was asked for: the three repair decisions of CheckItOut.

Whether to search; what to do with the results; and what to do without a search. The library and
the café's slots put them to one policy, in the same features. When it is the learner who has
not understood, see `edge.activities.repair_requests`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import log
from statistics import fmean, pstdev
from typing import Protocol

from edge.decisions import Decider, Decision, Option, Situation
from edge.enums import Named
from edge.events import LearnerTurn
from edge.search.catalogue import AUTHOR, NUMBER, TITLE, SearchResult

_CERTAIN = 0.999
_NOTHING = SearchResult("", (0,), 0.0, 0.0)


class RepairPoint(Named):
    SEARCH = "search"
    RESULTS = "results"
    NO_SEARCH = "no-search"


class RepairMove(Named):
    SEARCH = "search"
    NO_SEARCH = "no-search"
    ACCEPT = "accept"
    CONFIRM = "confirm"
    OTHER_RESULT = "other-result"
    """Only a wizard passes over the best one."""
    ABSENT = "absent"
    ASK_AGAIN = "ask-again"
    ASK_TITLE = "ask-title"
    ASK_AUTHOR = "ask-author"
    ASK_NUMBER = "ask-number"
    ASK_KIND = "ask-kind"
    ECHO = "echo"
    MOVE_ON = "move-on"


ASKS_FOR = {
    RepairMove.ASK_TITLE: TITLE,
    RepairMove.ASK_AUTHOR: AUTHOR,
    RepairMove.ASK_NUMBER: NUMBER,
}
QUESTIONS = RepairMove.ASK_AGAIN, *ASKS_FOR, RepairMove.ASK_KIND, RepairMove.ECHO
MOVES = {
    RepairPoint.SEARCH: (RepairMove.SEARCH, RepairMove.NO_SEARCH),
    RepairPoint.RESULTS: (
        RepairMove.ACCEPT,
        RepairMove.CONFIRM,
        RepairMove.ABSENT,
        *QUESTIONS,
        RepairMove.MOVE_ON,
    ),
    RepairPoint.NO_SEARCH: (*QUESTIONS, RepairMove.MOVE_ON),
}


class RepairPolicy(Protocol):
    def probabilities(
        self, point: str, features: Mapping[str, float], moves: Sequence[str]
    ) -> Sequence[float]: ...


@dataclass
class Inquiry:
    """All that has been heard and found about one thing that a learner asks for."""

    turn: LearnerTurn
    words: str = ""
    """Of that turn, without "jag vill låna" and the like."""
    kind: str | None = None
    """The field that they name, if the learner or the robot's question has said."""
    results: Sequence[SearchResult] = ()
    tried: Counter[str] = field(default_factory=Counter)
    """Searches, by field."""
    confidences: tuple[float, ...] = ()
    failures: int = 0
    was_refused: bool = False
    """The learner has just said no to a result."""
    is_checking: bool = False
    """A yes or a no was expected."""

    def decide(
        self,
        policy: RepairPolicy,
        point: RepairPoint,
        moves: Sequence[RepairMove],
        wizard: RepairMove | None = None,
    ) -> Decision:
        """The likeliest of `moves`, or else the `wizard`'s."""
        features = self.features(point)
        scores = tuple(policy.probabilities(point, features, moves))
        options = tuple(Option(move.value) for move in moves)
        return Decision(
            Situation((), options, transcript=self.turn.transcript, nlu=self.turn.nlu),
            scores,
            (wizard or moves[scores.index(max(scores))]).value,
            Decider.WIZARD if wizard else Decider.ROBOT,
            self.turn.seat,
            point.value,
            features,
        )

    def features(self, point: RepairPoint) -> dict[str, float]:
        """Each name begins with its category, which is one of the paper's five."""
        heard = [word.confidence for word in self.turn.transcript.words] or [0.0]
        confidence, words = fmean(heard), self.words.split()
        features = {
            "dialogue.failures": self.failures,
            "dialogue.turns": len(self.confidences),
            "dialogue.refused": self.was_refused,
            "dialogue.checking": self.is_checking,
            "recognition.words": log(1 + len(words)),
            "recognition.letters": log(1 + len(self.words)),
            "recognition.worst_word": min(heard),
            "recognition.best_word": max(heard),
            "parse.framing": max(0, 1 - len(words) / len(heard)),
            "parse.digits": min(sum(map(str.isdigit, self.words)), 6),
            "parse.yes_or_no": self.turn.nlu.polarity is not None,
            **{f"parse.{name}": self.kind == name for name in ASKS_FOR.values()},
            **{f"query.{name}_searches": self.tried[name] for name in ASKS_FOR.values()},
            "confidence.turn": confidence,
            "confidence.request": fmean(self.confidences or [confidence]),
            "confidence.rises": self.turn.nlu.rises,
        }
        if point is RepairPoint.RESULTS:
            best, second, *_ = [*self.results, _NOTHING, _NOTHING]
            chance = min(max(best.probability, 1 - _CERTAIN), _CERTAIN)
            features |= {
                "query.probability": chance,
                "query.odds": log(chance / (1 - chance)),
                "query.runner_up": second.probability,
                "query.likeness": best.likeness,
                "query.spread": pstdev([each.likeness for each in self.results] or [0.0]),
                "query.rows": log(len(best.rows)),
                "query.several": len(best.rows) > 1,
                "query.found_author": best.field == AUTHOR,
                "query.found_number": best.field == NUMBER,
                "confidence.of_match": confidence * chance,
            }
        return {name: round(float(value), 4) for name, value in features.items()}
