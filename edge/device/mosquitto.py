"""The device's Mosquitto: its configuration, who may log in, and tickets for other robots."""

import secrets
from base64 import b64encode
from hashlib import pbkdf2_hmac
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from edge.device.certificates import host_of, self_signed
from edge.device.codes import random_code
from edge.device.config import FLEET_USER, Broker, Config, RobotName, read_secret
from edge.device.machine import PRIVATE, SECRETS, Machine, shipped_file
from edge.device.saved import read_saved
from edge.errors import PrataError
from firmware_bridge.address import TLS_PORT

BROKER_CONFIG = "/etc/mosquitto/conf.d/prata.conf"
BROKER_FILES = "/etc/mosquitto/prata"
_PASSWORDS, _CERTIFICATE = f"{BROKER_FILES}/passwords", f"{BROKER_FILES}/certificate.pem"
MAX_ROBOTS = 500
"""Mosquitto queues 1,000 messages for a client, so a longer list of robots would be cut short."""
# Mosquitto's own figures. The passwords are random, so more rounds would add nothing.
_ROUNDS, _SALT_BYTES = 101, 12


class Ticket(BaseModel, frozen=True):
    """All that a robot needs to join a fleet."""

    format: Literal[1] = 1
    robot: RobotName
    broker: Broker
    password: str = Field(min_length=1, repr=False)
    certificate: str = Field(pattern="BEGIN CERTIFICATE")

    @classmethod
    def read(cls, path: Path) -> "Ticket":
        return read_saved(cls, path, "ticket", "prata fleet add")


def other_robots(machine: Machine) -> dict[str, str]:
    """Other robots' password hashes. The file begins with this device's own two accounts."""
    return dict(list(_read_hashes(machine).items())[2:])


def set_up_broker(machine: Machine, config: Config) -> None:
    settings = shipped_file("mosquitto.conf")
    if config.host_fleet:
        settings += shipped_file("mosquitto-fleet.conf")
        certificate = machine.path(_CERTIFICATE)
        if not certificate.exists() or host_of(certificate.read_bytes()) != config.host_fleet:
            pair = self_signed(config.host_fleet)
            machine.write(f"{BROKER_FILES}/key.pem", pair.key, PRIVATE)
            machine.write(_CERTIFICATE, pair.certificate)
    machine.write(BROKER_CONFIG, settings)
    machine.write(f"{BROKER_FILES}/acl", shipped_file("mosquitto.acl"), PRIVATE)
    credentials = {config.robot: "broker-password", FLEET_USER: "fleet-password"}
    own = {
        user: hashed_for_mosquitto(ensure_secret(machine, name))
        for user, name in credentials.items()
    }
    _write_hashes(machine, own | other_robots(machine))


def ensure_secret(machine: Machine, name: str) -> str:
    """The named password, which is made on first use and is easy to type from a card."""
    path = f"{SECRETS}/{name}"
    if not (machine.path(path).exists() and read_secret(machine.path(path))):
        machine.write(path, _new_password(), PRIVATE)
    return read_secret(machine.path(path))


def add_robot(machine: Machine, config: Config, robot: RobotName) -> Ticket:
    """A robot that has an account already gets a new password."""
    if not config.host_fleet:
        raise PrataError("This device hosts no fleet; run `prata install --host-fleet NAME` first.")
    _refuse_own_account(machine, robot)
    if len(other_robots(machine).keys() | {robot}) > MAX_ROBOTS:
        raise PrataError(f"This fleet has {MAX_ROBOTS} robots; remove one, or host a second fleet.")
    ticket = Ticket(
        robot=robot,
        broker=f"mqtts://{config.host_fleet}:{TLS_PORT}",
        password=_new_password(),
        certificate=machine.path(_CERTIFICATE).read_text(encoding="ascii"),
    )
    _write_hashes(machine, _read_hashes(machine) | {robot: hashed_for_mosquitto(ticket.password)})
    machine.run("systemctl", "reload", "mosquitto")
    return ticket


def remove_robot(machine: Machine, robot: str) -> None:
    _refuse_own_account(machine, robot)
    hashes = _read_hashes(machine)
    if not hashes.pop(robot, None):
        raise PrataError(f"{robot} has no account here; `prata fleet` lists the robots.")
    _write_hashes(machine, hashes)
    machine.run("systemctl", "reload", "mosquitto")


def _refuse_own_account(machine: Machine, robot: str) -> None:
    if robot in _read_hashes(machine).keys() - other_robots(machine):
        raise PrataError(f"{robot} is an account of this device's own; name another robot.")


def _new_password() -> str:
    """98 bits, in lower case, which is easier to type on a phone."""
    return random_code(4, 5).lower()


def _read_hashes(machine: Machine) -> dict[str, str]:
    path = machine.path(_PASSWORDS)
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return dict(line.split(":", 1) for line in lines if ":" in line)


def _write_hashes(machine: Machine, hashes: dict[str, str]) -> None:
    machine.write(_PASSWORDS, "".join(f"{user}:{hashes[user]}\n" for user in hashes), PRIVATE)
    machine.run("chown", "-R", "mosquitto:", BROKER_FILES)


def hashed_for_mosquitto(password: str) -> str:
    """As mosquitto_passwd does it, which would show the password on its command line."""
    salt = secrets.token_bytes(_SALT_BYTES)
    digest = pbkdf2_hmac("sha512", password.encode(), salt, _ROUNDS)
    return f"$7${_ROUNDS}${b64encode(salt).decode()}${b64encode(digest).decode()}"
