"""The TUF client: verified downloads, with a plain sentence for each refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from hashlib import sha256
from pathlib import Path

from tuf.api import exceptions
from tuf.api.serialization import DeserializationError
from tuf.ngclient import Updater

from edge.updates.bundle import (
    CHANNELS_TARGET,
    BundleFile,
    Channels,
    RefusalError,
    UpdateBundle,
    bundle_target,
    parse,
)
from edge.updates.transport import ConnectionFailedError, Fetcher

_MAX_JSON_BYTES = 8 << 20


class OfflineError(RefusalError):
    """The source is not there just now, which is normal for a classroom."""


class Client:
    """Reads one published folder. Only one may exist at a time, as python-tuf has no locks."""

    def __init__(self, metadata: Path, source: str, root: str) -> None:
        self._metadata, self._source, self._fetcher = metadata, source, Fetcher()
        with self._explaining_errors():
            self._updater = Updater(
                str(metadata),
                f"{source}/metadata",
                target_base_url=f"{source}/targets",
                fetcher=self._fetcher,
                bootstrap=root.encode(),
            )
            self._updater.refresh()

    def channels(self) -> Channels:
        return parse(Channels, self._download(CHANNELS_TARGET, "channel"))

    def bundle(self, version: int) -> UpdateBundle:
        bundle = parse(UpdateBundle, self._download(bundle_target(version), f"version {version}"))
        if bundle.version != version:
            raise RefusalError(
                f"Version {bundle.version} is listed as {version}; tell the publisher."
            )
        return bundle

    def content(self, file: BundleFile) -> Iterator[bytes]:
        """Not to be trusted before it has ended without an error.

        python-tuf's own download goes through /tmp, which on a Pi may be memory.
        """
        digest, size = sha256(), 0
        with self._explaining_errors():
            for chunk in self._fetcher.fetch(f"{self._source}/targets/{file.target}"):
                if (size := size + len(chunk)) > file.size:
                    raise exceptions.DownloadLengthMismatchError
                digest.update(chunk)
                yield chunk
            if size < file.size:
                raise exceptions.DownloadError(f"a file was cut off at {size} of {file.size} bytes")
            if digest.hexdigest() != file.sha256:
                raise exceptions.LengthOrHashMismatchError

    def _download(self, target: str, what: str) -> bytes:
        with self._explaining_errors():
            if (signed := self._updater.get_targetinfo(target)) is None:
                raise RefusalError(f"{self._source} holds no {what}; ask its publisher.")
            if signed.length > _MAX_JSON_BYTES:
                raise RefusalError(
                    f"{target} is over {_MAX_JSON_BYTES >> 20} MB; tell the publisher."
                )
            path = self._metadata / ".listing"
            self._updater.download_target(signed, str(path))
            return path.read_bytes()

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except ConnectionFailedError as error:
            raise OfflineError(
                f"{self._source} cannot be reached ({error}); check the network or the stick."
            ) from error
        except (exceptions.RepositoryError, exceptions.DownloadError) as error:
            raise RefusalError(f"The update from {self._source} {_explain(error)}.") from error


def _explain(error: Exception) -> str:
    anew = "copy the published folder anew"
    match error:
        case exceptions.ExpiredMetadataError():
            return (
                f"has expired by this device's clock, which says {date.today()}; set the clock, "
                "or ask for a copy on which `prata publish renew` has been run"
            )
        case exceptions.UnsignedMetadataError():
            return (
                "is not signed with the keys that this device trusts; check the source, and the "
                "fingerprint that `prata update` shows"
            )
        case exceptions.BadVersionNumberError():
            return f"is older than one that this device has seen ({error}); use the newest copy"
        case exceptions.LengthOrHashMismatchError():
            return f"has a file that is changed, or mixed in from another version; {anew}"
        case exceptions.DownloadLengthMismatchError():
            return f"has a file that is longer than was signed; {anew}"
        case DeserializationError():
            return "has metadata that cannot be read; check the source, and any Wi-Fi login page"
        case exceptions.DownloadHTTPError():
            return f"is incomplete ({error}); name the folder that holds metadata/, or {anew}"
        case exceptions.DownloadError():
            return f"broke off ({error}); check again, and finished files are not fetched twice"
    return f"has inconsistent metadata ({error}); {anew}"
