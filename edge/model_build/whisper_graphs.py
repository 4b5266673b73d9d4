"""Whisper's encoder and decoder as ONNX graphs that take any set of weighted positions."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnxruntime.transformers.float16 import convert_float_to_float16

from edge.asr.whisper.recogniser import DECODER, ENCODER
from edge.model_build.checkpoint import Affine, Checkpoint
from edge.model_build.graph import Graph, Precision, Value
from edge.model_store.sessions import fp16_twin

SHORTLIST = 16
"""Tokens that the coarse output layer proposes at each step, to be scored exactly."""


def write_encoder(
    checkpoint: Checkpoint, path: Path, *, quantise: bool = True, signatures: bool = False
) -> None:
    """From log-mel frames to each decoder layer's cross-attention keys and values.

    With `signatures` the graph emits instead what each position looks like to those that attend to
    it: its keys in every layer, and its output.
    """
    config, graph = checkpoint.config, Graph()
    heads, width = config["encoder_attention_heads"], config["d_model"]
    mel = graph.input("mel", np.float32, 1, config["num_mel_bins"], "frames")
    stem_rows = graph.input("stem_rows", np.int64, "positions")
    positions = graph.input("positions", np.int64, "positions")
    log_weights = graph.input("log_weights", np.float32, "positions")
    precision = Precision.INT8 if quantise else Precision.FLOAT
    # A few positions have huge hidden activations. Under one shared scale they would cost more
    # accuracy than the stand-ins do.
    hidden_precision = Precision.ROW_INT8 if quantise else Precision.FLOAT
    keys: list[Value] = []

    def linear(x: Value, *layer_names: str) -> Value:
        return graph.linear(x, checkpoint.affine(*layer_names), precision)

    x = mel
    for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
        x = graph.op("Conv", x, *checkpoint.affine(name), pads=[1, 1], strides=[stride])
        x = graph.op("Gelu", x)
    x = graph.op("Gather", graph.op("Transpose", x, perm=[0, 2, 1]), stem_rows, axis=1)
    encoding = graph.op("Gather", checkpoint["encoder.embed_positions.weight"], positions)
    x = graph.op("Add", x, encoding)
    count = graph.op("Shape", positions)
    logit_bias = graph.op("Expand", log_weights, graph.op("Concat", [1, 1], count, count, axis=0))

    for layer in _layers("encoder", config["encoder_layers"]):
        normed = graph.norm(x, checkpoint.affine(f"{layer}.self_attn_layer_norm"))
        query, key, value = graph.thirds(linear(normed, *_projections(f"{layer}.self_attn", "qkv")))
        keys.append(key)
        attended = graph.attention(query, key, value, logit_bias, heads)
        x = graph.op("Add", x, linear(attended, f"{layer}.self_attn.out_proj"))

        normed = graph.norm(x, checkpoint.affine(f"{layer}.final_layer_norm"))
        hidden = graph.op("Gelu", linear(normed, f"{layer}.fc1"))
        update = graph.linear(hidden, checkpoint.affine(f"{layer}.fc2"), hidden_precision)
        x = graph.op("Add", x, update)
    x = graph.norm(x, checkpoint.affine("encoder.layer_norm"))

    if signatures:
        graph.save(path, {"signatures": graph.op("Concat", *keys, x, axis=-1)})
        return
    projections = [
        name
        for layer in _layers("decoder", config["decoder_layers"])
        for name in _projections(f"{layer}.encoder_attn", "kv")
    ]
    memory = linear(x, *projections)
    decoder_heads = config["decoder_attention_heads"]
    memory = graph.op(
        "Reshape", memory, [-1, len(projections), decoder_heads, width // decoder_heads]
    )
    graph.save(path, {"memory": graph.op("Transpose", memory, perm=[1, 2, 0, 3])})


def write_decoder(
    checkpoint: Checkpoint, path: Path, vocabulary: Sequence[int], *, quantise: bool = True
) -> None:
    """From new tokens and the cache to the best next tokens of `vocabulary`, after each of them."""
    config, graph = checkpoint.config, Graph()
    heads, width = config["decoder_attention_heads"], config["d_model"]
    tokens = graph.input("tokens", np.int64, 1, "new")
    positions = graph.input("positions", np.int64, "new")
    log_weights = graph.input("log_weights", np.float32, 1, 1, "new", "heard")
    precision = Precision.BLOCK_INT8 if quantise else Precision.FLOAT
    cache: dict[str, Value] = {}

    def linear(x: Value, *layer_names: str) -> Value:
        return graph.linear(x, checkpoint.affine(*layer_names), precision)

    def key_value_inputs(prefix: str, length: str) -> list[Value]:
        shape = 1, heads, length, width // heads
        return [graph.input(f"{prefix}_{part}", np.float32, *shape) for part in ("key", "value")]

    embeddings = checkpoint["decoder.embed_tokens.weight"]
    embed = graph.table(embeddings, precision)
    x = embed(tokens)
    encoding = graph.op("Gather", checkpoint["decoder.embed_positions.weight"], positions)
    x = graph.op("Add", x, encoding)
    for index, layer in enumerate(_layers("decoder", config["decoder_layers"])):
        normed = graph.norm(x, checkpoint.affine(f"{layer}.self_attn_layer_norm"))
        qkv = linear(normed, *_projections(f"{layer}.self_attn", "qkv"))
        attended, cache[f"present_{index}_key"], cache[f"present_{index}_value"] = graph.ops(
            3,
            "MultiHeadAttention",
            *graph.thirds(qkv),
            *[""] * 3,
            *key_value_inputs(f"past_{index}", "past"),
            num_heads=heads,
            unidirectional=1,
        )
        x = graph.op("Add", x, linear(attended, f"{layer}.self_attn.out_proj"))

        normed = graph.norm(x, checkpoint.affine(f"{layer}.encoder_attn_layer_norm"))
        query = linear(normed, f"{layer}.encoder_attn.q_proj")
        key, value = key_value_inputs(f"memory_{index}", "heard")
        attended = graph.attention(query, key, value, log_weights, heads)
        x = graph.op("Add", x, linear(attended, f"{layer}.encoder_attn.out_proj"))

        normed = graph.norm(x, checkpoint.affine(f"{layer}.final_layer_norm"))
        hidden = graph.op("Gelu", linear(normed, f"{layer}.fc1"))
        x = graph.op("Add", x, linear(hidden, f"{layer}.fc2"))
    x = graph.norm(x, checkpoint.affine("decoder.layer_norm"))

    # The output layer is a step's largest matrix. A coarse copy picks the few rows that matter.
    rows = embeddings[vocabulary]
    coarse = Precision.BLOCK_INT4 if quantise else Precision.FLOAT
    centred = Affine(rows - rows.mean(axis=0), np.zeros(len(rows), np.float32))
    _, best = graph.ops(2, "TopK", graph.linear(x, centred, coarse), [SHORTLIST])
    candidates = graph.op("Gather", vocabulary, best)
    logits = graph.op("MatMul", embed(candidates), graph.op("Unsqueeze", x, [-1]))
    log_probs = graph.op("LogSoftmax", graph.op("Squeeze", logits, [-1]))
    graph.save(path, {"candidates": candidates, "log_probs": log_probs, **cache})


def write_fp16_twins(checkpoint: Checkpoint, folder: Path, vocabulary: Sequence[int]) -> None:
    """Both graphs for a GPU. Their inputs and outputs stay in float32, as the int8 graphs' are."""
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


def _layers(stack: str, count: int) -> list[str]:
    return [f"{stack}.layers.{index}" for index in range(count)]


def _projections(attention: str, letters: str) -> list[str]:
    return [f"{attention}.{letter}_proj" for letter in letters]
