"""A caption may hold names, so it ends with the lesson, however that ends."""

import json
from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from firmware_bridge.bridge import Bridge
from firmware_bridge.heads.face.server import COOKIE
from firmware_bridge.link import Link
from firmware_bridge.messages import Accepted, Speak, Stop
from tests.brokers import wait_for_heartbeats, wait_until
from tests.firmware_bridge.heads.dialogue import (
    FACE_CODE,
    LONG,
    Dialogue,
    hum,
    mute_face,
    talking_to,
)

GOODBYE = Speak(text="Hej då, Amir!", translation="Goodbye, Amir!", pcm=hum(0.1))


@pytest.fixture
def face():
    return mute_face()


def shown(face):
    """On a page that is opened just now."""
    url = f"ws://127.0.0.1:{urlsplit(face.url).port}/scene"
    login = {"Cookie": f"{COOKIE}={FACE_CODE}"}

    def first_scene():
        with suppress(ConnectionClosed), connect(url, additional_headers=login, proxy=None) as page:
            return json.loads(page.recv(30))

    scene = wait_until(first_scene)  # earlier pages may still hold every place
    return scene["text"] + scene["translation"]


@pytest.mark.parametrize("fault", [None, OSError])
def test_a_caption_stays_during_a_lesson_and_goes_at_its_end(face, mosquitto, fault, monkeypatch):
    monkeypatch.setattr("firmware_bridge.link._CAPTION_LAPSES_S", 600)
    with talking_to(face, mosquitto) as dialogue:
        with suppress(OSError), dialogue.link.keeping_captions():
            assert dialogue.says(GOODBYE)
            wait_for_heartbeats(dialogue.link, 0.6)
            assert "Amir" in shown(face)
            if fault:
                raise fault
        wait_until(lambda: not shown(face))


def test_a_lesson_renews_its_caption_while_the_light_is_out(face, mosquitto):
    with talking_to(face, mosquitto) as dialogue, dialogue.link.keeping_captions():
        reports = []
        dialogue.link.listen(reports.append)
        wait_until(lambda: sum(isinstance(report, Accepted) for report in reports) >= 2)


def test_between_lessons_a_caption_lasts_as_long_as_its_line(face, mosquitto):
    with talking_to(face, mosquitto) as dialogue:
        dialogue.begin(LONG)
        wait_for_heartbeats(dialogue.link, 0.6)
        assert shown(face) == LONG.text
        dialogue.send(Stop())
        wait_until(lambda: not shown(face))


def test_a_caption_goes_when_the_dialogue_is_cut_off(face, mosquitto, monkeypatch):
    monkeypatch.setattr("firmware_bridge.link._CAPTION_LAPSES_S", 1.5)
    with closing(face), Bridge(mosquitto.address, face), Link(mosquitto.address) as link:
        assert link.wait_for_head(30)
        with link.keeping_captions():
            assert Dialogue(link).says(GOODBYE)
            mosquitto.kill()
            wait_until(lambda: not shown(face))
