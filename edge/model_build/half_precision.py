"""Whisper's graphs in fp16, for a GPU."""

from collections.abc import Sequence
from pathlib import Path

import onnx
from onnxruntime.transformers.float16 import convert_float_to_float16

from edge.asr.whisper.recogniser import DECODER, ENCODER
from edge.model_build.checkpoint import Checkpoint
from edge.model_build.whisper_graphs import write_decoder, write_encoder
from edge.model_store.sessions import fp16_twin


def write_fp16_twins(checkpoint: Checkpoint, folder: Path, vocabulary: Sequence[int]) -> None:
    """Their inputs and outputs stay in float32, so the recogniser cannot tell them from int8's."""
    encoder, decoder = fp16_twin(folder / ENCODER), fp16_twin(folder / DECODER)
    write_encoder(checkpoint, encoder, quantise=False)
    write_decoder(checkpoint, decoder, vocabulary, quantise=False)
    for path in encoder, decoder:
        graph = onnx.load(path)
        # The converter needs the outputs' types, which the writer leaves for onnxruntime to infer.
        for output in graph.graph.output:
            is_tokens = output.name == "candidates"
            output.type.tensor_type.elem_type = (
                onnx.TensorProto.INT64 if is_tokens else onnx.TensorProto.FLOAT
            )
        onnx.save(convert_float_to_float16(graph, keep_io_types=True), path)
