"""How updates stand on this device, without the network and without reading a model."""

from datetime import datetime

from pydantic import BaseModel

from edge.updates.bundle import BundleHeader
from edge.updates.store import UpdateStore, version_name


class UpdateStatus(BaseModel, frozen=True):
    """What `prata update` shows."""

    version: int
    """In use. 0 is no bundle."""
    note: str
    """The publisher's, on that version."""
    waiting: int | None
    """Comes into use when the lesson is over."""
    source: str | None
    channel: str
    pin: int | None
    refused: dict[int, str]
    checked_at: datetime | None
    problem: str | None
    """Why the last check failed, or what is wrong with the version in use, with the cure."""


def status(store: UpdateStore) -> UpdateStatus:
    state, version = store.read_state(), store.version_in_use()
    bundle = store.read_bundle(BundleHeader, version)
    if bundle and (cause := bundle.incompatibility) and not state.problem:
        state.problem = f"{cause}; ask its publisher for a bundle for this release."
    return UpdateStatus(
        version=version,
        note=bundle.note if bundle else "",
        waiting=None if state.wanted == version else state.wanted,
        **state.model_dump(),
    )


def describe_status(now: UpdateStatus, fingerprint: str | None, unused: list[str]) -> str:
    """`unused` are the update's models that this device's own outrank."""
    hint = "(a model of this device's comes first; see `prata update prefer`)"
    rows = [
        ("In use", f"{version_name(now.version)}{now.note and f' ({now.note})'}"),
        (
            "Waiting",
            now.waiting is not None and f"{version_name(now.waiting)}, for the lesson to end",
        ),
        ("Pinned", now.pin is not None and version_name(now.pin)),
        ("Source", now.source or "none; run `prata update follow SOURCE --trust root.json`"),
        ("Channel", now.source and now.channel),
        ("Trusts", fingerprint),
        ("Checked", now.checked_at and f"{now.checked_at.astimezone():%Y-%m-%d %H:%M}"),
        ("Problem", now.problem),
        *(("Refused", f"version {version}: {why}") for version, why in now.refused.items()),
        ("Not used", unused and f"{', '.join(unused)} {hint}"),
    ]
    return "\n".join(f"{label:<10}{text}" for label, text in rows if text)
