"""Reading a published folder, from a web server or a disk, for python-tuf."""

import time
from collections.abc import Iterator
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit
from urllib.request import urlopen

from tuf.api.exceptions import DownloadError, DownloadHTTPError, SlowRetrievalError
from tuf.ngclient import FetcherInterface

from edge.errors import PrataError

TIMEOUT_S = 30.0
MIN_BYTES_PER_S = 2000
"""A server that sends less than this, after the first TIMEOUT_S, would never finish."""

_CHUNK_BYTES = 1 << 20


class ConnectionFailedError(DownloadError):
    """The server or the folder is not there."""


def normalise_source(typed: str) -> str:
    """A URL, or a folder's absolute path."""
    typed = typed.strip()
    if "://" not in typed:
        return str(Path(typed).expanduser().absolute())
    try:
        url = urlsplit(typed)
        host, _ = (url.hostname or "").encode("idna"), url.port  # each raises if it is malformed
    except ValueError as error:
        raise PrataError(f"{typed} is no URL ({error}); check the spelling.") from error
    if url.scheme not in ("http", "https") or not host or url.username or url.query:
        raise PrataError(
            "A source is a folder, or an http or https URL without a password or a query; give "
            "for example /media/stick/prata or https://example.org/prata."
        )
    return url._replace(path=quote(url.path.rstrip("/"), safe="/%"), fragment="").geturl()


class Fetcher(FetcherInterface):
    """python-tuf's own fetcher reads no local folder, and has no least download speed."""

    def _fetch(self, url: str) -> Iterator[bytes]:
        chunks = _from_disk(Path(url)) if url.startswith("/") else _from_web(url)
        try:
            yield from chunks
        except (OSError, HTTPException) as error:
            raise DownloadError(getattr(error, "strerror", None) or str(error)) from error


def _from_disk(path: Path) -> Iterator[bytes]:
    if not path.parent.is_dir():
        raise ConnectionFailedError(f"it has no folder {path.parent.name}")
    if not path.is_file():
        raise DownloadHTTPError(f"{path.name} is missing", 404)
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk


def _from_web(url: str) -> Iterator[bytes]:
    try:
        response = urlopen(url, timeout=TIMEOUT_S)
    except HTTPError as error:
        error.close()
        raise DownloadHTTPError(f"HTTP {error.code} for {Path(url).name}", error.code) from error
    except URLError as error:
        raise ConnectionFailedError(
            getattr(error.reason, "strerror", None) or error.reason
        ) from error
    deadline_s = time.monotonic() + TIMEOUT_S
    with response:
        while chunk := response.read1(_CHUNK_BYTES):
            # Each byte extends the deadline, but only so far, or a fast start would hide a stall.
            now_s = time.monotonic()
            if now_s > deadline_s:
                raise SlowRetrievalError("the server is too slow")
            yield chunk
            earned_s = len(chunk) / MIN_BYTES_PER_S
            deadline_s = min(deadline_s + earned_s, now_s + TIMEOUT_S) + time.monotonic() - now_s
        if response.length:
            raise DownloadError(f"{Path(url).name} was cut off")
