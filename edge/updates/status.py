"""How updates stand on this device, without the network and without reading a model."""

from datetime import datetime

from pydantic import BaseModel, ValidationError

from edge.updates.bundle import Label, Signed
from edge.updates.state import LISTING, read_state, version_dir, version_in_use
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


def status() -> Status:
    state, version = read_state(), version_in_use()
    if (bundle := on_disk(Label, version)) and not bundle.is_readable_by(release()):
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


def on_disk(kind: type[Signed], version: int) -> Signed | None:
    """The version's `Bundle`, or only its `Label`."""
    try:
        return kind.model_validate_json((version_dir(version) / LISTING).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None
