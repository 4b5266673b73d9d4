"""The device's one settings file, whose values are the defaults of the commands' options."""

import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import tomlkit
from platformdirs import user_config_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    ValidationError,
)
from tomlkit.exceptions import TOMLKitError

from edge.device import MAX_KEEP_DAYS, Hardware, Provider
from edge.device.hardware import detect
from edge.device.profiles import Profile, load_profile
from edge.errors import PrataError
from edge.settings import KEEP_DAYS, MAX_SEATS, Scoring
from edge.workspace import Workspace
from firmware_bridge.address import Address
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.registry import HEAD_CHOICES, find_head

if TYPE_CHECKING:
    from edge.model_store.installed import Model
    from edge.runtime.models import Models
    from edge.runtime.recognisers import RecogniserFactory

FLEET_USER = "fleet"
"""The account that sees every robot's health."""
CREDENTIALS = {
    "broker-password": "PRATA_BROKER_PASSWORD",
    "fleet-password": "PRATA_FLEET_PASSWORD",
    "furhat-key": "PRATA_FURHAT_KEY",
}
_WITH_DEFAULTS = "run", "bridge", "chat"
_MAX_BYTES = 64 << 10


def _valid_broker(broker: str) -> str:
    _check_address(broker, Address.robot)
    return broker


def _valid_robot(name: str) -> str:
    _check_address("localhost", name)
    if name == FLEET_USER:
        raise ValueError("that name is the fleet's own account; choose another")
    return name


def _valid_head(choice: str) -> str:
    try:
        find_head(choice)
    except BridgeError as error:
        raise ValueError(f"give {HEAD_CHOICES}") from error
    return choice


def _check_address(broker: str, robot: str) -> None:
    try:
        Address.parse(broker, robot)
    except BridgeError as error:
        raise ValueError(str(error)) from error


def _matching(pattern: str, wanted: str) -> AfterValidator:
    def check(typed: str) -> str:
        if not re.fullmatch(pattern, typed):
            raise ValueError(f"give {wanted}")
        return typed

    return AfterValidator(check)


AnyCase = BeforeValidator(lambda typed: typed.lower() if isinstance(typed, str) else typed)
OneOrMore = BeforeValidator(lambda typed: [typed] if isinstance(typed, str) else typed)
Broker = Annotated[str, AfterValidator(_valid_broker)]
RobotName = Annotated[str, AfterValidator(_valid_robot)]
HostName = Annotated[str, _matching(r"[A-Za-z0-9][A-Za-z0-9.-]{0,63}", "a host's name or address")]
HeadChoice = Annotated[str, AfterValidator(_valid_head)]
Endpoint = Annotated[str, _matching(r".+:\d{1,5}", "HOST:PORT")]


