import json
import os
import signal
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue

import pytest
from typer.testing import CliRunner

from edge.cli.main import app
from edge.device import fleet
from edge.device.certificates import self_signed
from edge.device.fleet import HealthPublisher, RobotHealth, list_robots
from edge.device.mosquitto import Ticket
from edge.errors import PrataError
from firmware_bridge.address import Address
from firmware_bridge.bridge import Bridge
from firmware_bridge.errors import BridgeError
from firmware_bridge.link import Link
from firmware_bridge.messages import Speak
from firmware_bridge.mqtt import Subscriber
from tests.brokers import NotingHead, wait_until
from tests.device.rehearsal import Device

WELL = RobotHealth(
    version="1.2", bundle=7, channel="stable", profile="pi5", recogniser="w", provider="CPU"
)


@pytest.fixture
def host(device, monkeypatch):
    """It hosts sal-1, which is itself, and sal-2 and sal-3."""
    monkeypatch.setattr(fleet, "HEALTH_INTERVAL_S", 0.2)
    device.prata("install", "--robot", "sal-1", "--host-fleet", "127.0.0.1")
    for robot in "sal-2", "sal-3":
        device.prata("fleet", "add", robot)
    with device.broker() as device.mosquitto:
        yield device


def over_tls(host, robot):
    ticket = Ticket.read(Path(f"{robot}.ticket"))
    Path("ca.pem").write_text(ticket.certificate)
    return Address("127.0.0.1", host.tls_port, robot, ticket.password, True, "ca.pem")


def publish(address, topic, payload):
    with closing(Subscriber(address, "none", print)) as client:
        client.open()
        client.client.publish(topic, payload, qos=1, retain=True).wait_for_publish(15)


def test_a_robot_that_joined_speaks_over_tls(host, tmp_path):
    robot = Device(tmp_path / "other")
    robot.prata("install", "--join", "sal-2.ticket")
    assert 'fleet = "mqtts://127.0.0.1:8883"' in (robot / "etc/prata/prata.toml").read_text()
    os.environ["PRATA_BROKER_PASSWORD"] = robot.secret("broker-password")
    os.environ["PRATA_BROKER_CA"] = str(robot / "etc/prata/fleet.pem")
    address = Address.parse(f"mqtts://127.0.0.1:{host.tls_port}", "sal-2")
    with Link(address) as link, Bridge(address, head := NotingHead()):
        assert link.wait_for_head(15)
        wait_until(lambda: head.lines or not link.send(Speak(text="Hej")))
    assert head.lines[0] == "Hej"


def test_a_wrong_login_or_certificate_is_refused_with_its_cure(host):
    right = over_tls(host, "sal-2")
    Path("other.pem").write_text(self_signed("127.0.0.1").certificate)
    for wrong, told in [
        ({"password": None}, "refuses sal-2 .*PRATA_BROKER_PASSWORD"),
        ({"password": None, "tls": False, "port": host.port}, "refuses sal-2"),
        ({"robot": "sal-3"}, "refuses sal-3"),
        ({"ca_file": "other.pem"}, "cannot be trusted .*PRATA_BROKER_CA"),
        ({"host": "localhost"}, "cannot be trusted .*mismatch"),
        ({"ca_file": "sal-2.ticket"}, "no certificate"),
    ]:
        with pytest.raises(BridgeError, match=told), Link(replace(right, **wrong)):
            pass


def test_an_account_reaches_only_its_own_topics(host):
    sal_2, sal_3 = over_tls(host, "sal-2"), over_tls(host, "sal-3")
    overseer = host.address("fleet", "fleet-password")
    for account in sal_3, overseer:
        publish(account, "prata/sal-2/reports", "forged")
    publish(sal_2, "prata/sal-2/orders", "private")

    def visible(address):
        heard = SimpleQueue()
        with closing(Subscriber(address, "prata/#", lambda m: heard.put(m.payload))) as client:
            client.open()
            client.client.publish(address.topic("end"), "end")
            return list(iter(lambda: heard.get(timeout=15), b"end"))

    assert (visible(sal_2), visible(sal_3), visible(overseer)) == ([b"private"], [], [])


