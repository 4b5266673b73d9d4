"""Who gets into a broker, and which brokers the robot's lines are sent to."""

import socket
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from edge.device.certificates import self_signed
from edge.device.private_broker import Mosquitto
from firmware_bridge.address import Address
from firmware_bridge.bridge import Bridge
from firmware_bridge.broker import LOOPBACK, embedded_broker
from firmware_bridge.errors import BridgeError
from firmware_bridge.link import Link
from firmware_bridge.mqtt import Subscriber
from tests.brokers import NotingHead
from tests.namespaces import alone, sh

SCHOOL = "10.9.0.1"


@pytest.fixture(params=["embedded", "the bench's Mosquitto"])
def address(request, tmp_path):
    is_embedded = request.param == "embedded"
    with embedded_broker() if is_embedded else Mosquitto(tmp_path) as broker:
        yield broker if is_embedded else broker.address


def test_a_broker_that_prata_starts_lets_nobody_else_in(address):
    for password in None, "gissning", "lösenord":
        stranger = Subscriber(replace(address, password=password), "#", print)
        with closing(stranger), pytest.raises(BridgeError):
            stranger.open()
    with Link(address) as link, Bridge(address, NotingHead()):
        assert link.wait_for_head(30)
    commands = [" ".join(child.cmdline()) for child in psutil.Process().children()]
    assert address.password not in f"{commands} {address} {address!r}"


def test_the_embedded_brokers_port_is_never_free_for_another_to_take():
    with embedded_broker() as address:
        (broker,) = [c for c in psutil.Process().children() if "broker" in " ".join(c.cmdline())]
        broker.kill()
        psutil.wait_procs([broker])
        with pytest.raises(OSError, match="in use"):
            socket.create_server((LOOPBACK, address.port)).close()


def use_the_schools_broker(folder):
    sh(f"ip address add {SCHOOL} dev lo")
    broker, pem = Mosquitto(Path(folder)), Path(folder, "school.pem")
    pem.write_text("".join(self_signed(SCHOOL)))
    plain = broker.config.read_text().replace(LOOPBACK, "0.0.0.0")
    tls = f"listener 8883\ncertfile {pem}\nkeyfile {pem}\n"
    unencrypted = replace(broker.address, host=SCHOOL)
    encrypted = replace(unencrypted, port=8883, tls=True, ca_file=str(pem))

    broker.config.write_text(f"allow_anonymous true\n{plain}{tls}")
    with broker:
        for address, cure in [
            (Address(SCHOOL, unencrypted.port), "set PRATA_BROKER_PASSWORD and use mqtts://"),
            (replace(encrypted, password=None), "set PRATA_BROKER_PASSWORD"),
            (unencrypted, "use mqtts://"),
            (encrypted, "allow_anonymous false"),
        ]:
            with pytest.raises(BridgeError, match=cure), Link(address):
                pass
            with pytest.raises(BridgeError, match=cure), Bridge(address, NotingHead()):
                pass
    broker.config.write_text(plain + tls)
    with broker, Link(encrypted) as link, Bridge(encrypted, NotingHead()):
        assert link.wait_for_head(30)


def test_a_broker_beyond_loopback_must_encrypt_and_demand_a_login(tmp_path):
    alone(use_the_schools_broker, tmp_path)
