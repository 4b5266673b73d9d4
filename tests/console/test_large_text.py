"""A lesson's pages on a phone that is set to large text."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from benchmarks.classroom import end_lesson
from edge.actions import Phrase, RobotTurn, TurnKind
from edge.console import learner_store
from edge.console.pairing import ClientRole
from edge.dialogue.queue import Queued
from edge.events import KeyPressed, Mode, RobotFinished, Tick
from edge.runtime.lesson_status import LessonStatus, Suggestion
from edge.runtime.robot import LessonRequest
from edge.settings import Learner, Plan
from tests.console.people import PHONE, click

LONG = "Nu pratar vi om uppehållstillståndsansökningar och annat som tar tid. " * 4 + "Eller hur?"
STICKING_OUT = """() => [...document.querySelectorAll("main *")]
    .filter((each) => each.checkVisibility() && !each.closest(".unseen, legend, svg, input"))
    .filter((each) => getComputedStyle(each).clipPath === "none")
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1
        || (each.scrollWidth > each.clientWidth + 1
            && getComputedStyle(each).textOverflow === "clip"
            && getComputedStyle(each).display !== "inline"))
    .map((each) => each.outerHTML.slice(0, 80))"""
IS_CUT = "(line) => line.scrollHeight > line.clientHeight + 1"


def set_font(page, font_px):
    """The browser's own setting, which unlike a style also moves the page's breakpoints."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font_px}})
    expect(page.locator("html")).to_have_css("font-size", f"{font_px}px")


@pytest.fixture
def long_lines(console, cafe_activity):
    plan = Plan(
        (Learner({"name": "Abdirahman"}), Learner({"name": "Konstantina"})),
        topic_ids=("mat", "djur"),
    )
    talk = cafe_activity.converse(replace(plan, mode=Mode.WIZARD, seed=1))
    for event in Tick(0), RobotFinished(1), KeyPressed(1, "topic:mat"), RobotFinished(2):
        talk.handle(event)
    live = LessonStatus(
        "0",
        plan,
        Mode.ASSISTED,
        turns=(RobotTurn(0, TurnKind.TOPIC, (Phrase("lang", LONG),), 1),),
        keys=tuple(talk.keys()),
        queued=(Queued(1, talk.keys()[0], ""),),
        suggestion=Suggestion("lang", LONG, 1),
    )
    console.state.robot.status.change(lesson=live)
    yield
    console.state.robot.status.change(lesson=None)


@pytest.mark.usefixtures("long_lines")
@pytest.mark.parametrize(("path", "line"), [("/wizard", "#suggestion p"), ("/", "#said")])
@pytest.mark.parametrize("font_px", [16, 32])
def test_nothing_sticks_out_and_a_long_line_is_not_cut_unseen(open_page, path, line, font_px):
    page = open_page(path, size=PHONE)
    set_font(page, font_px)
    expect(page.locator(line)).to_have_text(LONG)
    assert page.evaluate(STICKING_OUT) == []
    assert page.locator(line).evaluate(IS_CUT)
    expect(page.locator(line)).not_to_have_css("-webkit-line-clamp", "none")  # it ends in "…"
    page.locator(line).click()
    assert not page.locator(line).evaluate(IS_CUT)


@pytest.mark.parametrize("language", ["sv", "en"])
def test_the_start_form_can_be_filled_in(console, open_page, language):
    page = open_page("/", size=PHONE)
    page.context.add_cookies([{"name": "language", "value": language, "url": console.origin}])
    page.reload()
    set_font(page, 32)
    for fold in page.locator("#start summary").all():
        fold.click()
    assert page.evaluate(STICKING_OUT) == []
    for field in page.locator(".seat input:not([type=checkbox])").all():
        assert field.bounding_box()["width"] > PHONE["width"] / 3


def test_the_learners_screen_and_their_survey_fit(console, open_page, monkeypatch):
    monkeypatch.setattr(learner_store, "SURVEY_WAITS_S", 600)
    screen = open_page("/learners", ClientRole.LEARNERS, size=PHONE)
    set_font(screen, 32)
    console.state.robot.start(LessonRequest(Plan((Learner({"name": "Abdirahman"}, "A17"),))))
    expect(screen.locator("#text")).to_contain_text("Abdirahman")
    expect(screen.locator("#text")).to_be_in_viewport()
    assert screen.evaluate(STICKING_OUT) == []
    end_lesson(console.state.robot)
    click(screen, "Abdirahman")
    expect(screen.locator("#survey-place")).to_contain_text("fråga 1")
    assert screen.evaluate(STICKING_OUT) == []
