"""A lesson's pages on a phone that is set to large text."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from edge.dialogue.queue import Queued
from edge.events import Kind, Mode, Phrase, Picked, RobotFinished, RobotTurn, Tick
from edge.runtime.progress import Live, Suggestion
from edge.settings import Learner, Plan
from tests.console.people import PHONE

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


@pytest.fixture
def long_lines(console, mind):
    plan = Plan(
        (Learner({"name": "Abdirahman"}), Learner({"name": "Konstantina"})),
        topic_ids=("mat", "djur"),
    )
    talk = mind.converse(replace(plan, mode=Mode.WIZARD, seed=1))
    for event in Tick(0), RobotFinished(1), Picked(1, "topic:mat"), RobotFinished(2):
        talk.handle(event)
    live = Live(
        "0",
        plan,
        Mode.ASSISTED,
        turns=(RobotTurn(0, Kind.TOPIC, (Phrase("lang", LONG),), 1),),
        keys=tuple(talk.keys()),
        queued=(Queued(1, talk.keys()[0], ""),),
        suggestion=Suggestion("lang", LONG, 1),
    )
    console.desk.room.board.change(lesson=live)
    yield
    console.desk.room.board.change(lesson=None)


@pytest.mark.usefixtures("long_lines")
@pytest.mark.parametrize(("path", "line"), [("/wizard", "#suggestion p"), ("/", "#said")])
@pytest.mark.parametrize("font_px", [16, 32])
def test_nothing_sticks_out_and_a_long_line_is_not_cut_unseen(open_page, path, line, font_px):
    page = open_page(path, size=PHONE)
    page.evaluate(f"document.documentElement.style.fontSize = '{font_px}px'")
    expect(page.locator(line)).to_have_text(LONG)
    assert page.evaluate(STICKING_OUT) == []
    assert page.locator(line).evaluate(IS_CUT)
    expect(page.locator(line)).not_to_have_css("-webkit-line-clamp", "none")  # it ends in "…"
    page.locator(line).click()
    assert not page.locator(line).evaluate(IS_CUT)
