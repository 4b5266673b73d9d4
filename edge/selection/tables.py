"""How often each line followed each other line, as sparse rows in one memory-mappable file."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge.errors import PrataError
from edge.model_store.disk import write_whole

MAX_MEGABYTES = 64

_FORMAT = 1
_MAGIC = b"prata transitions\n"
_ALIGNMENT = 8

# The columns of `TransitionTable.statistics`.
OVERALL, STATIC_AFTER, TOPIC_AFTER = range(3)


@dataclass(frozen=True)
class TransitionTable:
    line_ids: Sequence[str]
    row_starts: NDArray[np.int32]
    """Line p's row is `row_starts[p] : row_starts[p + 1]` of the next two arrays."""
    followers: NDArray[np.int32]
    """Ascending within a row."""
    counts: NDArray[np.float32]
    statistics: NDArray[np.float32]
    """By line: how often it was chosen, and how often a static or a topic line followed it.

    An extra last row holds the same sums over all lines.
    """

    @classmethod
    def from_counts(
        cls, counts: Mapping[tuple[str, str], float], static_ids: Collection[str]
    ) -> "TransitionTable":
        """`counts` are by (previous line, following line), and need not be whole numbers."""
        line_ids = sorted({line_id for pair in counts for line_id in pair})
        index = {line_id: number for number, line_id in enumerate(line_ids)}
        cells = sorted((index[p], index[f], count) for (p, f), count in counts.items() if count > 0)
        previous, following = np.array([cell[:2] for cell in cells], np.int32).reshape(-1, 2).T
        amounts = np.array([cell[2] for cell in cells])
        is_static = np.array([line_id in static_ids for line_id in line_ids], bool)[following]
        statistics = np.zeros((len(line_ids) + 1, 3))
        np.add.at(statistics[:, OVERALL], following, amounts)
        np.add.at(statistics[:, STATIC_AFTER], previous, amounts * is_static)
        np.add.at(statistics[:, TOPIC_AFTER], previous, amounts * ~is_static)
        statistics[-1] = statistics.sum(axis=0)
        row_starts = np.searchsorted(previous, np.arange(len(line_ids) + 1)).astype(np.int32)
        return cls(
            line_ids,
            row_starts,
            following.copy(),
            amounts.astype(np.float32),
            statistics.astype(np.float32),
        )

    def save(self, path: Path) -> None:
        """A line of magic, a line of JSON padded to the alignment, and then the four arrays."""
        header = {"format": _FORMAT, "line_ids": list(self.line_ids), "cells": len(self.counts)}
        head = _MAGIC + json.dumps(header).encode()
        head += b" " * (-(len(head) + 1) % _ALIGNMENT) + b"\n"
        arrays = self.row_starts, self.followers, self.counts, self.statistics
        write_whole(path, head + b"".join(array.tobytes() for array in arrays))

    @classmethod
    def load(cls, path: Path) -> "TransitionTable":
        """The arrays are mapped, and checked since the kernels trust their indices."""
        try:
            return cls._map(path)
        except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise PrataError(
                f"{path} is no whole transition table ({error}); build it again."
            ) from error

    @classmethod
    def _map(cls, path: Path) -> "TransitionTable":
        if not path.is_file():
            raise ValueError("there is no such file")
        if path.stat().st_size > MAX_MEGABYTES * 1e6:
            raise ValueError(f"it is over {MAX_MEGABYTES} MB")
        with path.open("rb") as file:
            if file.read(len(_MAGIC)) != _MAGIC:
                raise ValueError("it starts wrongly")
            header = json.loads(file.readline())
            offset = file.tell()
        if header["format"] != _FORMAT:
            raise ValueError(f"its format is not {_FORMAT}, which this Prata reads")
        line_ids, cells = [str(line_id) for line_id in header["line_ids"]], header["cells"]
        rows = len(line_ids) + 1
        words = np.asarray(np.memmap(path, np.int32, "c", offset))
        if offset % _ALIGNMENT or len(words) != 4 * rows + 2 * cells:
            raise ValueError("it has the wrong length")
        row_starts, followers, amounts = np.split(words, [rows, rows + cells])
        amounts = amounts.view(np.float32)
        # A copy, which no later write to the file can reach. Differences of it could overflow.
        row_starts = row_starts.copy()
        if row_starts[0] or row_starts[-1] != cells or (row_starts[1:] < row_starts[:-1]).any():
            raise ValueError("its rows are out of order")
        if not (np.isfinite(amounts).all() and (amounts >= 0).all()):
            raise ValueError("a count is no count")
        if ((followers < 0) | (followers >= len(line_ids))).any():
            raise ValueError("it names a line that it lacks")
        return cls(
            line_ids, row_starts, followers, amounts[:cells], amounts[cells:].reshape(rows, 3)
        )
