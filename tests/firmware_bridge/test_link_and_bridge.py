import signal
import socket
import time
from contextlib import contextmanager
from dataclasses import replace
from threading import Event

import pytest
from paho.mqtt import publish

from edge.device.private_broker import free_port
from firmware_bridge.address import Address
from firmware_bridge.bridge import Bridge
from firmware_bridge.broker import LOOPBACK, embedded_broker
from firmware_bridge.errors import BridgeError
from firmware_bridge.link import LIFETIME_S, Link
from firmware_bridge.messages import (
    DARK,
    Accepted,
    Attend,
    Ended,
    Failed,
    Gesture,
    Led,
    Order,
    Speak,
    Started,
    Stop,
)
from firmware_bridge.mqtt import MqttConnection
from tests.brokers import Mosquitto, NotingHead, wait_until

LONG = Speak(text="En lång berättelse.", pcm=bytes(2 * 16_000 * 20))


def short(text):
    return Speak(text=text, pcm=bytes(320))


@pytest.fixture(params=["embedded", "mosquitto"])
def address(request):
    if request.param == "mosquitto":
        yield request.getfixturevalue("mosquitto").address
    else:
        with embedded_broker() as embedded:
            yield embedded


@contextmanager
def connected(address, head):
    reports = []
    with Link(address) as link, Bridge(address, head):
        link.listen(reports.append)
        assert link.wait_for_head(10)
        yield link, reports


def outcome(reports, line_id):
    return wait_until(
        lambda: [r for r in reports if r.id == line_id and isinstance(r, Ended | Failed)]
    )[0]


def inject(address, *payloads, retain=False):
    messages = [(address.orders, payload, 1, retain) for payload in payloads]
    login = address.password and {"username": address.robot, "password": address.password}
    publish.multiple(messages, address.host, address.port, auth=login)


def order(link, text, lifetime_s=10):
    head = link.head
    return Order(
        id=text, head=head.head, expires_s=head.clock_s + lifetime_s, command=short(text)
    ).model_dump_json()


def test_a_line_is_accepted_started_and_ended(address):
    with connected(address, head := NotingHead()) as (link, reports):
        moves = [Attend(seat=2), Gesture(name="nod"), Led(color="#00ff00")]
        for move in moves:
            link.send(move)
        line_id = link.send(short("Hej!"))
        assert outcome(reports, line_id) == Ended(id=line_id)
        assert [r.type for r in reports if r.id == line_id] == ["accepted", "started", "ended"]
        assert head.lines == ["Hej!"]
        wait_until(lambda: head.expressed == moves)


@pytest.mark.parametrize("interruption", [Stop(), short("Förlåt.")])
def test_a_stop_or_a_new_line_ends_the_one_being_said(address, interruption):
    with connected(address, head := NotingHead()) as (link, reports):
        line_id = link.send(LONG)
        wait_until(lambda: head.lines)
        link.send(interruption)
        assert outcome(reports, line_id) == Ended(id=line_id, interrupted=True)


def test_doubled_stale_and_broken_orders_are_not_played(address, caplog):
    with connected(address, head := NotingHead()) as (link, _):
        once = order(link, "en gång")
        inject(address, once)
        wait_until(lambda: head.lines)
        for_another_head = order(link, "fel huvud").replace(link.head.head, "another")
        inject(
            address,
            once,
            order(link, "för sent", -1),
            for_another_head,
            b"\xff{",
            order(link, "sist"),
        )
        wait_until(lambda: "sist" in head.lines)
        assert head.lines == ["en gång", "sist"]
        assert "Ignoring a message" in caplog.text


def test_a_line_held_up_in_a_frozen_broker_is_never_played(mosquitto):
    with connected(mosquitto.address, head := NotingHead()) as (link, reports):
        mosquitto.process.send_signal(signal.SIGSTOP)
        stale_id = link.send(short("inaktuell"))
        time.sleep(LIFETIME_S + 0.3)
        mosquitto.process.send_signal(signal.SIGCONT)
        assert isinstance(outcome(reports, stale_id), Failed)
        assert link.wait_for_head(10)
        time.sleep(1)  # for a heartbeat that was not held up too
        assert isinstance(outcome(reports, link.send(short("färsk"))), Ended)
        assert head.lines == ["färsk"]


def test_a_line_outlasts_its_broker_and_a_stop_that_was_lost_is_sent_again(mosquitto):
    with connected(mosquitto.address, head := NotingHead()) as (link, reports):
        long_id = link.send(LONG)
        wait_until(lambda: Started(id=long_id) in reports)
        mosquitto.kill()
        assert isinstance(outcome(reports, link.send(short("i avbrottet"))), Failed)
        link.send(Stop())
        mosquitto.start()
        assert outcome(reports, long_id) == Ended(id=long_id, interrupted=True)
        assert isinstance(outcome(reports, link.send(short("efteråt"))), Ended)
        assert head.lines == [LONG.text, "efteråt"]


