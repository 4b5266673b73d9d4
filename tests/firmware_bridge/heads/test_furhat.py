import asyncio
import json
import logging
from contextlib import closing, suppress
from threading import Event

import numpy as np
import pytest
from furhat_realtime_api import AsyncFurhatClient
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed

from edge.device.private_broker import free_port
from firmware_bridge.broker import LOOPBACK
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads.furhat import connection
from firmware_bridge.heads.furhat.api import Response
from firmware_bridge.heads.furhat.head import FurhatHead
from firmware_bridge.heads.furhat.utterance import FurhatUtterance
from firmware_bridge.messages import Attend, Ended, Gesture, Led, Speak, Stop
from tests.brokers import wait_until
from tests.firmware_bridge.heads.dialogue import LONG, SHORT, hum, talking_to
from tests.firmware_bridge.json_values import json_values

TEXT = Speak(text="Hej")
either_voice = pytest.mark.parametrize(
    ("voice", "line"), [(None, SHORT), ("any", TEXT)], ids=["audio", "own voice"]
)


def distinct(requests):
    """Without the ids, which are random, and the samples, which are dithered."""
    return {
        frozenset(
            (field, len(value) if field == "audio" else value)
            for field, value in request.items()
            if field != "request_id"
        )
        for request in requests
    }


def test_the_official_client_accepts_the_stand_in_and_asks_it_just_what_we_ask(furhat):
    furhat.key, quiet = "hemlig", Speak(text="", pcm=bytes(6), rate_hz=24_000)

    async def officially():
        client = AsyncFurhatClient(LOOPBACK, "hemlig")
        client.ws_url = client.ws_url.replace(f"{LOOPBACK}:9000", furhat.address)
        await client.connect()
        assert (await client.request_voice_status())["voice_list"]
        await client.request_voice_config(voice_id="Astrid (sv-SE)")
        await client.request_attend_location(0.0, 0.0, 1.0)
        await client.request_led_set("#000000")
        await client.request_gesture_start("Nod")
        assert not (await client.request_speak_text("Hej", abort=True, wait=True))["failed"]
        await client.request_speak_stop()
        await client.request_speak_audio_start(lipsync=True)
        await client.request_speak_audio_data("AAAAAAAA")
        await client.request_speak_audio_end()
        await client.wait_for_event("response.speak.end")
        await client.disconnect()

    asyncio.run(officially())
    official, furhat.requests = furhat.requests, []
    with closing(FurhatHead(furhat.address, "hemlig", "any")) as head:
        head.express(Gesture(name="nod"))
        for line in TEXT, quiet:
            head.speak(line, lambda: None, Event())
        assert distinct(furhat.requests) == distinct(official)


def test_a_line_arrives_whole_and_at_its_pitch(furhat, mosquitto):
    with talking_to(FurhatHead(furhat.address), mosquitto) as dialogue:
        assert not dialogue.link.head.own_voice
        assert dialogue.says(Speak(text="Hej!", pcm=hum(0.25)))
    sent, meant = (np.frombuffer(pcm, "<i2") for pcm in (furhat.audio, hum(0.25, rate_hz=24_000)))
    assert np.abs(sent - meant)[100:-100].max() < 20


@pytest.mark.parametrize(("angle_deg", "x_m"), [(30, 0.5), (-30, -0.5)])
def test_it_looks_at_each_seat_and_is_left_dark_and_looking_ahead(furhat, angle_deg, x_m):
    def looks_at(x_m, color):
        gazes, lights = furhat.asked("attend.location"), furhat.asked("led.set")
        return gazes and lights and (gazes[-1]["x"], lights[-1]["color"]) == (x_m, color)

    with closing(FurhatHead(furhat.address, seat_angle_deg=angle_deg)) as head:
        head.express(Led(color="#00c853"))
        head.express(Attend(seat=1))
        wait_until(lambda: looks_at(-x_m, "#00c853"))
        head.express(Attend(seat=2))
        wait_until(lambda: looks_at(x_m, "#00c853"))
        for name in "nod", "shake", "smile", "brow_raise":
            head.express(Gesture(name=name))
    wait_until(lambda: looks_at(0, "#000000"))
    names = [each["name"] for each in furhat.asked("gesture.start")]
    assert names == ["Nod", "Shake", "Smile", "BrowRaise"]


