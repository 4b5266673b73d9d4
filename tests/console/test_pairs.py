"""What belongs to a pair ends with their lesson or their erasure, on every page and device."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.classroom import end_lesson
from edge.console import learner_store
from edge.console.pairing import ClientRole
from edge.records.archive import open_archive
from edge.settings import Consent
from tests.brokers import wait_until
from tests.console.people import PATIENT_S, PHONE, click, confirm, cut_off


def field(page, seat, name):
    return page.locator(f"#seat-{seat} [name={name}]")


def write_in(page, *learners):
    for seat, (name, code) in enumerate(learners, 1):
        field(page, seat, "name").fill(name)
        field(page, seat, "code").fill(code)
        page.locator(f"#seat-{seat}").get_by_label("Text").check()


def hold_lesson(console, page):
    click(page, "Starta lektionen")
    expect(page.locator("#pause")).to_be_visible()
    plan = console.live.plan
    end_lesson(console.state.robot)
    expect(page.locator("#last")).to_be_visible()
    return plan


def expect_empty(page, seat):
    for name in "name", "code", "country":
        expect(field(page, seat, name)).to_have_value("")
    expect(page.locator(f"#seat-{seat} [name=consent]:checked")).to_have_count(0)


@pytest.fixture
def teacher(console, open_page):
    page = open_page("/")
    write_in(page, ("Amir", "A17"), ("Sara", "S4"))
    return page


def test_one_pairs_subjects_patience_and_captions_do_not_pass_to_the_next(console, teacher):
    teacher.get_by_label("B", exact=True).check()
    teacher.get_by_text("roboten väljer").click()
    for topic in "musik", "halsa":
        teacher.locator(f"[name=topics][value={topic}]").check()
    teacher.get_by_text("Fler val").click()
    offered = teacher.locator("[name=allowed]").evaluate_all("all => all.map(box => box.value)")
    assert offered == ["family", "health"]  # no topic has the others
    teacher.locator("[name=allowed][value=family]").check()
    teacher.locator("[name=patience]").fill("2")
    teacher.locator("[name=captions]").select_option("en")
    expect(teacher.locator("#more-chosen")).to_have_text("Familj · tålamod 2 · engelska")
    first = hold_lesson(console, teacher)
    assert (first.allowed, first.patience, first.caption_language) == ({"family"}, 2, "en")

    click(teacher, "Samma deltagare")
    expect(teacher.locator("#more-chosen")).to_have_text("Familj · tålamod 2 · engelska")
    assert hold_lesson(console, teacher) == first

    expect_empty(teacher, 1)
    second = hold_lesson(console, teacher)
    assert (second.allowed, second.patience, second.caption_language) == (set(), None, None)
    assert (second.topic_ids, second.level) == (("musik",), "B")


def test_a_newcomer_gets_nothing_of_the_learner_whose_name_was_replaced(console, teacher):
    teacher.locator("#seat-2 summary").click()
    field(teacher, 2, "country").fill("Chile")
    field(teacher, 2, "town").fill("Malmö")
    teacher.get_by_text("Fler val").click()
    teacher.locator("[name=allowed][value=health]").check()
    assert hold_lesson(console, teacher).learners[1].slots["town"] == "Malmö"
    click(teacher, "Samma deltagare")
    expect(field(teacher, 2, "code")).to_have_value("S4")
    field(teacher, 1, "name").press("End")
    teacher.keyboard.type("a")  # only the spelling was wrong
    click(teacher, "Det är samma person")
    expect(teacher.locator("#more-chosen")).to_have_text("Hälsa")
    field(teacher, 2, "name").fill("Olga")
    amira, olga = (plan := hold_lesson(console, teacher)).learners
    assert not plan.allowed
    assert (amira.slots["name"], amira.code, amira.consent.given) == (
        "Amira",
        "A17",
        ["transcripts"],
    )
    assert (olga.slots, olga.code, olga.consent) == ({"name": "Olga"}, None, Consent())


def test_two_devices_show_one_form_and_the_same_codes(console, open_page):
    phone = open_page("/", size=PHONE, device="phone")
    field(phone, 1, "name").fill("Gammal")
    laptop = open_page("/")
    expect(field(laptop, 1, "name")).to_have_value("Gammal")
    write_in(laptop, ("Amir", "A17"), ("Sara", "S4"))
    expect(field(phone, 2, "code")).to_have_value("S4")
    hold_lesson(console, laptop)
    field(phone, 1, "name").fill("Olga")
    expect(field(laptop, 1, "name")).to_have_value("Olga")
    for page in phone, laptop:
        expect(page.locator("#codes")).to_have_text("Anteckna koderna: Amir A17, Sara S4")
    confirm(phone, "Glöm namnen")
    expect(laptop.locator("#codes")).to_have_text("")
    assert "Amir" not in repr(console.state.robot.status.current)


def test_no_page_brings_a_pair_back_after_a_restart(console, teacher):
    hold_lesson(console, teacher)
    click(teacher, "Samma deltagare")
    expect(field(teacher, 1, "code")).to_have_value("A17")
    console.restart()
    teacher.goto(f"{console.origin}/topics")  # a page used to hand its form in as it was left
    teacher.go_back()
    expect(teacher.locator("#begin")).to_be_visible()
    expect_empty(teacher, 1)
    expect(teacher.locator("#last")).to_be_hidden()


def test_a_form_from_before_a_restart_is_neither_kept_nor_started(console):
    client, old = console.client(), console.state.learners.form.model_dump(mode="json")
    old["values"]["learners"] = [{"name": "Amir", "code": "A17", "consent": ["audio"]}]
    assert "Amir" in client.put("/form", json=old | {"page": "a", "number": 1}).text
    console.restart()
    assert "Amir" not in client.put("/form", json=old | {"page": "a", "number": 2}).text
    started = client.post("/lesson", json=old["values"] | {"version": old["version"]})
    assert "har just ändrats" in started.text
    assert not console.state.robot.status.current.is_busy


def test_a_pages_edits_may_arrive_in_any_order_but_replace_nobody_elses(console):
    client, form = console.client(), console.state.learners.form.model_dump(mode="json")
    for page, number in ("a", 1), ("a", 3), ("a", 2), ("b", 9):
        form["values"]["wizard"] = f"{page}{number}"
        kept = client.put("/form", json=form | {"page": page, "number": number}).json()
    assert kept["values"]["wizard"] == "a3"


def in_the_console(console, code):
    console.client().post("/records/erase", json={"code": code}).raise_for_status()


def in_a_terminal(console, code):
    subprocess.run([sys.executable, "-m", "edge", "records", "erase", code], check=True)


@pytest.mark.parametrize("erase", [in_the_console, in_a_terminal])
def test_an_erased_learner_is_gone_from_every_page(console, teacher, open_page, erase, monkeypatch):
    monkeypatch.setattr(learner_store, "SURVEY_WAITS_S", 600)
    screen = open_page("/learners", ClientRole.LEARNERS)
    hold_lesson(console, teacher)
    lesson_id = console.live.id
    click(teacher, "Samma deltagare")
    expect(screen.locator(".person .primary")).to_have_text(["Amir", "Sara"])
    erase(console, "a17")
    expect(teacher.locator("#codes")).to_have_text("Anteckna koderna: Sara S4")
    expect(screen.locator(".person .primary")).to_have_text(["Sara"])
    expect_empty(teacher, 1)
    field(teacher, 2, "name").fill("")
    click(teacher, "Samma deltagare")
    expect(field(teacher, 2, "code")).to_have_value("S4")
    expect_empty(teacher, 1)
    assert "Amir" not in repr(console.state.robot.status.current)

    erase(console, "S4")
    expect(teacher.locator("#last")).to_be_hidden()
    assert "finns inte i arkivet" in console.client().get(f"/records/{lesson_id}").text


@pytest.mark.parametrize("erase", [in_the_console, in_a_terminal])
def test_nothing_that_was_offered_before_an_erasure_brings_it_back(console, teacher, erase):
    teacher.get_by_text("roboten väljer").click()
    for topic in "musik", "halsa":
        teacher.locator(f"[name=topics][value={topic}]").check()
    hold_lesson(console, teacher)
    click(teacher, "Samma deltagare")
    expect(field(teacher, 2, "code")).to_have_value("S4")
    field(teacher, 2, "name").fill("Olga")
    expect(undo := teacher.get_by_role("button", name="Det är samma person")).to_be_visible()
    erase(console, "S4")
    expect(undo).to_be_hidden()
    click(teacher, "Samma deltagare")
    expect_empty(teacher, 2)
    expect(teacher.locator("#chosen-topics")).to_have_text("Musik")


def test_an_erasure_takes_the_pairs_sensitive_subjects_out_of_the_form(console, teacher):
    teacher.get_by_text("Fler val").click()
    teacher.locator("[name=allowed][value=health]").check()
    wait_until(lambda: teacher.title() and console.state.learners.form.values.allowed, PATIENT_S)
    in_the_console(console, "S4")
    expect_empty(teacher, 2)
    expect(teacher.locator("#more-chosen")).to_have_text("")
    expect(field(teacher, 1, "code")).to_have_value("A17")


@pytest.mark.parametrize("during_the_lesson", [True, False])
def test_an_erased_name_is_not_left_in_the_wizards_panel(
    workspace, console, teacher, open_page, during_the_lesson
):
    wizard = open_page("/wizard")
    click(teacher, "Starta lektionen")
    expect(wizard.locator("#turns")).to_contain_text("Amir")
    wait_until(lambda: open_archive(workspace).lessons_of("A17"), PATIENT_S)
    if not during_the_lesson:
        end_lesson(console.state.robot)
    in_the_console(console, "A17")
    end_lesson(console.state.robot)
    expect(teacher.locator("#codes")).to_have_text("Anteckna koderna: Sara S4")
    for page in wizard, teacher:
        expect(page.locator("body")).not_to_contain_text("Amir")
    assert open_archive(workspace).lessons_of("A17") == []


def test_a_page_that_stays_out_of_contact_lets_go_of_the_last_pair(console, teacher):
    hold_lesson(console, teacher)
    is_cut = cut_off(teacher)
    expect(teacher.locator("#codes")).to_contain_text("Amir")
    is_cut.set()
    teacher.clock.fast_forward("00:10")
    expect(teacher.locator("#offline")).to_be_visible()
    teacher.clock.fast_forward("01:00")
    expect(teacher.locator("body")).not_to_contain_text("Amir")
    is_cut.clear()
    teacher.clock.fast_forward("00:10")
    expect(teacher.locator("#codes")).to_contain_text("Amir")


def test_the_last_pair_is_forgotten_after_a_while(console, teacher, monkeypatch):
    hold_lesson(console, teacher)
    expect(teacher.locator("#codes")).to_contain_text("Amir")
    monkeypatch.setattr(learner_store, "REMEMBER_S", 0)
    expect(teacher.locator("#same-learners")).to_be_hidden()
    assert "Amir" not in repr(console.state.robot.status.current)
    expect(teacher.locator("#handout")).to_be_visible()


def test_a_double_tap_starts_one_lesson_and_shows_no_error(workspace, console, teacher):
    answers = []
    teacher.on("response", lambda it: it.url.endswith("/lesson") and answers.append(it.status))
    teacher.locator("#begin").evaluate("button => { button.click(); button.click(); }")
    expect(teacher.locator("#pause")).to_be_visible()
    wait_until(lambda: teacher.title() and len(answers) == 2, PATIENT_S)
    assert answers == [200, 200]
    expect(teacher.locator("#toast")).not_to_have_class("bad")
    end_lesson(console.state.robot)
    assert len(open_archive(workspace).ids()) == 1


def test_a_double_tap_swaps_the_seats_once(teacher):
    teacher.locator("#swap").dblclick()
    assert [field(teacher, seat, "code").input_value() for seat in (1, 2)] == ["S4", "A17"]
