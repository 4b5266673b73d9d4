"""The versions in a published folder, and to whom each is offered."""

import re
from collections.abc import Mapping
from pathlib import Path

from edge.errors import PrataError
from edge.store.installed import Model, read_manifest
from edge.updates.bundle import (
    CHANNELS_TARGET,
    MODELS,
    Bundle,
    Channels,
    File,
    bundle_target,
    parse,
)
from edge.updates.repository import Repository


def versions(repository: Repository) -> list[int]:
    names = set(repository.target_names) - {CHANNELS_TARGET}
    return sorted(int(Path(name).stem) for name in names)


def read_bundle(repository: Repository, version: int) -> Bundle:
    if version not in versions(repository):
        raise PrataError(f"There is no version {version}; `prata publish list` shows them.")
    return parse(Bundle, repository.read(bundle_target(version)))


def read_channels(repository: Repository) -> Channels:
    if CHANNELS_TARGET not in repository.target_names:
        return Channels()
    return parse(Channels, repository.read(CHANNELS_TARGET))


def models_of(repository: Repository, files: Mapping[str, File]) -> list[Model]:
    return [
        read_manifest(repository.folder / "targets" / file.target, Path(MODELS))
        for name, file in files.items()
        if name.startswith(f"{MODELS}/manifests/")
    ]


def offer(repository: Repository, version: int, channel: str, share: int) -> None:
    """A share of 0 withdraws the offer. Devices that have the version keep it."""
    read_bundle(repository, version)
    if not re.fullmatch(r"[\w.-]{1,40}", channel := channel.strip().lower()):
        raise PrataError(f"{channel!r} is no channel's name; use up to 40 letters and digits.")
    channels = read_channels(repository)
    channels.shares.setdefault(channel, {})[version] = share
    repository.put(CHANNELS_TARGET, channels.model_dump_json().encode())
