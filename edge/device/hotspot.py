"""The device's own Wi-Fi network, for a classroom that has none."""

import time
from string import Template
from typing import NamedTuple
from uuid import NAMESPACE_DNS, uuid5

from edge.device.machine import PRIVATE, Machine, shipped_file
from edge.device.mosquitto import ensure_secret
from edge.errors import PrataError

ADDRESS, _SUBNET = "10.42.0.1", "10.42.0.0/24"
CONNECTION = "prata-hotspot"
KEYFILE = f"/etc/NetworkManager/system-connections/{CONNECTION}.nmconnection"
_MAX_SSID_BYTES = 32
_ADAPTER_WAKES_S = 5
"""An adapter refuses connections for a moment after its radio is turned on."""


class Network(NamedTuple):
    ssid: str
    password: str


def write_hotspot(machine: Machine, robot: str) -> Network:
    name = robot if robot.startswith("prata") else f"prata-{robot}"
    ssid = name.encode()[:_MAX_SSID_BYTES].decode(errors="ignore")
    network = Network(ssid, ensure_secret(machine, "hotspot-password"))
    keyfile = Template(shipped_file("hotspot.nmconnection")).substitute(
        network._asdict(), address=ADDRESS, subnet=_SUBNET, uuid=uuid5(NAMESPACE_DNS, CONNECTION)
    )
    machine.write(KEYFILE, keyfile, PRIVATE)
    return network


def start_hotspot(machine: Machine) -> None:
    machine.run("nmcli", "connection", "load", KEYFILE)
    machine.run("nmcli", "radio", "wifi", "on")
    for _ in range(_ADAPTER_WAKES_S):
        if machine.attempt("nmcli", "connection", "up", CONNECTION):
            return
        time.sleep(1)
    raise PrataError(
        "The hotspot does not start; on a Pi, set the Wi-Fi country with `sudo raspi-config`, "
        "and then run `prata install`."
    )


def remove_hotspot(machine: Machine) -> None:
    if machine.path(KEYFILE).exists():
        machine.attempt("nmcli", "connection", "delete", CONNECTION)
        machine.remove(KEYFILE)
