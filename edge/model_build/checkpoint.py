"""Reading a Hugging Face checkpoint folder."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from edge.errors import PrataError

Weights: TypeAlias = NDArray[np.float32]


class Affine(NamedTuple):
    weight: Weights
    bias: Weights


class UnsuitableError(PrataError):
    """This checkpoint cannot be built, though another may."""


class Checkpoint:
    """Weights by name, read one at a time so that a build needs little memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = self.json("config.json")
        try:
            self._tensors = safe_open(self.file("model.safetensors"), "numpy")
        except SafetensorError as error:
            raise UnsuitableError(
                f"The weights in {folder} are damaged ({error}); download them again."
            ) from error
        stored_names = self._tensors.keys()
        self._names = {_plain_name(name): name for name in stored_names}

    def file(self, name: str) -> Path:
        if not (path := self.folder / name).is_file():
            raise UnsuitableError(
                f"{self.folder} has no {name}; give the folder of a whole checkpoint."
            )
        return path

    def json(self, name: str) -> Any:
        try:
            return json.loads(self.file(name).read_bytes())
        except ValueError as error:
            raise UnsuitableError(
                f"{self.folder / name} is not valid JSON ({error}); download it again."
            ) from error

    def tokenizer(self) -> Tokenizer:
        return Tokenizer.from_str(json.dumps(self.json("tokenizer.json")))

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> Weights:
        import ml_dtypes  # noqa: F401 - teaches numpy bfloat16, in which some checkpoints are saved

        if name not in self:
            raise UnsuitableError(f"The checkpoint in {self.folder} lacks {name}; choose another.")
        return np.asarray(self._tensors.get_tensor(self._names[name]), np.float32)

    def affine(self, *layers: str) -> Affine:
        """The weight and bias of a layer, or of several that share an input, stacked as one."""
        weights = [self[f"{layer}.weight"] for layer in layers]
        biases = [
            self[f"{layer}.bias"] if f"{layer}.bias" in self else np.zeros(len(weight), np.float32)
            for layer, weight in zip(layers, weights, strict=True)
        ]
        return Affine(np.concatenate(weights), np.concatenate(biases))


def _plain_name(name: str) -> str:
    """Without the wrapper class's prefix, and without TensorFlow's words for a norm's weights."""
    name = name.removeprefix("model.").removeprefix("bert.")
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace(".beta", ".bias")
