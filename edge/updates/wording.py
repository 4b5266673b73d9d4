"""The status and the outcome of a check, for a technician to read."""

from edge.updates.outcome import CheckResult, UpdateOutcome
from edge.updates.status import Status

_SENTENCES = {
    CheckResult.INSTALLED: "{} is installed and in use.",
    CheckResult.WAITING: "{} comes into use when the lesson is over.",
    CheckResult.PUT_OFF: "{} is fetched; check again after the lesson, to test it.",
    CheckResult.CURRENT: "{} is in use, and nothing newer is offered to this device.",
    CheckResult.PINNED: "{} is pinned, so no other is taken.",
    CheckResult.OLDER: "{} is offered, but is older than the one in use, so it is not taken.",
    CheckResult.REFUSED_BEFORE: "{} was refused before; `prata update check --retry` tries again.",
}


def describe_status(now: Status, fingerprint: str | None, unused: list[str]) -> str:
    """`unused` are the update's models that this device's own outrank."""
    hint = "(a model of this device's comes first; see `prata update prefer`)"
    rows = [
        ("In use", f"{_name(now.version)}{now.note and f' ({now.note})'}"),
        ("Waiting", now.waiting is not None and f"{_name(now.waiting)}, for the lesson to end"),
        ("Pinned", now.pin is not None and _name(now.pin)),
        ("Source", now.source or "none; run `prata update follow SOURCE --trust root.json`"),
        ("Channel", now.source and now.channel),
        ("Trusts", fingerprint),
        ("Checked", now.checked_at and f"{now.checked_at.astimezone():%Y-%m-%d %H:%M}"),
        ("Problem", now.problem),
        *(("Refused", f"version {version}: {why}") for version, why in now.refused.items()),
        ("Not used", unused and f"{', '.join(unused)} {hint}"),
    ]
    return "\n".join(f"{label:<10}{text}" for label, text in rows if text)


def describe_outcome(outcome: UpdateOutcome) -> str:
    lines = []
    for each in outcome.verdicts:
        speed = f", in {each.slowdown:.2f} times the installed one's time" if each.slowdown else ""
        lines.append(f"{each.model} passes its self-test: {each.right:.0%} right{speed}.")
    name = _name(outcome.version).capitalize()
    return "\n".join([*lines, _SENTENCES[outcome.result].format(name)])


def _name(version: int) -> str:
    return f"version {version}" if version else "no update"
