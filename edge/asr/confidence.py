"""Confidence estimation: how likely each word is to be right, from ASR, word and prosodic cues.

It starts from the recogniser's calibrated confidence, so one set of weights serves every model.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge import odds
from edge.swedish.frequency import UNRANKED, rank_of
from edge.swedish.weights import ASR_CONFIDENCE
from edge.text import plain
from edge.transcript import Transcript, Word

_SURE = 0.998
_RAREST_RANK = 30_000
_TEMPOS_SYLLABLES_S = 2.5, 4.5, 7.0
_PERIODICITIES = 0.6, 0.8, 0.95
"""The least, the usual and the most that were seen in training."""


class ConfidenceCues(NamedTuple):
    log_odds: float
    next_log_odds: float
    """A wrong word leaves the recogniser unsure of the one after it."""
    is_unknown: float
    log_rank: float
    log_letters: float
    is_first: float
    share_of_turn: float
    tempo_syllables_s: float
    periodicity: float
    constant: float = 1.0


@dataclass(frozen=True)
class ConfidenceEstimator:
    """Predicts misrecognitions, by a logistic regression on each word's `ConfidenceCues`."""

    weights: ConfidenceCues
    may_raise: bool = True
    """If false, a word's confidence is only ever lowered."""

    @classmethod
    def load(cls, may_raise: bool = True) -> "ConfidenceEstimator":
        return cls(ConfidenceCues(**json.loads(ASR_CONFIDENCE.read_bytes())), may_raise)

    def estimate(self, transcript: Transcript, prosody: Mapping[str, float]) -> Transcript:
        if not transcript.words:
            return transcript
        probabilities = odds.probability(cues(transcript, prosody) @ self.weights)
        return Transcript(
            tuple(
                Word(word.text, p if self.may_raise else min(p, word.confidence))
                for word, p in zip(transcript.words, probabilities.tolist(), strict=True)
            )
        )


def cues(transcript: Transcript, prosody: Mapping[str, float]) -> NDArray[np.float64]:
    """A row of `ConfidenceCues` for each word. None depends on gain or on the voice's pitch."""
    confidences = np.clip([word.confidence for word in transcript.words], 1 - _SURE, _SURE)
    log_odds = odds.log_odds(confidences).tolist()
    texts = [plain(word.text) for word in transcript.words]
    ranks = [1 if text.isdigit() else rank_of(text) for text in texts]
    tempo = _within(prosody.get("tempo_syllables_s"), *_TEMPOS_SYLLABLES_S)
    periodicity = _within(prosody.get("periodicity"), *_PERIODICITIES)
    return np.array(
        [
            ConfidenceCues(
                log_odds=log_odds[index],
                next_log_odds=log_odds[min(index + 1, len(texts) - 1)],
                is_unknown=rank == UNRANKED,
                log_rank=log(min(rank, _RAREST_RANK)),
                log_letters=log(max(1, len(text))),
                is_first=index == 0,
                share_of_turn=1 / len(texts),
                tempo_syllables_s=tempo,
                periodicity=periodicity,
            )
            for index, (text, rank) in enumerate(zip(texts, ranks, strict=True))
        ]
    )


def _within(value: float | None, least: float, usual: float, most: float) -> float:
    return usual if value is None else min(max(value, least), most)
