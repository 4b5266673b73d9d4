"""The signed formats: each version's list of files, and the channels that offer versions."""

import socket
from functools import cache
from hashlib import sha256
from importlib import metadata
from typing import Annotated, Literal, TypeVar

from packaging.specifiers import SpecifierSet
from pydantic import AfterValidator, BaseModel, Field, ValidationError, field_validator

from edge.errors import PrataError

MODELS, LESSONS, SELECTOR = "models", "lessons", "selector"
CHANNELS_TARGET = "channels.json"
MAX_FILES = 10_000
MAX_DEPTH = 8
MAX_NAME_BYTES = 200
DEFAULT_SLOWDOWN = 1.5

Signed = TypeVar("Signed", bound=BaseModel)


class RefusalError(PrataError):
    """An update is not taken, and the version in use stays."""


@cache
def release() -> str:
    """Prata's own version. In this package, a "version" is a bundle's number."""
    return metadata.version("prata")


def _specifier(releases: str) -> str:
    return str(SpecifierSet(releases))


def _one_line(text: str) -> str:
    if not text.isprintable():
        raise ValueError(f"{text[:80]!r} is not one line of text")
    return text


Line = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]


class BundleFile(BaseModel, frozen=True):
    sha256: str = Field(pattern="^[0-9a-f]{64}$")
    size: int = Field(ge=0)

    @property
    def target(self) -> str:
        """Named by content, so that versions share what has not changed."""
        return f"files/{self.sha256}"


class BundleHeader(BaseModel, frozen=True):
    """A bundle without its list of files, which is slow to check."""

    format: Literal[1] = 1
    version: int = Field(ge=1, lt=10**15)
    releases: Annotated[Line, AfterValidator(_specifier)]
    """The releases of Prata that can read it, as a pip version specifier."""
    note: Line = ""

    @property
    def incompatibility(self) -> str | None:
        """Why this release of Prata cannot use it, if it cannot."""
        if SpecifierSet(self.releases).contains(release(), prereleases=True):
            return None
        return f"Version {self.version} is for Prata {self.releases}, and this is {release()}"


class UpdateBundle(BundleHeader, frozen=True):
    """One version of an update: the path, size and hash of each of its files."""

    slowdowns: dict[str, Annotated[float, Field(ge=1, le=100)]] = {}
    """How many times the installed one's time a model may take, where not the default."""
    files: dict[str, BundleFile] = Field(max_length=MAX_FILES)

    @field_validator("files")
    @classmethod
    def _stay_inside(cls, files: dict[str, BundleFile]) -> dict[str, BundleFile]:
        for path in files:
            top, *names = path.split("/")
            fits = top in (MODELS, LESSONS, SELECTOR) and 0 < len(names) < MAX_DEPTH
            if not fits or not all(map(_is_plain_name, names)):
                raise ValueError(f"the path {path[:200]!r} is outside the bundle")
            if any("/".join([top, *names[:depth]]) in files for depth in range(len(names))):
                raise ValueError(f"the path {path!r} leads through a file")
        return files

    def under(self, folder: str) -> dict[str, BundleFile]:
        return {path: file for path, file in self.files.items() if path.startswith(f"{folder}/")}

    @property
    def lessons(self) -> list[str]:
        return sorted({path.split("/")[1] for path in self.under(LESSONS)})


class Channels(BaseModel):
    format: Literal[1] = 1
    shares: dict[Line, dict[int, Annotated[int, Field(ge=0, le=100)]]] = {}
    """For each channel and version, the percentage of the fleet to which it is offered."""

    def offered(self, channel: str, lot: str) -> int | None:
        """The newest version whose staged rollout includes this device."""
        if channel not in self.shares:
            raise RefusalError(
                f"The publisher has no channel called {channel}; "
                f"choose {' or '.join(self.shares)} with `prata update follow --channel`."
            )
        shares = self.shares[channel].items()
        return max((each for each, share in shares if _bucket(lot, each) < share), default=None)


def bundle_target(version: int) -> str:
    return f"bundles/{version}.json"


def parse(kind: type[Signed], content: bytes) -> Signed:
    try:
        return kind.model_validate_json(content)
    except ValidationError as error:
        if any(problem["loc"] == ("format",) for problem in error.errors()):
            raise RefusalError(
                "The update is in the format of a later Prata; run the install command again."
            ) from error
        raise RefusalError(
            f"The update is refused ({first_problem(error)}); tell its publisher."
        ) from error


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    return ": ".join([*map(str, problem["loc"][:1]), problem["msg"].lower()])


def _is_plain_name(name: str) -> bool:
    return (
        name.isprintable()
        and 0 < len(name.encode()) <= MAX_NAME_BYTES
        and not name.startswith(".")
        and "\\" not in name
    )


def _bucket(lot: str, version: int) -> int:
    """From 0 to 99. A wider share keeps its devices, and each version goes to others first.

    The host's name tells cloned SD cards apart.
    """
    return int(sha256(f"{lot} {socket.gethostname()} {version}".encode()).hexdigest(), 16) % 100
