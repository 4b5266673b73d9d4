"""How updates stand on this device, without the network and without reading a model."""

from datetime import datetime

from pydantic import BaseModel

from edge.updates.bundle import Label
from edge.updates.store import UpdateStore
from edge.updates.switching import release


class Status(BaseModel, frozen=True):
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


def status(store: UpdateStore) -> Status:
    state, version = store.read_state(), store.version_in_use()
    if (bundle := store.listing(Label, version)) and not bundle.is_readable_by(release()):
        state.problem = state.problem or (
            f"Version {version} is for Prata {bundle.releases}, and this is {release()}; "
            "ask its publisher for a bundle for this release."
        )
    return Status(
        version=version,
        note=bundle.note if bundle else "",
        waiting=None if state.wanted == version else state.wanted,
        **state.model_dump(),
    )
