"""The publisher's root metadata, which names the keys that a device trusts."""

import json
import textwrap
from codecs import BOM_UTF8
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tuf.api.exceptions import RepositoryError
from tuf.api.metadata import Metadata, Root

from edge.errors import PrataError
from edge.updates.store import UpdateStore

ROOT_FILE = "root.json"
_MAX_ROOT_BYTES = 512_000
"""As python-tuf has it for the roots that it fetches."""


def read_root(path: Path) -> Metadata[Root]:
    if not path.is_file():
        raise PrataError(f"There is no file {path}; give the publisher's {ROOT_FILE}.")
    if path.stat().st_size > _MAX_ROOT_BYTES:
        raise PrataError(
            f"{path} is over {_MAX_ROOT_BYTES // 1000} kB; give the publisher's {ROOT_FILE}."
        )
    try:
        root = Metadata[Root].from_bytes(path.read_bytes().removeprefix(BOM_UTF8))
        if not isinstance(root.signed, Root):
            raise RepositoryError(f"it is {root.signed.type} metadata")
        root.signed.verify_delegate(Root.type, root.signed_bytes, root.signatures)
    except RepositoryError as error:
        raise PrataError(
            f"{path} is no whole root of trust; use an unchanged copy of the {ROOT_FILE} that "
            "`prata publish init` wrote."
        ) from error
    return root


def fingerprint(root: Metadata[Root]) -> str:
    """Of the root keys, for comparing over the telephone."""
    keys = [root.signed.keys[each].keyval for each in sorted(root.signed.roles[Root.type].keyids)]
    digits = sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:32]
    return " ".join(textwrap.wrap(digits, 4))


def trusted_fingerprint(store: UpdateStore) -> str | None:
    """Of the newest root that this device has verified."""
    newest, given = store.metadata / ROOT_FILE, store.read_state().root
    if newest.exists():
        with suppress(PrataError):
            return fingerprint(read_root(newest))
    return fingerprint(Metadata[Root].from_bytes(given.encode())) if given else None
