"""The default selector, a log-linear model over all the evidence for each line.

docs/selection.md explains the evidence.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge.decisions import OptionRole, Situation
from edge.enums import Named
from edge.nlu_result import NluResult
from edge.selection.features import bags_of, tokens_of
from edge.selection.habits import Habits, contexts_of, habit_log_odds
from edge.selection.network import NetworkEnsemble
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import StatisticalSelector, last_line, log_probabilities
from edge.selection.tables import TransitionTable
from edge.text import words_of
from edge.transcript import Transcript


class LineEvidence(Named):
    PRIORS = "the lesson's priors"
    PRIOR_AMONG_LINES = "whether the wizard favours lines with a high prior"
    FIT_TO_LEARNER = "it follows on the learner's words"
    FIT_TO_ROBOT = "it follows on the robot's last line"
    GROUNDED = "the learner has just given cause for it"
    HABITS = "the wizard's habits"
    TABLE = "what the wizard chose after the last line"
    HISTORY = "the course of the conversation"
    WORDS = "the wizard's choices after such words"
    SHARED_WORDS = "it has the learner's words in it"
    USED = "it has been said before"
    JUST_SAID = "it was the last line"


# In a social conversation most orders of lines are fine, so the robot's own last line says little.
UNTRAINED_WEIGHTS: Mapping[LineEvidence, float] = dict.fromkeys(LineEvidence, 0.0) | {
    LineEvidence.PRIORS: 1.0,
    LineEvidence.FIT_TO_LEARNER: 1.0,
    LineEvidence.FIT_TO_ROBOT: 0.2,
    LineEvidence.GROUNDED: 3.5,
    LineEvidence.HABITS: 1.0,
}


class Reason(NamedTuple):
    name: str
    log_odds: float
    """What this evidence adds for the line, against the likely alternatives."""


@dataclass(frozen=True)
class TrainedModel:
    """All that is learned from wizards' choices. The default is the untrained model."""

    tables: Mapping[str, TransitionTable] = field(default_factory=dict)
    """By group."""
    habits: Habits = field(default_factory=dict)
    networks: NetworkEnsemble | None = None
    weights: Mapping[LineEvidence, float] = field(default_factory=lambda: UNTRAINED_WEIGHTS)
    has_words: bool = True
    """False once the networks' word features have been removed."""


class FusedSelector:
    """Weighs the lesson's priors, sentence fit and what was learned into one distribution."""

    def __init__(self, repertoire: Repertoire, learned: TrainedModel | None = None) -> None:
        self._repertoire, self._learned = repertoire, learned or TrainedModel()
        table = self._learned.tables.get(repertoire.group)
        self._table = StatisticalSelector(table) if table else None
        self._words_of = cache(lambda name: frozenset(words_of(repertoire.texts.get(name, ""))))
        self._weights = np.array([self._learned.weights[each] for each in LineEvidence])

    def probabilities(self, situation: Situation) -> NDArray[np.float64]:
        return softmax(self._weights @ self.evidence(situation))

    def why(self, situation: Situation, line_id: str) -> list[Reason]:
        """They sum to the line's log odds against the others, each counted by its probability."""
        others = np.array([option.id != line_id for option in situation.options])
        if others.all() or not others.any():
            return []
        parts = self._weights[:, None] * self.evidence(situation)
        margins = parts[:, others.argmin()] - parts[:, others] @ softmax(parts[:, others].sum(0))
        reasons = map(Reason, map(str, LineEvidence), margins.tolist())
        return sorted((r for r in reasons if abs(r.log_odds) > 1e-9), key=lambda r: -r.log_odds)

    def evidence(self, situation: Situation) -> NDArray[np.float64]:
        """A row for each kind of evidence, and a column for each option."""
        found = self._from_lesson(situation) | self._from_wizard(situation)
        rows = np.zeros((len(LineEvidence), len(situation.options)))
        for row, kind in zip(rows, LineEvidence, strict=True):
            row[:] = found.get(kind, 0)
        return rows

    def _from_lesson(self, situation: Situation) -> dict[LineEvidence, NDArray[np.float64]]:
        repertoire, confidence = self._repertoire, situation.transcript.confidence
        last = last_line(situation)
        line_ids, roles, grounded = zip(*situation.options, strict=True)
        is_static, used = np.array(roles) >= OptionRole.STATIC, set(situation.said_ids)
        after_robot = repertoire.pair_fits.get(repertoire.last_topic_line(situation), {})
        after_learner, priors = situation.nlu.line_scores, repertoire.log_priors(situation)
        return {
            LineEvidence.PRIORS: priors,
            LineEvidence.PRIOR_AMONG_LINES: _centred(priors, np.equal(roles, OptionRole.TOPIC)),
            LineEvidence.FIT_TO_LEARNER: confidence * _fits(after_learner, line_ids, is_static),
            LineEvidence.FIT_TO_ROBOT: (1 - confidence) * _fits(after_robot, line_ids, is_static),
            LineEvidence.GROUNDED: confidence * np.array(grounded),
            LineEvidence.SHARED_WORDS: self._shared_words(situation.transcript, line_ids),
            LineEvidence.USED: np.array([each in used for each in line_ids], float) * ~is_static,
            LineEvidence.JUST_SAID: np.array([each == last for each in line_ids], float),
        }

    def _from_wizard(self, situation: Situation) -> dict[LineEvidence, NDArray[np.float64]]:
        learned, repertoire = self._learned, self._repertoire
        line_ids = [option.id for option in situation.options]
        contexts = contexts_of(situation, repertoire)
        found = {
            LineEvidence.HABITS: habit_log_odds(learned.habits, contexts, line_ids),
            LineEvidence.TABLE: log_probabilities(self._table, situation),
        }
        if networks := learned.networks:
            wordless, heard = bags_of([without_transcripts(situation), situation], repertoire)
            found[LineEvidence.HISTORY] = history = networks.scores(wordless, line_ids)
            if learned.has_words:
                found[LineEvidence.WORDS] = networks.scores(heard, line_ids) - history
        return found

    def _shared_words(self, transcript: Transcript, line_ids: Sequence[str]) -> NDArray[np.float64]:
        shares = np.zeros(len(line_ids))
        if heard := dict(tokens_of(transcript)):
            for option, line_id in enumerate(line_ids):
                if words := self._words_of(line_id):
                    shares[option] = sum(map(heard.__getitem__, words & heard.keys())) / len(words)
        return shares


def without_transcripts(situation: Situation) -> Situation:
    """The situation as it would be if the recogniser had given no words."""
    earlier = (Transcript(),) * len(situation.earlier)
    return replace(situation, transcript=Transcript(), nlu=NluResult(), earlier=earlier)


def softmax(logits: NDArray[np.float64]) -> NDArray[np.float64]:
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum())


def _fits(
    fits: Mapping[str, float], line_ids: Sequence[str], is_static: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """Scores only rank the topic lines against each other. "Mm" suits any answer equally."""
    if not fits:
        return np.zeros(len(line_ids))
    scores = np.array([fits.get(line_id, np.nan) for line_id in line_ids])
    return _centred(scores, ~(np.isnan(scores) | is_static))


def _centred(scores: NDArray[np.float64], members: NDArray[np.bool_]) -> NDArray[np.float64]:
    return np.where(members, scores - scores[members].sum() / max(1, members.sum()), 0.0)
