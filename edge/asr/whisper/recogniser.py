"""Whisper as a recogniser: from samples of any length to words with confidences."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import exp
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel
from tokenizers import Tokenizer

from edge.asr.calibration import Calibration
from edge.asr.whisper.biasing import ContextualBiasing, NearMiss
from edge.asr.whisper.greedy import Hypothesis, greedy
from edge.asr.whisper.hallucinations import is_hallucination
from edge.asr.whisper.network import Decoding, encode
from edge.asr.whisper.window import StandIns, Window
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, duration_s, silence
from edge.model_store.sessions import open_graph
from edge.text import words_of
from edge.transcript import Transcript, Word

ENCODER, DECODER = "encoder.onnx", "decoder.onnx"
TOKENIZER, CONFIG = "tokenizer.json", "whisper.json"

# Long speech is settled segment by segment, so that the wait at its end does not grow with it.
# In longer segments Whisper also skips whole sentences.
_MIN_SEGMENT_SAMPLES = 4 * RATE_HZ
_MAX_SEGMENT_SAMPLES = 9 * RATE_HZ
_GAP_FRAMES = 6
_UNFINISHED_CONFIDENCE_SCALE = 0.1
_SPACE_MARK = "Ġ"
_NO_BIASING = ContextualBiasing({})
_UNLISTED_NATS = 2.0
"""How far a token that the shortlist lacks is taken to lie under the last one on it."""


class WhisperConfig(BaseModel, frozen=True):
    """What the build found out about a checkpoint."""

    prompt: tuple[int, ...]
    end_token: int
    stand_ins: StandIns = StandIns()


class Segment(NamedTuple):
    words: list[Word]
    continuation: float | None = None
    tokens: Sequence[int] = ()


class _WordTokens(NamedTuple):
    word: Word
    """With Whisper's own score."""
    start: int
    end: int
    """Among the tokens, without closing punctuation."""


