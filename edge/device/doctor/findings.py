"""What a check returns, unless it raises a sentence with the cure."""

from typing import NamedTuple

from edge.events import Named


class Verdict(Named):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    """What was found. Unless all is well, it ends with the cure."""


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def warning(text: str) -> Finding:
    return Finding(Verdict.WARNING, text)