@either_voice
@pytest.mark.parametrize("omitted", ["speak.start", "speak.end", "request_id"])
def test_a_line_ends_whatever_the_robot_omits(furhat, mosquitto, omitted, voice, line):
    furhat.omits = {omitted}
    with talking_to(FurhatHead(furhat.address, voice=voice), mosquitto) as dialogue:
        assert dialogue.says(line)
        furhat.omits = set()
        assert dialogue.says(line)


@either_voice
@pytest.mark.parametrize(("flag", "reason"), [("failed", "could not say"), ("aborted", "broke")])
def test_a_line_that_the_robot_gives_up_fails(furhat, mosquitto, flag, reason, voice, line):
    furhat.ending = {flag: True}
    with talking_to(FurhatHead(furhat.address, voice=voice), mosquitto) as dialogue:
        assert reason in dialogue.outcome(dialogue.send(line)).reason
        furhat.ending = {}
        assert dialogue.says(line)


def test_a_stop_silences_the_robot(furhat, mosquitto):
    with talking_to(FurhatHead(furhat.address), mosquitto) as dialogue:
        line_id = dialogue.begin(LONG)
        dialogue.send(Stop())
        assert dialogue.outcome(line_id) == Ended(id=line_id, interrupted=True)
        wait_until(lambda: furhat.requests[-1]["type"] == "request.speak.stop")
        assert dialogue.says(SHORT)


@pytest.mark.parametrize("request_id", [None, "the line before"])
def test_the_end_of_an_interrupted_line_does_not_end_the_next(request_id):
    utterance = FurhatUtterance(LONG, now_s=0)
    utterance.note(Response(type="response.speak.end", request_id=request_id, aborted=True), 0.05)
    assert not utterance.has_ended()
    utterance.note(Response(type="response.speak.end"), 20)
    assert utterance.has_ended()


def test_after_a_clean_close_in_mid_sentence_all_is_as_before(furhat, mosquitto):
    with talking_to(FurhatHead(furhat.address, voice="elin"), mosquitto) as dialogue:
        dialogue.send(Led(color="#00c853"))
        line_id = dialogue.begin(Speak(text="En lång berättelse. " * 20))
        wait_until(lambda: furhat.asked("led.set")[-1]["color"] == "#00c853")
        furhat.requests, furhat.voice_id = [], "Amy (en-GB)"
        furhat.disconnect()
        assert "was lost" in dialogue.outcome(line_id).reason
        assert dialogue.says(TEXT)
        assert furhat.voice_id == "Elin (sv-SE)"
        assert furhat.asked("speak.stop")
        assert [each["color"] for each in furhat.asked("led.set")] == ["#00c853"]


def test_a_robot_that_stops_reading_fails_the_line(furhat, mosquitto, monkeypatch):
    monkeypatch.setattr(connection, "_STALL_S", 1)
    with talking_to(FurhatHead(furhat.address), mosquitto) as dialogue:
        furhat.freeze()
        more_than_the_buffers_hold = Speak(text="", pcm=bytes(2 * 8_000 * 150), rate_hz=8_000)
        assert "was lost" in dialogue.outcome(dialogue.send(more_than_the_buffers_hold)).reason
        assert dialogue.says(SHORT)


