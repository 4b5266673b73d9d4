"""Silero's voice activity detector, rewritten to take many frames and seats in one call.

The published graph takes one frame at a time, which for a whole utterance costs a sixth as much as
recognising it. The weights and the results are the same.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

from edge.model_build.checkpoint import Weights
from edge.model_build.graph import Graph
from edge.vad.silero import CONTEXT_SAMPLES, GRAPH, STATE_WIDTH, WINDOW_SAMPLES

_BRANCH_PREFIX = "If_0_then_branch__Inline_0__"


def build_silero(published: Path, folder: Path) -> str:
    weights, graph = _weights_for_16_khz(published), Graph()
    windows = graph.input("windows", np.float32, "frames", "seats", WINDOW_SAMPLES)
    hidden = graph.input("hidden", np.float32, 1, "seats", STATE_WIDTH)
    cell = graph.input("cell", np.float32, 1, "seats", STATE_WIDTH)

    # Every layer sees a fixed, tiny window, so each is one dense product over all frames.
    x = graph.op("Reshape", windows, [-1, WINDOW_SAMPLES])
    x = graph.op("Pad", x, [0, 0, 0, CONTEXT_SAMPLES], mode="reflect")
    basis = weights["stft.forward_basis_buffer"][:, 0]
    hop = basis.shape[1] // 2
    slices = np.arange(4)[:, None] * hop + np.arange(2 * hop)
    spectrum = graph.op("MatMul", graph.op("Gather", x, slices, axis=1), basis.T)
    power = graph.ops(2, "Split", graph.op("Mul", spectrum, spectrum), axis=-1, num_outputs=2)
    x = graph.op("Flatten", graph.op("Sqrt", graph.op("Add", *power)))
    for layer, (steps, stride) in enumerate([(4, 1), (4, 2), (2, 2), (1, 1)]):
        name = f"encoder.{layer}.reparam_conv"
        matrix = _unrolled(weights[f"{name}.weight"], steps, stride)
        bias = np.tile(weights[f"{name}.bias"], steps // stride)
        x = graph.op("Relu", graph.op("Gemm", x, matrix, bias))

    def gates(name: str) -> Weights:
        entry, forget, candidate, output = np.split(weights[f"decoder.rnn.{name}"], 4)
        return np.concatenate([entry, output, forget, candidate])[None]  # ONNX's order

    shape = graph.op("Concat", graph.op("Shape", windows, end=2), [STATE_WIDTH], axis=0)
    biases = np.concatenate([gates("bias_ih"), gates("bias_hh")], axis=1)
    parameters = gates("weight_ih"), gates("weight_hh"), biases
    inputs = graph.op("Reshape", x, shape), *parameters, "", hidden, cell
    x, hidden, cell = graph.ops(3, "LSTM", *inputs, hidden_size=STATE_WIDTH)
    x = graph.op("Relu", graph.op("Squeeze", x, [1]))
    logits = graph.op("MatMul", x, weights["decoder.decoder.2.weight"].ravel())
    speech = graph.op("Sigmoid", graph.op("Add", logits, weights["decoder.decoder.2.bias"]))
    graph.save(folder / GRAPH, {"speech": speech, "next_hidden": hidden, "next_cell": cell})
    return "It takes many frames in one call."


def _weights_for_16_khz(published: Path) -> dict[str, Weights]:
    choice_of_rate = next(node for node in onnx.load(published).graph.node if node.op_type == "If")
    branch = next(each.g for each in choice_of_rate.attribute if each.name == "then_branch")
    return {
        node.output[0].removeprefix(_BRANCH_PREFIX): numpy_helper.to_array(node.attribute[0].t)
        for node in branch.node
        if node.op_type == "Constant"
    }


def _unrolled(kernel: Weights, steps: int, stride: int) -> Weights:
    """A convolution of width 3 with padding 1, as a matrix from (steps, in) to (steps', out)."""
    outputs, inputs, _ = kernel.shape
    matrix = np.zeros((steps + 2, inputs, steps // stride, outputs), np.float32)
    for step in range(steps // stride):
        matrix[step * stride : step * stride + 3, :, step] = kernel.T
    return matrix[1:-1].reshape(steps * inputs, -1)
