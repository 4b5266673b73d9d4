"""Natural speech from a Piper voice. The piper-tts package is under the GPL, and so is an extra."""

import json
from pathlib import Path

import numpy as np

from edge.audio.signal import Samples, resample, silence
from edge.extras import require_extra
from edge.model_store.sessions import open_graph

GRAPH, DESCRIPTION = "voice.onnx", "voice.onnx.json"

_SENTENCE_GAP_S = 0.25
_VOLUME = 0.8


class Piper:
    """Any voice is given Swedish phonemes. An English one then speaks with a heavy accent."""

    def __init__(self, folder: Path, graph: str = GRAPH) -> None:
        require_extra("piper")
        from piper import PiperConfig, PiperVoice

        description = json.loads((folder / f"{graph}.json").read_bytes())
        config = PiperConfig.from_dict(description | {"espeak": {"voice": "sv"}})
        # One thread, since lines are rendered ahead while the recogniser may need the rest.
        self._voice = PiperVoice(open_graph(folder / graph, threads=1), config)
        self.name = f"piper {folder.name} {graph}"

    def render(self, text: str, pace: float = 1.0) -> Samples:
        from piper import SynthesisConfig

        settings = SynthesisConfig(
            length_scale=self._voice.config.length_scale / pace, volume=_VOLUME
        )
        pieces = [silence(0)]
        # "[[" would start phonemes.
        for sentence in self._voice.synthesize(text.replace("[", " "), settings):
            gap = silence(_SENTENCE_GAP_S / pace if len(pieces) > 1 else 0)
            pieces += [gap, resample(sentence.audio_float_array, sentence.sample_rate)]
        return np.concatenate(pieces)
