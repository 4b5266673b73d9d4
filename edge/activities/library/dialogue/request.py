"""One request for a book, in which what each turn suggests is carried on to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from edge.activities.library.dialogue.card import is_private
from edge.dialogue.repair import ASKS_FOR, MOVES, Inquiry, RepairMove, RepairPoint
from edge.events import LearnerTurn
from edge.search.catalogue import ANY, AUTHOR, SearchFunction, SearchResult

_CARRIED = 0.9
"""The learner may also have changed their mind."""
_MAX_CARRIED_ROWS = 200
_WELL_HEARD, _UNLIKE = 0.9, 0.3
"""The search allows for garbling, but a well-heard "Moby Dick" is no "Moberg"."""


@dataclass
class BookRequest(Inquiry):
    """An inquiry that also remembers which books were expected and which were refused."""

    asked_for: str | None = None
    expected: Mapping[int, float] = field(default_factory=dict)
    refused: frozenset[int] = frozenset()
    unknown: frozenset[str] = frozenset()
    """Fields that the learner has said that they do not know."""

    @property
    def is_well_heard(self) -> bool:
        return self.turn.transcript.confidence >= _WELL_HEARD

    def hear(self, turn: LearnerTurn, is_checking: bool) -> None:
        kind, self.words = next(iter(turn.nlu.entities.slots.items()), (ANY, ""))
        self.turn, self.kind = turn, self.asked_for if kind == ANY else kind
        self.is_checking, self.was_refused = is_checking, False
        self.confidences += (turn.transcript.confidence,)

    def search(self, search: SearchFunction, words: str, kind: str | None) -> None:
        """A repeat tends to be misheard in the same way, so only another field's results count."""
        before = self.results[0].field if self.results else kind
        if before != kind and (kind or before == AUTHOR):
            shares = [(row, f.probability / len(f.rows)) for f in self.results for row in f.rows]
            expected: dict[int, float] = {}
            for row, share in shares[:_MAX_CARRIED_ROWS]:
                expected[row] = expected.get(row, 0) + _CARRIED * share
            self.expected = expected
        self.results = search(words, kind, self.expected)
        self.refuse(())
        self.tried[kind or (self.results[0].field if self.results else ANY)] += 1

    def refuse(self, rows: Sequence[int]) -> None:
        """The probability of a result that is left without rows goes to all else."""
        self.refused |= set(rows)
        left = [
            each._replace(rows=tuple(row for row in each.rows if row not in self.refused))
            for each in self.results
        ]
        rest = max(1 - sum(each.probability for each in left if not each.rows), 0.05)
        self.results = [e._replace(probability=e.probability / rest) for e in left if e.rows]

    def settle_on(self, found: SearchResult) -> None:
        self.results = [found._replace(probability=1.0)]

    def moves(self, point: RepairPoint) -> list[RepairMove]:
        impossible = {move for move, kind in ASKS_FOR.items() if kind in self.unknown}
        is_plain = self.is_well_heard and not self.was_refused
        if not self.results or (is_plain and self.results[0].likeness < _UNLIKE):
            impossible |= {RepairMove.ACCEPT, RepairMove.CONFIRM}
        if self.was_refused or not self.words:
            impossible |= {RepairMove.ECHO, RepairMove.ASK_KIND, RepairMove.ABSENT}
        if is_private(self.words):
            impossible.add(RepairMove.ECHO)
        return [move for move in MOVES[point] if move not in impossible]
