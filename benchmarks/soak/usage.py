"""What this process and its children hold, and whether any of it grows."""

import gc
import re
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from statistics import median
from typing import NamedTuple

from edge.workspace import Workspace


class Usage(NamedTuple):
    anonymous_mb: float
    """Swapped out or not. Mapped files are left out, as the kernel's dropping them hides a leak."""
    python_objects: int
    threads: int
    open_files: int
    """Sockets and pipes too."""
    processes: int
    disk_files: int
    disk_kb: int
    """Without the records, which are meant to grow until they expire."""


LEEWAY = Usage(30, 1000, 0, 0, 0, 0, 0)
"""onnxruntime's buffers grow by some 20 MB at a record-long turn, and the last lesson is kept."""


def measure(folders: Iterable[Path]) -> Usage:
    own = Path("/proc/self")
    children = " ".join(each.read_text() for each in own.glob("task/*/children")).split()
    family = [own, *(own.with_name(pid) for pid in children)]
    statuses = [dict(re.findall(r"(\w+):\s+(\d+)", (p / "status").read_text())) for p in family]
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    gc.collect()
    return Usage(
        round(sum(int(s.get(key, 0)) for s in statuses for key in ("RssAnon", "VmSwap")) / 1024, 1),
        len(gc.get_objects()),
        sum(int(status["Threads"]) for status in statuses),
        sum(len(list((process / "fd").iterdir())) for process in family),
        len(family),
        len(files),
        sum(path.stat().st_size for path in files if path != Workspace.from_environment().records)
        // 1024,
    )


def growth(usages: Sequence[Usage]) -> dict[str, float]:
    columns = zip(Usage._fields, zip(*usages, strict=True), strict=True)
    return {name: round(_rise(values), 1) for name, values in columns}


def _rise(values: Sequence[float]) -> float:
    """After the first quarter, in which caches fill.

    The median slope (Theil-Sen) sees a steady leak, and no passing peak. It would overlook a late
    step, so a last quarter that stays above all of the second counts too.
    """
    quarter = len(values) // 4
    settled = values[quarter:]
    slope = median((b - a) / (j - i) for (i, a), (j, b) in combinations(enumerate(settled), 2))
    return max(slope * (len(settled) - 1), min(settled[-quarter:]) - max(settled[:quarter]))


def leaks(usages: Sequence[Usage]) -> list[str]:
    return [name for name, grown in growth(usages).items() if grown > getattr(LEEWAY, name)]
