"""A published folder as a TUF repository. It holds plain files only, so FAT can carry it.

Every file but timestamp.json has its version or hash in its name, and timestamp.json is written
last. So a device that reads during a change, or after one that was killed, sees the old state.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from filelock import FileLock
from tuf.api.exceptions import RepositoryError
from tuf.api.metadata import (
    TOP_LEVEL_ROLE_NAMES,
    Metadata,
    MetaFile,
    Root,
    Snapshot,
    TargetFile,
    Targets,
    Timestamp,
)

from edge.atomic import write_atomically
from edge.errors import PrataError
from edge.updates.publisher.keys import load_key, make_key
from edge.updates.trust import ROOT_FILE, read_root

_EXTRA_VALIDITY = {
    Root.type: timedelta(3650),
    Targets.type: timedelta(730),
    Snapshot.type: timedelta(730),
    Timestamp.type: timedelta(0),
}
"""How long each role outlasts the timestamp, so that renewing seldom needs any other key."""


class Repository:
    """The publisher's TUF metadata and targets. Changes stay in memory until `sign`."""

    def __init__(self, folder: Path, keys: Path, root: Metadata[Root]) -> None:
        self.folder, self._keys, self.root = folder, keys, root
        self._targets, self._snapshot = Metadata(Targets()), Metadata(Snapshot())
        self._timestamp = Metadata(Timestamp())
        self._signed_root = deepcopy(root.signed)
        self._unwritten: dict[Path, bytes] = {}

    @property
    def expires(self) -> datetime:
        return self._timestamp.signed.expires

    @property
    def target_names(self) -> Collection[str]:
        return self._targets.signed.targets.keys()

    def read(self, target: str) -> bytes:
        signed = self._targets.signed.targets[target]
        path = self._target_path(signed)
        content = self._unwritten.get(path) or path.read_bytes()
        signed.verify_length_and_hashes(content)
        return content

    def put(self, target: str, content: bytes) -> None:
        signed = self._targets.signed.targets[target] = TargetFile.from_data(target, content)
        self._unwritten[self._target_path(signed)] = content

    def replace_key(self, role: str) -> None:
        load_key(self._keys, Root.type, self._signed_root)  # or a key would be made in vain
        for keyid in list(self.root.signed.roles[role].keyids):
            self.root.signed.revoke_key(keyid, role)
        self.root.signed.add_key(make_key(self._keys, role).public_key, role)

    def sign(self, days: int) -> None:
        """Sign anew what has changed, lost its key or would expire within `days`, and write it."""
        until = datetime.now(timezone.utc) + timedelta(days)
        if self._is_stale(self.root, until):
            self._sign_role(self.root, until)
        if self._is_stale(self._targets, until):
            self._snapshot.signed.meta["targets.json"] = self._sign_role(self._targets, until)
        if self._is_stale(self._snapshot, until):
            self._timestamp.signed.snapshot_meta = self._sign_role(self._snapshot, until)
        self._sign_role(self._timestamp, until)
        for path in self.folder / ROOT_FILE, self._keys / ROOT_FILE:
            self._unwritten[path] = self.root.to_bytes()
        for path, content in self._unwritten.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
        self._unwritten.clear()

    def load(self) -> None:
        """Verified from the root beside the keys, since whatever is read here gets signed anew."""
        roots = [self.root.signed]  # several after a rotation that was cut short
        while (path := self._path(Root.type, roots[-1].version + 1)).exists():
            self.root = read_root(path)
            roots[-1].verify_delegate(Root.type, self.root.signed_bytes, self.root.signatures)
            roots.append(self.root.signed)
        self._signed_root = deepcopy(roots[-1])

        def verified(role: str, listed: MetaFile | None = None) -> Metadata[Any]:
            content = self._path(role, listed.version if listed else 0).read_bytes()
            if listed:
                listed.verify_length_and_hashes(content)
            metadata = Metadata[Any].from_bytes(content)
            if metadata.signed.type != role or not any(_verifies(r, metadata) for r in roots):
                raise RepositoryError(f"{role} is not signed with them")
            return metadata

        self._timestamp = verified(Timestamp.type)
        self._snapshot = verified(Snapshot.type, self._timestamp.signed.snapshot_meta)
        self._targets = verified(Targets.type, self._snapshot.signed.meta["targets.json"])

    def _is_stale(self, metadata: Metadata[Any], until: datetime) -> bool:
        return metadata.signed.expires < until or not _verifies(self.root.signed, metadata)

    def _sign_role(self, metadata: Metadata[Any], until: datetime) -> MetaFile:
        signed, role = metadata.signed, metadata.signed.type
        signed.version += bool(metadata.signatures)
        signed.expires = until + _EXTRA_VALIDITY[role]
        metadata.sign(load_key(self._keys, role, self.root.signed))
        if role == Root.type and self._signed_root.roles[role] != signed.roles[role]:
            # Devices accept a new root key only if the old one has signed it.
            metadata.sign(load_key(self._keys, role, self._signed_root), append=True)
        content = self._unwritten[self._path(role, signed.version)] = metadata.to_bytes()
        return MetaFile.from_data(signed.version, content, ["sha256"])

    def _path(self, role: str, version: int) -> Path:
        name = f"{role}.json" if role == Timestamp.type else f"{version}.{role}.json"
        return self.folder / "metadata" / name

    def _target_path(self, signed: TargetFile) -> Path:
        return self.folder / "targets" / signed.get_prefixed_paths()[0]


def create(folder: Path, keys: Path) -> Repository:
    if keys.resolve().is_relative_to(folder.resolve()):
        raise PrataError(f"The keys would be published in {folder}; give --keys outside it.")
    if (keys / ROOT_FILE).exists():
        raise PrataError(f"{keys} holds a publisher's keys already; give another --keys folder.")
    if (folder / "metadata").exists():
        raise PrataError(f"{folder} is published already; give a new folder.")
    keys.mkdir(mode=0o700, parents=True, exist_ok=True)
    root = Root(consistent_snapshot=True)
    for role in TOP_LEVEL_ROLE_NAMES:
        root.add_key(make_key(keys, role).public_key, role)
    return Repository(folder, keys, Metadata(root))


@contextmanager
def opened(folder: Path, keys: Path) -> Iterator[Repository]:
    if not (keys / ROOT_FILE).is_file():
        raise PrataError(f"{keys} holds no keys; give --keys, or run `prata publish init`.")
    if not (folder / "metadata").is_dir():
        raise PrataError(f"Nothing is published in {folder}; give the folder that holds metadata/.")
    with FileLock(keys / ".lock"):
        repository = Repository(folder, keys, read_root(keys / ROOT_FILE))
        try:
            repository.load()
            yield repository
        except (RepositoryError, FileNotFoundError) as error:
            raise PrataError(
                f"{folder} is not as the keys in {keys} left it ({error}); "
                "give its own keys, or restore it from a copy."
            ) from error


def _verifies(root: Root, metadata: Metadata[Any]) -> bool:
    role, signatures = metadata.signed.type, metadata.signatures
    return root.get_verification_result(role, metadata.signed_bytes, signatures).verified
