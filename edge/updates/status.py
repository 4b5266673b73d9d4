"""How updates stand on this device, without the network and without reading a model."""

from datetime import datetime

from pydantic import BaseModel

from edge.updates.state import read_state, version_in_use


class Status(BaseModel, frozen=True):
    version: int
    """In use. 0 is no bundle."""
    waiting: int | None
    """Comes into use when the lesson is over."""
    source: str | None
    channel: str
    pin: int | None
    refused: dict[int, str]
    checked_at: datetime | None
    problem: str | None
    """Why the last check failed, with the cure."""


def status() -> Status:
    state, version = read_state(), version_in_use()
    waiting = None if state.wanted == version else state.wanted
    return Status(version=version, waiting=waiting, **state.model_dump())
