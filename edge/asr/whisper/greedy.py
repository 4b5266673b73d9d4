"""Greedy decoding, with the limits that keep Whisper from looping."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

# Swedish runs at up to 9 tokens a second.
_TOKENS_PER_S = 12
_SPARE_TOKENS = 12
_MAX_TOKENS = 440
# Loose enough for a busy Raspberry Pi. A live turn has its own, much nearer, deadline.
_WORK_S_PER_S = 2.0
_SPARE_WORK_S = 3.0
_LOOP_REPEATS = 5
_MAX_LOOP_TOKENS = 16


class Decoder(Protocol):
    def advance(self, tokens: Sequence[int]) -> tuple[NDArray[np.int64], NDArray[np.float32]]: ...

    def rewind(self, length: int) -> None: ...


class Hypothesis(NamedTuple):
    tokens: list[int]
    log_probs: list[float]
    finished: bool
    """Whisper ended it, not a limit."""
    shortlists: Sequence[tuple[NDArray[np.int64], NDArray[np.float32]]] = ()
    """If it is finished: the candidates and their log probabilities at each step, the last too."""


def greedy(
    decoder: Decoder,
    prompt: Sequence[int],
    end_token: int,
    audio_s: float,
    draft: Sequence[int] = (),
    clock: Callable[[], float] = time.monotonic,
) -> Hypothesis:
    """A `draft` only saves time: as much of it as Whisper would write is checked in one step."""
    max_tokens = min(_SPARE_TOKENS + audio_s * _TOKENS_PER_S, _MAX_TOKENS)
    deadline = clock() + _SPARE_WORK_S + audio_s * _WORK_S_PER_S
    tokens: list[int] = []
    log_probs: list[float] = []
    shortlists = []
    ahead = deque(zip(*decoder.advance([*prompt, *draft]), strict=True), maxlen=len(draft) + 1)
    while len(tokens) < max_tokens and clock() < deadline:
        if not ahead:
            ahead.extend(zip(*decoder.advance(tokens[-1:]), strict=True))
        shortlists.append(ahead.popleft())
        candidates, scores = shortlists[-1]
        token = int(candidates[scores.argmax()])
        if token == end_token:
            return Hypothesis(tokens, log_probs, finished=True, shortlists=shortlists)
        if ahead and token != draft[len(tokens)]:
            ahead.clear()
            decoder.rewind(len(prompt) + len(tokens))
        tokens.append(token)
        log_probs.append(float(scores.max()))
        if surplus := _looped_tokens(tokens):
            return Hypothesis(tokens[:-surplus], log_probs[:-surplus], finished=False)
    return Hypothesis(tokens, log_probs, finished=False)


def _looped_tokens(tokens: list[int]) -> int:
    """How many tokens at the end only repeat a phrase over and over."""
    for period in range(1, _MAX_LOOP_TOKENS + 1):
        if tokens[-period * _LOOP_REPEATS :] == tokens[-period:] * _LOOP_REPEATS:
            return period * (_LOOP_REPEATS - 1)
    return 0
