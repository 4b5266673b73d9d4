"""Presses in a real browser: double taps, two devices, the queue, and what ends with a lesson."""

from threading import Event

import pytest
from playwright.sync_api import expect

from benchmarks.classroom import end_lesson
from edge.actions import TurnKind
from edge.console.pairing import ClientRole
from edge.dialogue.policy import MAX_TYPED_LETTERS
from edge.events import Mode
from edge.runtime.robot import LessonRequest
from edge.settings import Learner, Plan
from tests.brokers import wait_until
from tests.console.people import (
    NAME,
    PATIENT_S,
    PHONE,
    begin,
    click,
    confirm,
    cut_off,
    hears,
    reply,
    taken_in,
)
from tests.lessons import TOPIC

# In one task of the page, so that no load can come between the two.
TAP_WHEN_CHANGED = """async ([tapped, watched]) => {
    const shown = () => document.querySelector(watched).textContent;
    const before = shown();
    document.querySelector(tapped).click();
    await new Promise((done) => document.addEventListener("status", function again() {
        if (shown() === before) return;
        document.removeEventListener("status", again);
        done(document.querySelector(tapped).click());
    }));
}"""


def kinds(console):
    return [turn.kind for turn in console.live.turns]


@pytest.fixture
def long_winded(console, monkeypatch):
    """Each line lasts until it is stopped, or until this is set."""
    may_finish, speak = Event(), console.head.speak

    def linger(line, started, stop):
        speak(line, started, stop)
        wait_until(lambda: may_finish.is_set() or stop.is_set(), 10 * PATIENT_S)

    monkeypatch.setattr(console.head, "speak", linger)
    yield may_finish
    may_finish.set()


@pytest.fixture
def tea_only(console, tmp_path):
    (file := tmp_path / "te.yaml").write_text(TOPIC)
    console.offer(file)


def test_a_double_tap_skips_one_topic_and_leaves_a_pause_on(console, open_page):
    page = open_page("/")
    begin(console, Mode.WIZARD)
    expect(page.locator("#pause")).to_be_visible()
    page.evaluate(TAP_WHEN_CHANGED, ["[data-order=pass]", "#said"])
    expect(page.locator("#toast")).to_have_text("Det är redan gjort.")
    page.evaluate(TAP_WHEN_CHANGED, ["#pause", "#pause"])
    expect(page.locator("#pause")).to_be_enabled()
    assert (kinds(console).count(TurnKind.PASS), console.live.paused) == (1, True)


def test_two_devices_that_skip_the_same_line_skip_it_once(console, open_page):
    teacher, screen, late = open_page("/"), open_page("/learners", ClientRole.LEARNERS), []

    def delay(route):
        server = route.connect_to_server()
        route.on_message(lambda press: late.append(lambda: server.send(press)))

    screen.route_web_socket("**/board", delay)
    screen.reload()
    begin(console, Mode.WIZARD)
    expect(screen.locator("#state")).to_have_text("Jag lyssnar")
    click(screen, "Hoppa över")
    expect(screen.locator("#toast")).to_contain_text("Prata svarar inte")
    hears(console, lambda: click(teacher, "Hoppa över"))
    late.pop()()
    expect(screen.locator("#toast")).to_have_text("Det är redan gjort.")
    assert wait_until(lambda: kinds(console).count(TurnKind.PASS), PATIENT_S) == 1


def press(console, page, name):
    """What the robot then says. None for its farewell, as an ended lesson shows no turns."""
    before = len(console.live.turns)
    taken_in(console, page)
    click(page, name)
    wait_until(lambda: console.live.turns[before:] or console.live.finished, PATIENT_S)
    turns = console.live.turns[before:]
    return turns[0] if turns and turns[0].kind is not TurnKind.CLOSING else None


