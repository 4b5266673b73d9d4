"""How often each line followed each other line, as sparse rows in a safetensors file."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from edge.atomic import write_atomically
from edge.errors import PrataError

MAX_MEGABYTES = 64
DAMAGE = OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, SafetensorError
"""What reading a damaged file raises. AttributeError is for a type of number that numpy lacks."""

_FORMAT = "2"
_ARRAYS = "row_starts", "followers", "counts", "statistics"

# The columns of `TransitionTable.statistics`.
OVERALL, STATIC_AFTER, TOPIC_AFTER = range(3)


@dataclass(frozen=True)
class TransitionTable:
    """The counts of pairs of lines that the statistical method chooses by."""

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
        cell_counts, sums = amounts.astype(np.float32), statistics.astype(np.float32)
        return cls(line_ids, row_starts, following.copy(), cell_counts, sums)

    def save(self, path: Path) -> None:
        metadata = {"format": _FORMAT, "line_ids": json.dumps(list(self.line_ids))}
        write_atomically(path, save({name: getattr(self, name) for name in _ARRAYS}, metadata))

    @classmethod
    def load(cls, path: Path, is_format_1: bool = False) -> "TransitionTable":
        """Checks every index, since the compiled selector has no bounds checks of its own."""
        try:
            if not path.is_file():
                raise ValueError("there is no such file")
            if path.stat().st_size > MAX_MEGABYTES * 1e6:
                raise ValueError(f"it is over {MAX_MEGABYTES} MB")
            line_ids, arrays = (_read_format_1 if is_format_1 else _read)(path)
            return cls([str(line_id) for line_id in line_ids], *arrays)._checked()
        except DAMAGE as error:
            raise PrataError(
                f"{path} is no whole transition table ({error}); build it again."
            ) from error

    def _checked(self) -> "TransitionTable":
        starts, rows, cells = self.row_starts, len(self.line_ids) + 1, len(self.counts)
        if [(getattr(self, name).shape, getattr(self, name).dtype) for name in _ARRAYS] != [
            ((rows,), np.int32),
            ((cells,), np.int32),
            ((cells,), np.float32),
            ((rows, 3), np.float32),
        ]:
            raise ValueError("its arrays do not fit together")
        # Not by their differences, which could overflow.
        if starts[0] or starts[-1] != cells or (starts[1:] < starts[:-1]).any():
            raise ValueError("its rows are out of order")
        if not all(((n >= 0) & (n < np.inf)).all() for n in (self.counts, self.statistics)):
            raise ValueError("a count is no count")
        if ((self.followers < 0) | (self.followers >= len(self.line_ids))).any():
            raise ValueError("it names a line that it lacks")
        return self


def _read(path: Path) -> tuple[Any, list[NDArray[Any]]]:
    with safe_open(path, "numpy") as file:
        if (metadata := file.metadata())["format"] != _FORMAT:
            raise ValueError(f"its format is not {_FORMAT}, which this Prata reads")
        return json.loads(metadata["line_ids"]), [file.get_tensor(name) for name in _ARRAYS]


def _read_format_1(path: Path) -> tuple[Any, list[NDArray[Any]]]:
    """As 0.3.0 stored it: a title, a line of JSON, and then the four arrays end to end."""
    title, header, body = path.read_bytes().split(b"\n", 2)
    if (title, (fields := json.loads(header))["format"]) != (b"prata transitions", 1):
        raise ValueError("it starts wrongly")
    rows, cells = len(fields["line_ids"]) + 1, fields["cells"]
    starts, followers, rest = np.split(np.frombuffer(body, np.int32).copy(), [rows, rows + cells])
    counts, statistics = np.split(rest.view(np.float32), [cells])
    return fields["line_ids"], [starts, followers, counts, statistics.reshape(-1, 3)]
