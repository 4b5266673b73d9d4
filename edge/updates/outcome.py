"""What came of a check for updates, and of each model's self-test."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from edge.enums import Named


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


_SENTENCES = {
    CheckResult.INSTALLED: "{} is installed and in use.",
    CheckResult.WAITING: "{} comes into use when the lesson is over.",
    CheckResult.PUT_OFF: "{} is fetched; check again after the lesson, to test it.",
    CheckResult.CURRENT: "{} is in use, and nothing newer is offered to this device.",
    CheckResult.PINNED: "{} is pinned, so no other is taken.",
    CheckResult.OLDER: "{} is offered, but is older than the one in use, so it is not taken.",
    CheckResult.REFUSED_BEFORE: "{} was refused before; `prata update check --retry` tries again.",
}


def describe_outcome(outcome: UpdateOutcome) -> str:
    lines = []
    for each in outcome.verdicts:
        speed = f", in {each.slowdown:.2f} times the installed one's time" if each.slowdown else ""
        lines.append(f"{each.model} passes its self-test: {each.right:.0%} right{speed}.")
    name = version_name(outcome.version).capitalize()
    return "\n".join([*lines, _SENTENCES[outcome.result].format(name)])


def version_name(version: int) -> str:
    return f"version {version}" if version else "no update"