def test_a_question_is_said_again_as_often_as_asked_and_slower_each_time(
    console, open_page, monkeypatch
):
    sizes, speak = [], console.head.speak
    monkeypatch.setattr(
        console.head, "speak", lambda line, *more: sizes.append(len(line.pcm)) or speak(line, *more)
    )
    teacher, screen = open_page("/"), open_page("/learners", ClientRole.LEARNERS)
    begin(console, Mode.WIZARD)
    said = [press(console, teacher, "Upprepa") for _ in range(3)]
    said += [
        press(console, screen, name) for name in ("Långsammare", "Långsammare", "En gång till")
    ]
    assert {turn.text for turn in said} == {console.head.texts[0]}
    wait_until(lambda: len(sizes) == 7, PATIENT_S)
    usual, slow, slower, again = sizes[-4:]
    assert 1.05 * usual < slow < slower / 1.05
    assert again == slower
    taken_in(console, screen)
    click(screen, "Långsammare")
    expect(screen.locator("#toast")).to_contain_text("Långsammare går inte")


def test_a_lesson_of_two_topics_outlasts_many_passes(console, open_page):
    page = open_page("/")
    console.state.robot.start(
        LessonRequest(Plan(topic_ids=("mat", "musik"), mode=Mode.WIZARD, seed=1))
    )
    expect(page.locator("#said")).to_contain_text("Prata")
    said = [press(console, page, "Hoppa över") for _ in range(8)]
    assert {turn.kind for turn in said} == {TurnKind.PASS}
    assert "hoppade över" in " ".join(turn.text for turn in said)


def test_a_pause_that_does_not_arrive_is_told_of(console, open_page):
    page = open_page("/", size=PHONE)

    def swallow(route):
        route.connect_to_server()
        route.on_message(lambda _: None)

    page.route_web_socket("**/board*", swallow)
    page.reload()
    begin(console, Mode.WIZARD)
    click(page, "Pausa")
    expect(page.locator("#toast")).to_contain_text("kanske inte kommit fram")


@pytest.mark.usefixtures("forks")
def test_a_double_tap_on_a_key_does_not_say_the_follow_up(console, open_page):
    page = open_page("/wizard")
    begin(console, Mode.WIZARD)
    page.locator("[data-key='topic:mat']").click()
    expect(page.locator("[data-key='Gillar.0']")).to_be_visible()
    page.evaluate(TAP_WHEN_CHANGED, ["[aria-keyshortcuts='1']", "[aria-keyshortcuts='1']"])
    expect(page.locator("#toast")).to_have_text("Det är redan gjort.")
    assert console.live.turns[-1].id == "Gillar.0"
    taken_in(console, page)
    page.keyboard.press("1")
    expect(page.locator("#turns")).to_contain_text("Gillar du ris?")


def test_what_is_sent_while_the_robot_speaks_waits_in_sight(console, open_page, long_winded):
    page = open_page("/wizard")
    begin(console, Mode.WIZARD)
    expect(page.locator("[data-key=ja]")).to_be_enabled()
    page.keyboard.type("tVad <b>bra\njn")
    expect(page.locator("#turns .queued")).to_contain_text(["Vad <b>bra", "Ja.", "Nej."])
    page.keyboard.press("Backspace")
    page.get_by_label("Förslag").check()
    wait_until(lambda: console.live.mode is Mode.ASSISTED, PATIENT_S)
    page.reload()
    expect(page.locator("#turns .queued")).to_have_count(2)
    assert hears(console, lambda: reply(console)) == "Vad <b>bra"
    long_winded.set()
    expect(page.locator("#turns .queued")).to_have_count(0)
    assert wait_until(lambda: console.head.texts[2:], PATIENT_S)[0] == "Ja."


def test_a_text_that_is_refused_stays_in_its_field(console, open_page):
    page = open_page("/wizard")
    begin(console, Mode.AUTONOMOUS)
    field = page.locator("#groups input")
    for text, why in ("Hej", "väljer själv"), ("a" * (MAX_TYPED_LETTERS + 1), "401 tecken"):
        field.fill(text)
        field.press("Enter")
        expect(page.locator("#toast")).to_contain_text(why)
        expect(field).to_have_value(text)


def test_a_suggestion_waits_while_the_wizard_types(console, open_page, monkeypatch):
    monkeypatch.setattr("edge.dialogue.wizard.TYPING_S", 600)
    page = open_page("/wizard")
    begin(console, Mode.WIZARD)
    expect(page.locator("[data-key=ja]")).to_be_enabled()
    page.keyboard.type("tJa")
    reply(console)
    wait_until(lambda: len(console.live.turns) == 2, PATIENT_S)
    page.evaluate("document.querySelector('#modes [value=assisted]').click()")
    expect(page.locator("#why")).to_have_text("Väntar medan du skriver")
    proposed_s = console.live.at_s
    wait_until(lambda: console.live.at_s > proposed_s + 2.5, PATIENT_S)
    assert len(console.head.texts) == 1
    assert hears(console, lambda: page.keyboard.type("ha\n")) == "Jaha"