def test_one_command_lists_the_fleet(host):
    with closing(HealthPublisher(over_tls(host, "sal-2"), WELL, print)):
        overseer = host.address("fleet", "fleet-password")
        wait_until(lambda: list_robots(overseer))
    hot = WELL.model_copy(update={"problems": ("[red]too hot",)})
    publish(host.address("sal-1"), "prata/sal-1/health", hot.model_dump_json())
    publish(
        over_tls(host, "sal-3"),
        "prata/sal-3/health",
        hot.model_dump_json().replace("[r", r"\u001b"),
    )
    os.environ["PRATA_FLEET_PASSWORD"] = host.secret("fleet-password")
    command = ["fleet", "--broker", f"127.0.0.1:{host.port}"]
    listed = [
        json.loads(x) for x in CliRunner().invoke(app, [*command, "--json"]).stdout.splitlines()
    ]
    # sal-1 is retained as online, but is not heard from. sal-3 tries to steer the terminal.
    assert [(x["robot"], x["online"], x["bundle"]) for x in listed] == [
        ("sal-1", False, 7),
        ("sal-2", False, 7),
    ]
    assert "[red]too hot" in CliRunner().invoke(app, command).stdout


def test_a_robot_that_is_removed_cannot_log_in_and_leaves_the_list(host):
    sal_2 = over_tls(host, "sal-2")
    publish(sal_2, "prata/sal-2/health", WELL.offline().model_dump_json())
    os.environ["PRATA_FLEET_PASSWORD"] = host.secret("fleet-password")
    told = host.prata("fleet", "remove", "sal-2", "--broker", f"127.0.0.1:{host.port}")
    assert "+ systemctl reload mosquitto" in told
    host.mosquitto.process.send_signal(signal.SIGHUP)
    assert list_robots(host.address("fleet", "fleet-password")) == {}
    with pytest.raises(BridgeError, match="refuses"), Link(sal_2):
        pass
    with Link(over_tls(host, "sal-3")):
        pass
    for robot, told in ("sal-2", "no account"), ("sal-1", "own"), ("fleet", "own"):
        with pytest.raises(PrataError, match=told):
            host.prata("fleet", "remove", robot)


def test_a_full_fleet_takes_no_new_robot(device, monkeypatch):
    monkeypatch.setattr("edge.device.mosquitto.MAX_ROBOTS", 1)
    device.prata("install", "--host-fleet", "127.0.0.1")
    for _ in range(2):  # the second time, it only gets a new password
        device.prata("fleet", "add", "sal-2")
    with pytest.raises(PrataError, match="host a second fleet"):
        device.prata("fleet", "add", "sal-3")


def test_names_that_are_edited_in_the_settings_reach_the_broker(host):
    path = host / "etc/prata/prata.toml"
    text = path.read_text().replace("sal-1", "sal-9")
    path.write_text(text.replace('host_fleet = "127.0.0.1"', 'host_fleet = "localhost"'))
    host.prata("install")
    host.prata("fleet", "add", "sal-2")
    with pytest.raises(PrataError, match="sal-3 is another robot"):
        host.prata("install", "--robot", "sal-3")
    with host.broker():
        with Link(replace(over_tls(host, "sal-2"), host="localhost")), Link(host.address("sal-9")):
            pass
        with pytest.raises(BridgeError, match="refuses"), Link(host.address("sal-1")):
            pass


@pytest.mark.parametrize(
    ("address", "cure"),
    [
        (Address("::1"), None),
        (Address("localhost"), None),
        (Address("school.example", password="x", tls=True), None),
        (Address("school.example", password="x"), "mqtts://"),
        (Address("school.example", tls=True), "PRATA_BROKER_PASSWORD"),
    ],
)
def test_a_broker_beyond_loopback_needs_a_password_and_tls(address, cure):
    assert cure in address.exposure if cure else address.exposure is None
