"""A lesson with the models that read learners' words and choose the robot's."""

from collections.abc import Mapping

from edge.decisions import Option, Situation
from edge.dialogue.conversation import Conversation
from edge.dialogue.host import Host
from edge.language.embeddings import Embedder
from edge.language.next_sentence import NextSentenceHead, Scorer, TwoTower, impersonal, pair_fits
from edge.language.reader import Reader
from edge.lesson.lesson import Lesson
from edge.lesson.priors import prior_counts
from edge.lesson.schema import Static
from edge.selection.blend import Blend
from edge.selection.statistical import Statistical
from edge.selection.tables import Table
from edge.settings import Plan, Scoring
from edge.store.catalogue import Role
from edge.store.installed import find


class Mind:
    def __init__(self, lesson: Lesson, plan: Plan, scoring: Scoring = Scoring.TWO_TOWER) -> None:
        self.lesson, self.plan = lesson.for_plan(plan), plan
        embedder = Embedder(find(Role.TWO_TOWER))
        scorer: Scorer
        if scoring is Scoring.BERT:
            scorer = NextSentenceHead(find(Role.BERT))
        else:
            scorer = TwoTower(embedder, [impersonal(line) for line in self.lesson.lines.values()])
        self.reader = Reader(self.lesson, embedder, scorer)
        table = Table.from_counts(
            prior_counts(self.lesson, plan.strategy), [name.value for name in Static]
        )
        self.selector = Blend(Statistical(table), pair_fits(self.lesson, scorer))
        self.versions = {"method": "priors"}
        # Numba loads its kernels at the first call, which should not be a learner's.
        self.selector.probabilities(Situation([], [Option(Static.MM)]))

    def converse(
        self, plan: Plan | None = None, met: Mapping[str, int] | None = None
    ) -> Conversation:
        """`plan` may differ from the mind's own in its learners, level, length and seed."""
        plan = plan or self.plan
        return Conversation(Host(self.lesson, plan, self.selector, met), plan)
