"""The secrets by which a browser becomes the teacher's, the learners' screen or the face."""

import secrets
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from edge.device.codes import random_code
from edge.errors import PrataError
from edge.events import Named
from edge.settings import state_dir
from edge.store.disk import write_whole

_GROUPS, _GROUP_LETTERS = 4, 4


class Role(Named):
    TEACHER = "teacher"
    LEARNERS = "learners"
    FACE = "face"

    @property
    def home(self) -> str:
        return {Role.TEACHER: "/", Role.LEARNERS: "/learners", Role.FACE: "/face/"}[self]


class Secret(BaseModel):
    code: str = Field(min_length=_GROUPS * _GROUP_LETTERS)
    """Scanned or typed once, and so short that guesses at it are limited."""
    token: str = Field(min_length=32)
    """What the browser then gets for its cookie."""


class _File(BaseModel):
    format: Literal[1] = 1
    roles: dict[Role, Secret] = {}


def console_dir() -> Path:
    folder = state_dir() / "console"
    state_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def secret_of(role: Role) -> Secret:
    """It is made at the first call, and lasts until it is revoked."""
    return _stored().get(role) or _renew(())[role]


def pairing_link(origin: str, role: Role = Role.TEACHER) -> str:
    """A browser never sends the part after the #, so no log on the way can hold the code."""
    return f"{origin}/pair#{secret_of(role).code}"


def revoke(roles: Collection[Role]) -> None:
    """Their codes stop working, and every browser that used one is logged out."""
    _renew(roles)


def role_with_code(typed: str) -> Role | None:
    wanted = _bare(typed)
    return next((role for role, its in _stored().items() if _same(_bare(its.code), wanted)), None)


def role_with_token(token: str) -> Role | None:
    """The file is read each time, so that another process can revoke."""
    return next((role for role, its in _stored().items() if _same(its.token, token)), None)


def _new_secret() -> Secret:
    return Secret(code=random_code(_GROUPS, _GROUP_LETTERS), token=secrets.token_urlsafe(32))


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def _same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode(errors="replace"))


def _path() -> Path:
    return state_dir() / "console" / "secrets.json"


def _stored() -> dict[Role, Secret]:
    try:
        return _File.model_validate_json(_path().read_bytes()).roles
    except FileNotFoundError:
        return {}
    except ValidationError as error:
        raise PrataError(
            f"{_path()} is damaged or from a later Prata; delete it, and pair the screens anew."
        ) from error


def _renew(revoked: Collection[Role]) -> dict[Role, Secret]:
    with FileLock(console_dir() / "lock"):
        kept = {role: secret for role, secret in _stored().items() if role not in revoked}
        fresh = {role: _new_secret() for role in Role}
        write_whole(_path(), _File(roles=fresh | kept).model_dump_json().encode(), 0o600)
    return fresh | kept
