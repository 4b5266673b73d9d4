"""A wizard at the panel, and what the robot learns from them."""

import csv
import io
import json
import zipfile
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from edge.actions import RobotTurn
from edge.console.lesson_messages import about_reason
from edge.decisions import Decider, Decision
from edge.events import LearnerTurn, Mode
from edge.records.archive import open_archive
from edge.runtime.lesson_status import LessonStatus
from edge.selection.fused import LineEvidence
from edge.settings import Plan
from edge.transcript import Transcript, Word
from edge.workspace import Workspace
from tests.brokers import wait_until
from tests.console.people import (
    FOODS,
    NAME,
    PATIENT_S,
    begin,
    click,
    confirm,
    hears,
    reply,
    taken_in,
)


def chances_of_the_habit(lesson_id):
    return [
        score
        for _, decision in open_archive(Workspace.from_environment()).lesson(lesson_id).of(Decision)
        for option, score in zip(decision.situation.options, decision.scores, strict=True)
        if option.id.startswith("Köper")
    ]


@pytest.mark.usefixtures("forks")
def test_a_wizard_teaches_the_robot_a_habit(workspace, console, open_page):
    page = open_page("/")
    page.get_by_label("En", exact=True).check()
    page.locator("#seat-1").get_by_label("Förnamn").fill(NAME)
    page.locator("#seat-1").get_by_label("Träning").check()
    code = page.locator("#seat-1").get_by_label("Kod").input_value()
    page.get_by_label("Jag styr").check()
    click(page, "Starta lektionen")
    expect(page.locator("[data-key='topic:mat']")).to_be_enabled()
    hears(console, lambda: page.keyboard.press("9"))
    for number, food in enumerate(FOODS):
        if number == 5:
            page.reload()
            expect(page.locator("#turns")).to_contain_text("Köper du ost?")
        expect(page.locator(f"[data-key='Köper.{number}']")).to_be_enabled()
        taken_in(console, page)
        assert hears(console, lambda: page.keyboard.press("2")) == f"Köper du {food}?"
    confirm(page, "Avsluta")
    click(page, "Träna nu")
    expect(page.locator("#outcome")).to_contain_text("används från nästa", timeout=240_000)
    taught = console.live.id
    assert max(chances_of_the_habit(taught)) < 0.3
    page.reload()
    expect(page.locator("#outcome .figure")).to_contain_text("%")

    page.get_by_role("link", name="Lektion", exact=True).click()
    expect(page.locator("#codes")).to_contain_text(f"{NAME} {code}")
    expect(page.locator("#seat-1").get_by_label("Träning")).not_to_be_checked()
    click(page, "Samma deltagare")
    expect(page.locator("#seat-1").get_by_label("Kod")).to_have_value(code)
    page.locator("#seat-1").get_by_label("Kod").fill("ny")
    page.get_by_label("Automatiskt").check()
    console.head.texts.clear()
    hears(console, lambda: click(page, "Starta lektionen"))

    def verbs():
        ids = [turn.id for turn in console.live.turns if isinstance(turn, RobotTurn)]
        return [each.split(".")[0] for each in ids if each.startswith(("Gillar", "Köper"))]

    for _ in range(2 * len(FOODS)):
        hears(console, lambda: reply(console))
        if len(verbs()) >= 7:
            break
    # The lesson's own priors give five of seven once in a thousand lessons.
    assert verbs()[:7].count("Köper") >= 5
    expect(page.locator("#said")).to_contain_text(" du ")
    confirm(page, "Avsluta")
    expect(page.locator("#last")).to_be_visible()
    assert min(chances_of_the_habit(console.live.id)) > 0.5

    page.goto(f"{console.origin}/records/{taught}")
    expect(page.locator("article")).to_contain_text("Köper du soppa?")
    expect(page.locator("dl")).to_contain_text("Soppa äter man med sked.")
    client = console.client()
    rows = csv.DictReader(
        io.StringIO(client.get("/records/export.csv").content.decode("utf-8-sig"))
    )
    assert sum(row["lesson"] == taught and row["by"] == "wizard" for row in rows) == len(FOODS) + 1
    one = client.get(f"/records/export.jsonl?lesson={taught}").text.splitlines()
    assert json.loads(one[0])["header"]["id"] == taught
    assert (
        f"{taught}.eaf"
        in zipfile.ZipFile(io.BytesIO(client.get("/records/export.zip").content)).namelist()
    )

    stored = b"".join(file.read_bytes() for file in workspace.state.rglob("*") if file.is_file())
    browser_holds = page.context.storage_state(indexed_db=True)
    assert (b"Zebulon" in stored, "Zebulon" in str(browser_holds)) == (False, False)
    assert [cookie["name"] for cookie in browser_holds["cookies"]] == ["prata"]

    page.goto(f"{console.origin}/records")
    page.get_by_label("Deltagarens kod").fill(code)
    confirm(page, "Radera")
    expect(page.locator("#erased")).to_contain_text("Träna igen")
    expect(page.locator("#lessons > li")).to_have_count(1)
    assert taught not in [header.id for header in open_archive(workspace).headers()]


