import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paho.mqtt.client import MQTTMessage
from pydantic import ValidationError

from firmware_bridge.address import Address
from firmware_bridge.errors import BridgeError
from firmware_bridge.messages import (
    MAX_MESSAGE_BYTES,
    ORDERS,
    REPORTS,
    Command,
    Ended,
    Order,
    Presence,
    Report,
    Speak,
)
from firmware_bridge.mqtt import parse
from tests.firmware_bridge.json_values import json_values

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
SAMPLES = [
    *(
        Order(id="a1", head="h1", expires_s=3.5, command=kind(**FIELDS))
        for kind in get_args(Command)
    ),
    *(kind(**FIELDS) for kind in get_args(Report)),
    Presence(**FIELDS, line=Ended(id="a1")),
]


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_message_survives_the_wire(sample):
    schema = ORDERS if isinstance(sample, Order) else REPORTS
    assert received(schema, sample.model_dump_json().encode()) == sample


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


def received(schema, payload):
    message = MQTTMessage(topic=b"prata/prata/orders")
    message.payload = payload
    return parse(schema, message)


def assert_dropped_or_sound(schema, payload):
    if parsed := received(schema, payload):
        assert received(schema, parsed.model_dump_json().encode()) == parsed


@given(st.sampled_from(SAMPLES), st.binary(max_size=30), st.integers(0, 150))
def test_garbled_bytes_are_dropped_or_are_a_sound_message(sample, garbage, at):
    wire = sample.model_dump_json().encode()
    for schema in ORDERS, REPORTS:
        assert_dropped_or_sound(schema, wire[:at] + garbage + wire[at + len(garbage) :])


@settings(max_examples=300)
@given(st.sampled_from(SAMPLES), json_values, st.data())
def test_any_value_in_any_field_is_dropped_or_is_a_sound_message(sample, value, data):
    whole = sample.model_dump(mode="json")
    part = data.draw(st.sampled_from([whole, whole.get("command") or whole.get("line") or whole]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    assert_dropped_or_sound(ORDERS if "command" in whole else REPORTS, json.dumps(whole).encode())


def test_a_message_at_the_size_limit_is_read_and_a_larger_one_is_not(caplog):
    at_the_limit = b'{"type":"ended","id":"a"}'.ljust(MAX_MESSAGE_BYTES)
    assert received(REPORTS, at_the_limit) == Ended(id="a")
    assert received(REPORTS, at_the_limit + b" ") is None
    assert f"of over {MAX_MESSAGE_BYTES} bytes" in caplog.text


@pytest.mark.parametrize("value", [b"[" * 10**6, b"9" * 10**6], ids=["deep", "long number"])
def test_a_value_that_would_be_slow_to_read_is_dropped(value):
    assert received(REPORTS, b'{"type":"started","id":"a","stream_s":%b}' % value) is None


def test_the_log_never_quotes_a_dropped_message(caplog):
    for payload in b'{"type":"Zerafina"}', b'{"type":"ended","id":["Zerafina"]}', b"Zerafina":
        assert received(REPORTS, payload) is None
    assert len(caplog.messages) == 3
    assert "Zerafina" not in caplog.text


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
