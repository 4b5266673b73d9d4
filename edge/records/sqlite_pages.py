"""What SQLite cannot do to its own pages: read past a damaged one, and wipe their unused room.

The layout is that of https://www.sqlite.org/fileformat2.html, sections 1.6 and 2.1.
"""

import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from edge.records.database import PAGE_BYTES, DamageError

_TABLE_LEAF, _INDEX_LEAF, _TABLE_INTERIOR, _INDEX_INTERIOR = 13, 10, 5, 2
_INTERIOR = _TABLE_INTERIOR, _INDEX_INTERIOR
_NUMBER_BYTES = 0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0
"""By serial type. From 12 on, a type is a blob or a text, and tells its own length."""
_REAL, _ZERO, _ONE = 7, 8, 9

LOST = object()
"""Stands for a value that lay on a damaged page."""


class Row(NamedTuple):
    rowid: int | None
    """None in an index, and in a table without rowids."""
    values: tuple[Any, ...]


def carve(path: Path) -> Iterator[Row]:
    """Every row, also below a damaged page. No deleted one, since `secure_delete` zeroes those."""
    with path.open("rb", buffering=0) as file:
        pages = _Pages(file.fileno())
        for number in range(2, pages.count + 1):  # the first holds only the schema
            page = pages.read(number)
            if page[0] in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
                for start in set(_cells(page)[0]):
                    with suppress(IndexError, ValueError):
                        yield pages.row(page, start)


def wipe(path: Path, root_pages: Iterable[int]) -> None:
    """A row that moves leaves a copy in its page's unused room, which `secure_delete` misses."""
    with path.open("r+b", buffering=0) as file:
        pages, waiting, seen = _Pages(file.fileno()), list(root_pages), set()
        while waiting:
            page = pages.read(number := waiting.pop())
            if number in seen or page[0] not in (_TABLE_LEAF, _INDEX_LEAF, *_INTERIOR):
                raise DamageError(f"page {number} is not where it should be")
            seen.add(number)
            starts, unused = _cells(page)
            end = min([int.from_bytes(page[5:7], "big"), PAGE_BYTES, *starts])
            if page[unused:end].strip(b"\0"):
                os.pwrite(file.fileno(), bytes(end - unused), (number - 1) * PAGE_BYTES + unused)
            if page[0] in _INTERIOR:
                waiting += [int.from_bytes(page[at : at + 4], "big") for at in (8, *starts)]
        os.fsync(file.fileno())


def _cells(page: bytes) -> tuple[tuple[int, ...], int]:
    """Where each begins, and where the list of them ends."""
    first = 12 if page[0] in _INTERIOR else 8
    count = min(int.from_bytes(page[3:5], "big"), (PAGE_BYTES - first) // 2)
    return struct.unpack_from(f">{count}H", page, first), first + 2 * count


class _Pages:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self.count = -(-os.fstat(descriptor).st_size // PAGE_BYTES)

    def read(self, number: int) -> bytes:
        """Zeros unless the disk gives all of it."""
        page = b""
        with suppress(OSError):
            page = os.pread(self._descriptor, PAGE_BYTES, (number - 1) * PAGE_BYTES)
        return page if len(page) == PAGE_BYTES else bytes(PAGE_BYTES)

    def row(self, page: bytes, at: int) -> Row:
        size, at = _varint(page, at + 4 if page[0] == _INDEX_INTERIOR else at)
        if size > self.count * PAGE_BYTES:
            raise ValueError("the row is larger than the file")
        rowid, most = None, (PAGE_BYTES - 12) * 64 // 255 - 23
        if page[0] == _TABLE_LEAF:
            (rowid, at), most = _varint(page, at), PAGE_BYTES - 35
        least = (PAGE_BYTES - 12) * 32 // 255 - 23
        fitted = least + (size - least) % (PAGE_BYTES - 4)
        end = at + (size if size <= most else fitted if fitted <= most else least)
        payload, onward = bytearray(page[at:end]), int.from_bytes(page[end : end + 4], "big")
        while len(payload) < size and any(overflow := self.read(onward)):
            payload += overflow[4:]
            onward = int.from_bytes(overflow[:4], "big")
        return Row(rowid, tuple(_values(bytes(payload[:size]))))


def _values(payload: bytes) -> Iterator[object]:
    types_end, at = _varint(payload, 0)
    end = types_end
    while at < types_end:
        kind, at = _varint(payload, at)
        start, end = end, end + (_NUMBER_BYTES[kind] if kind < 12 else (kind - 12) // 2)
        content = payload[start:end]
        if kind in (0, _ZERO, _ONE):
            yield kind - _ZERO if kind else None
        elif end > len(payload):
            yield LOST
        elif kind == _REAL:
            yield struct.unpack(">d", content)[0]
        elif kind < 12:
            yield int.from_bytes(content, "big", signed=True)
        else:
            yield content.decode() if kind % 2 else content


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """With the place after it. None in these files needs the ninth byte."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | content[place] & 0x7F
        if content[place] < 0x80:
            return value, place + 1
    raise ValueError("the number has no end")
