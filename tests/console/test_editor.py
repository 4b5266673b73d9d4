"""A teacher who writes a topic in the browser."""

from playwright.sync_api import expect

from edge.lesson.lesson import own_topic_files
from edge.workspace import Workspace
from tests.brokers import wait_until
from tests.console.people import PATIENT_S, PHONE, click, confirm, hears
from tests.lessons import TOPIC


def test_a_topic_is_written_heard_checked_and_offered_and_no_reload_loses_it(
    workspace, console, open_page
):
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
    console.state.drafts.clear()  # as by a restart
    page.reload()
    click(page, "Spara")
    expect(page.locator("#openers .remarks .bad:focus")).to_contain_text("Roboten hör ofta fel")

    second_tab = open_page("/topics/edit")
    second_tab.locator(".follow-ups summary").first.click()
    second_tab.locator(".follow-ups [name=assumes]").select_option("")
    second_tab.locator("#save").dblclick()
    expect(second_tab.locator("#summary")).to_contain_text("Ämnet är sparat")
    expect(second_tab.locator(".follow-ups .remarks")).to_contain_text("lättare version")
    saved = console.state.lesson().topics["pa-vardcentralen"]
    assert [line.asks for line in saved.lines] == [None, "yes_no", "open"]
    assert (saved.glossary["boka"].sv, len(own_topic_files(workspace))) == (
        "Att bestämma en tid.",
        1,
    )

    # The next topic of that name must not open on this one's draft.
    second_tab.get_by_label("Ämnets namn").fill("Halvskrivet")
    second_tab.get_by_role("link", name="Ämnen").click()
    wait_until(
        lambda: any(b"Halvskrivet" in each for each in console.state.drafts.values()), PATIENT_S
    )
    confirm(second_tab, "Ta bort")
    expect(second_tab.locator(".list .topic")).to_have_count(0)
    assert not any(b"Halvskrivet" in each for each in console.state.drafts.values())


def write_own(text=TOPIC):
    Workspace.from_environment().own_topics.mkdir(parents=True)
    (Workspace.from_environment().own_topics / "te.yaml").write_text(text)


def opened(page, line_id):
    line = page.locator(f"[data-about='{line_id}'] > details")
    line.locator("summary").first.click()
    return line


def save(page):
    click(page, "Spara")
    expect(page.locator("#done, .list .topic").first).to_be_visible()


def test_an_editor_that_was_left_open_loses_nobodys_lines(console, open_page):
    write_own()
    other_device = open_page("/topics/edit?topic=te", device="other")
    devices = {"varmt": open_page("/topics/edit?topic=te"), "kallt": other_device}
    for word, page in devices.items():
        opened(page, "te.vatten").locator("[name=text]").fill(f"Vattnet är {word}.")
        click(page, "Ny replik")
        page.keyboard.type(f"Är teet {word}?")
    save(devices["varmt"])
    other_device.reload()  # her draft is as old as before
    click(other_device, "Spara")
    expect(other_device.locator("#summary")).to_contain_text("ändrats på en annan enhet")
    expect(other_device.locator("#openers .remarks li")).to_contain_text("samma replik")
    save(other_device)
    texts = {line.text for line in console.state.lesson().topics["te"].lines}
    assert texts >= {"Vattnet är varmt.", "Vattnet är kallt.", "Är teet varmt?", "Är teet kallt?"}


def test_each_device_has_its_own_new_topic(console, open_page):
    page = open_page("/topics/edit")
    page.get_by_label("Ämnets namn").fill("Tvättstugan")
    wait_until(lambda: console.state.drafts, PATIENT_S)
    other_device = open_page("/topics/edit", device="other")
    expect(other_device.get_by_label("Ämnets namn")).to_be_visible()
    assert other_device.get_by_label("Ämnets namn").input_value() == ""
    other_device.get_by_label("Ämnets namn").fill("Posten")
    wait_until(lambda: len(console.state.drafts) == 2, PATIENT_S)
    page.reload()
    expect(page.get_by_label("Ämnets namn")).to_have_value("Tvättstugan")


