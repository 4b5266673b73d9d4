"""Which networks may carry names unencrypted, as the hotspot's console and a Furhat need."""

import json
import subprocess
from collections.abc import Sequence
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from edge.device import ROOT
from edge.device.machine import SECRETS
from edge.errors import PrataError
from firmware_bridge.errors import BridgeError

_WPA = "wpa-psk", "sae", "wpa-eap", "wpa-eap-suite-b-192"
"""NetworkManager's other kinds are WEP, which is broken, and OWE, which lets anyone in."""
_TIMEOUT_S = 10
_UNKNOWN = "has no password, or none that NetworkManager can tell of"


def check_hotspot(address: str, root: Path = ROOT) -> None:
    """Its network must be on protected Wi-Fi alone, and have no router but this machine."""
    routes = _routes("show")
    adapters = {route.get("dev", "") for route in routes if route.get("prefsrc") == address}
    networks = {route["dst"] for route in routes if route.get("prefsrc") == address}
    adapters |= {route.get("dev", "") for route in routes if route["dst"] in networks}
    has_router = any("gateway" in route for route in routes if route.get("dev") in adapters)
    if has_router or not adapters or not all(_is_wifi(each, root) for each in adapters):
        raise PrataError(
            f"{address} is not on a Wi-Fi network of this device's own, so others could "
            "read the console; start the hotspot, or leave --hotspot out to use TLS."
        )
    if not all(map(_has_password, adapters)):
        raise PrataError(
            f"The Wi-Fi at {address} {_UNKNOWN}, so others could read the console; "
            "make the hotspot with `prata install --hotspot`, or leave --hotspot out to use TLS."
        )


def check_furhat_route(address: str, has_key: bool, root: Path = ROOT) -> None:
    """It must need a key, and be on this machine's own cable network or protected Wi-Fi."""
    host, _, adapter = address.partition("%")
    if ip_address(host).is_loopback:
        return
    if not has_key:
        raise BridgeError(
            f"Without a key, whoever reaches the Furhat at {host} can listen through it; "
            "give its Realtime API a key, and put that in PRATA_FURHAT_KEY, "
            f"or on an installed robot in {SECRETS}/furhat-key."
        )
    routes = _routes("get", host, *(("oif", adapter) if adapter else ()))
    if not routes or "gateway" in routes[0]:
        way = "is behind a router, or `ip route` cannot tell"
    elif _is_wifi(routes[0]["dev"], root) and not _has_password(routes[0]["dev"]):
        way = f"is on Wi-Fi that {_UNKNOWN}"
    else:
        return
    raise BridgeError(
        f"The Furhat at {host} {way}, and its lines hold names and are not encrypted; put it on "
        "this machine's own cable network or protected Wi-Fi, or tunnel it to furhat:127.0.0.1."
    )


def _is_wifi(adapter: str, root: Path) -> bool:
    return (root / "sys/class/net" / adapter / "phy80211").exists()


def _has_password(adapter: str) -> bool:
    def show(fields: str, *which: str) -> list[str]:
        return _output(["nmcli", "--get-values", fields, "connection", "show", *which]).split()

    active = (line.rpartition(":") for line in show("DEVICE,UUID", "--active"))
    return any(
        kind in _WPA
        for device, _, uuid in active
        if device == adapter
        for kind in show("802-11-wireless-security.key-mgmt", "uuid", uuid)
    )


def _routes(*arguments: str) -> list[dict[str, Any]]:
    return list(json.loads(_output(["ip", "-json", "route", *arguments]) or "[]"))


def _output(command: Sequence[str]) -> str:
    """Nothing if it is missing or fails, so that what cannot be shown to be safe is refused."""
    try:
        return subprocess.run(
            command, capture_output=True, text=True, check=True, timeout=_TIMEOUT_S
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return ""
