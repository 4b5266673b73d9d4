import shutil
from contextlib import closing
from threading import Event
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from firmware_bridge.messages import Attend, Ended, Gesture, Led, Speak, Stop
from tests.brokers import wait_until
from tests.firmware_bridge.heads.dialogue import FACE_CODE, LONG, SHORT, hum, mute_face, talking_to

SCREENS = [(1180, 820), (820, 1180), (844, 390), (360, 640)]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    assert program, "these tests need Debian's chromium"
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """Fails the test on any error in the page, and on anything fetched from elsewhere."""
    errors, hosts = [], set()
    with closing(browser.new_context(viewport={"width": 800, "height": 500})) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda said: "Policy" in said.text and errors.append(said.text))
        context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        yield context.new_page()
    assert (errors, hosts) == ([], {"localhost"})


@pytest.fixture
def face(page):
    with closing(mute_face()) as head:
        log_in(page, head)
        yield head


def log_in(page, face):
    page.goto(f"{face.url}#{FACE_CODE}", wait_until="commit")
    expect(page.get_by_role("status")).to_have_text("Vänta lite")
    assert page.url == face.url


def box(page, selector):
    return page.evaluate(
        "s => document.querySelector(s).getBoundingClientRect().toJSON()", selector
    )


def mouth_is_open(page):
    return page.evaluate("document.getElementById('mouth').getBBox().height") > 20


def caption(face, page, text, translation=""):
    face.speak(
        Speak(text=text, translation=translation, pcm=bytes(2)), lambda _=None: None, Event()
    )
    expect(page.locator("#text")).to_have_text(text)


def test_a_line_survives_a_reload_a_second_tab_and_a_closed_one(page, mosquitto):
    with talking_to(face := mute_face(), mosquitto) as dialogue, dialogue.link.keeping_captions():
        log_in(page, face)
        line_id = dialogue.begin(LONG)
        page.reload()
        (second := page.context.new_page()).goto(face.url)
        for tab in page, second:
            expect(tab.get_by_role("main")).to_have_text(LONG.text)
            expect(tab.get_by_role("status")).to_have_text("Jag pratar")
        wait_until(lambda: mouth_is_open(page) and mouth_is_open(second))
        second.close()
        dialogue.send(Stop())
        assert dialogue.outcome(line_id) == Ended(id=line_id, interrupted=True)
        wait_until(lambda: not mouth_is_open(page))
        assert dialogue.says(SHORT)
        expect(page.get_by_role("main")).to_have_text(SHORT.text)


def test_it_looks_at_each_seat(face, page):
    ahead = box(page, "#nose")
    face.express(Attend(seat=1))
    wait_until(lambda: box(page, "#nose")["x"] < ahead["x"] - 15)
    face.express(Attend(seat=2))
    wait_until(lambda: box(page, "#nose")["x"] > ahead["x"] + 15)


@pytest.mark.parametrize(
    ("name", "part", "side", "sign"),
    [
        ("nod", "#nose", "top", 1),
        ("shake", "#nose", "left", 1),
        ("smile", "#mouth", "width", 1),
        ("brow_raise", "#brows", "top", -1),
    ],
)
def test_a_gesture_moves_its_part_of_the_face(face, page, name, part, side, sign):
    expect(page.get_by_role("status")).to_have_text("Vänta lite")
    at_rest = box(page, part)[side]

    def is_seen():
        face.express(Gesture(name=name))
        page.wait_for_timeout(150)
        return sign * (box(page, part)[side] - at_rest) > 4

    wait_until(is_seen)


def test_the_light_shows_listening_and_goes_out_with_the_bridge(page):
    status, ring = page.get_by_role("status"), page.locator("#ring")
    with closing(mute_face()) as face:
        log_in(page, face)
        face.express(Led(color="#00c853"))
        expect(status).to_have_text("Jag lyssnar")
        expect(ring).to_have_css("stroke", "rgb(0, 200, 83)")
    expect(status).to_have_text("Ingen kontakt med Prata")
    expect(ring).to_have_css("stroke", "rgba(0, 0, 0, 0)")
    with closing(mute_face(urlsplit(face.url).port)):
        expect(status).to_have_text("Vänta lite")


