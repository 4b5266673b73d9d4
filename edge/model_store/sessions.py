"""Opening ONNX graphs, with one policy for threads and processors for all of them."""

import logging
import os
from pathlib import Path

import onnxruntime as ort

from edge.errors import PrataError

log = logging.getLogger(__name__)

# More threads than this only wait for memory, and starve the audio thread on a four-core board.
MAX_THREADS = 4
CPU = "CPUExecutionProvider"
_GPU_PROVIDERS = {
    "cuda": ["CUDAExecutionProvider"],
    "tensorrt": ["TensorrtExecutionProvider", "CUDAExecutionProvider"],
}
_granted_providers: set[str] = set()


def default_threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_THREADS)


def gpu_providers(provider: str) -> list[str]:
    """Those that `provider` asks for and this build of onnxruntime has."""
    wanted = _GPU_PROVIDERS.get(provider, [])
    return [name for name in wanted if name in ort.get_available_providers()]


def running_provider() -> str:
    """What onnxruntime really gave the graphs opened so far, which may be less than was asked."""
    return max(_granted_providers - {CPU}, default=CPU)


def fp16_twin(path: Path) -> Path:
    """Int8 operators have no GPU kernels, so a graph that is to run there is kept in fp16 too."""
    return path.with_suffix(".fp16.onnx")


def open_graph(
    path: Path, threads: int | None = None, provider: str = "cpu"
) -> ort.InferenceSession:
    if (providers := gpu_providers(provider)) and fp16_twin(path).exists():
        session = _open(fp16_twin(path), threads, [*providers, CPU])
        if (granted := session.get_providers()[0]) != CPU:
            _granted_providers.add(granted)
            return session
        log.warning("%s did not start, so %s runs on the CPU.", providers[0], path.name)
    return _open(path, threads, [CPU])


def _open(path: Path, threads: int | None, providers: list[str]) -> ort.InferenceSession:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads or default_threads()
    # Workers spin between the operators of a run, which nearly halves a decoder step, but not
    # between runs, when another graph needs the cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.log_severity_level = 4
    try:
        return ort.InferenceSession(path, options, providers=providers)
    except Exception as error:  # onnxruntime's exceptions have no narrower common base
        raise PrataError(
            f"The model file {path} cannot be loaded; `prata models verify` tells how to mend it."
        ) from error
