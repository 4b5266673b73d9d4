"""Prata: an offline robot that leads Swedish conversation practice."""

import os
from pathlib import Path

# These libraries read the switches as they are imported, so they are set before anything else.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# numpy's products are small here, and its spinning threads would take a core from onnxruntime.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

_PACKAGE = Path(__file__).parent
# The wheel carries models/ inside the package; a checkout has it at the top.
DATA_DIR = _PACKAGE / "models" if (_PACKAGE / "models").is_dir() else _PACKAGE.parent / "models"