def test_a_page_of_another_origin_can_neither_read_the_face_nor_frame_it(browser):
    attempts = """async (url) => [
        await fetch(url).then(() => "read", () => "refused"),
        await new Promise((done) => {
            const socket = new WebSocket(url.replace("http", "ws") + "scene");
            socket.onmessage = () => done("read");
            socket.onerror = () => done("refused");
        }),
        await new Promise((done) => {
            const frame = Object.assign(document.createElement("iframe"), { src: url });
            frame.onload = () => done("tried");
            document.body.append(frame);
        }),
    ]"""
    with (
        closing(mute_face()) as face,
        closing(mute_face()) as neighbour,
        closing(browser.new_page()) as other,
    ):
        log_in(other, face)
        # Its own "not found" page is another origin that no policy of ours restrains.
        other.goto(f"{neighbour.url}nothing")
        assert other.evaluate(attempts, face.url) == ["refused", "refused", "tried"]
        assert other.frames[1].locator("#captions").count() == 0


def test_text_stays_text(face, page):
    markup = "<img src=x onerror=alert(1)> &amp; <b>fet</b>"
    caption(face, page, markup, f"{markup}: {markup}")
    expect(page.locator("#translation")).to_have_text(f"{markup}: {markup}")
    expect(page.locator("img, b")).to_have_count(0)


def test_a_translation_runs_in_its_own_direction(face, page):
    caption(face, page, "Vad heter du?", "ما اسمك؟")
    expect(page.locator("#translation")).to_have_css("direction", "rtl")
    caption(face, page, "Fika är en paus.", "fika: استراحة (مع قهوة).")
    expect(page.locator("#translation")).to_have_css("direction", "ltr")
    expect(page.locator("#meaning")).to_have_css("direction", "rtl")


def test_long_captions_fit_every_screen_beside_the_face(face, page):
    text = "Har du varit på Arbetsförmedlingen eller på vuxenutbildningen den här veckan? " * 2
    caption(face, page, text.strip(), "vuxenutbildning: adult education")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        wait_until(lambda: page.evaluate("captions.scrollHeight <= captions.clientHeight"))
        assert page.evaluate("captions.scrollWidth <= captions.clientWidth")
        words, drawing = box(page, "#captions"), box(page, "#face")
        assert words["right"] <= width
        assert words["bottom"] <= height
        assert words["top"] >= drawing["bottom"] or words["left"] >= drawing["right"]


def test_the_code_is_asked_for_once_and_a_wrong_one_is_told(page):
    with closing(mute_face()) as face:
        page.goto(face.url)
        expect(page.get_by_role("alert")).to_be_hidden()
        page.get_by_label("Kod").fill("fel")
        page.get_by_role("button", name="Logga in").click()
        expect(page.get_by_role("alert")).to_have_text("Koden är fel eller har bytts ut.")
        page.get_by_label("Kod").fill(f" http://127.0.0.1:8770/pair#{FACE_CODE} ")
        page.get_by_label("Kod").press("Enter")
        expect(page.get_by_role("status")).to_have_text("Vänta lite")
        (second := page.context.new_page()).goto(face.url)
        expect(second.get_by_role("status")).to_have_text("Vänta lite")


def signs(page):
    return page.evaluate("""["::before", "::after"]
        .map((part) => getComputedStyle(captions, part))
        .filter((style) => style.visibility === "visible" && style.content !== "none")
        .map((style) => style.content[1]).join("")""")


def test_a_line_that_no_size_fits_shows_that_there_is_more_and_follows_the_voice(face, page):
    page.set_viewport_size({"width": 360, "height": 640})
    text = " ".join(["Det här är en mycket lång rad."] * 40) + "x" * 90
    caption(face, page, text)
    page.evaluate("captions.scrollTop = 0")
    wait_until(lambda: signs(page) == "▼")
    assert page.evaluate("captions.scrollWidth <= captions.clientWidth")

    def scrolls_while_it_is_said():
        face.speak(Speak(text=text, pcm=hum(0.5)), lambda _=None: None, Event())
        return "▲" in signs(page)

    wait_until(scrolls_while_it_is_said)
    caption(face, page, "Hej!")
    assert signs(page) == ""