@pytest.mark.usefixtures("forks")
def test_a_wizard_types_overrules_and_accepts_by_keyboard(
    workspace, console, open_page, monkeypatch
):
    monkeypatch.setattr("edge.dialogue.wizard.OVERRULE_S", 600)
    page = open_page("/wizard")
    begin(console, Mode.WIZARD)
    expect(page.locator("[data-key=ja]")).to_be_enabled()
    page.keyboard.type("tJaha, 1 <i>ost")
    page.reload()
    expect(page.locator("#groups input")).to_have_value("Jaha, 1 <i>ost")
    page.keyboard.press("t")
    assert hears(console, lambda: page.keyboard.press("Enter")) == "Jaha, 1 <i>ost"
    expect(page.locator("#turns li").last).to_have_text("Prata: Jaha, 1 <i>ost")
    hears(console, lambda: page.keyboard.press("9"))

    click(page, "Pausa")
    click(page, "Fortsätt")
    expect(page.locator("#pause")).not_to_be_focused()  # or Enter would pause
    expect(page.locator("[data-key=ja]")).to_be_enabled()

    page.get_by_label("Jag styr").press("ArrowRight")
    suggested = page.locator(".suggested").get_attribute("data-key")
    other = page.locator("[data-group=topic] .key:not(.suggested)")
    chosen, shortcut = other.get_attribute("data-key"), other.locator("kbd").inner_text()
    assert chosen.removesuffix(".0") in hears(console, lambda: page.keyboard.press(shortcut))
    reply(console)
    wait_until(lambda: isinstance(console.live.turns[-1], LearnerTurn), PATIENT_S)
    proposed = wait_until(lambda: console.live.suggestion, PATIENT_S).text
    expect(page.locator("#suggestion p")).to_have_text(proposed)
    expect(page.locator("#why")).to_contain_text("Varför: ")
    assert hears(console, lambda: page.keyboard.press("Enter")) == proposed
    page.get_by_label("Förslag").press("ArrowRight")
    expect(page.locator("[data-key=ja]")).to_be_disabled()
    confirm(page, "Avsluta")
    wait_until(lambda: console.live.finished, PATIENT_S)
    decisions = [
        decision for _, decision in open_archive(workspace).lesson(console.live.id).of(Decision)
    ]
    overruled = next(decision for decision in decisions if decision.chosen_id == chosen)
    assert (overruled.by, overruled.proposed_id) == (Decider.WIZARD, suggested)


def test_every_kind_of_evidence_is_told_in_both_languages():
    told = {about_reason(str(each), pick) for each in LineEvidence for pick in (min, max)}
    assert len(told) == 2 * len(LineEvidence)
    assert "Why: it has been said before" not in told  # it is the other lines that have


def test_the_library_is_chosen_in_the_form_and_brings_its_own_keys(console, open_page):
    page = open_page("/")
    page.get_by_label("På biblioteket").check()
    page.get_by_label("Jag styr").check()
    assert "biblioteket" in hears(console, lambda: click(page, "Starta lektionen"))
    hears(console, page.get_by_role("button", name="Du får låna ändå").click)
    expect(page.get_by_label("Sök på egna ord")).to_be_visible()
    page.keyboard.type("fstrindberg\n")
    expect(page.locator("[aria-keyshortcuts='0']")).to_be_visible()
    expect(page.locator("[data-group=free] input")).to_be_in_viewport(ratio=1)
    page.keyboard.type("fröda rummet\n")
    expect(page.locator("[aria-keyshortcuts='1']")).to_contain_text("Röda rummet")
    assert "Röda rummet" in hears(console, lambda: page.keyboard.press("1"))


def test_only_the_transcript_view_is_sent_the_learners_words(console, open_page):
    heard = Transcript((Word("hemlig", 0.9), Word("<mening>", 0.2)))
    live = LessonStatus("0", Plan(), Mode.WIZARD, turns=(LearnerTurn(3, 1, 0, 2, heard),))
    console.state.robot.status.change(lesson=live)
    try:
        page, frames = open_page("/wizard?view=transcript"), []
        expect(page.locator("#turns mark")).to_have_text("<mening>")
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        page.get_by_label("Bara det roboten hör").click()
        expect(page.locator("#turns")).to_contain_text("pratade 2 s")
        page.goto(f"{console.origin}/learners")
        expect(page.locator("#state")).to_have_text("Jag lyssnar")
        assert frames
        assert "hemlig" not in "".join(frames)
    finally:
        console.state.robot.status.change(lesson=replace(live, finished=True))
