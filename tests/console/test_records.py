"""Arkiv, in a browser."""

import re
import time
from dataclasses import replace
from datetime import datetime, timedelta

import httpx
import pytest
from playwright.sync_api import expect

from edge.console.error_messages import reworded
from edge.errors import PrataError
from edge.records import retention
from edge.records.archive import open_archive
from edge.records.database import transaction
from edge.workspace import Workspace
from tests.console.test_background import long_lesson
from tests.records.stores import DAY_S, first_page_of, hold, zero_page
from tests.study.lessons import lesson


def keep(count):
    """One a day, and l0 today."""
    records = (lesson(f"l{n}", days_ago=n) for n in range(count))
    open_archive(Workspace.from_environment()).add(
        replace(record, entries={}) for record in records
    )


def erase(page, code):
    page.get_by_label("Deltagarens kod").fill(code)
    page.locator("#erase").get_by_role("button").click()
    page.locator("#question [value=yes]").click()
    expect(page.locator("#erased")).to_contain_text(code)


def test_lessons_are_found_by_code_id_and_date_and_paged_both_ways(workspace, open_page):
    keep(26)
    page = open_page("/records")
    ids, text = page.locator("#lessons code"), page.get_by_label("Sök kod eller id")
    for typed, found in (" L25-A", ["l25"]), ("l7", ["l7"]), ("%", []):
        text.fill(typed)
        expect(ids).to_have_text(found)
    expect(page.locator("#lessons")).to_contain_text("Ingen lektion stämmer")
    text.fill("")
    started = open_archive(workspace).header("l3").started.astimezone()
    page.get_by_label("Datum").fill(f"{started:%F}")
    expect(ids).to_have_text(["l3"])
    page.get_by_label("Datum").fill("")

    for way, count in ("Äldre", 1), ("Nyare", 25), ("Äldre", 1):
        page.get_by_role("link", name=f"{way} lektioner").click()
        expect(ids).to_have_count(count)
    erase(page, "l25-a")
    erase(page, "l25-b")
    expect(ids).to_have_count(25)


def test_exports_are_in_sight_and_named_apart(open_page):
    keep(2)
    page, names = open_page("/records"), []
    links = page.get_by_role("link", name="CSV", exact=True)
    expect(links).to_have_count(3)
    for link in links.all():
        with page.expect_download() as started:
            link.click()
        names.append(re.sub(r"\d{4}-\d\d-\d\d-\d{4}", "TIME", started.value.suggested_filename))
    assert names == ["prata-TIME-l0.csv", "prata-TIME-l1.csv", "prata-TIME-all.csv"]


def test_an_export_that_fails_is_never_taken_for_a_whole_file(workspace, console):
    open_archive(workspace).add(
        [long_lesson("one", 30), lesson("two")]
    )  # more than the sockets hold
    client = console.client()
    with client.stream("GET", "/records/export.jsonl") as download:
        with transaction(workspace.records) as database:
            database.execute("PRAGMA user_version = 5")
        with pytest.raises(httpx.RemoteProtocolError):
            download.read()
    assert "annan version" in client.get("/records/export.csv").json()["problem"]


def test_after_a_summer_one_button_confirms_the_date(workspace, open_page):
    open_archive(workspace).add([lesson("spring", days_ago=200), lesson("june", days_ago=70)])
    with transaction(workspace.records) as database:
        database.execute(
            "UPDATE calendar SET date_s = ?1, clock_s = ?1", [time.time() - 70 * DAY_S]
        )
    page = open_page("/records")
    expect(page.locator("#date")).to_contain_text("Lektioner som väntar: 1")
    expect(page.locator("#lessons code")).to_have_text(["june", "spring"])
    page.get_by_role("button", name="Bekräfta datum").click()
    expect(page.locator("#question")).to_contain_text("Då raderas 1 lektion för gott")
    page.locator("#question [value=yes]").click()
    expect(page.locator("#date")).to_be_hidden()
    expect(page.locator("#lessons code")).to_have_text(["june"])


def test_the_button_does_not_confirm_a_wrong_clock(workspace, open_page, monkeypatch):
    keep(1)
    ahead = type("Ahead", (), {"time": lambda: time.time() + 365 * DAY_S})
    monkeypatch.setattr(retention, "time", ahead)
    page = open_page("/records")
    page.get_by_role("button", name="Bekräfta datum").click()
    page.locator("#question [value=yes]").click()
    expect(page.locator("#date")).to_be_hidden()
    assert open_archive(workspace).ids() == ["l0"]


def test_a_clock_that_has_lost_time_unawares_is_noticed_by_the_browser(open_page):
    keep(1)
    page = open_page("/records")
    expect(page.locator("#date")).to_be_hidden()
    page.clock.set_fixed_time(datetime.now() + timedelta(days=40))
    page.reload()
    expect(page.locator("#date")).to_be_visible()


def test_damage_is_named_on_the_page_and_in_the_exports_name(workspace, open_page):
    hold("one")
    zero_page(workspace.records, first_page_of("notes"))
    page = open_page("/records")
    with page.expect_download() as started:
        page.locator("#export-all").get_by_role("link", name="CSV").click()
    assert started.value.suggested_filename.endswith("-all-incomplete.csv")
    page.reload()
    expect(page.locator("#damage")).to_contain_text("Ofullständiga lektioner: 1")
    expect(page.locator("#lessons")).to_contain_text("saknas helt eller delvis: bedömningar")


def test_no_error_is_in_english_alone_on_a_swedish_page(workspace, console, open_page):
    keep(1)
    with transaction(workspace.records) as database:
        database.execute("PRAGMA user_version = 5")
    expect(open_page("/records").locator("main")).to_contain_text("en annan version av Prata")
    told = reworded(PrataError("The voice is missing; fetch it."), lambda swedish, _: swedish)
    assert told.startswith("Det gick inte. Visa det här för den som sköter roboten.")
    assert told.endswith("The voice is missing; fetch it.")
