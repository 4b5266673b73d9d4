"""Running Whisper's two graphs."""

from collections.abc import Sequence
from copy import copy
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from edge.asr.whisper.spectrogram import HOP_SAMPLES, log_mel
from edge.asr.whisper.window import POSITION_SAMPLES, WINDOW_POSITIONS, Window
from edge.audio.signal import Samples

# The spectrogram and the two convolutions see this far past the last sample, and one row more is
# needed for the window's edge.
_STEM_OVERHANG_ROWS = 4


class Memory(NamedTuple):
    """An encoded utterance, as the decoder attends to it."""

    vectors: NDArray[np.float32]
    """Each decoder layer's keys and then its values."""
    log_weights: NDArray[np.float32]


def encode(encoder: InferenceSession, samples: Samples, window: Window) -> Memory:
    audio_positions = ceil(len(samples) / POSITION_SAMPLES)
    positions, log_weights = window.select(audio_positions)
    # The stem gives the same row for all padding but the window's last, so it runs on little more
    # than the audio.
    rows = min(audio_positions + _STEM_OVERHANG_ROWS, WINDOW_POSITIONS)
    stem_rows = np.where(positions == WINDOW_POSITIONS - 1, rows - 1, positions.clip(max=rows - 2))
    bands = encoder.get_inputs()[0].shape[1]
    mel = log_mel(samples, rows * POSITION_SAMPLES // HOP_SAMPLES, bands)[None]
    inputs = {
        "mel": mel,
        "stem_rows": stem_rows,
        "positions": positions,
        "log_weights": log_weights,
    }
    return Memory(encoder.run(None, inputs)[0], log_weights)


class Decoding:
    """The decoder's progress through one utterance."""

    def __init__(self, decoder: InferenceSession, memory: Memory) -> None:
        self._decoder = decoder
        self._log_weights = memory.log_weights
        self._length = 0
        slots = [
            f"{layer}_{part}"
            for layer in range(len(memory.vectors) // 2)
            for part in ("key", "value")
        ]
        self._past_names = [f"past_{slot}" for slot in slots]
        self._inputs: dict[str, NDArray[Any]] = {}
        for slot, heard in zip(slots, memory.vectors, strict=True):
            self._inputs[f"memory_{slot}"] = heard[None]
            self._inputs[f"past_{slot}"] = heard[None, :, :0]

    def rewind(self, length: int) -> None:
        """Forget all but so many of the tokens."""
        past = {name: self._inputs[name][:, :, :length] for name in self._past_names}
        self._length, self._inputs = length, self._inputs | past

    def rewound(self, length: int = 0) -> "Decoding":
        """A branch that starts after so many of the tokens."""
        branch = copy(self)
        branch.rewind(length)
        return branch

    def advance(self, tokens: Sequence[int]) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """Append `tokens`. For each: a row of next candidates, and their log probabilities."""
        self._inputs["tokens"] = np.array([tokens], np.int64)
        self._inputs["positions"] = np.arange(self._length, self._length + len(tokens))
        self._inputs["log_weights"] = np.tile(self._log_weights, (1, 1, len(tokens), 1))
        candidates, log_probs, *cache = self._decoder.run(None, self._inputs)
        self._inputs.update(zip(self._past_names, cache, strict=True))
        self._length += len(tokens)
        return candidates[0], log_probs[0]
