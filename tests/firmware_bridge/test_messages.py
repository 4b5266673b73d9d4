from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from firmware_bridge.errors import BridgeError
from firmware_bridge.messages import ORDERS, REPORTS, Command, Order, Report, Speak
from firmware_bridge.mqtt import Address

FIELDS = {
    "id": "a1",
    "head": "h1",
    "driver": "terminal",
    "text": "Hej på dig!",
    "pcm": bytes(range(256)),
    "name": "nod",
    "color": "#00ff7f",
    "reason": "no power",
}


@pytest.mark.parametrize("kind", get_args(Command))
def test_every_command_survives_the_wire(kind):
    order = Order(id="a1", head="h1", expires_s=3.5, command=kind(**FIELDS))
    assert ORDERS.validate_json(order.model_dump_json()) == order


@pytest.mark.parametrize("kind", get_args(Report))
def test_every_report_survives_the_wire(kind):
    assert REPORTS.validate_json(kind(**FIELDS).model_dump_json()) == kind(**FIELDS)


def test_a_later_version_is_refused_but_an_added_field_is_not():
    assert REPORTS.validate_json('{"v":1,"type":"ended","id":"a","mood":"calm"}').id == "a"
    with pytest.raises(ValidationError, match="v"):
        REPORTS.validate_json('{"v":2,"type":"ended","id":"a"}')


def test_audio_is_read_in_either_base64_alphabet():
    for spelling in "+/+/+/+/", "-_-_-_-_":
        assert (
            Speak.model_validate_json(f'{{"text":"","pcm":"{spelling}"}}').pcm
            == b"\xfb\xff\xbf" * 2
        )


@given(st.binary(max_size=30), st.integers(0, 150))
def test_a_garbled_order_is_refused_or_is_a_valid_one(garbage, at):
    wire = (
        Order(id="a", head="h", expires_s=1, command=Speak(text="Hej")).model_dump_json().encode()
    )
    with suppress(ValidationError):
        order = ORDERS.validate_json(wire[:at] + garbage + wire[at + len(garbage) :])
        assert ORDERS.validate_json(order.model_dump_json()) == order


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("robot.local", "robot.local", 1883),
        ("mqtt://127.0.0.1:1884", "127.0.0.1", 1884),
        ("[::1]:7", "::1", 7),
    ],
)
def test_addresses_as_people_type_them(typed, host, port):
    assert Address.parse(typed, "sal-3") == Address(host, port, "sal-3")


@pytest.mark.parametrize(
    ("broker", "robot"), [("host:port", "a"), (":1883", "a"), ("http://x", "a"), ("x", "#")]
)
def test_a_bad_address_is_refused(broker, robot):
    with pytest.raises(BridgeError):
        Address.parse(broker, robot)
