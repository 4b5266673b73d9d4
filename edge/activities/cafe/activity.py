"""A lesson with the models that read learners' words and choose the robot's."""

from collections.abc import Mapping
from copy import copy
from pathlib import Path

from edge.activities.cafe.dialogue.policy import CafePolicy
from edge.activities.cafe.dialogue.slots import Repair
from edge.activities.cafe.nlu import CafeNlu
from edge.decisions import Option, Situation
from edge.dialogue.manager import DialogueManager
from edge.events import Phrase
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Static
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model, ModelStore
from edge.nlu.embeddings import Embedder
from edge.nlu.next_sentence import open_scorer, option_texts, pair_fits
from edge.records.record import ActivityKind
from edge.runtime.textbook import Textbook
from edge.selection import selector_store
from edge.selection.bundle import SelectorBundle, load_bundle
from edge.selection.fused import Fused, Learned, Reason
from edge.selection.method import Method
from edge.selection.repair import Regressions
from edge.selection.repertoire import Repertoire
from edge.selection.selector_store import SelectorStore
from edge.selection.selectors import make_selector
from edge.settings import Plan, Scoring
from edge.workspace import Workspace

_embedders: dict[Path, Embedder] = {}


def _shared_embedder(model: Model) -> Embedder:
    """Each lesson has a mind of its own, and need not wait for the same model again."""
    if model.folder not in _embedders:
        _embedders.clear()
        _embedders[model.folder] = Embedder(model)
    return _embedders[model.folder]


class CafeActivity:
    activity = ActivityKind.CAFE

    def __init__(
        self,
        lesson: Lesson,
        plan: Plan,
        scoring: Scoring = Scoring.TWO_TOWER,
        method: Method = Method.FUSED,
    ) -> None:
        self.lesson, self.plan = lesson.for_plan(plan), plan
        self.title, self.vocabulary = lesson.frame.title, lesson.vocabulary
        self.murmur = Phrase(Static.MM, lesson.frame.static[Static.MM].text or "")
        embedder, texts = (
            _shared_embedder(ModelStore(Workspace.from_environment()).find(ModelRole.TWO_TOWER)),
            option_texts(self.lesson),
        )
        self._scorer = open_scorer(
            ModelStore(Workspace.from_environment()), scoring, texts.values(), embedder
        )
        self.reader = CafeNlu(self.lesson, embedder, self._scorer)
        fits = pair_fits(self.lesson, self._scorer)
        self._repertoire = Repertoire.of_lesson(self.lesson, plan.strategy, texts, fits)
        self._select_by(method, SelectorStore(Workspace.from_environment()).in_use())

    def using(self, method: Method, bundle: Path | None = None) -> "CafeActivity":
        """A copy that shares the models, with the bundle in this folder or the one now in use."""
        other = copy(self)
        other._select_by(
            method,
            load_bundle(bundle) if bundle else SelectorStore(Workspace.from_environment()).in_use(),
        )
        return other

    def converse(
        self, plan: Plan | None = None, met: Mapping[str, int] | None = None
    ) -> DialogueManager:
        """`plan` may differ from the mind's own in its learners, level, length and seed."""
        plan = plan or self.plan
        return DialogueManager(
            CafePolicy(self.lesson, plan, self.selector, met, self._repair), plan
        )

    def textbook(self) -> Textbook:
        return Textbook.of_lesson(self.lesson, self.plan.level)

    def why(self, situation: Situation, line_id: str) -> list[Reason]:
        """What spoke for the line, the strongest first. Only the fused method has reasons."""
        return self.selector.why(situation, line_id) if isinstance(self.selector, Fused) else []

    def _select_by(self, method: Method, bundle: SelectorBundle | None) -> None:
        learned = bundle.learned if bundle else Learned()
        self.bundle = bundle
        policy = Regressions.shipped(bundle.manifest.regressions if bundle else None)
        self._repair = Repair(policy, self.reader.slots)
        self.selector = make_selector(method, self._repertoire, learned, self._scorer.after_learner)
        self.versions = {"method": method.value, "selector": selector_store.version_of(bundle)}
        # Numba loads its kernels at the first call, which should not be a learner's.
        self.selector.probabilities(Situation([], [Option(Static.MM)]))
