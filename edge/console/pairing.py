"""The secrets by which a browser becomes the teacher's, the learners' screen or the face."""

import secrets
from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from edge.console.files import ConsoleFiles
from edge.device.codes import random_code
from edge.enums import Named
from edge.errors import PrataError
from edge.workspace import Workspace

_FILE = "secrets.json"
_GROUPS, _GROUP_LETTERS = 4, 4


class ClientRole(Named):
    TEACHER = "teacher"
    LEARNERS = "learners"
    FACE = "face"

    @property
    def home(self) -> str:
        return {"teacher": "/", "learners": "/learners", "face": "/face/"}[self.value]


class Secret(BaseModel):
    code: str = Field(min_length=_GROUPS * _GROUP_LETTERS)
    """Scanned or typed once, and so short that guesses at it are limited."""
    token: str = Field(min_length=32)
    """What the browser then gets for its cookie."""


class _File(BaseModel):
    format: Literal[1] = 1
    roles: dict[ClientRole, Secret] = {}


class Pairing:
    """The codes and tokens of one workspace's console. They are on the disk, and only there."""

    def __init__(self, workspace: Workspace) -> None:
        self.files = ConsoleFiles(workspace)

    def make_secrets(self) -> None:
        """Those that exist stay."""
        self.files.keep_once(_FILE, lambda: self._renewed(()))
        self._stored()  # so that damage shows now

    def secret_of(self, role: ClientRole) -> Secret:
        """It is made at the first call, and lasts until it is revoked."""
        if role not in self._stored():
            self.files.keep(_FILE, lambda: self._renewed(()))
        return self._stored()[role]

    def link(self, origin: str, role: ClientRole = ClientRole.TEACHER) -> str:
        """A browser never sends the part after the #, so no log on the way can hold the code."""
        return f"{origin}/pair#{self.secret_of(role).code}"

    def revoke(self, roles: Collection[ClientRole]) -> None:
        """Their codes stop working, and every browser that used one is logged out."""
        # A new code in the spare folder alone would let the old one back in at the next power-on.
        must_last = (self.files.folder / _FILE).exists()
        self.files.keep(_FILE, lambda: self._renewed(roles), must_last)

    def role_with_code(self, typed: str) -> ClientRole | None:
        stored, wanted = self._stored().items(), _normalised(typed)
        return next((role for role, its in stored if _same(_normalised(its.code), wanted)), None)

    def is_face_code(self, typed: str) -> bool:
        """For the face's own port, where a page can read the cookie, so no other role's will do."""
        return self.role_with_code(typed) is ClientRole.FACE

    def role_with_token(self, token: str) -> ClientRole | None:
        """The file is read each time, so that another process can revoke."""
        return next((role for role, its in self._stored().items() if _same(its.token, token)), None)

    def _stored(self) -> dict[ClientRole, Secret]:
        if not (path := self.files.find(_FILE)):
            return {}
        try:
            return _File.model_validate_json(path.read_bytes()).roles
        except ValidationError as error:
            raise PrataError(
                f"{path} is damaged or from a later Prata; delete it, and pair the screens anew."
            ) from error

    def _renewed(self, revoked: Collection[ClientRole]) -> bytes:
        kept = {role: secret for role, secret in self._stored().items() if role not in revoked}
        fresh = {role: _new_secret() for role in ClientRole}
        return _File(roles=fresh | kept).model_dump_json().encode()


def _new_secret() -> Secret:
    return Secret(code=random_code(_GROUPS, _GROUP_LETTERS), token=secrets.token_urlsafe(32))


def _normalised(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def _same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode(errors="replace"))
