"""Whether a learner who has paused has finished a sentence.

Whisper ends nearly everything with a full stop, so its punctuation is not consulted.
"""

import json
from collections.abc import Sequence

import numpy as np

from edge import DATA_DIR
from edge.events import Transcript
from edge.language.letters import LetterNetwork
from edge.text import plain

WORD_WEIGHTS = DATA_DIR / "weights" / "completeness.onnx"
CUE_WEIGHTS = DATA_DIR / "weights" / "completeness.json"
_SURE_LOG_ODDS = 6.0
_PLAINLY_UNFINISHED = -2.0


class Completeness:
    def __init__(self) -> None:
        self._network = LetterNetwork(WORD_WEIGHTS)
        self._weights = list(json.loads(CUE_WEIGHTS.read_bytes()).values())

    def cues(self, transcript: Transcript, melody: Sequence[float]) -> list[float]:
        """The log odds from the words alone, then the melody, then 1."""
        unfinished, finished = self._network.logits(plain(transcript.text)).tolist()
        return [np.clip(finished - unfinished, -_SURE_LOG_ODDS, _SURE_LOG_ODDS), *melody, 1.0]

    def probability(self, transcript: Transcript, melody: Sequence[float]) -> float:
        cues = self.cues(transcript, melody)
        log_odds = np.dot(cues, self._weights)
        # A learner who gives up searching for a word lets their voice fall too.
        if cues[0] <= _PLAINLY_UNFINISHED:
            log_odds = min(log_odds, 0)
        return float(1 / (1 + np.exp(-log_odds)))
