"""How near Whisper's encoder comes to this processor's int8 peak, and what a draft saves.

The peak is the best rate of a bare int8 product in onnxruntime, over several shapes and with the
same threads. The encoder's rate counts only its int8 products, over all of its time.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx

from benchmarks.common import clips, parser, print_table
from edge.asr.whisper.network import encode
from edge.asr.whisper.recogniser import ENCODER, Whisper
from edge.asr.whisper.window import Window
from edge.audio.signal import RATE_HZ, Samples, duration_s
from edge.device.bench.stages import timed
from edge.model_build.graph import Graph
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.model_store.sessions import open_graph
from edge.workspace import Workspace

_SHAPES = (256, 768, 3072), (1024, 1024, 1024), (512, 3072, 768), (2048, 2048, 2048)
_LAST_WORDS_SAMPLES = RATE_HZ


def peak_ops_s(rows: int, inner: int, columns: int) -> float:
    rng, graph = np.random.default_rng(0), Graph()
    weights = rng.integers(-63, 64, (inner, columns), np.int8)
    product = graph.op("MatMulInteger", graph.input("x", np.uint8, rows, inner), weights)
    with TemporaryDirectory() as scratch:
        graph.save(Path(scratch, "product.onnx"), {"y": product})
        session = open_graph(Path(scratch, "product.onnx"))
    run = partial(session.run, None, {"x": rng.integers(0, 256, (rows, inner), np.uint8)})
    return 2 * rows * inner * columns / min(timed(run, 50))


def encoder_ops_s(folder: Path, window: Window, speech: list[Samples]) -> float:
    stored = onnx.load(folder / ENCODER).graph.initializer
    weights = sum(np.prod(each.dims) for each in stored if each.data_type == each.INT8)
    run = partial(encode, open_graph(folder / ENCODER), window=window)
    positions = [len(run(samples).log_weights) for samples in speech]
    times_s = [timed(partial(run, samples), 1)[0] for samples in speech]
    return float(np.median(2 * weights * np.divide(positions, times_s)))


def second_pause_s(whisper: Whisper, samples: Samples) -> list[float]:
    """Without and with the text of a pause that came a second before the end."""
    draft = whisper.recognise(samples[:-_LAST_WORDS_SAMPLES]).tokens
    return [timed(partial(whisper.recognise, samples, each), 1)[0] for each in ((), draft)]


def main() -> None:
    speech = [clip.samples for clip in clips("asterisk_sv", parser(__doc__).parse_args().tuning)]
    speech = [samples for samples in speech if 2 <= duration_s(samples) <= 6]
    whisper = Whisper(
        folder := ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER).folder
    )
    peak = max(peak_ops_s(*shape) for shape in _SHAPES)
    ours = encoder_ops_s(folder, Window(whisper.config.stand_ins), speech)
    afresh_ms, drafted_ms = np.median([second_pause_s(whisper, x) for x in speech], axis=0) * 1000
    print_table(
        ["Measure", f"Median of {len(speech)} clips"],
        [
            ["The int8 peak", f"{peak / 1e12:.2f} Top/s"],
            ["The encoder", f"{ours / 1e12:.2f} Top/s, {ours / peak:.0%} of the peak"],
            ["A second pause, afresh", f"{afresh_ms:.0f} ms"],
            ["With the first as a draft", f"{drafted_ms:.0f} ms"],
        ],
    )


if __name__ == "__main__":
    main()