def test_nothing_of_a_pair_stays_on_a_page_or_reaches_the_next(console, open_page):
    wizard, teacher = open_page("/wizard"), open_page("/")
    begin(console, Mode.WIZARD)
    wizard.locator("#groups input").fill("Hemligt om Zebulon")
    expect(teacher.locator("#said")).to_contain_text(NAME)
    click(teacher, "Avsluta")
    end_lesson(console.state.robot)
    expect(teacher.locator("#question")).to_be_hidden()
    expect(wizard.locator("#wizard")).to_be_hidden()
    assert "Zebulon" not in wizard.content() + teacher.locator("[data-stage=live]").inner_html()
    console.head.texts.clear()
    begin(console, Mode.WIZARD)
    expect(wizard.locator("#groups input")).to_have_value("")
    wizard.reload()
    expect(wizard.locator("#groups input")).to_have_value("")


def test_a_page_that_stays_out_of_contact_lets_go_of_the_pair(console, open_page):
    is_cut = cut_off(page := open_page("/wizard"))
    begin(console, Mode.WIZARD)
    page.locator("#groups input").fill("Hemligt")
    wait_until(lambda: page.title() and "Hemligt" in console.live.unsent.values(), PATIENT_S)
    is_cut.set()
    page.clock.fast_forward("00:10")
    expect(page.locator("#offline")).to_be_visible()
    page.clock.fast_forward("01:00")
    expect(page.locator("body")).not_to_contain_text("Zebulon")
    expect(page.locator("#groups input")).to_have_count(0)
    is_cut.clear()
    page.clock.fast_forward("00:10")
    expect(page.locator("#groups input")).to_have_value("Hemligt")


def test_a_page_that_missed_the_end_of_a_lesson_does_not_bring_its_text_along(console, open_page):
    page, sent = open_page("/wizard"), []
    is_cut = cut_off(page, sent.append)
    begin(console, Mode.WIZARD)
    page.locator("#groups input").fill("Hemligt")
    is_cut.set()
    end_lesson(console.state.robot)
    console.head.texts.clear()
    begin(console, Mode.WIZARD)
    page.clock.fast_forward("00:10")
    expect(page.locator("#offline")).to_be_visible()
    is_cut.clear()
    expect(page.locator("#groups input")).to_have_value("")
    page.locator("#groups input").fill("Nytt")
    wait_until(lambda: page.title() and "Nytt" in console.live.unsent.values(), PATIENT_S)
    assert not [p for p in sent if p["text"] == "Hemligt" and p["moment"][0] == console.live.id]


def test_the_teacher_is_told_why_a_lesson_ended_early(console, open_page, tea_only):
    page = open_page("/")
    begin(console, Mode.WIZARD)
    hears(console, lambda: click(page, "Hoppa över"))
    expect(page.locator("#said")).to_contain_text("dricka te")
    taken_in(console, page)
    assert "inga fler frågor" in hears(console, lambda: click(page, "Hoppa över"))
    expect(page.locator("#ending")).to_contain_text("min kvar. Frågorna i ämnena tog slut.")
    console.head.texts.clear()
    begin(console, Mode.WIZARD)
    expect(page.locator("#ending")).to_be_hidden()
    confirm(page, "Avsluta")
    expect(page.locator("#ending")).to_contain_text("Någon tryckte på Avsluta")


def test_what_a_learner_passes_on_by_button_does_not_come_back(console, open_page):
    screen = open_page("/learners", ClientRole.LEARNERS)
    plan = Plan((Learner(),), topic_ids=("fika",), mode=Mode.WIZARD, seed=1)
    console.state.robot.start(LessonRequest(plan))
    expect(screen.locator("#text")).to_contain_text("Prata")
    ids = []
    while turn := press(console, screen, "Hoppa över"):
        assert turn.id not in ids
        ids.append(turn.id)
    assert ids
