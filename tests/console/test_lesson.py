"""A teacher who starts a lesson, and the buttons during it."""

import re
from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from edge.activities.cafe.dialogue.duration import minutes_by_topic
from edge.console.pairing import ClientRole
from edge.events import Mode
from edge.settings import Plan
from firmware_bridge.link import Link
from tests.brokers import wait_until
from tests.console.people import NAME, PATIENT_S, PHONE, begin, click, confirm, hears, taken_in
from tests.sounds import said


@pytest.mark.usefixtures("forks")
def test_the_teachers_and_the_learners_buttons_reach_the_robot(console, open_page):
    teacher, screen = open_page("/", size=PHONE), open_page("/learners", ClientRole.LEARNERS, PHONE)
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

    taken_in(console, screen)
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


def test_the_form_says_how_long_the_chosen_topics_last(console, open_page):
    page = open_page("/")
    expect(page.locator("#lasts")).to_have_text(re.compile(r"^Ämnena räcker i ungefär \d+ min.$"))
    page.get_by_text("roboten väljer").click()
    for topic in "mat", "musik":
        page.locator(f"[name=topics][value={topic}]").check()
    lasts = minutes_by_topic(console.state.lesson(), Plan())
    estimate = f"Ämnena räcker i ungefär {round(lasts['mat'] + lasts['musik'])} min."
    expect(page.locator("#lasts")).to_contain_text(f"{estimate} Välj fler")
    page.get_by_label("Minuter").fill("1")
    expect(page.locator("#lasts")).to_have_text(estimate)


def test_a_head_that_cannot_speak_is_told_of(console, open_page, monkeypatch):
    page = open_page("/")
    begin(console, Mode.WIZARD)
    expect(page.locator("#pause")).to_be_visible()
    with monkeypatch.context() as unplugged:
        unplugged.setattr(console.head, "speak", Mock(side_effect=OSError("no speaker")))
        click(page, "Upprepa")
        expect(page.locator("#unplugged")).to_contain_text("Kontrollera högtalaren")
    expect(page.locator("#unplugged")).to_be_hidden()


def test_the_learners_screen_does_not_claim_to_listen_without_a_head(
    console, open_page, monkeypatch
):
    screen = open_page("/learners", ClientRole.LEARNERS, PHONE)
    begin(console, Mode.WIZARD)
    expect(screen.locator("#state")).to_have_text("Jag lyssnar")
    with monkeypatch.context() as unplugged:
        unplugged.setattr(Link, "head", None)
        expect(screen.locator("#state")).to_contain_text("Något är fel")
    expect(screen.locator("#state")).to_have_text("Jag lyssnar")


@pytest.mark.parametrize("percent", [100, 150, 200])
def test_the_learners_buttons_hold_their_words_in_large_text(console, open_page, percent):
    screen = open_page("/learners", ClientRole.LEARNERS, PHONE)
    begin(console, Mode.WIZARD)
    expect(screen.locator("#buttons")).to_be_visible()
    screen.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")
    overflowing = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.innerText)"
    assert screen.locator("html, #buttons button").evaluate_all(overflowing) == []


def test_a_page_that_is_left_while_it_connects_is_no_fault(console, open_page, caplog):
    page = open_page("/screens")
    page.evaluate("""async () => {
        for (let wait_ms = 0; wait_ms < 12; wait_ms += 0.25) {
            const socket = new WebSocket(`ws://${location.host}/board`);
            await new Promise((done) => setTimeout(done, wait_ms));
            socket.close();
        }
    }""")
    page.goto(console.origin)
    expect(page.locator("#begin")).to_be_visible()
    assert "fault" not in caplog.text


@pytest.mark.parametrize(
    ("learners", "words"),
    [
        ([{"consent": ["audio"]}], "kräver en kod"),
        ([{"code": "a1"}, {"code": "A1 "}], "samma kod"),
        ([{"name": "Amir Ali", "code": "amir-2"}], "inte vara ett namn"),
        ([{"name": "Ali", "code": "ALI1"}], "inte vara ett namn"),
        ([{"name": "Amir"}, {"code": "sfiAmirK"}], "inte vara ett namn"),
        ([{"name": "محمد"}], "kan inte säga ”محمد”"),
        ([{"name": "محمد", "said_as": "Mohammed", "town": "北京"}], "kan inte säga ”北京”"),
        ([{"name": "A" * 61}], "'name' är för långt"),
        ([{}, {}, {}], "'learners' är för långt"),
    ],
)
def test_a_form_that_cannot_be_used_starts_nothing(console, learners, words):
    form = {"level": "B", "strategy": "narrator", "mode": "wizard", "minutes": 5}
    answer = console.client().post("/lesson", json=form | {"learners": learners})
    assert words in answer.json()["problem"]
    assert not console.state.robot.status.current.is_busy
