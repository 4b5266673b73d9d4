"""Each fault comes from the code that raises it."""

import json
import sqlite3

import pytest
from websockets.sync.client import connect

from edge.console.error_messages import reworded
from edge.errors import Fault, PrataError
from edge.records.archive import open_archive
from firmware_bridge.link import Link
from tests.brokers import wait_until

FORM = {"learners": [{}], "level": "B", "strategy": "narrator", "mode": "wizard", "minutes": 5}


def status_shown(console, language="sv"):
    headers = console.headers()
    headers["Cookie"] += f"; language={language}"
    url = console.origin.replace("http", "ws") + "/board"
    with connect(url, additional_headers=headers, proxy=None) as page:
        return json.loads(page.recv())


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_its_wording_whatever_its_message_is(fault):
    error = PrataError("Zebulon", fault, "{detail}")
    swedish, english = (reworded(error, lambda *both, n=n: both[n]) for n in (0, 1))
    assert swedish != english
    assert "Zebulon" not in swedish + english


def test_having_nothing_to_train_on_is_told_in_each_readers_language(console):
    console.client().post("/records/train")
    assert "inget att lära av" in status_shown(console)["training"]["problem"]
    assert "nothing to learn from" in status_shown(console, "en")["training"]["problem"]


def test_what_is_gone_or_busy_is_told_in_swedish(console):
    client = console.client()
    assert "finns inte i arkivet" in client.get("/records/borta").text
    assert "Ladda om" in client.post("/lesson", json=FORM | {"topics": ["borta"]}).text
    client.post("/lesson", json=FORM)
    assert "En lektion pågår" in client.post("/lesson", json=FORM).text
    assert "En lektion pågår" in client.post("/say", json={"text": "Hej"}).text


def test_a_lost_head_is_told_in_swedish(console, monkeypatch):
    monkeypatch.setattr("edge.dialogue.outages.GIVE_UP_AFTER_S", 0)
    console.client().post("/lesson", json=FORM)
    wait_until(lambda: console.live, 90)
    with monkeypatch.context() as unplugged:
        unplugged.setattr(Link, "head", None)
        wait_until(lambda: console.state.robot.status.current.problem, 90)
    assert "huvud slutade svara" in status_shown(console)["problem"]
    wait_until(lambda: console.state.robot.status.current.health.head, 90)


def test_a_full_disk_is_told_in_swedish(workspace, console, cafe, monkeypatch):
    workspace.own_topics.mkdir(parents=True)
    (workspace.own_topics / ".mat.yaml.draft").symlink_to("/dev/full")
    written = {"topic": cafe.topics["mat"].model_dump(mode="json"), "save": True}
    assert "Disken är full" in console.client().post("/topics", json=written).text

    def refuse(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(sqlite3, "connect", refuse)
    with pytest.raises(PrataError) as raised:
        open_archive(workspace).erase("A1")
    assert "Disken är full" in reworded(raised.value, lambda swedish, _: swedish)


def test_a_fault_in_prata_is_explained_and_its_message_is_not_logged(console, caplog):
    console.state.activities.topics = lambda: {}["Zebulon"]
    answer = console.client().get("/")
    assert (answer.status_code, "Något gick fel i Prata" in answer.text) == (500, True)
    wait_until(lambda: "KeyError" in caplog.text, 60)
    assert "Zebulon" not in caplog.text + answer.text