class Whisper:
    """The default recogniser: a built Whisper checkpoint, decoded greedily on onnxruntime."""

    def __init__(
        self,
        folder: Path,
        calibration: Calibration | None = None,
        threads: int | None = None,
        provider: str = "cpu",
    ) -> None:
        self._encoder = open_graph(folder / ENCODER, threads, provider)
        self._decoder = open_graph(folder / DECODER, threads, provider)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._calibration = calibration or Calibration.load(folder)
        self.config = WhisperConfig.model_validate_json((folder / CONFIG).read_bytes())
        self._window = Window(self.config.stand_ins)
        self.is_calibrated = self._calibration.weights is not None

    def begin(self, expected: Mapping[str, float] | None = None) -> "WhisperStream":
        return WhisperStream(partial(self.recognise, biasing=ContextualBiasing(expected or {})))

    def decoding(self, samples: Samples, window: Window | None = None) -> Decoding:
        return Decoding(self._decoder, encode(self._encoder, samples, window or self._window))

    def recognise(
        self, samples: Samples, draft: Sequence[int] = (), biasing: ContextualBiasing = _NO_BIASING
    ) -> Segment:
        """For up to 30 s of speech. The `draft` is the tokens that its beginning gave."""
        return self.decode(self.decoding(samples), duration_s(samples), biasing, draft)

    def decode(
        self,
        decoding: Decoding,
        audio_s: float,
        biasing: ContextualBiasing,
        draft: Sequence[int] = (),
    ) -> Segment:
        hypothesis = greedy(decoding, self.config.prompt, self.config.end_token, audio_s, draft)
        if is_hallucination(self._tokenizer.decode(hypothesis.tokens)):
            return Segment([])
        spellings = self._spellings(hypothesis)
        words = self._calibration.apply([spelling.word for spelling in spellings])
        if not hypothesis.finished:
            return Segment(
                [Word(word.text, word.confidence * _UNFINISHED_CONFIDENCE_SCALE) for word in words]
            )

        def support(miss: NearMiss) -> float:
            start, end = spellings[miss.first].start, spellings[miss.last].end
            return self._support(decoding, hypothesis, start, end, miss.text)

        return Segment(
            biasing.rescore(words, support), self._continuation(hypothesis), hypothesis.tokens
        )

    def _support(
        self, decoding: Decoding, hypothesis: Hypothesis, start: int, end: int, text: str
    ) -> float:
        """The log likelihood gained by `text` in place of some tokens, with the token after."""
        prompt = self.config.prompt
        tokens = [*prompt, *hypothesis.tokens, self.config.end_token]
        spelt = self._tokenizer.encode(f" {text}", add_special_tokens=False).ids
        before = len(prompt) + start - 1
        candidates, log_probs = decoding.rewound(before).advance([tokens[before], *spelt])
        wanted = np.array([*spelt, tokens[len(prompt) + end]])[:, None]
        unlisted = log_probs.min(axis=1, keepdims=True) - _UNLISTED_NATS
        written = sum(scores.max() for _, scores in hypothesis.shortlists[start : end + 1])
        return float(
            np.where(candidates == wanted, log_probs, unlisted).max(axis=1).sum() - written
        )

    def _continuation(self, hypothesis: Hypothesis) -> float | None:
        """The decoder's probability of more letters, where it wrote the last of them."""
        lettered = [
            index for index, token in enumerate(hypothesis.tokens) if self._has_letters(token)
        ]
        if not lettered:
            return None
        shortlist = zip(*hypothesis.shortlists[lettered[-1] + 1], strict=True)
        return sum(exp(log_prob) for token, log_prob in shortlist if self._has_letters(int(token)))

    def _has_letters(self, token: int) -> bool:
        return token != self.config.end_token and bool(words_of(self._tokenizer.decode([token])))

    def _spellings(self, hypothesis: Hypothesis) -> list[_WordTokens]:
        pieces = [self._tokenizer.id_to_token(token) or "" for token in hypothesis.tokens]
        starts = [at for at, piece in enumerate(pieces) if not at or piece.startswith(_SPACE_MARK)]
        spellings = []
        for start, end in pairwise([*starts, len(pieces)]):
            text = self._tokenizer.decode(hypothesis.tokens[start:end]).strip()
            # Doubt about a comma is no doubt about the word.
            if lettered := [
                at for at in range(start, end) if self._has_letters(hypothesis.tokens[at])
            ]:
                score = exp(sum(hypothesis.log_probs[at] for at in lettered))
                spellings.append(_WordTokens(Word(text, score), start, lettered[-1] + 1))
        return spellings


class WhisperStream:
    """One turn. Earlier segments are decoded once, and the last one anew at each pause."""

    def __init__(self, recognise: Callable[[Samples, Sequence[int]], Segment]) -> None:
        self._recognise = recognise
        self._settled: list[Word] = []
        self._pending = silence(0)
        self._draft: Sequence[int] = ()
        """What the pending speech gave at the last pause."""
        self.continuation: float | None = None

    def feed(self, samples: Samples) -> None:
        self._pending = np.concatenate([self._pending, samples])
        while len(self._pending) > _MAX_SEGMENT_SAMPLES:
            self._settle(_quietest_point(self._pending))

    def mark_pause(self) -> None:
        if len(self._pending) >= _MIN_SEGMENT_SAMPLES:
            self._settle(len(self._pending))

    def transcript(self) -> Transcript:
        tail = self._recognise(self._pending, self._draft) if len(self._pending) else Segment([])
        self.continuation, self._draft = tail.continuation, tail.tokens
        return Transcript((*self._settled, *tail.words))

    def _settle(self, count: int) -> None:
        self._settled += self._recognise(self._pending[:count], self._draft).words
        self._pending, self._draft = self._pending[count:], ()


def _quietest_point(samples: Samples) -> int:
    """Where to cut speech that goes on without a pause. It leaves no sliver of a word after it."""
    first = _MIN_SEGMENT_SAMPLES // FRAME_SAMPLES
    last = (_MAX_SEGMENT_SAMPLES - RATE_HZ) // FRAME_SAMPLES
    frames = samples[first * FRAME_SAMPLES : last * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    gaps = np.convolve((frames**2).sum(axis=1), np.ones(_GAP_FRAMES), mode="valid")
    return (first + int(gaps.argmin()) + _GAP_FRAMES // 2) * FRAME_SAMPLES
