"""The language café: a lesson's topics, with the models that understand and select."""

from collections.abc import Mapping

from edge.actions import Phrase
from edge.activities.cafe.dialogue.duration import shortfall
from edge.activities.cafe.dialogue.policy import CafePolicy
from edge.activities.cafe.dialogue.slots import SlotRepair
from edge.activities.cafe.loader import CafeLoader, cafe_text
from edge.activities.cafe.nlu import CafeNlu
from edge.activities.protocol import Activity
from edge.activities.resources import Resources
from edge.decisions import Option, Situation
from edge.handout.lesson_text import LessonText
from edge.lesson.lesson import Lesson
from edge.lesson.schema import Static
from edge.nlu.next_sentence import option_texts, pair_fits
from edge.selection.fused import FusedSelector, Reason, TrainedModel
from edge.selection.repair import RepairModel
from edge.selection.repertoire import Repertoire
from edge.selection.selector_store import version_of
from edge.selection.selectors import make_selector
from edge.settings import Level, Plan


class CafeActivity(Activity):
    """Small talk on the plan's topics, in which a selector chooses among the permitted lines."""

    name = CafeLoader.activity
    nlu: CafeNlu

    def __init__(self, lesson: Lesson, plan: Plan, resources: Resources) -> None:
        super().__init__(plan, resources)
        self.lesson = lesson.for_plan(plan)
        self.title, self.vocabulary = lesson.frame.title, lesson.vocabulary
        self.murmur = Phrase(Static.MM, lesson.frame.static[Static.MM].text or "")
        texts = option_texts(self.lesson)
        scorer = resources.models.scorer(texts.values())
        self.nlu = CafeNlu(self.lesson, resources.models.embedder(), scorer)
        fits = pair_fits(self.lesson, scorer)
        repertoire = Repertoire.of_lesson(self.lesson, plan.strategy, texts, fits)
        self.bundle = bundle = resources.bundle
        learned = bundle.learned if bundle else TrainedModel()
        self.selector = make_selector(resources.method, repertoire, learned, scorer.after_learner)
        repair_model = RepairModel.shipped(bundle.manifest.regressions if bundle else None)
        self._repair = SlotRepair(repair_model, self.nlu.slots)
        self.versions = {"method": str(resources.method), "selector": version_of(bundle)}
        # Numba loads its kernels at the first call, which should not be a learner's.
        self.selector.probabilities(Situation([], [Option(Static.MM)]))

    def policy(self, plan: Plan, met: Mapping[str, int]) -> CafePolicy:
        return CafePolicy.start(self.lesson, plan, self.selector, met, self._repair)

    def text(self, level: Level) -> LessonText:
        return cafe_text(self.lesson, level)

    def warning(self) -> str | None:
        return shortfall(self.lesson, self.plan)

    def why(self, situation: Situation, line_id: str) -> list[Reason]:
        if isinstance(self.selector, FusedSelector):
            return self.selector.why(situation, line_id)
        return []
