"""What this process and its children hold, and whether any of it grows."""

import gc
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from edge.records.database import default_path


class Usage(NamedTuple):
    resident_mb: float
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
        round(sum(int(status.get("VmRSS", 0)) for status in statuses) / 1024, 1),
        len(gc.get_objects()),
        sum(int(status["Threads"]) for status in statuses),
        sum(len(list((process / "fd").iterdir())) for process in family),
        len(family),
        len(files),
        sum(path.stat().st_size for path in files if path != default_path()) // 1024,
    )


def growth(usages: Sequence[Usage]) -> dict[str, float]:
    """The least of the last quarter, less the most of the second. Caches fill in the first."""
    quarter = len(usages) // 4
    return {
        name: round(min(values[-quarter:]) - max(values[quarter : 2 * quarter]), 1)
        for name, values in zip(Usage._fields, zip(*usages, strict=True), strict=True)
    }


def leaks(usages: Sequence[Usage]) -> list[str]:
    return [name for name, grown in growth(usages).items() if grown > getattr(LEEWAY, name)]