def test_a_key_that_is_refused_is_reported_and_never_logged(furhat, mosquitto, caplog):
    caplog.set_level(logging.DEBUG)
    furhat.key = "hemlig"
    with pytest.raises(BridgeError, match=r"refuses us.*PRATA_FURHAT_KEY") as refusal:
        FurhatHead(furhat.address, "hemlig men fel")
    with talking_to(FurhatHead(furhat.address, "hemlig"), mosquitto) as dialogue:
        furhat.key = "en annan"
        furhat.disconnect()
        wait_until(lambda: any("refuses us" in message for message in caplog.messages))
        assert "refuses us" in dialogue.outcome(dialogue.send(SHORT)).reason
        furhat.key = "hemlig"
        assert dialogue.says(SHORT)
    ours = [each.getMessage() for each in caplog.records if each.name != "websockets.server"]
    assert "hemlig" not in f"{ours} {refusal.value}"


def test_what_cannot_be_read_is_ignored(furhat, mosquitto):
    with talking_to(FurhatHead(furhat.address), mosquitto) as dialogue:
        for nonsense in "{", "[]", b"\xff", '{"type": 3}', '{"type": "response.new"}':
            furhat.babble(nonsense)
        assert dialogue.says(SHORT)
        assert len(furhat.asked("auth")) == 1


@given(
    st.sampled_from(["response.speak.start", "response.speak.end", "response.voice.status"]),
    st.dictionaries(st.sampled_from(sorted(Response.model_fields)), json_values, max_size=2),
)
def test_any_response_leaves_a_line_to_end_in_time_or_to_fail_with_a_reason(kind, fields):
    utterance = FurhatUtterance(SHORT, now_s=0)
    with suppress(ValidationError):
        utterance.note(Response.model_validate_json(json.dumps({"type": kind} | fields)), 0.1)
    with suppress(BridgeError):
        assert utterance.has_ended() or utterance.is_overdue(2)


def test_a_response_over_the_limit_ends_the_connection_and_the_next_one_works(furhat):
    with closing(FurhatHead(furhat.address)) as head:
        with suppress(ConnectionClosed):
            furhat.babble(" " * (connection.MAX_RESPONSE_BYTES + 1))
        wait_until(lambda: len(furhat.asked("auth")) == 2)
        head.speak(SHORT, lambda: None, Event())
        assert furhat.audio


def test_any_voice_means_the_one_in_use_if_that_is_swedish(furhat):
    furhat.voice_id, furhat.voices = "Elin (sv-SE)", [each["voice_id"] for each in furhat.voices]
    FurhatHead(furhat.address, voice="any").close()
    assert furhat.voice_id == "Elin (sv-SE)"


def test_a_missing_voice_is_named(furhat):
    with pytest.raises(BridgeError, match=r"called 'Amy'; choose among Astrid \(sv-SE\), Elin"):
        FurhatHead(furhat.address, voice="Amy")
    furhat.voices = furhat.voices[:1]
    with pytest.raises(BridgeError, match="no Swedish voice;"):
        FurhatHead(furhat.address, voice="any")
    with closing(FurhatHead(furhat.address)) as head, pytest.raises(BridgeError, match="no audio"):
        head.speak(TEXT, lambda: None, Event())


def test_a_dead_or_mute_robot_is_named(furhat, monkeypatch):
    with pytest.raises(BridgeError, match="No Furhat answers"):
        FurhatHead(f"{LOOPBACK}:{free_port()}")
    monkeypatch.setattr(connection, "_ANSWER_S", 0.5)
    furhat.omits = {"auth"}
    with pytest.raises(BridgeError, match=r"does not answer request\.auth"):
        FurhatHead(furhat.address)


def test_addresses_as_people_type_them():
    assert connection.with_port("furhat.local") == "furhat.local:9000"
    assert connection.with_port("[::1]:9001") == "[::1]:9001"
    for bad in "", "ws://furhat", "furhat:0", "furhat:65536", "furhat:port", "me@furhat":
        with pytest.raises(BridgeError, match="give HOST or HOST:PORT"):
            connection.with_port(bad)
