"""Telling of a failure in a log or on a page, which must hold no learner's words."""

from copy import copy
from errno import EDQUOT, ENOSPC, EROFS
from pathlib import Path
from traceback import extract_tb

from edge.errors import Fault, PrataError

_CURES = {
    Fault.RECORDS_LOCKED: "close what holds it open",
    Fault.DISK_FULL: "free some space",
    Fault.DISK_READ_ONLY: "check its owner and the card, or copy it to another disk",
    Fault.DISK_UNUSABLE: "free some space, and run `prata doctor`",
}


def explained(error: Exception) -> PrataError:
    """A foreign exception's message may quote what was said, so only kind and place are told.

    The result has no traceback, whose frames would keep the lesson in memory.
    """
    if isinstance(error, PrataError):
        return copy(error)
    if isinstance(error, OSError) and error.strerror:
        return PrataError(
            f"The system refused ({error.strerror}); check the permissions and the free space.",
            disk_fault(error),
            error.strerror,
        )
    frames = extract_tb(error.__traceback__)
    places = ", ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames[-6:])
    where = f"{type(error).__name__} in {places}"
    return PrataError(f"Prata has a fault ({where}); try again, and report it.", Fault.BUG, where)


def unusable(path: Path, error: Exception) -> PrataError:
    """For the system's or SQLite's error about the database at `path`."""
    why, fault = getattr(error, "strerror", None) or str(error), disk_fault(error)
    return PrataError(f"{path} cannot be used ({why}); {_CURES[fault]}.", fault, why)


def disk_fault(error: Exception) -> Fault:
    """Of the system's error, or SQLite's."""
    number, text = getattr(error, "errno", None), str(error)
    if number in (ENOSPC, EDQUOT) or "disk is full" in text:
        return Fault.DISK_FULL
    if number == EROFS or "readonly database" in text:
        return Fault.DISK_READ_ONLY
    return Fault.RECORDS_LOCKED if "is locked" in text else Fault.DISK_UNUSABLE
