"""Where a robot is on a broker, and how it logs in there."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from firmware_bridge.errors import BridgeError

PLAIN_PORT, TLS_PORT = 1883, 8883
ROBOT_PATTERN = r"[\w-]{1,64}"


@dataclass(frozen=True)
class Address:
    """A broker, and the robot whose topics are used on it."""

    host: str
    port: int = PLAIN_PORT
    robot: str = "prata"
    """Also the user name, so that the broker can keep each robot to its own topics."""
    password: str | None = field(default=None, repr=False)
    tls: bool = False
    ca_file: str | None = None
    """The certificate to trust, in place of the system's."""

    def __post_init__(self) -> None:
        if not re.fullmatch(ROBOT_PATTERN, self.robot):
            raise BridgeError(
                f"{self.robot!r} cannot name a robot; use letters, digits and hyphens."
            )

    @classmethod
    def parse(cls, broker: str, robot: str) -> "Address":
        """The password comes from the environment, since other users can read a command line."""
        if "@" in broker:
            raise BridgeError(
                "A broker's address holds no login; the user is the robot's name, "
                "and the password goes in PRATA_BROKER_PASSWORD."
            )
        try:
            url = urlsplit(broker if "://" in broker else f"mqtt://{broker}")
            if url.scheme in ("mqtt", "mqtts") and url.hostname and not url.path.strip("/"):
                tls = url.scheme == "mqtts"
                return cls(
                    url.hostname,
                    url.port or (TLS_PORT if tls else PLAIN_PORT),
                    robot,
                    os.environ.get("PRATA_BROKER_PASSWORD") or None,
                    tls,
                    (os.environ.get("PRATA_BROKER_CA") or None) if tls else None,
                )
        except ValueError:
            pass
        raise BridgeError(
            f"{broker!r} is no broker's address; give HOST, HOST:PORT or, for TLS, mqtts://HOST."
        )

    def topic(self, name: str) -> str:
        return f"prata/{self.robot}/{name}"

    @property
    def orders(self) -> str:
        return self.topic("orders")

    @property
    def reports(self) -> str:
        return self.topic("reports")

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def exposure(self) -> str | None:
        """What others on the network could do, and the cure. None if it is safe."""
        if self.is_loopback or (self.password and self.tls):
            return None
        if self.password:
            return (
                f"Others on the network could read the names and the password that go to {self}; "
                "turn TLS on there and use mqtts://, or use a broker on 127.0.0.1."
            )
        return (
            f"Without a password, whoever reaches {self} could hear and steer the robot; give "
            "the robot an account there, set PRATA_BROKER_PASSWORD and use mqtts://, "
            "or use a broker on 127.0.0.1."
        )

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'mqtts://' if self.tls else ''}{host}:{self.port}"
