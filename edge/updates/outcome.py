"""What came of a check for updates, and of each model's self-test."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from edge.events import Named


class SelfTestVerdict(BaseModel):
    model: str
    right: float | None = None
    """The share of its answers."""
    slowdown: float | None = None
    """Its time over the installed model's, where there is one."""
    fault: str | None = None


class CheckResult(Named):
    INSTALLED = "installed"
    WAITING = "waiting"
    """It is tested, and comes into use when the lesson is over."""
    PUT_OFF = "put_off"
    """It is fetched, but a lesson keeps it from being tested."""
    CURRENT = "current"
    PINNED = "pinned"
    OLDER = "older"
    """The channel offers an older version than the one in use."""
    REFUSED_BEFORE = "refused_before"


@dataclass(frozen=True)
class UpdateOutcome:
    result: CheckResult
    version: int
    verdicts: list[SelfTestVerdict] = field(default_factory=list)
