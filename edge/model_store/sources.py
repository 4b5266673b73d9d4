"""Getting a model's published files. Only this and the updates use the internet."""

import hashlib
import shutil
import zipfile
from http.client import HTTPException
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from rich.console import Console
from rich.progress import wrap_file

from edge.errors import PrataError
from edge.model_store.catalogue import (
    CatalogueEntry,
    FolderSource,
    HubSource,
    PackageSource,
    ZipSource,
)

_TIMEOUT_S = 30


class UnreachableError(PrataError):
    """The source cannot be had from here just now, though another may."""


class Published(NamedTuple):
    path: Path
    revision: str


def obtain(entry: CatalogueEntry, scratch: Path) -> Published:
    """The entry's files, checked against its hash. They may be put in `scratch`."""
    match source := entry.source:
        case HubSource():
            return _from_hub(source)
        case ZipSource():
            return _from_zip(source, scratch)
        case PackageSource():
            spec = find_spec(source.package)
            if spec is None or spec.origin is None:
                raise PrataError(f"The package {source.package} is missing; run script/setup.")
            return Published(Path(spec.origin).parent / source.file, version(source.package))
        case FolderSource():
            return Published(source.folder, folder_revision(source.folder))


def folder_revision(folder: Path) -> str:
    """Changes when a file of the folder does, without reading gigabytes to find out."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()


def file_digest(path: Path, algorithm: str = "sha256") -> str:
    digest = hashlib.new(algorithm)
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def _from_hub(source: HubSource) -> Published:
    from huggingface_hub import snapshot_download  # slow to import, and needed only here

    wanted = [source.weights, f"{source.weights}.json", "*config.json", "tokenizer.json"]
    try:
        folder = Path(
            snapshot_download(source.repository, revision=source.revision, allow_patterns=wanted)
        )
    except Exception as error:  # the client lets its HTTP library's own exceptions through
        first_sentence = str(error).strip().partition("\n")[0].split(". ")[0]
        reason = first_sentence.removeprefix("Got: ").rstrip(".")
        raise UnreachableError(f"{source.repository} cannot be fetched ({reason})") from error
    weights = folder / source.weights
    if not weights.exists():
        raise UnreachableError(f"{source.repository} did not deliver {weights.name}")
    if source.sha256 and file_digest(weights) != source.sha256:
        weights.resolve().unlink()
        weights.unlink(missing_ok=True)
        raise _damaged(source.repository)
    return Published(weights.parent, folder.name)


def _from_zip(source: ZipSource, scratch: Path) -> Published:
    archive = scratch / "download.zip"
    try:
        with urlopen(source.url, timeout=_TIMEOUT_S) as response, archive.open("wb") as file:
            size = int(response.headers.get("Content-Length", 0))
            progress = wrap_file(
                response, size, description="Fetching", console=Console(stderr=True)
            )
            with progress as stream:
                shutil.copyfileobj(stream, file)
    except (OSError, HTTPException) as error:
        raise UnreachableError(f"{source.url} cannot be fetched ({error})") from error
    if file_digest(archive, "md5") != source.md5:
        raise _damaged(source.url)
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(scratch / "unpacked")
    (folder,) = (scratch / "unpacked").iterdir()
    return Published(folder, source.md5)


def _damaged(origin: str) -> PrataError:
    return PrataError(f"The download from {origin} has the wrong hash; run the fetch again.")