class Config(BaseModel, frozen=True, extra="forbid"):
    """The settings file. docs/device.md explains each setting."""

    format: Literal[1] = 1
    robot: RobotName = Address.robot
    profile: Annotated[Hardware, AnyCase] = Field(default_factory=detect)
    model: str | None = None
    provider: Annotated[Provider | None, AnyCase] = None
    microphones: Annotated[tuple[str, ...], Field(max_length=MAX_SEATS), OneOrMore] = ()
    shared: StrictBool = False
    speaker: str | None = None
    head: HeadChoice = "terminal"
    seat_angle: Annotated[float, Field(ge=-60, le=60)] | None = None
    own_voice: str | None = None
    keep_days: Annotated[int, Field(strict=True, ge=1, le=MAX_KEEP_DAYS)] = KEEP_DAYS
    console: Endpoint | None = None
    console_certificate: str | None = None
    console_key: str | None = None
    hotspot: StrictBool = False
    broker: Broker | None = None
    broker_ca: str | None = None
    fleet: Broker | None = None
    host_fleet: HostName | None = None

    @property
    def hardware(self) -> Profile:
        return load_profile(self.profile)

    @property
    def head_has_own_sound(self) -> bool:
        return bool((built_in := find_head(self.head)) and built_in.has_own_sound)

    @property
    def recognisers(self) -> tuple[str, ...]:
        return (self.model,) if self.model else self.hardware.recognisers

    def recogniser(self, models: Sequence["Model"]) -> str | None:
        """The one that is named, or the profile's best of the installed `models`. None means any.

        An update's models of the same engine come first, as they do without a profile.
        """
        suited = [model for name in self.recognisers for model in models if model.id == name]
        if self.model or not suited:
            return self.model
        same_engine = [model for model in models if model.role is suited[0].role]
        updated = list(takewhile(lambda model: model.bundled, same_engine))
        return [*(model for model in suited if model in updated), *updated, *suited][0].id

    def option_defaults(self) -> dict[str, Any]:
        """By the name of the command's parameter."""
        names = {"robot", "microphones", "shared", "speaker", "head", "own_voice", "broker"}
        names |= {"console", "console_certificate", "console_key", "hotspot", "keep_days"}
        if self.head_has_own_sound:
            names.remove("speaker")
        given = self.model_dump(include=names, exclude_unset=True)
        return given | {"seat_angle_deg": self.seat_angle, "furhat_key": secret("furhat-key")}

    def workspace(self) -> Workspace:
        return Workspace.from_environment((self.provider or self.hardware.provider).value)

    def models(
        self,
        engine: "str | RecogniserFactory | None" = None,
        model: str | None = None,
        scoring: Scoring = Scoring.TWO_TOWER,
    ) -> "Models":
        from edge.runtime.models import Models

        return Models(self.workspace(), engine, model, scoring, self.recogniser)

    def address(self, broker: str, robot: str) -> Address:
        """With this device's password, and the certificate that it trusts."""
        address = Address.parse(broker, robot)
        password = secret("fleet-password" if robot == FLEET_USER else "broker-password")
        ca_file = (address.ca_file or self.broker_ca) if address.tls else None
        return replace(address, password=password, ca_file=ca_file)


def secret(name: str) -> str | None:
    """One of `CREDENTIALS`: from its variable, or else from the file that systemd hands over."""
    given, folder = os.environ.get(CREDENTIALS[name]), os.environ.get("CREDENTIALS_DIRECTORY")
    if not given and folder and (path := Path(folder, name)).exists():
        given = read_secret(path)
    return given or None


def read_secret(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig").strip()


def config_path() -> Path:
    return Path(os.environ.get("PRATA_CONFIG") or user_config_path("prata") / "prata.toml")


def load_config() -> Config:
    path = config_path()
    if os.environ.get("PRATA_CONFIG") and not path.exists():
        raise PrataError(f"PRATA_CONFIG names {path}, which is missing; run script/install again.")
    return validate(read_document(path), path)


def default_map(command: str) -> dict[str, dict[str, Any]]:
    """The option defaults of a command that is about to run. Broken settings stop it here."""
    config = load_config()
    return {command: config.option_defaults()} if command in _WITH_DEFAULTS else {}


def read_document(path: Path) -> tomlkit.TOMLDocument:
    """With its comments, so that it can be changed and written back. A missing file is empty."""
    if not path.exists():
        return tomlkit.document()
    if path.stat().st_size > _MAX_BYTES:
        raise PrataError(f"{path} is over {_MAX_BYTES >> 10} kB; give Prata's settings file.")
    try:
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
        return tomlkit.parse(text.replace("\u00a0", " "))  # as in what is pasted from a web page
    except UnicodeError as error:
        raise PrataError(f"{path} is not UTF-8; save it again in that encoding.") from error
    except (TOMLKitError, RecursionError) as error:
        raise PrataError(
            f'{path} is not TOML ({error}); write each setting once, like robot = "sal-3".'
        ) from error


def validate(document: tomlkit.TOMLDocument, path: Path) -> Config:
    try:
        return Config.model_validate(document.unwrap())
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        key, reason = str(problem["loc"][0]), problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            known = get_close_matches(key.lower(), Config.model_fields, 1) or Config.model_fields
            reason = f"there is no such setting; use {', '.join(known)}"
        elif key == "format":
            reason = "this Prata reads only format = 1; write that, or install a later Prata"
        raise PrataError(f"{path}, {key}: {reason.rstrip('.')}.") from error
