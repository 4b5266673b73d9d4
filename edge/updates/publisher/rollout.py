"""The versions in a published folder, and their staged rollout on each channel."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from edge.errors import PrataError
from edge.model_store.installed import Model, ModelStore
from edge.updates.bundle import (
    CHANNELS_TARGET,
    MODELS,
    SELECTOR,
    BundleFile,
    BundleHeader,
    Channels,
    UpdateBundle,
    bundle_target,
    parse,
)
from edge.updates.publisher.repository import Repository


class VersionSummary(BundleHeader, frozen=True):
    """What `prata publish list` shows of a version."""

    slowdowns: dict[str, float]
    parts: list[str]
    files: dict[str, int]
    """Each one's size in bytes."""
    bytes: int
    shares: dict[str, int]
    """By channel."""

    def __str__(self) -> str:
        offered = ", ".join(f"{share}% of {name}" for name, share in self.shares.items())
        return (
            f"Version {self.version}, for Prata {self.releases}, is offered to "
            f"{offered or 'nobody'}. {self.note}\n"
            f"  {self.bytes / 1e6:,.1f} MB: {', '.join(self.parts)}"
        )

    def with_files(self) -> str:
        rows = (f"  {size:>13,}  {name}" for name, size in self.files.items())
        return "\n".join([str(self), *rows])


def versions(repository: Repository) -> list[int]:
    names = set(repository.target_names) - {CHANNELS_TARGET}
    return sorted(int(Path(name).stem) for name in names)


def read_bundle(repository: Repository, version: int) -> UpdateBundle:
    if bundle_target(version) not in repository.target_names:
        raise PrataError(f"There is no version {version}; `prata publish list` shows them.")
    return parse(UpdateBundle, repository.read(bundle_target(version)))


def read_channels(repository: Repository) -> Channels:
    if CHANNELS_TARGET not in repository.target_names:
        return Channels()
    return parse(Channels, repository.read(CHANNELS_TARGET))


def models_of(
    models: ModelStore, repository: Repository, files: Mapping[str, BundleFile]
) -> list[Model]:
    return [
        models.read_manifest(repository.folder / "targets" / file.target, Path(MODELS))
        for name, file in files.items()
        if name.startswith(f"{MODELS}/manifests/")
    ]


def summaries(
    models: ModelStore, repository: Repository, wanted: Iterable[int]
) -> Iterator[VersionSummary]:
    channels = read_channels(repository).shares.items()
    for version in wanted:
        bundle = read_bundle(repository, version)
        parts = [model.id for model in models_of(models, repository, bundle.files)] + bundle.lessons
        yield VersionSummary(
            **bundle.model_dump(exclude={"files"}),
            parts=parts + [SELECTOR] * bool(bundle.under(SELECTOR)),
            files={name: file.size for name, file in bundle.files.items()},
            bytes=sum(file.size for file in bundle.files.values()),
            shares={name: offered[version] for name, offered in channels if offered.get(version)},
        )


def offer(repository: Repository, version: int, channel: str, share: int) -> None:
    """A share of 0 withdraws the offer. Devices that have the version keep it."""
    read_bundle(repository, version)
    if not re.fullmatch(r"[\w.-]{1,40}", channel := channel.strip().lower()):
        raise PrataError(f"{channel!r} is no channel's name; use up to 40 letters and digits.")
    channels = read_channels(repository)
    channels.shares.setdefault(channel, {})[version] = share
    repository.put(CHANNELS_TARGET, channels.model_dump_json().encode())
