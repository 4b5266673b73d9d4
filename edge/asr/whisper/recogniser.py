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
from edge.asr.whisper.hallucinations import is_invention
from edge.asr.whisper.network import Decoding, encode
from edge.asr.whisper.window import StandIns, Window
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, duration_s, silence
from edge.model_store.sessions import open_graph
from edge.text import words_of
from edge.transcript import Transcript, Word

ENCODER, DECODER, TOKENIZER, RECIPE = (
    "encoder.onnx",
    "decoder.onnx",
    "tokenizer.json",
    "whisper.json",
)

# Long speech is settled piece by piece, so that the wait at its end does not grow with it.
# In longer pieces Whisper also skips whole sentences.
_MIN_PIECE_SAMPLES = 4 * RATE_HZ
_MAX_PIECE_SAMPLES = 9 * RATE_HZ
_GAP_FRAMES = 6
_UNFINISHED_TRUST = 0.1
_SPACE_MARK = "Ġ"
_NOTHING = ContextualBiasing({})
_UNLISTED_NATS = 2.0
"""How far a token that the shortlist lacks is taken to lie under the last one on it."""


class WhisperConfig(BaseModel, frozen=True):
    """What the build found out about a checkpoint."""

    prompt: tuple[int, ...]
    end_token: int
    stand_ins: StandIns = StandIns()


class Piece(NamedTuple):
    words: list[Word]
    goes_on: float | None = None
    tokens: Sequence[int] = ()


class _Spelling(NamedTuple):
    word: Word
    """With Whisper's own score."""
    start: int
    end: int
    """Among the tokens, without closing punctuation."""


class Whisper:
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
        self.recipe = WhisperConfig.model_validate_json((folder / RECIPE).read_bytes())
        self._window = Window(self.recipe.stand_ins)
        self.may_gain_trust = self._calibration.weights is not None

    def begin(self, expected: Mapping[str, float] | None = None) -> "WhisperStream":
        return WhisperStream(partial(self.recognise, expectation=ContextualBiasing(expected or {})))

    def decoding(self, samples: Samples, window: Window | None = None) -> Decoding:
        return Decoding(self._decoder, encode(self._encoder, samples, window or self._window))

    def recognise(
        self, samples: Samples, draft: Sequence[int] = (), expectation: ContextualBiasing = _NOTHING
    ) -> Piece:
        """For up to 30 s of speech. The `draft` is the tokens that its beginning gave."""
        return self.decode(self.decoding(samples), duration_s(samples), expectation, draft)

    def decode(
        self,
        decoding: Decoding,
        audio_s: float,
        expectation: ContextualBiasing,
        draft: Sequence[int] = (),
    ) -> Piece:
        heard = greedy(decoding, self.recipe.prompt, self.recipe.end_token, audio_s, draft)
        if is_invention(self._tokenizer.decode(heard.tokens)):
            return Piece([])
        spellings = self._spellings(heard)
        words = self._calibration.apply([spelling.word for spelling in spellings])
        if not heard.finished:
            return Piece([Word(word.text, word.confidence * _UNFINISHED_TRUST) for word in words])

        def support(miss: NearMiss) -> float:
            start, end = spellings[miss.first].start, spellings[miss.last].end
            return self._support(decoding, heard, start, end, miss.text)

        return Piece(expectation.reconsider(words, support), self._goes_on(heard), heard.tokens)

    def _support(
        self, decoding: Decoding, heard: Hypothesis, start: int, end: int, text: str
    ) -> float:
        """The log likelihood gained by `text` in place of some tokens, with the token after."""
        prompt = self.recipe.prompt
        tokens = [*prompt, *heard.tokens, self.recipe.end_token]
        spelt = self._tokenizer.encode(f" {text}", add_special_tokens=False).ids
        before = len(prompt) + start - 1
        candidates, log_probs = decoding.rewound(before).advance([tokens[before], *spelt])
        wanted = np.array([*spelt, tokens[len(prompt) + end]])[:, None]
        unlisted = log_probs.min(axis=1, keepdims=True) - _UNLISTED_NATS
        written = sum(scores.max() for _, scores in heard.shortlists[start : end + 1])
        return float(
            np.where(candidates == wanted, log_probs, unlisted).max(axis=1).sum() - written
        )

    def _goes_on(self, heard: Hypothesis) -> float | None:
        """The decoder's probability of more letters, where it wrote the last of them."""
        lettered = [index for index, token in enumerate(heard.tokens) if self._has_letters(token)]
        if not lettered:
            return None
        shortlist = zip(*heard.shortlists[lettered[-1] + 1], strict=True)
        return sum(exp(log_prob) for token, log_prob in shortlist if self._has_letters(int(token)))

    def _has_letters(self, token: int) -> bool:
        return token != self.recipe.end_token and bool(words_of(self._tokenizer.decode([token])))

    def _spellings(self, heard: Hypothesis) -> list[_Spelling]:
        pieces = [self._tokenizer.id_to_token(token) or "" for token in heard.tokens]
        starts = [at for at, piece in enumerate(pieces) if not at or piece.startswith(_SPACE_MARK)]
        spellings = []
        for start, end in pairwise([*starts, len(pieces)]):
            text = self._tokenizer.decode(heard.tokens[start:end]).strip()
            # Doubt about a comma is no doubt about the word.
            if lettered := [at for at in range(start, end) if self._has_letters(heard.tokens[at])]:
                score = exp(sum(heard.log_probs[at] for at in lettered))
                spellings.append(_Spelling(Word(text, score), start, lettered[-1] + 1))
        return spellings


class WhisperStream:
    def __init__(self, recognise: Callable[[Samples, Sequence[int]], Piece]) -> None:
        self._recognise = recognise
        self._settled: list[Word] = []
        self._pending = silence(0)
        self._draft: Sequence[int] = ()
        """What the pending speech gave at the last pause."""
        self.goes_on: float | None = None

    def feed(self, samples: Samples) -> None:
        self._pending = np.concatenate([self._pending, samples])
        while len(self._pending) > _MAX_PIECE_SAMPLES:
            self._settle(_quietest_point(self._pending))

    def mark_pause(self) -> None:
        if len(self._pending) >= _MIN_PIECE_SAMPLES:
            self._settle(len(self._pending))

    def transcript(self) -> Transcript:
        tail = self._recognise(self._pending, self._draft) if len(self._pending) else Piece([])
        self.goes_on, self._draft = tail.goes_on, tail.tokens
        return Transcript((*self._settled, *tail.words))

    def _settle(self, count: int) -> None:
        self._settled += self._recognise(self._pending[:count], self._draft).words
        self._pending, self._draft = self._pending[count:], ()


def _quietest_point(samples: Samples) -> int:
    """Where to cut speech that goes on without a pause. It leaves no sliver of a word after it."""
    first, last = (
        _MIN_PIECE_SAMPLES // FRAME_SAMPLES,
        (_MAX_PIECE_SAMPLES - RATE_HZ) // FRAME_SAMPLES,
    )
    frames = samples[first * FRAME_SAMPLES : last * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    gaps = np.convolve((frames**2).sum(axis=1), np.ones(_GAP_FRAMES), mode="valid")
    return (first + int(gaps.argmin()) + _GAP_FRAMES // 2) * FRAME_SAMPLES
