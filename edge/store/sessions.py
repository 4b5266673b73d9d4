"""Opening ONNX graphs, with one threading policy for all of them."""

import os
from pathlib import Path

import onnxruntime as ort

from edge.errors import PrataError

# More threads than this only wait for memory, and starve the audio thread on a four-core board.
MAX_THREADS = 4


def default_threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_THREADS)


def open_graph(path: Path, threads: int | None = None) -> ort.InferenceSession:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads or default_threads()
    # Workers spin between the operators of a run, which nearly halves a decoder step, but not
    # between runs, when another graph needs the cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.log_severity_level = 4
    try:
        return ort.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's exceptions have no narrower common base
        raise PrataError(
            f"The model file {path} cannot be loaded; `prata models verify` tells how to mend it."
        ) from error
