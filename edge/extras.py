"""The optional parts of an installation, and the one error for a command that lacks its own."""

import sys
from importlib.util import find_spec

from edge.errors import PrataError

EXTRAS = {
    "build": ("Building or inspecting a model", "onnx ml_dtypes huggingface_hub"),
    "peer": ("Timing the peer", "faster_whisper torch transformers"),
    "piper": ("A Piper voice", "piper"),
    "study": ("Evaluating a study", "matplotlib pandas scipy sklearn statsmodels"),
    "train": ("Training a network", "onnx torch transformers"),
}
"""By their names in pyproject.toml: what each is for, and the modules that it brings."""


def has_extra(name: str) -> bool:
    return all(map(find_spec, EXTRAS[name][1].split()))


def require_extra(name: str) -> None:
    if not has_extra(name):
        command = f'{sys.executable} -m pip install "prata[{name}]"'
        raise PrataError(f'{EXTRAS[name][0]} needs the "{name}" extra; run `{command}`.')