def test_her_text_replaces_the_cafes_easy_wording_and_its_role_is_in_sight(console, open_page):
    page = open_page("/topics/edit?topic=mat")
    gist = page.locator("[data-about='mat.lagar'] summary").first
    expect(gist).to_contain_text("Brukar du laga mat")
    assert "bara intervjuare" in gist.inner_text()
    assert "Kurs A–B: Lagar du mat?" in gist.inner_text()
    for line_id in "mat.favorit", "mat.frukost":
        line = opened(page, line_id)
        line.locator("[name=text]").fill("Gillar du soppa?")
        expect(line.locator(".old-easy")).to_contain_text("Din text sägs nu på alla kurser")
    line.get_by_role("button", name="Behåll den").click()
    line.locator("[name=text]").fill("Vad äter du på morgonen?")
    save(page)
    lines = console.state.lesson().lines
    assert (lines["mat.favorit"].easy, lines["mat.favorit"].asks) == (None, "yes_no")
    remarks = page.locator("[data-about='mat.frukost'] > .remarks")
    expect(remarks).to_contain_text(f"fortfarande ”{lines['mat.frukost'].easy}”")


def test_her_own_easy_wording_is_kept_and_pointed_out(console, open_page):
    write_own()
    line = opened(open_page("/topics/edit?topic=te"), "te.dricker")
    line.locator("[name=text]").fill("Dricker du kaffe?")
    assert line.locator("[name=easy]").input_value() == "Dricker du te?"
    assert "den är inte ändrad" in line.inner_text()


KINDS = {
    "Kaffe eller te?": "open",
    "Och när går du till läkaren?": "open",
    "{name}, på vilken våning bor du?": "open",
    "Kan du beskriva ditt rum?": "open",
    "Och du?": "open",
    "När du lagar mat, lyssnar du på musik?": "yes_no",
    "Var det gott?": "yes_no",
    "Det är kallt i dag, eller hur?": "yes_no",
    "Nu tar vi en paus.": "",
}


def test_the_kind_of_a_question_is_guessed_as_it_is_typed(open_page):
    page, guessed = open_page("/topics/edit"), {}
    for text in KINDS:
        page.locator("#openers [name=text]").fill(text)
        guessed[text] = page.locator("#openers [name=asks]").input_value()
    assert guessed == KINDS


def test_the_guess_agrees_with_the_cafes_labels(open_page, cafe):
    """On the half of its lines that the rule was not written from."""
    states = [state for topic in cafe.topics.values() for state in topic.states.values()]
    lines = [line for state in states for line in state][1::2]
    guess = "async (texts) => texts.map((await import('/static/questions.js')).guessKind)"
    guessed = open_page("/topics").evaluate(guess, [line.text for line in lines])
    wrong = [kind for line, kind in zip(lines, guessed, strict=True) if kind != (line.asks or "")]
    assert len(wrong) < 0.05 * len(lines)
    assert wrong.count("yes_no") < 0.01 * len(lines)


def test_the_catalogue_in_use_can_be_printed(console, open_page, tmp_path):
    rows = "".join(f"{n};Bok <{n}>;Boye, Karin\n" for n in range(1, 1002))
    (books := tmp_path / "books.csv").write_text(f"nr;titel;författare\n{rows}")
    console.offer(catalogue=books)
    page = open_page("/topics")
    assert page.get_by_role("link", name="Skriv ut katalogen").count() == 1
    page.get_by_role("link", name="Skriv ut katalogen").click()
    page.get_by_text("Nästa").click()
    page.emulate_media(media="print")
    expect(page.locator("tbody td")).to_have_text(["1001", "Bok <1001>", "Karin Boye"])
    expect(page.locator("#print")).to_be_hidden()


def test_a_double_tap_adds_one_row_and_removes_one(open_page):
    page = open_page("/topics/edit")
    words = page.locator("#glossary [name=word]")
    page.get_by_role("button", name="Nytt ord").dblclick()
    page.keyboard.type("tvätta")
    for word in "boka", "torka", "vika":
        click(page, "Nytt ord")
        page.keyboard.type(word)
    page.locator("#glossary").get_by_role("button", name="Ta bort").nth(1).dblclick()
    assert [each.input_value() for each in words.all()] == ["tvätta", "torka", "vika"]
