"""The result of one check."""

from typing import NamedTuple

from edge.enums import Named


class CheckStatus(Named):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


class Diagnosis(NamedTuple):
    verdict: CheckStatus
    text: str
    """What was found. Unless all is well, it ends with the cure."""


def ok(text: str) -> Diagnosis:
    return Diagnosis(CheckStatus.OK, text)


def warning(text: str) -> Diagnosis:
    return Diagnosis(CheckStatus.WARNING, text)


def failed(text: str) -> Diagnosis:
    return Diagnosis(CheckStatus.FAILED, text)
