"""A teacher who writes a topic in the browser."""

import json

from playwright.sync_api import expect

from tests.console.people import NAME, PHONE, click, confirm, hears


def test_a_topic_is_written_heard_checked_and_offered_and_no_reload_loses_it(console, open_page):
    page = open_page("/topics/edit", size=PHONE)
    page.get_by_label("Ämnets namn").fill("På vårdcentralen")
    page.locator("#intros [name=text]").fill("Nu pratar vi om vården.")
    page.locator("#openers [name=text]").fill("Har du bokat tid, {name}?")
    heard = hears(console, page.locator("#openers [data-hear=text]").click)
    assert heard == "Har du bokat tid, Sara?"
    click(page, "Följdreplik")
    page.keyboard.type("Hur gick det?")
    page.locator(".follow-ups [name=assumes]").select_option("yes")
    click(page, "Nytt ord")
    page.keyboard.type("boka")
    page.locator("#glossary [name=sv]").fill("Att bestämma en tid.")
    click(page, "Ny replik")
    page.locator("#openers > .line").last.get_by_role("button", name="Ta bort").click()
    click(page, "Nytt ord")
    page.keyboard.type("boka ")
    click(page, "Spara")
    expect(page.locator("#toast")).to_contain_text("två gånger")
    page.locator("#glossary > .line").last.get_by_role("button", name="Ta bort").click()
    page.reload()
    expect(page.locator("#glossary > .line")).to_have_count(1)
    console.desk.drafts.clear()  # as by a restart
    page.reload()
    click(page, "Spara")
    expect(page.locator("#openers .remarks .bad:focus")).to_contain_text("Roboten hör ofta fel")

    second_tab = open_page("/topics/edit")
    second_tab.locator(".follow-ups summary").first.click()
    second_tab.locator(".follow-ups [name=assumes]").select_option("")
    click(second_tab, "Spara")
    expect(second_tab.locator(".list .topic")).to_contain_text("På vårdcentralen")
    saved = console.desk.lesson().topics["pa-vardcentralen"]
    assert [line.asks for line in saved.lines] == [None, "yes_no", "open"]
    assert saved.glossary["boka"].sv == "Att bestämma en tid."

    page.goto(console.origin)
    page.locator("#seat-1").get_by_label("Förnamn").fill(NAME)
    page.get_by_text("roboten väljer").click()
    page.get_by_label("Musik").check()
    page.get_by_label("På vårdcentralen").check()
    page.reload()
    for tab in page, open_page("/"):
        expect(tab.locator("#seat-1").get_by_label("Förnamn")).to_have_value(NAME)
        expect(tab.locator("#chosen-topics")).to_have_text("Musik · På vårdcentralen")

    # The next topic of that name must not open on this one's draft.
    console.desk.drafts["topic.pa-vardcentralen"] = b'{"value": {}}'
    second_tab.bring_to_front()
    confirm(second_tab, "Ta bort")
    expect(second_tab.locator(".list .topic")).to_have_count(0)
    assert json.loads(console.desk.drafts["topic.pa-vardcentralen"]) == {"value": None}
