"""Whisper as a recogniser: from samples of any length to words with confidences."""

from collections.abc import Callable
from math import exp
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel
from tokenizers import Tokenizer

from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, duration_s, silence
from edge.events import Transcript, Word
from edge.speech.confidence import Calibration
from edge.speech.whisper.inventions import is_invention
from edge.speech.whisper.network import Decoding, encode
from edge.speech.whisper.search import Hypothesis, greedy
from edge.speech.whisper.window import StandIns, Window
from edge.store.sessions import open_graph
from edge.text import words_of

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
_UNFINISHED_TRUST = 0.3
_SPACE_MARK = "Ġ"


class Recipe(BaseModel, frozen=True):
    """What the build found out about a checkpoint."""

    prompt: tuple[int, ...]
    end_token: int
    stand_ins: StandIns = StandIns()


class Piece(NamedTuple):
    words: list[Word]
    goes_on: float | None = None


class Whisper:
    def __init__(
        self, folder: Path, calibration: Calibration | None = None, threads: int | None = None
    ) -> None:
        self._encoder = open_graph(folder / ENCODER, threads)
        self._decoder = open_graph(folder / DECODER, threads)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._calibration = calibration or Calibration.load(folder)
        self.recipe = Recipe.model_validate_json((folder / RECIPE).read_bytes())
        self._window = Window(self.recipe.stand_ins)

    def begin(self) -> "WhisperDictation":
        return WhisperDictation(self.recognise)

    def decoding(self, samples: Samples, window: Window) -> Decoding:
        return Decoding(self._decoder, encode(self._encoder, samples, window))

    def recognise(self, samples: Samples) -> Piece:
        """For up to 30 s of speech."""
        decoding = self.decoding(samples, self._window)
        heard = greedy(decoding, self.recipe.prompt, self.recipe.end_token, duration_s(samples))
        if is_invention(self._tokenizer.decode(heard.tokens)):
            return Piece([])
        words = self._calibration.apply(self._scored_words(heard))
        trust = 1.0 if heard.finished else _UNFINISHED_TRUST
        trusted = [Word(word.text, word.confidence * trust) for word in words]
        return Piece(trusted, self._goes_on(heard))

    def _goes_on(self, heard: Hypothesis) -> float | None:
        """The decoder's probability of more letters, where it wrote the last of them."""
        lettered = [index for index, token in enumerate(heard.tokens) if self._has_letters(token)]
        if not (lettered and heard.finished):
            return None
        shortlist = zip(*heard.shortlists[lettered[-1] + 1], strict=True)
        return sum(exp(log_prob) for token, log_prob in shortlist if self._has_letters(int(token)))

    def _has_letters(self, token: int) -> bool:
        return token != self.recipe.end_token and bool(words_of(self._tokenizer.decode([token])))

    def _scored_words(self, heard: Hypothesis) -> list[Word]:
        groups: list[list[int]] = []
        log_probs: list[float] = []
        for token, log_prob in zip(heard.tokens, heard.log_probs, strict=True):
            piece = self._tokenizer.id_to_token(token) or ""
            if not groups or piece.startswith(_SPACE_MARK):
                groups.append([])
                log_probs.append(0.0)
            groups[-1].append(token)
            # Doubt about a comma is no doubt about the word.
            log_probs[-1] += log_prob if words_of(piece) else 0.0
        texts = (self._tokenizer.decode(group).strip() for group in groups)
        return [
            Word(text, exp(log_prob))
            for text, log_prob in zip(texts, log_probs, strict=True)
            if words_of(text)
        ]


class WhisperDictation:
    def __init__(self, recognise: Callable[[Samples], Piece]) -> None:
        self._recognise = recognise
        self._settled: list[Word] = []
        self._pending = silence(0)
        self.goes_on: float | None = None

    def feed(self, samples: Samples) -> None:
        self._pending = np.concatenate([self._pending, samples])
        while len(self._pending) > _MAX_PIECE_SAMPLES:
            self._settle(_quietest_point(self._pending))

    def mark_pause(self) -> None:
        if len(self._pending) >= _MIN_PIECE_SAMPLES:
            self._settle(len(self._pending))

    def transcript(self) -> Transcript:
        tail, self.goes_on = self._recognise(self._pending) if len(self._pending) else Piece([])
        return Transcript((*self._settled, *tail))

    def _settle(self, count: int) -> None:
        self._settled += self._recognise(self._pending[:count]).words
        self._pending = self._pending[count:]


def _quietest_point(samples: Samples) -> int:
    """Where to cut speech that goes on without a pause. It leaves no sliver of a word after it."""
    first, last = (
        _MIN_PIECE_SAMPLES // FRAME_SAMPLES,
        (_MAX_PIECE_SAMPLES - RATE_HZ) // FRAME_SAMPLES,
    )
    frames = samples[first * FRAME_SAMPLES : last * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    gaps = np.convolve((frames**2).sum(axis=1), np.ones(_GAP_FRAMES), mode="valid")
    return (first + int(gaps.argmin()) + _GAP_FRAMES // 2) * FRAME_SAMPLES
