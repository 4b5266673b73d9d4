"""A trained selector as a folder of plain data. docs/selection.md states the format."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from safetensors.numpy import load_file, save

from edge.atomic import write_atomically
from edge.errors import PrataError
from edge.selection.features import BUCKETS
from edge.selection.fused import LineEvidence, TrainedModel
from edge.selection.network import NetworkEnsemble
from edge.selection.tables import DAMAGE, TransitionTable

MANIFEST, _PARTS, _NETWORKS = "bundle.json", "parts.json", "networks.safetensors"
_TABLE, _FORMAT_1_TABLE = "table-{}.safetensors", "{}.table"
MAX_MEGABYTES = 256

Finite = Annotated[float, Field(gt=-1e6, lt=1e6)]
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=timezone.utc) for year in (1900, 9000))
"""Any time between them can be shown in any time zone."""


class SelectorManifest(BaseModel, frozen=True):
    """What a bundle was trained on and how well it did, which can be read without loading it."""

    format: Literal[1, 2] = 2
    """The bundles of 0.3.0 are of format 1, which differs only in how the tables are stored."""
    version: Annotated[str, Field(pattern=r"^\w[\w-]{0,63}$")]
    trained: Annotated[AwareDatetime, Field(gt=_EARLIEST, lt=_LATEST)]
    simulated: bool
    """Some of its wizards or learners were not people."""
    has_words: bool
    """It holds features of learners' words, so the rules for transcripts apply to it."""
    from_own_records: bool
    decisions: int
    agreements: dict[str, Finite | None]
    """For each lesson that it was trained on, its agreement with the wizard when held out."""
    agreement: Finite | None = None
    """The same over all its choices. The bundles of 0.3.0 lack it."""
    regressions: dict[str, dict[str, Finite]] = {}
    """Named weights for the decision points other than the next line."""

    @property
    def lesson_ids(self) -> tuple[str, ...]:
        return tuple(self.agreements)


class _StoredParts(BaseModel):
    weights: dict[str, Finite]
    habits: Mapping[str, Mapping[str, Finite]]
    groups: list[str]
    """Group n's table is the file table-n.safetensors, or in format 1 n.table."""
    line_ids: list[str]
    """The lines that the networks score. Empty if there are no networks."""


@dataclass(frozen=True)
class SelectorBundle:
    """A trained selector with its manifest: what `prata train` makes and an update carries."""

    manifest: SelectorManifest
    learned: TrainedModel

    def relabelled(self, **fields: object) -> "SelectorBundle":
        return SelectorBundle(self.manifest.model_copy(update=fields), self.learned)

    def without_words(self) -> "SelectorBundle":
        networks = self.learned.networks and self.learned.networks.without_words()
        wordless = replace(self.learned, networks=networks, has_words=False)
        return SelectorBundle(self.manifest, wordless).relabelled(has_words=False)


def save_bundle(bundle: SelectorBundle, folder: Path) -> None:
    """The manifest goes last, so a folder that has one is whole."""
    learned, networks = bundle.learned, bundle.learned.networks
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for number, table in enumerate(learned.tables.values()):
        table.save(folder / _TABLE.format(number))
    if networks:
        arrays: dict[str, NDArray[Any]] = {
            "buckets": networks.buckets,
            "inputs": networks.inputs.astype(np.float16),
            "outputs": networks.outputs.astype(np.float16),
        }
        write_atomically(folder / _NETWORKS, save(arrays))
    parts = _StoredParts(
        weights={kind.name.lower(): weight for kind, weight in learned.weights.items()},
        habits=learned.habits,
        groups=list(learned.tables),
        line_ids=list(networks.line_ids) if networks else [],
    )
    write_atomically(folder / _PARTS, parts.model_dump_json().encode())
    manifest = bundle.relabelled(format=2).manifest
    write_atomically(folder / MANIFEST, manifest.model_dump_json(indent=2).encode())
    for replaced in folder.glob(_FORMAT_1_TABLE.format("*")):
        replaced.unlink()


def read_manifest(folder: Path) -> SelectorManifest:
    try:
        if sum(file.stat().st_size for file in folder.iterdir()) > MAX_MEGABYTES * 1e6:
            raise _damaged(folder, f"it is over {MAX_MEGABYTES} MB")
        return SelectorManifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValidationError) as error:
        if isinstance(error, ValidationError) and error.errors()[0]["loc"] == ("format",):
            raise PrataError(f"{folder} is from a later Prata; upgrade to use it.") from error
        raise _damaged(folder, f"{MANIFEST} is missing or unreadable") from error


def load_bundle(folder: Path) -> SelectorBundle:
    """Checks every array, since compiled code does not check indices. It runs no stored code."""
    manifest = read_manifest(folder)
    is_format_1 = manifest.format == 1
    table_name = _FORMAT_1_TABLE if is_format_1 else _TABLE
    try:
        parts = _StoredParts.model_validate_json((folder / _PARTS).read_bytes())
        learned = TrainedModel(
            {
                group: TransitionTable.load(folder / table_name.format(n), is_format_1)
                for n, group in enumerate(parts.groups)
            },
            parts.habits,
            _load_networks(folder, parts.line_ids) if parts.line_ids else None,
            {kind: parts.weights[kind.name.lower()] for kind in LineEvidence},
            has_words=manifest.has_words,
        )
    except DAMAGE as error:
        raise _damaged(folder, "a file is missing or damaged") from error
    return SelectorBundle(manifest, learned)


def _load_networks(folder: Path, line_ids: list[str]) -> NetworkEnsemble:
    arrays = load_file(folder / _NETWORKS)
    buckets = arrays["buckets"].astype(np.int64, casting="same_kind")
    inputs, outputs = (arrays[name].astype(np.float32) for name in ("inputs", "outputs"))
    count, rows, units = inputs.shape
    if not (
        (buckets.shape, outputs.shape) == ((rows,), (count, len(line_ids), units))
        and outputs.size
        and ((buckets >= 0) & (buckets < BUCKETS)).all()
        and all((np.abs(array) < 1e4).all() for array in (inputs, outputs))
    ):
        raise ValueError("the networks' arrays do not fit together")
    return NetworkEnsemble(line_ids, buckets, inputs, outputs)


def _damaged(folder: Path, cause: str) -> PrataError:
    return PrataError(f"{folder} is no whole selector bundle ({cause}); train it again.")
