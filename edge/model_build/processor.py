"""How wide the quantised weights may be on this processor."""

import os
import platform
from pathlib import Path

from edge.errors import PrataError
from edge.extras import require_extra


def overflows_here(path: Path) -> bool:
    """Whether a graph that was built elsewhere has weights too wide for this processor."""
    if (bits := _most_weight_bits()) == 8:
        return False
    require_extra("build")
    import onnx

    graph = onnx.load(path, load_external_data=False).graph
    products = (node for node in graph.node if node.op_type == "DynamicQuantizeMatMul")
    weights = {node.input[1] for node in products}
    levels = (
        onnx.numpy_helper.to_array(each) for each in graph.initializer if each.name in weights
    )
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
