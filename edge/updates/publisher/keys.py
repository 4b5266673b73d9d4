"""A publisher's private keys: one Ed25519 file for each role."""

import os
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from securesystemslib.signer import CryptoSigner
from tuf.api.metadata import Root

from edge.atomic import fsync
from edge.errors import PrataError

PASSPHRASE = "PRATA_KEY_PASSPHRASE"


def make_key(folder: Path, role: str) -> CryptoSigner:
    private = Ed25519PrivateKey.generate()
    signer, passphrase = CryptoSigner(private), os.environb.get(PASSPHRASE.encode())
    encryption = (
        serialization.BestAvailableEncryption(passphrase)
        if passphrase
        else serialization.NoEncryption()
    )
    path = _key_file(folder, role, signer.public_key.keyid)
    path.touch(mode=0o600, exist_ok=False)
    path.write_bytes(
        private.private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, encryption
        )
    )
    fsync(path, folder)
    return signer


def load_key(folder: Path, role: str, root: Root) -> CryptoSigner:
    (keyid,) = root.roles[role].keyids
    path = _key_file(folder, role, keyid)
    if not path.is_file():
        lost = "" if role == Root.type else f", or replace it with `prata publish rotate {role}`"
        raise PrataError(f"This needs the key {path}; put it back{lost}.")
    content = path.read_bytes()
    passphrase = os.environb.get(PASSPHRASE.encode()) if b"ENCRYPTED" in content else None
    try:
        signer = CryptoSigner(serialization.load_pem_private_key(content, passphrase))
    except (TypeError, ValueError) as error:
        raise PrataError(
            f"{path} cannot be opened; set {PASSPHRASE} to its passphrase, or restore the file."
        ) from error
    if signer.public_key.keyid != keyid:
        raise PrataError(f"{path} holds another key than its name says; restore the file.")
    return signer


def _key_file(folder: Path, role: str, keyid: str) -> Path:
    """A new key has a new name, so that a rotation that is cut short loses none."""
    return folder / f"{role}-{keyid[:8]}.pem"
