"""Self-signed TLS certificates, for the console and the fleet's broker."""

from datetime import datetime
from ipaddress import ip_address
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID

# A Pi has no clock of its own, and a wrong one must not keep a robot from its broker.
_VALID_FROM, _VALID_UNTIL = datetime(1970, 1, 1), datetime(9999, 12, 31, 23, 59, 59)


class KeyPair(NamedTuple):
    """In PEM form."""

    certificate: str
    key: str


def self_signed(host: str) -> KeyPair:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, host)])
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), _VALID_FROM, _VALID_UNTIL
        )
        .add_extension(x509.SubjectAlternativeName([_general_name(host)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    return KeyPair(
        certificate.public_bytes(pem).decode(),
        key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        ).decode(),
    )


def host_of(certificate: bytes) -> str:
    """Of one that `self_signed` made."""
    (name,) = x509.load_pem_x509_certificate(certificate).subject
    return str(name.value)


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)
