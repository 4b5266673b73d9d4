"""Tablets and phones."""

from contextlib import closing

from playwright.sync_api import expect
from rich.console import Console

from benchmarks.classroom import end_lesson
from edge.console.pairing import ClientRole, Pairing
from edge.events import Mode
from edge.heads import open_head
from edge.runtime.robot import LessonRequest
from edge.settings import Plan
from edge.workspace import Workspace
from firmware_bridge.messages import Led
from tests.brokers import wait_for_heartbeats, wait_until
from tests.console.people import PHONE, click


def test_each_roles_link_logs_a_browser_in_and_opens_that_roles_page(console, open_page):
    page = open_page("/screens")
    for role in ClientRole:
        page.context.clear_cookies()
        page.goto(console.state.pairing.link(console.origin, role), wait_until="commit")
        page.wait_for_url(console.origin + role.home)
        assert page.request.get(f"{console.origin}/role").json() == role


def test_a_tablet_that_is_handed_to_learners_keeps_no_teachers_page(workspace, console, open_page):
    forgotten = open_page("/wizard")
    expect(forgotten.locator("#train")).to_have_text("Träna nu")
    forgotten.context.new_page().goto(
        Pairing(workspace).link(console.origin, ClientRole.LEARNERS), wait_until="commit"
    )
    expect(forgotten.locator("#state")).to_have_text("Jag lyssnar inte än")


def test_a_paired_tablet_shows_the_face_and_nothing_else(console, open_page, monkeypatch):
    monkeypatch.setattr(console.head, "name", "face")
    with closing(open_head(Workspace.from_environment(), "face:0", Console(), "none")) as face:
        console.state.face_port = int(face.url.strip("/").rpartition(":")[2])
        face.express(Led(color="#00c853"))
        page = open_page("/face/", ClientRole.FACE)
        expect(page.locator("#status")).to_have_text("Jag lyssnar")
    expect(page.locator("#status")).to_have_text("Ingen kontakt med Prata")
    page.goto(f"{console.origin}/records")
    assert page.url == f"{console.origin}/face/"


def test_the_face_asks_for_a_new_code_on_every_screen(workspace, console, open_page, monkeypatch):
    monkeypatch.setattr(console.head, "name", "face")
    with closing(open_head(Workspace.from_environment(), "face:0", Console(), "none")) as face:
        console.state.face_port = int(face.url.strip("/").rpartition(":")[2])
        own_url = face.url.replace("localhost", "127.0.0.1")
        tablet = open_page("/face/", ClientRole.FACE)
        kiosk = tablet.context.new_page()
        kiosk.goto(
            f"{own_url}#{Pairing(workspace).secret_of(ClientRole.FACE).code}", wait_until="commit"
        )
        for page in tablet, kiosk:
            expect(page.locator("#status")).to_have_text("Vänta lite")
        assert console.client().delete("/screens/face").is_success
        for page in tablet, kiosk:
            page.get_by_role("textbox", name="Kod").fill(
                Pairing(workspace).secret_of(ClientRole.FACE).code.lower()
            )
            click(page, "Logga in")
            expect(page.locator("#status")).to_have_text("Vänta lite")


def test_every_page_fits_a_small_phone_and_names_its_controls_in_english(console, open_page):
    page = open_page("/", size=PHONE)
    click(page, "English")
    expect(page.get_by_role("heading", name="New lesson")).to_be_visible()
    for path in "/ /wizard /topics /topics/edit?topic=mat /records /screens /pair /none".split():
        page.goto(console.origin + path)
        expect(page.locator("h1:visible")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], path
        snapshot = page.locator("body").aria_snapshot()
        for role in "button", "textbox", "checkbox", "radio", "link", "combobox":
            assert f"- {role}\n" not in snapshot + "\n", (path, role)


def test_a_real_lesson_keeps_its_caption_until_it_is_over(console, monkeypatch):
    robot, cleared = console.state.robot, []
    monkeypatch.setattr(console.head, "clear_caption", lambda: cleared.append(1), raising=False)
    monkeypatch.setattr("firmware_bridge.link._CAPTION_LAPSES_S", 600)
    robot.start(LessonRequest(Plan(mode=Mode.WIZARD)))
    wait_until(lambda: console.head.texts, 60)
    cleared.clear()  # of the lesson before
    wait_for_heartbeats(robot.link, 2)
    assert not cleared
    end_lesson(robot)
    wait_until(lambda: cleared, 60)
