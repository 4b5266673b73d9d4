"""Writing ONNX graphs operator by operator, with the weights quantised as they go in."""

import os
import platform
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import onnx
from numpy.typing import DTypeLike, NDArray
from onnx import helper, numpy_helper

from edge.errors import PrataError
from edge.model_build.checkpoint import Affine, Weights

Value: TypeAlias = str
"""The name of a tensor in the graph."""
Operand: TypeAlias = Value | NDArray[Any] | Sequence[int]

_CONTRIB_DOMAIN = "com.microsoft"
_CONTRIB_OPS = {"DynamicQuantizeMatMul", "MatMulNBits", "MultiHeadAttention"}


class Precision(Enum):
    """How a matrix product is computed."""

    FLOAT = auto()
    """Exact, for comparing with the reference implementation."""
    INT8 = auto()
    """One scale for all activations: the fastest for many rows."""
    ROW_INT8 = auto()
    """A scale per row of activations, so that a row with outliers does not blur the others."""
    BLOCK_INT8 = auto()
    """A scale per block of weights and activations: as fast for a few rows, and closer."""
    BLOCK_INT4 = auto()
    """Half the memory traffic, and only good enough for making a shortlist."""


class Graph:
    """An ONNX graph under construction. Each method adds operators and names their result."""

    def __init__(self) -> None:
        self._model = helper.make_model(
            helper.make_graph([], "prata", [], []),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB_DOMAIN, 1)],
            ir_version=9,
        )
        self._serial = count()

    def input(self, name: str, dtype: DTypeLike, *shape: int | str) -> Value:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._model.graph.input.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def op(self, kind: str, *inputs: Operand, **attrs: Any) -> Value:
        return self.ops(1, kind, *inputs, **attrs)[0]

    def ops(self, outputs: int, kind: str, *inputs: Operand, **attrs: Any) -> list[Value]:
        """Add an operator with several outputs. Inputs that are not values become constants."""
        names = [f"{kind}_{next(self._serial)}" for _ in range(outputs)]
        values = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        domain = _CONTRIB_DOMAIN if kind in _CONTRIB_OPS else None
        self._model.graph.node.append(helper.make_node(kind, values, names, domain=domain, **attrs))
        return names

    def constant(self, array: NDArray[Any] | Sequence[int]) -> Value:
        name = f"constant_{next(self._serial)}"
        self._model.graph.initializer.append(numpy_helper.from_array(np.asarray(array), name))
        return name

    def linear(self, x: Value, layer: Affine, precision: Precision) -> Value:
        weight, bias = layer
        if precision is Precision.FLOAT:
            return self.op("Add", self.op("MatMul", x, weight.T), bias)
        if precision is Precision.INT8:
            levels, scales = quantise_rows(weight, 2 ** (weight_bits() - 1) - 1)
            return self.op("DynamicQuantizeMatMul", x, levels.T, scales, "", bias)
        if precision is Precision.ROW_INT8:
            peaks = self.op("ReduceMax", self.op("Abs", x), [-1])
            peaks = self.op("Max", peaks, np.array(1e-6, "f"))
            unbiased = Affine(weight, np.zeros_like(bias))
            product = self.linear(self.op("Div", x, peaks), unbiased, Precision.INT8)
            return self.op("Add", self.op("Mul", product, peaks), bias)
        bits = 8 if precision is Precision.BLOCK_INT8 else 4
        rows, width = weight.shape
        block = min(128, width & -width)
        levels, scales = quantise_rows(weight.reshape(rows, -1, block), 2 ** (bits - 1) - 1)
        packed = (levels.astype(np.int16) + 2 ** (bits - 1)).astype(np.uint8)
        if bits == 4:
            packed = packed[..., 0::2] | packed[..., 1::2] << 4
        layout = {"K": width, "N": rows, "bits": bits, "block_size": block}
        return self.op("MatMulNBits", x, packed, scales, "", "", bias, accuracy_level=4, **layout)

    def table(self, rows: Weights, precision: Precision) -> Callable[[Value], Value]:
        """Store an embedding table once, and return the function that looks rows up in it."""
        if precision is Precision.FLOAT:
            return partial(self.op, "Gather", self.constant(rows))
        levels, scales = quantise_rows(rows, 127)
        stored, stored_scales = self.constant(levels), self.constant(scales[:, None])

        def look_up(indices: Value) -> Value:
            found = self.op("Cast", self.op("Gather", stored, indices), to=onnx.TensorProto.FLOAT)
            return self.op("Mul", found, self.op("Gather", stored_scales, indices))

        return look_up

    def norm(self, x: Value, layer: Affine, epsilon: float = 1e-5) -> Value:
        return self.op("LayerNormalization", x, *layer, epsilon=epsilon)

    def thirds(self, x: Value) -> list[Value]:
        return self.ops(3, "Split", x, axis=-1, num_outputs=3)

    def attention(
        self, query: Value, key: Value, value: Value, logit_bias: Value, heads: int
    ) -> Value:
        return self.op("MultiHeadAttention", query, key, value, "", "", logit_bias, num_heads=heads)

    def save(self, path: Path, outputs: Mapping[str, Value]) -> None:
        for name, value in outputs.items():
            self._model.graph.node.append(helper.make_node("Identity", [value], [name]))
            self._model.graph.output.append(helper.make_empty_tensor_value_info(name))
        onnx.save(self._model, path)


def quantise_rows(weight: Weights, top_level: int) -> tuple[NDArray[np.int8], Weights]:
    """Symmetric levels, and a scale for each run along the last axis."""
    scales = np.maximum(np.abs(weight).max(axis=-1), np.float32(1e-12)) / np.float32(top_level)
    return np.rint(weight / scales[..., None]).astype(np.int8), scales


def overflows_here(path: Path) -> bool:
    """Whether a graph that was built elsewhere has weights too wide for this processor."""
    if (bits := _most_weight_bits()) == 8:
        return False
    graph = onnx.load(path, load_external_data=False).graph
    products = (node for node in graph.node if node.op_type == "DynamicQuantizeMatMul")
    weights = {node.input[1] for node in products}
    levels = (numpy_helper.to_array(each) for each in graph.initializer if each.name in weights)
    return any(max(int(each.max()), -int(each.min())) >= 2 ** (bits - 1) for each in levels)


def _most_weight_bits() -> int:
    """x86 without VNNI sums pairs of products in 16 bits, which only 7-bit weights always fit."""
    cpuinfo = Path("/proc/cpuinfo")
    has_vnni = cpuinfo.exists() and "_vnni" in cpuinfo.read_text()
    return 7 if platform.machine() == "x86_64" and not has_vnni else 8


def weight_bits() -> int:
    most = _most_weight_bits()
    wanted = os.environ.get("PRATA_WEIGHT_BITS") or str(most)
    if wanted not in ("7", str(most)):
        raise PrataError(
            f"This processor cannot run weights of {wanted} bits; "
            "set PRATA_WEIGHT_BITS to 7, or unset it."
        )
    return int(wanted)
