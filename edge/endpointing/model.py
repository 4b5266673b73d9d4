"""Whether a learner who has paused has finished a sentence.

Whisper ends nearly everything with a full stop, so its punctuation is not consulted.
"""

import json
from math import log
from typing import NamedTuple

import numpy as np

from edge import DATA_DIR, odds
from edge.nlu.char_cnn import CharCnn
from edge.prosody.boundary import BoundaryCues
from edge.swedish.weights import END_OF_TURN_CUES, END_OF_TURN_WORDS
from edge.text import plain
from edge.transcript import Transcript

STOCK_REPLIES = DATA_DIR / "stock_replies.txt"
_STOCK_LOG_ODDS = 1.0
"""For a "bra" or "va", which is too short for the voice to fall as it does in a sentence."""
_SURE_LOG_ODDS = 6.0
_PLAINLY_UNFINISHED = -3.0
_MIN_CONTINUATION, _USUAL_CONTINUATION = 0.001, 0.025


class EndOfTurnCues(NamedTuple):
    words_log_odds: float
    log_continuation: float
    fall: float
    peak_db: float
    level_db: float
    creak: float
    constant: float = 1.0


class EndOfTurnModel:
    """Gives the probability that a turn is complete, from its words and its last syllable."""

    def __init__(self) -> None:
        self._network = CharCnn(END_OF_TURN_WORDS)
        self._weights = EndOfTurnCues(**json.loads(END_OF_TURN_CUES.read_bytes()))
        self._stock = frozenset(STOCK_REPLIES.read_text(encoding="utf-8").splitlines())

    def cues(
        self, transcript: Transcript, boundary: BoundaryCues, continuation: float | None
    ) -> EndOfTurnCues:
        """`continuation` is the recogniser's probability that more follows, if it has one."""
        unfinished, finished = self._network.logits(plain(transcript.text)).tolist()
        return EndOfTurnCues(
            float(np.clip(finished - unfinished, -_SURE_LOG_ODDS, _SURE_LOG_ODDS)),
            log(
                _USUAL_CONTINUATION
                if continuation is None
                else max(continuation, _MIN_CONTINUATION)
            ),
            *boundary,
        )

    def probability(
        self, transcript: Transcript, boundary: BoundaryCues, continuation: float | None = None
    ) -> float:
        cues = self.cues(transcript, boundary, continuation)
        log_odds = float(np.dot(cues, self._weights))
        if plain(transcript.text) in self._stock:
            log_odds += _STOCK_LOG_ODDS
        # A learner who gives up searching for a word lets their voice fall too.
        if cues.words_log_odds <= _PLAINLY_UNFINISHED:
            log_odds = min(log_odds, -1)
        return float(odds.probability(log_odds))
