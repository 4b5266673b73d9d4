"""What a device remembers about updates, and the locks that its processes share."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, Field, ValidationError

from edge.atomic import symlink_atomically, write_atomically
from edge.errors import PrataError
from edge.model_store.installed import Model, ModelStore
from edge.updates.bundle import MODELS, Signed
from edge.workspace import Workspace

NO_BUNDLE = 0
"""The version of a device that has only what was installed with Prata."""
DEFAULT_CHANNEL = "stable"
BUNDLE_JSON = "bundle.json"
"""In each version's folder."""


def version_name(version: int) -> str:
    return f"version {version}" if version else "no update"


class UpdateState(BaseModel):
    """The publisher that the device follows, and what has become of each version."""

    format: Literal[1] = 1
    source: str | None = None
    """A URL or a folder."""
    root: str | None = None
    """The publisher's root metadata, from which all trust follows."""
    channel: str = DEFAULT_CHANNEL
    pin: int | None = None
    lot: str = Field(default_factory=lambda: uuid4().hex)
    """A random id that places this device in a staged rollout."""
    accepted: list[int] = []
    """Complete, tested versions on the disk. The last is wanted; the others are for rollback."""
    refused: dict[int, str] = {}
    """Versions that are not tried again, and why."""
    started: dict[int, str] = {}
    """The release of Prata with which each version has started well."""
    starting: int | None = None
    """Set during a first start, so that it remains if the start is killed."""
    checked_at: datetime | None = None
    problem: str | None = None
    """Why the last check failed, or why its version was rolled back."""

    @property
    def wanted(self) -> int:
        return self.accepted[-1] if self.accepted else NO_BUNDLE

    def accept(self, version: int) -> None:
        self.refused.pop(version, None)
        self.accepted = [each for each in self.accepted if each != version] + [version]

    def refuse(self, version: int, reason: str) -> None:
        self.refused[version] = reason
        self.accepted = [each for each in self.accepted if each != version]


@dataclass(frozen=True)
class UpdateStore:
    """A workspace's updates: a folder for each version, the state file, and the locks."""

    workspace: Workspace

    @property
    def folder(self) -> Path:
        return self.workspace.updates

    @property
    def metadata(self) -> Path:
        """What python-tuf has verified."""
        return self.folder / "metadata"

    @property
    def _state_file(self) -> Path:
        return self.folder / "state.json"

    @property
    def models(self) -> ModelStore:
        return ModelStore(self.workspace)

    def version_dir(self, version: int) -> Path:
        return self.folder / "versions" / str(version)

    def read_bundle(self, kind: type[Signed], version: int) -> Signed | None:
        """The version's `UpdateBundle`, or only its `BundleHeader`."""
        try:
            return kind.model_validate_json((self.version_dir(version) / BUNDLE_JSON).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def models_of(self, version: int) -> list[Model]:
        return self.models.models_in(self.version_dir(version) / MODELS)

    def version_in_use(self) -> int:
        """Cheap enough to poll."""
        link = self.workspace.current_update
        return int(link.readlink().name) if link.is_symlink() else NO_BUNDLE

    def activate(self, version: int) -> None:
        """Only `switching.switch` may call this, since it holds the locks."""
        link = self.workspace.current_update
        if version == NO_BUNDLE:
            link.unlink()  # if a power cut undoes it, the next switch does it again
        else:
            symlink_atomically(link, self.version_dir(version).relative_to(self.folder))

    def read_state(self) -> UpdateState:
        try:
            return UpdateState.model_validate_json(self._state_file.read_bytes())
        except FileNotFoundError:
            return UpdateState(accepted=[self.version_in_use()])
        except ValidationError as error:
            raise PrataError(
                f"{self._state_file} is damaged or from a later Prata; "
                "delete it and run `prata update follow`."
            ) from error

    def refuse_another_user(self) -> None:
        """Files that root leaves in the state folder could not be replaced by the service."""
        state = self.workspace.state
        if state.exists() and (owner := state.stat().st_uid) != os.geteuid():
            raise PrataError(
                f"{state} belongs to another user; run this with `sudo -u '#{owner}'`."
            )

    @contextmanager
    def editing_state(self) -> Iterator[UpdateState]:
        with self.lock("state"):
            state = self.read_state()
            before = state.model_copy(deep=True)
            yield state
            if state != before:
                write_atomically(self._state_file, state.model_dump_json(indent=2).encode())

    @contextmanager
    def lock(self, name: str, shared: bool = False, wait: bool = True) -> Iterator[bool]:
        """Yields whether it was acquired. The kernel frees the locks of a killed process."""
        self.workspace.make_state()
        self.folder.mkdir(exist_ok=True)
        descriptor = os.open(self.folder / f"{name}.lock", os.O_RDONLY | os.O_CREAT, 0o644)
        kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
        try:
            try:
                fcntl.flock(descriptor, kind if wait else kind | fcntl.LOCK_NB)
                acquired = True
            except BlockingIOError:
                acquired = False
            yield acquired
        finally:
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # a forked child would keep it past the close
            os.close(descriptor)
