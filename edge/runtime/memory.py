"""Keeping a process that runs for months as small as on its first day."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Around the loading of what stays until the process ends."""
    if _GLIBC:  # or each lesson's new threads get heaps of their own, which are never given back
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
    yield
    gc.freeze()  # looking through it for garbage would hold up a turn


def give_back() -> None:
    """It takes some milliseconds, so it is for between lessons."""
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
