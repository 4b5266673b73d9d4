"""Keeping a process that runs for months as small as on its first day."""

import ctypes
import gc
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Or each lesson's new threads get heaps of their own, which glibc never gives back."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """It takes some milliseconds, so it is for between lessons."""
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
