"""Whether a learner who has paused has finished a sentence.

Whisper ends nearly everything with a full stop, so its punctuation is not consulted.
"""

import json
from math import log
from typing import NamedTuple, TypeAlias

import numpy as np

from edge import DATA_DIR, odds
from edge.nlu.char_cnn import CharCnn
from edge.text import plain
from edge.transcript import Transcript

WORD_WEIGHTS = DATA_DIR / "weights" / "completeness.onnx"
CUE_WEIGHTS = DATA_DIR / "weights" / "completeness.json"
STOCK_REPLIES = DATA_DIR / "stock_replies.txt"
_STOCK_LOG_ODDS = 1.0
"""For a "bra" or "va", which is too short for the voice to fall as it does in a sentence."""
_SURE_LOG_ODDS = 6.0
_PLAINLY_UNFINISHED = -3.0
_RAREST_GOING_ON, _USUAL_GOING_ON = 0.001, 0.025


class EndOfTurnCues(NamedTuple):
    words_log_odds: float
    log_goes_on: float
    fall: float
    peak_db: float
    level_db: float
    creak: float
    constant: float = 1.0


Melody: TypeAlias = tuple[float, float, float, float]
"""The four cues of the last syllable's sound."""


class EndOfTurnModel:
    def __init__(self) -> None:
        self._network = CharCnn(WORD_WEIGHTS)
        self._weights = EndOfTurnCues(**json.loads(CUE_WEIGHTS.read_bytes()))
        self._stock = frozenset(STOCK_REPLIES.read_text(encoding="utf-8").splitlines())

    def cues(self, transcript: Transcript, melody: Melody, goes_on: float | None) -> EndOfTurnCues:
        """`goes_on` is the recogniser's probability that more follows, if it has one."""
        unfinished, finished = self._network.logits(plain(transcript.text)).tolist()
        return EndOfTurnCues(
            float(np.clip(finished - unfinished, -_SURE_LOG_ODDS, _SURE_LOG_ODDS)),
            log(_USUAL_GOING_ON if goes_on is None else max(goes_on, _RAREST_GOING_ON)),
            *melody,
        )

    def probability(
        self, transcript: Transcript, melody: Melody, goes_on: float | None = None
    ) -> float:
        cues = self.cues(transcript, melody, goes_on)
        log_odds = float(np.dot(cues, self._weights))
        if plain(transcript.text) in self._stock:
            log_odds += _STOCK_LOG_ODDS
        # A learner who gives up searching for a word lets their voice fall too.
        if cues.words_log_odds <= _PLAINLY_UNFINISHED:
            log_odds = min(log_odds, -1)
        return float(odds.probability(log_odds))
