"""Silero's estimate of how likely each 32 ms frame is to hold anyone's speech."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from edge.audio.signal import FRAME_SAMPLES, Samples
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.model_store.sessions import open_graph

GRAPH = "silero.onnx"
CONTEXT_SAMPLES = 64
WINDOW_SAMPLES = CONTEXT_SAMPLES + FRAME_SAMPLES
STATE_WIDTH = 128


class Silero:
    """Follows one stream of audio with a row per channel."""

    def __init__(self, graph: InferenceSession, channels: int) -> None:
        self._graph = graph
        self._context = np.zeros((channels, CONTEXT_SAMPLES), np.float32)
        self._hidden = self._cell = np.zeros((1, channels, STATE_WIDTH), np.float32)

    def probabilities(self, block: Samples) -> NDArray[np.float32]:
        """For a block of whole frames, shaped (frames, channels)."""
        joined = np.concatenate([self._context, block], axis=1)
        self._context = joined[:, -CONTEXT_SAMPLES:]
        windows = sliding_window_view(joined, WINDOW_SAMPLES, axis=1)[:, ::FRAME_SAMPLES]
        speech, self._hidden, self._cell = self._graph.run(
            None, {"windows": windows.swapaxes(0, 1), "hidden": self._hidden, "cell": self._cell}
        )
        return np.asarray(speech)

    def reset(self, row: int) -> None:
        self._hidden[:, row] = self._cell[:, row] = 0


def open_silero(models: ModelStore) -> InferenceSession:
    return open_graph(models.find(ModelRole.VAD).folder / GRAPH, threads=1)
