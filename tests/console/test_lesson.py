"""A teacher who starts a lesson, and the buttons during it."""

from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from edge.console.pairing import Role
from edge.events import Mode
from edge.runtime.progress import Live
from edge.settings import Plan
from tests.brokers import wait_until
from tests.console.people import NAME, PATIENT_S, PHONE, begin, click, confirm, hears
from tests.sounds import said


@pytest.mark.usefixtures("forks")
def test_the_teachers_and_the_learners_buttons_reach_the_robot(console, open_page):
    teacher, screen = open_page("/", size=PHONE), open_page("/learners", Role.LEARNERS, PHONE)
    expect(screen.locator("#state")).to_have_text("Jag lyssnar inte än")
    assert "Jag är en robot" in hears(console, lambda: click(teacher, "Låt Prata förklara"))
    teacher.locator("#seat-2").get_by_label("Förnamn").fill(NAME)
    console.headsets.say(2, said("Hej hej, hörs jag?"))
    expect(teacher.locator("#start .gauge .lamp")).to_have_text(["Tyst", "Hörs bra", "Terminalen"])
    teacher.get_by_label("Jag styr").check()  # so that the robot says only what buttons ask for
    greeting = hears(console, lambda: click(teacher, "Starta lektionen"))
    teacher.wait_for_url("**/wizard")
    teacher.goto(console.origin)
    expect(screen.locator("#text")).to_have_text(greeting)
    expect(screen.locator("#state")).to_have_text("Jag lyssnar")
    console.headsets.say(2, said("Jag mår bra i dag, tack."))
    expect(teacher.locator(".talker .clock").nth(1)).not_to_have_text("0:00")
    expect(teacher.locator(".talker bdi")).to_have_text(["Plats 1", NAME])

    assert "du ost?" in hears(console, lambda: click(screen, "Hoppa över"))
    assert "du ost?" in hears(console, lambda: click(screen, "En gång till"))
    hears(console, lambda: click(screen, "Långsammare"))
    expect(teacher.locator("#slow")).to_have_attribute("aria-pressed", "true")
    click(teacher, "Långsamt")
    wait_until(lambda: not console.live.slow, PATIENT_S)
    click(teacher, "Pausa")
    expect(screen.locator("#state")).to_have_text("Paus. Jag lyssnar inte")
    assert "du ost?" in hears(console, lambda: click(teacher, "Fortsätt"))

    click(screen, "Sluta")
    screen.keyboard.press("Enter")  # a slip
    assert "människa" in hears(console, lambda: click(teacher, "Berätta vad som sparas"))
    assert "Hej då" in hears(console, lambda: confirm(screen, "Sluta"))
    expect(screen.locator("#screen")).to_have_attribute("data-state", "finished")


def test_a_head_that_cannot_speak_is_told_of(console, open_page, monkeypatch):
    page = open_page("/")
    begin(console, Mode.WIZARD)
    expect(page.locator("#pause")).to_be_visible()
    with monkeypatch.context() as unplugged:
        unplugged.setattr(console.head, "speak", Mock(side_effect=OSError("no speaker")))
        click(page, "Upprepa")
        expect(page.locator("#unplugged")).to_contain_text("Kontrollera högtalaren")
    expect(page.locator("#unplugged")).to_be_hidden()


def test_a_restart_does_not_hand_one_pairs_names_to_the_next(console, open_page):
    page, board = open_page("/"), console.desk.room.board
    name = page.locator("#seat-1").get_by_label("Förnamn")
    name.fill(NAME)
    wait_until(lambda: console.desk.drafts, PATIENT_S)
    board.change(lesson=Live("0", Plan(), Mode.WIZARD, finished=True))
    expect(name).to_have_value("")
    console.desk.drafts.clear()
    board.change(lesson=None)
    expect(page.locator("#last")).to_be_hidden()
    page.reload()
    expect(page.locator("#begin")).to_be_visible()
    assert name.input_value() == ""


@pytest.mark.parametrize(
    ("learners", "words"),
    [
        ([{"consent": ["audio"]}], "kräver en kod"),
        ([{"code": "a1"}, {"code": "A1 "}], "samma kod"),
        ([{"name": "Amir Ali", "code": "amir-2"}], "inte vara ett namn"),
        ([{"name": "Ali", "code": "ALI1"}], "inte vara ett namn"),
        ([{"name": "Amir"}, {"code": "sfiAmirK"}], "inte vara ett namn"),
        ([{"name": "A" * 61}], "'name' är för långt"),
        ([{}, {}, {}], "'learners' är för långt"),
    ],
)
def test_a_form_that_cannot_be_used_starts_nothing(console, learners, words):
    form = {"level": "B", "strategy": "narrator", "mode": "wizard", "minutes": 5}
    answer = console.client().post("/lesson", json=form | {"learners": learners})
    assert words in answer.json()["problem"]
    assert not console.desk.room.board.view.is_busy