def test_heartbeats_make_up_for_lost_reports_and_show_a_lost_order(mosquitto, monkeypatch):
    send, lost = MqttConnection.send, {Accepted, Started, Ended}

    def lossy(connection, message, **how):
        if type(message) not in lost:
            send(connection, message, **how)

    monkeypatch.setattr(MqttConnection, "send", lossy)
    with connected(mosquitto.address, head := NotingHead()) as (link, reports):
        line_id = link.send(short("hörd"))
        assert outcome(reports, line_id) == Ended(id=line_id)
        lost.add(Order)
        assert outcome(reports, link.send(LONG)).reason == "it never reached the head"
        assert head.lines == ["hörd"]


def test_a_head_that_cannot_speak_says_so_until_it_can(mosquitto):
    class Unplugged(NotingHead):
        is_plugged_in = False

        def speak(self, line, started, stop):
            if not self.is_plugged_in:
                raise BridgeError("Check the cable.")
            stop.wait(line.duration_s)

    with connected(mosquitto.address, head := Unplugged()) as (link, _):
        link.send(short("Hej!"))
        wait_until(lambda: link.head and link.head.trouble == "Check the cable.")
        head.is_plugged_in = True
        link.send(LONG)  # which is stopped before it has begun, and so proves nothing
        link.send(Stop())
        wait_until(lambda: link.head and not link.head.trouble)


def test_a_restarted_bridge_ignores_what_was_meant_for_the_last_one(mosquitto):
    address = mosquitto.address
    with Link(address) as link:
        with Bridge(address, NotingHead()):
            link.wait_for_head(10)
            old = order(link, "gammal")
        wait_until(lambda: link.head is None)
        with Bridge(address, head := NotingHead()):
            link.wait_for_head(10)
            inject(address, old, order(link, "ny"))
            assert wait_until(lambda: head.lines) == ["ny"]


def test_the_light_is_on_for_as_long_as_the_dialogue_lives_and_no_longer(mosquitto, monkeypatch):
    monkeypatch.setattr("firmware_bridge.bridge.LIGHT_LAPSES_S", 2)
    monkeypatch.setattr("firmware_bridge.link._REPEAT_S", 0.1)
    address, green = mosquitto.address, Led(color="#00ff00")
    with Bridge(address, head := NotingHead()):
        with Link(address) as link:
            assert link.wait_for_head(10)
            link.send(green)
            time.sleep(3)
            assert head.expressed == [green]
        wait_until(lambda: head.expressed == [green, DARK])


def test_a_restarted_bridge_is_told_of_the_light_and_the_gaze(mosquitto):
    with Link(mosquitto.address) as link:
        link.send(green := Led(color="#00ff00"))
        link.send(gaze := Attend(seat=2))
        with Bridge(mosquitto.address, head := NotingHead()):
            wait_until(lambda: set(head.expressed) == {green, gaze})


def test_a_head_that_fails_or_hangs_still_ends_the_line(mosquitto):
    class Faulty(NotingHead):
        def speak(self, line, started, stop: Event):
            if line.text == "trasig":
                raise ZeroDivisionError("a bug in the driver")
            stop.wait()

    with connected(mosquitto.address, Faulty()) as (link, reports):
        assert outcome(reports, link.send(short("trasig"))).reason == "a bug in the driver"
        assert outcome(reports, link.send(short("hänger"))).reason == "the head never finished it"


def test_robots_on_one_broker_do_not_hear_each_other(mosquitto):
    other = Address(LOOPBACK, mosquitto.address.port, "sal-2")
    with (
        Bridge(other, neighbour := NotingHead()),
        connected(mosquitto.address, NotingHead()) as (link, reports),
    ):
        assert isinstance(outcome(reports, link.send(short("Hej!"))), Ended)
        assert neighbour.lines == []


def test_a_dead_mute_or_refusing_broker_is_named(tmp_path, monkeypatch):
    with (
        pytest.raises(BridgeError, match="No MQTT broker answers"),
        Link(Address(LOOPBACK, free_port())),
    ):
        pass
    with socket.create_server((LOOPBACK, 0)) as mute, monkeypatch.context() as impatient:
        impatient.setattr("firmware_bridge.mqtt._CONNECT_TIMEOUT_S", 0.3)
        address = Address(LOOPBACK, mute.getsockname()[1])
        with pytest.raises(BridgeError, match="timed out"), Link(address):
            pass
    with (
        Mosquitto(tmp_path, anonymous=False) as strict,
        pytest.raises(BridgeError, match="refuses"),
        Link(replace(strict.address, password=None)),
    ):
        pass
