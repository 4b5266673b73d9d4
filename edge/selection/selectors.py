"""Making the selector for a built-in or a user's method, for live lessons and for replay."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from edge import plugins
from edge.decisions import Selector, Situation
from edge.errors import PrataError
from edge.selection import baselines
from edge.selection.baselines import NextSentenceScores
from edge.selection.fused import FusedSelector, TrainedModel
from edge.selection.method import Method, parse_method
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import StatisticalSelector
from edge.selection.tables import TransitionTable


@dataclass(frozen=True)
class WizardChoice:
    """A line that a wizard chose, and what they knew. Lists of them are in the order spoken."""

    lesson_id: str
    entry: int
    """Its number in the record, or its turn's in a log."""
    learner: str
    learners: tuple[str, ...]
    """All who were there, sorted."""
    group: str
    """The lesson's strategy, or a corpus's task."""
    situation: Situation
    chosen: int
    """The index of the line among the situation's options."""
    simulated: bool = False

    @property
    def chosen_id(self) -> str:
        return self.situation.options[self.chosen].id


class SelectorContext:
    """What a user's selector is made from. Nothing in it tells of the choices that it is tested on.

    The factory is called for each live lesson, and in a replay for each fold and group.
    """

    def __init__(
        self,
        method: "CustomMethod",
        repertoire: Repertoire,
        learned: TrainedModel,
        scores: NextSentenceScores,
    ) -> None:
        self._method, self._repertoire, self._learned = method, repertoire, learned
        self.group: str = repertoire.group
        """The lesson's strategy, or a corpus's task."""
        self.texts: Mapping[str, str] = repertoire.texts
        """Each line's words, by its id."""
        self.next_sentence_scores = scores
        """How well each of some texts follows on a first one."""

    @cached_property
    def all_choices(self) -> Sequence[WizardChoice]:
        """To learn from: a fold's training choices, or when live those in the device's records."""
        return self._method.choices()

    @property
    def choices(self) -> Sequence[WizardChoice]:
        """Those of `all_choices` that were made in this group."""
        return [choice for choice in self.all_choices if choice.group == self.group]

    def built_in(self, name: str) -> Selector:
        """A built-in method to build on: trained on the fold, or when live the device's own."""
        method, learn = Method(name), self._method.learn
        learned = learn(method) if learn else self._learned
        return make_selector(method, self._repertoire, learned, self.next_sentence_scores)


SelectorFactory: TypeAlias = Callable[[SelectorContext], Selector]


@dataclass(frozen=True)
class CustomMethod:
    """A user's selection method. Its training data is read only if the method asks for it."""

    factory: SelectorFactory
    name: str
    choices: Callable[[], Sequence[WizardChoice]] = tuple
    learn: Callable[[Method], TrainedModel] | None = None

    def __str__(self) -> str:
        return self.name


AnyMethod: TypeAlias = Method | CustomMethod


def find_method(
    given: str | SelectorFactory, choices: Callable[[], Sequence[WizardChoice]] = tuple
) -> AnyMethod:
    """By a built-in name, as `package.module:factory`, or the factory itself."""
    if not isinstance(given, str):
        return CustomMethod(given, plugins.name_of(given), choices)
    if isinstance(method := parse_method(given), Method):
        return method
    return CustomMethod(plugins.find(given), given, choices)


def make_selector(
    method: AnyMethod, repertoire: Repertoire, learned: TrainedModel, scores: NextSentenceScores
) -> Selector:
    table = learned.tables.get(repertoire.group)
    trained = StatisticalSelector(table) if table else None
    untrained = StatisticalSelector(TransitionTable.from_counts({}, ()))
    match method:
        case Method.RANDOM:
            return baselines.UniformSelector()
        case Method.PREDEFINED:
            counts = repertoire.priors or trained or untrained
            return baselines.PredefinedSelector(repertoire, counts)
        case Method.NSP_ROBOT | Method.NSP_LEARNER:
            after_learner = method is Method.NSP_LEARNER
            return baselines.NextSentenceSelector(repertoire, scores, after_learner)
        case Method.STATISTICAL:
            return trained or repertoire.priors or untrained
        case Method.FUSED:
            return FusedSelector(repertoire, learned)
        case CustomMethod():
            context = SelectorContext(method, repertoire, learned, scores)
            own = plugins.make(method.factory, Selector, context)
            return _CheckedSelector(method.name, own, is_live=method.learn is None)


@dataclass(frozen=True)
class _CheckedSelector:
    """A user's selector. Its weights need not sum to one, but must be fit to draw from."""

    name: str
    selector: Selector
    is_live: bool

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        with plugins.blaming(self.name, private=self.is_live):
            returned = self.selector.probabilities(situation)
        try:
            weights = np.asarray(returned, np.float64)
        except (TypeError, ValueError):
            raise self._refusal(f"a {type(returned).__name__} that is no row of numbers") from None
        count = len(situation.options)
        if weights.shape != (count,):
            what = f"the shape {weights.shape}" if weights.ndim else repr(returned)
            raise self._refusal(f"{what} for {count} options")
        if not np.isfinite(weights).all():
            raise self._refusal("NaN or infinity")
        if weights.min() < 0:
            raise self._refusal(f"the negative number {weights.min():g}")
        if not weights.any():
            raise self._refusal("only zeros")
        weights = weights / weights.max()  # or a sum of huge ones would overflow
        return np.asarray(weights / weights.sum())

    def _refusal(self, what: str) -> PrataError:
        return PrataError(
            f"The selector {self.name} returned {what}; return one weight of zero or more for "
            "each of situation.options, at least one of them positive."
        )
