"""Real routes, in a namespace of each test's own. The Wi-Fi is a cable that is called so."""

import os
import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from rich.console import Console as Terminal

from edge.console.address import ConsoleAddress
from edge.console.server import Console
from edge.device.hotspot import KEYFILE
from edge.device.networks import check_furhat_route
from edge.errors import PrataError
from edge.heads import open_head
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError
from tests.cli.commands import prata
from tests.firmware_bridge.heads.fake_furhat import FakeFurhat
from tests.namespaces import alone, sh

# It answers as nmcli 1.42 does, which prints nothing for an open network's key management.
NMCLI = """#!/bin/sh
case "$*" in
"--get-values DEVICE,UUID connection show --active") printf 'wlan1:u1\\nwlan0:u0\\nlo:u2\\n' ;;
"--get-values 802-11-wireless-security.key-mgmt connection show uuid u0") printf "$SECURITY" ;;
*u1) echo wpa-psk ;;
*) exit 2 ;;
esac
"""


def plug_in(folder):
    (nmcli := Path(folder, "nmcli")).write_text(NMCLI)
    nmcli.chmod(0o755)
    os.environ.update(PATH=f"{folder}:{os.environ['PATH']}", SECURITY="wpa-psk")
    sh("""mount -t tmpfs none /sys/class/net; mkdir -p /sys/class/net/wlan0/phy80211
        ip link add wlan0 type veth peer name eth0; ip link set wlan0 up; ip link set eth0 up""")


def hotspot_refusal():
    try:
        Console(
            Workspace.from_environment(), ConsoleAddress.parse("10.42.0.1:8080", hotspot=True)
        ).close()
    except PrataError as error:
        return str(error)
    return ""


def serve_on_each_kind_of_wifi(folder):
    plug_in(folder)
    sh("ip address add 10.42.0.1/24 dev wlan0")
    for security, is_safe in {"wpa-psk": 1, "sae": 1, "": 0, "none": 0, "owe": 0}.items():
        os.environ["SECURITY"] = security
        assert not hotspot_refusal() if is_safe else "no password" in hotspot_refusal(), security
    os.environ["SECURITY"] = "wpa-psk"
    Path(folder, "nmcli").write_text("#!/bin/sh\nexit 8")  # NetworkManager is not running
    assert "leave --hotspot out" in hotspot_refusal()


def test_plain_http_needs_wifi_with_a_password(tmp_path):
    alone(serve_on_each_kind_of_wifi, tmp_path)


def serve_on_each_kind_of_network(folder):
    plug_in(folder)
    own, router = "address add 10.42.0.1/24 dev", "route add default via"
    for commands, is_own in [
        ([f"{own} wlan0", "address add 10.0.0.7/8 dev eth0", f"{router} 10.0.0.1"], True),
        ([f"{own} wlan0", f"{router} 10.42.0.254"], False),
        ([f"{own} eth0"], False),
        ([f"{own} wlan0", "address add 10.42.0.7/24 dev eth0"], False),
        ([], False),
    ]:
        sh("; ".join(f"ip {c}" for c in ["a flush dev wlan0", "a flush dev eth0", *commands]))
        assert not hotspot_refusal() if is_own else "device's own" in hotspot_refusal(), commands


def test_a_hotspot_is_on_wifi_alone_and_has_no_other_router(tmp_path):
    alone(serve_on_each_kind_of_network, tmp_path)


def reach_a_furhat(folder):
    plug_in(folder)
    sh("""ip address add 10.1.0.1/24 dev eth0; ip address add 10.2.0.1/24 dev wlan0
        ip route add default via 10.1.0.254""")
    with FakeFurhat(host="10.1.0.1") as furhat:
        with pytest.raises(BridgeError, match="give its Realtime API a key"):
            open_head(Workspace.from_environment(), f"furhat:{furhat.address}", Terminal())
        assert furhat.requests == []
        furhat.key = "hemlig"
        with closing(
            open_head(
                Workspace.from_environment(),
                f"furhat:{furhat.address}",
                Terminal(),
                furhat_key="hemlig",
            )
        ):
            pass
    for neighbour in "10.1.0.9", "10.2.0.9", "fe80::9%wlan0":
        check_furhat_route(neighbour, has_key=True)
    os.environ["SECURITY"] = ""
    for address, way in {"10.2.0.9": "no password", "10.3.0.9": "behind a router"}.items():
        with pytest.raises(BridgeError, match=f"{way}.*cable network or protected Wi-Fi"):
            check_furhat_route(address, has_key=True)


def test_a_furhat_needs_a_key_and_a_protected_way_there(tmp_path):
    alone(reach_a_furhat, tmp_path)


def test_a_key_on_the_command_line_is_refused():
    done = prata("bridge", "--head", "nao", "--furhat-key", "hemlig")
    assert "put the key in PRATA_FURHAT_KEY" in done.stderr
    assert "hemlig" not in done.stderr


def route_for_the_hotspots_users(folder, keyfile):
    def is_routed(packet):
        return not subprocess.run(["ip", "route", "get", *packet.split()]).returncode

    plug_in(folder)
    sh("""ip address add 10.42.0.1/24 dev wlan0; ip address add 192.0.2.7/24 dev eth0
        ip route add default via 192.0.2.1; echo 1 > /proc/sys/net/ipv4/ip_forward""")
    guest = "from 10.42.0.50 iif wlan0"
    onwards = f"192.0.2.20 {guest}", f"198.51.100.1 {guest}"
    assert all(map(is_routed, onwards))
    # NetworkManager's rules are written as `ip rule` takes them.
    for rule in re.findall(r"^routing-rule\d+=(.*)", Path(keyfile).read_text(), re.MULTILINE):
        sh(f"ip rule add {rule}")
    assert not any(map(is_routed, onwards))
    assert all(map(is_routed, [f"10.42.0.1 {guest}", "10.42.0.50 from 10.42.0.1", "198.51.100.1"]))
    assert not hotspot_refusal()


def test_the_hotspot_leads_to_the_robot_and_not_on_to_its_cable(device, tmp_path):
    device.prata("install", "--hotspot")
    alone(route_for_the_hotspots_users, tmp_path, device / KEYFILE.lstrip("/"))


def test_an_installed_robot_is_told_where_its_furhats_key_goes(device):
    device.prata("install", "--head", "furhat:192.0.2.40")
    with pytest.raises(BridgeError, match="installed robot in") as refusal:
        check_furhat_route("192.0.2.40", has_key=False)
    assert (device / str(refusal.value).split()[-1].strip("/.")).is_file()
