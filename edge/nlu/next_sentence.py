"""How well a line of the lesson follows on something that was said, as log odds."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from edge.lesson.lesson import Lesson
from edge.lesson.priors import TOPIC_CHANGE
from edge.lesson.schema import Line
from edge.model_store.cache import cached_results
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model, ModelStore
from edge.nlu.bert import Bert
from edge.nlu.embeddings import Embedder
from edge.settings import Scoring
from edge.swedish.acts import CHANGE_OF_TOPIC
from edge.swedish.slots import for_scoring
from edge.text import plain

# Both scales are the most likely ones on the tuning half of benchmarks/data/follow_ups.tsv.
_LOG_ODDS_PER_COSINE = 12.5
_HEAD_SCALE = 0.8


class Scorer(Protocol):
    def after_learner(self, heard: str, lines: Sequence[str]) -> NDArray[np.float32]: ...

    def after_robot(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        """For pairs of the lesson's lines. The work is kept, so it is done once per lesson."""


class TwoTower:
    """Each line is embedded beforehand, so a turn costs one pass however many are on offer."""

    def __init__(self, embedder: Embedder, lines: Sequence[str], remembered: int = 0) -> None:
        """The last `remembered` heard texts keep their vectors, since a replay repeats them."""
        self._embed = lru_cache(remembered)(embedder.heard)
        self._vectors = dict(zip(lines, embedder.written(lines), strict=True))

    def after_learner(self, heard: str, lines: Sequence[str]) -> NDArray[np.float32]:
        vectors = np.array([self._vectors[line] for line in lines])
        return np.asarray(_LOG_ODDS_PER_COSINE * vectors @ self._embed(plain(heard)))

    def after_robot(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        cosines = [self._vectors[first] @ self._vectors[second] for first, second in pairs]
        return np.asarray(_LOG_ODDS_PER_COSINE * np.array(cosines), np.float32)


class NextSentenceHead:
    """BERT reads each pair as a whole, as in the study."""

    def __init__(self, model: Model) -> None:
        self._bert, self._cache = Bert(model.folder), model.cache

    def after_learner(self, heard: str, lines: Sequence[str]) -> NDArray[np.float32]:
        return np.float32(_HEAD_SCALE) * self._bert.run([(heard, line) for line in lines])

    def after_robot(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        return np.float32(_HEAD_SCALE) * cached_results(self._cache, pairs, self._bert.run)


def open_scorer(
    models: ModelStore,
    scoring: Scoring,
    lines: Iterable[str],
    embedder: Embedder | None = None,
    remembered: int = 0,
) -> Scorer:
    """It can score these lines, and the empty one that stands for a line that is gone."""
    if scoring is Scoring.BERT:
        return NextSentenceHead(models.find(ModelRole.BERT))
    return TwoTower(
        embedder or Embedder(models.find(ModelRole.TWO_TOWER)), sorted({"", *lines}), remembered
    )


def option_texts(lesson: Lesson) -> dict[str, str]:
    """All that a selector may be offered, by id."""
    statics = {name.value: line.text or "" for name, line in lesson.frame.static.items()}
    lines = {name: impersonal(line) for name, line in lesson.lines.items()}
    return lines | statics | {TOPIC_CHANGE: CHANGE_OF_TOPIC}


def impersonal(line: Line) -> str:
    """The line as it is scored: with no learner's name or country in it."""
    return for_scoring(line.text)


def pair_fits(lesson: Lesson, scorer: Scorer) -> Mapping[str, Mapping[str, float]]:
    """The score of each line after each line that can lead to it, by their ids."""
    pairs = [
        (line, follower)
        for topic in lesson.topics.values()
        for line in topic.lines
        for follower in topic.states[line.next]
        if set(line.strategies) & set(follower.strategies)
    ]
    texts = {line.id: impersonal(line) for line in lesson.lines.values()}
    scores = scorer.after_robot([(texts[first.id], texts[second.id]) for first, second in pairs])
    fits: dict[str, dict[str, float]] = {}
    for (first, second), score in zip(pairs, scores.tolist(), strict=True):
        fits.setdefault(first.id, {})[second.id] = score
    return fits
