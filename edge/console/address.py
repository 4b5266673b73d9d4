"""Where the console listens, and whom it answers there."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from edge.errors import PrataError

_LOOPBACK_NAMES = "localhost", "127.0.0.1", "::1"
_EVERYWHERE = "0.0.0.0", "::"
_HOTSPOT_PREFIX = 24


@dataclass(frozen=True)
class ConsoleAddress:
    host: str = "127.0.0.1"
    port: int = 8770
    tls: bool = False

    @classmethod
    def parse(
        cls, typed: str, hotspot: bool = False, has_certificate: bool = False
    ) -> "ConsoleAddress":
        """Plain HTTP is for loopback and the device's own hotspot. All else gets TLS."""
        host, port = None, None
        with suppress(ValueError):
            parts = urlsplit(f"//{typed.strip()}")
            if parts.netloc == typed.strip() and not parts.username:
                host, port = parts.hostname, parts.port
        if not host or port is None:
            raise PrataError(f"{typed!r} is no address for the console; give HOST:PORT.")
        if hotspot and not _is_private(host):
            raise PrataError(
                f"{host} is not a hotspot's address; give --console the device's own address on "
                "it, such as 10.42.0.1:8080, or leave --hotspot out."
            )
        return cls(host, port, has_certificate or not (hotspot or host in _LOOPBACK_NAMES))

    @property
    def is_loopback(self) -> bool:
        return self.host in _LOOPBACK_NAMES

    @property
    def is_hotspot(self) -> bool:
        return not (self.tls or self.is_loopback)

    @property
    def name(self) -> str:
        """What a browser should ask for."""
        return f"{socket.gethostname()}.local" if self.host in _EVERYWHERE else self.host

    @property
    def scheme(self) -> str:
        return "https" if self.tls else "http"

    @property
    def origin(self) -> str:
        name = f"[{self.name}]" if ":" in self.name else self.name
        return f"{self.scheme}://{name}:{self.port}"

    def answers_to(self, host_header: str) -> bool:
        """Not to a site that points its own name here. Under TLS the certificate sees to that."""
        with suppress(ValueError):
            name = urlsplit(f"//{host_header}").hostname
            return self.tls or name in (self.host, *_LOOPBACK_NAMES)
        return False

    def serves(self, client: str) -> bool:
        """Linux takes packets for the hotspot's address on every interface, a cable included."""
        if not self.is_hotspot:
            return True
        return ip_address(client) in ip_network((self.host, _HOTSPOT_PREFIX), strict=False)


def _is_private(host: str) -> bool:
    with suppress(ValueError):
        address = ip_address(host)
        return address.version == 4 and address.is_private and not address.is_unspecified
    return False
