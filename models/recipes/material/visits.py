"""Running simulated visitors past the real librarian, under a policy or a simulated wizard."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import NamedTuple

from edge.actions import TurnKind
from edge.activities.library.dialogue.desk import Library
from edge.activities.library.dialogue.policy import LibraryPolicy
from edge.activities.library.nlu import LibraryNlu
from edge.activities.library.roleplay import load_role_play
from edge.decisions import Decision
from edge.dialogue.repair import ASKS_FOR, RepairMove, RepairPoint, RepairPolicy
from edge.events import LearnerTurn
from edge.nlu_result import NluResult
from edge.search.catalogue import SearchResult
from edge.search.index import Index
from edge.settings import Learner, Plan
from edge.transcript import Transcript
from models.recipes.material.requests import Book, catalogue_of
from models.recipes.material.visitors import Take, Visitor, VisitorVoice

_MAX_TURNS = 60
_PLAN = Plan(learners=(Learner(),), seed=0)
_CLEAR_CONFIDENCES = 0.6, 0.8, 0.95, 1.0


class VisitOutcome(NamedTuple):
    takes: list[Take]
    """A turn each, the card and the leave-taking included."""
    right: int
    wrong: int
    decisions: list[Decision]


@dataclass
class VisitSetup:
    """What only a simulated wizard may look at."""

    visitor: Visitor
    stock: Container[Book]
    results: Callable[[], Sequence[SearchResult]] = tuple


class Visits:
    def __init__(self, shelf: Sequence[Book], voices: Sequence[VisitorVoice]) -> None:
        self._shelf, self._voices = shelf, voices
        self._stock = frozenset(shelf)
        self._catalogue, self._play = catalogue_of(shelf), load_role_play().play
        index = Index(self._catalogue)
        self._found = cache(lambda heard, field, rows: index.search(heard, field, dict(rows)))
        self._reader = LibraryNlu(self._play, self._search)
        self._readings: dict[object, NluResult] = {}

    def run(
        self, policy: Callable[[VisitSetup], RepairPolicy], seeds: range, clear_share: float = 0.0
    ) -> list[VisitOutcome]:
        """A seed fixes the visitor. In `clear_share` of the visits, every word is heard right."""
        return [self._visit(policy, Random(seed), clear_share) for seed in seeds]

    def _visit(
        self, policy: Callable[[VisitSetup], RepairPolicy], rng: Random, clear_share: float
    ) -> VisitOutcome:
        is_clear = rng.random() < clear_share
        scene = VisitSetup(
            visitor := Visitor(rng.choice(self._voices), self._shelf, rng), self._stock
        )
        library = Library(self._catalogue, self._search, policy(scene))
        librarian, takes = LibraryPolicy.start(self._play, library, _PLAN), list[Take]()
        desk = librarian.state.desk
        scene.results = lambda: desk.request.results
        for at_s in range(_MAX_TURNS):
            take = visitor.respond(librarian.state.last_said, desk)
            if is_clear:
                take = Take(take.said, Transcript.typed(take.said, rng.choice(_CLEAR_CONFIDENCES)))
            takes.append(take)
            turn = LearnerTurn(at_s, 1, at_s, at_s, take.heard, self._read(take.heard, librarian))
            if librarian.respond([turn]).kind is TurnKind.CLOSING:
                break
        right = sum(visitor.wants(row, visitor.wanted) for row in desk.loans)
        return VisitOutcome(takes, right, len(desk.loans) - right, librarian.take_decisions())

    def _search(
        self, heard: str, field: str | None = None, expected: Mapping[int, float] | None = None
    ) -> Sequence[SearchResult]:
        return self._found(heard, field, tuple((expected or {}).items()))

    def _read(self, heard: Transcript, librarian: LibraryPolicy) -> NluResult:
        key = heard.text, librarian.state.last_said[-1].line, librarian.state.desk.request.asked_for
        if key not in self._readings:
            self._readings[key] = self._reader.understand(heard, 1, librarian.context())
        return self._readings[key]


@dataclass(frozen=True)
class SimulatedWizard:
    """Judges as the study's wizards could: from the results, and better than their scores do.

    That is imitated with a noisy hint of the truth, of which `skill` is the strength in log odds.
    """

    skill: float = 1.0
    accepts_from: float = 1.25
    confirms_from: float = -2.0
    scene: VisitSetup | None = None

    def __call__(self, scene: VisitSetup) -> RepairPolicy:
        return replace(self, scene=scene)

    def probabilities(
        self, point: str, features: Mapping[str, float], moves: Sequence[str]
    ) -> list[float]:
        chosen = next(move for move in self._preferences(point, features) if move in moves)
        return [float(move == chosen) for move in moves]

    def _preferences(self, point: str, features: Mapping[str, float]) -> list[RepairMove]:
        assert self.scene
        visitor, results = self.scene.visitor, self.scene.results()
        if point == RepairPoint.SEARCH:
            return [
                RepairMove.SEARCH if self._hint(visitor.is_naming) > -1 else RepairMove.NO_SEARCH
            ]
        questions = sorted(ASKS_FOR, key=lambda move: features[f"query.{ASKS_FOR[move]}_searches"])
        if point == RepairPoint.NO_SEARCH:
            is_stuck = features["dialogue.failures"] and not features["dialogue.checking"]
            return questions if is_stuck else [RepairMove.ASK_AGAIN]
        is_right = any(visitor.wants(row) for found in results[:1] for row in found.rows)
        odds = features["query.odds"] + self._hint(is_right)
        if features["dialogue.refused"] and results and len(results[0].rows) > 1:
            return [RepairMove.ASK_TITLE, RepairMove.ACCEPT]
        is_clear = features["confidence.turn"] > 0.5 and odds < self.confirms_from
        if is_clear and self._hint(visitor.book not in self.scene.stock) > 0:
            return [RepairMove.ABSENT, *questions]
        return [
            *[RepairMove.ACCEPT] * (odds >= self.accepts_from),
            *[RepairMove.CONFIRM] * (odds >= self.confirms_from),
            *questions,
        ]

    def _hint(self, is_so: bool) -> float:
        assert self.scene
        return self.scene.visitor.rng.gauss(self.skill if is_so else -self.skill, 1.0)
