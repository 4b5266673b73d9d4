"""The publisher's root metadata, which names the keys that a device trusts."""

import json
import textwrap
from codecs import BOM_UTF8
from hashlib import sha256
from pathlib import Path

from tuf.api.exceptions import RepositoryError
from tuf.api.metadata import Metadata, Root
from tuf.ngclient import UpdaterConfig

from edge.errors import PrataError

ROOT_FILE = "root.json"


def read_root(path: Path) -> Metadata[Root]:
    if not path.is_file():
        raise PrataError(f"There is no file {path}; give the publisher's {ROOT_FILE}.")
    with path.open("rb") as file:
        content = file.read(UpdaterConfig.root_max_length)
    try:
        root = Metadata[Root].from_bytes(content.removeprefix(BOM_UTF8))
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
