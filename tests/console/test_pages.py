"""A teacher, a wizard and the learners at their screens."""

import csv
import io
import json
import zipfile
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
import yaml
from playwright.sync_api import expect

from edge.audio.signal import silence
from edge.console.pairing import Role, pairing_link
from edge.decisions import Decider, Decision
from edge.events import LearnerTurn, Mode, Transcript, Word
from edge.lesson.lesson import load_lesson
from edge.records.archive import Archive
from edge.runtime.board import Live
from edge.runtime.classroom import Booking
from edge.settings import Learner, Plan, state_dir
from firmware_bridge.heads.face.head import FaceHead
from firmware_bridge.messages import Led
from firmware_bridge.speaker import Mute
from tests.brokers import wait_until
from tests.sounds import said

PHONE = {"width": 340, "height": 680}
NAME = "Zebulon<b>"
FOODS = "ost ris fisk bröd soppa ägg kaffe te mjölk frukt glass pasta".split()
PATIENT_S = 90


@pytest.fixture
def forks(console, tmp_path):
    """At each step the lesson prefers "Gillar du …?" six to one over "Köper du …?"."""

    def step(number, food):
        onward = {"next": f"s{number + 1}"} if number + 1 < len(FOODS) else {}
        return [
            {"id": f"{verb}.{number}", "text": f"{verb} du {food}?", "asks": "open", "prior": prior}
            | onward
            for verb, prior in [("Gillar", 6), ("Köper", 1)]
        ]

    states = {f"s{n}" if n else "start": step(n, food) for n, food in enumerate(FOODS)}
    topic = {
        "id": "mat",
        "title": "Mat",
        "intros": [{"id": "in", "text": "Mat."}],
        "states": states,
    }
    topic["glossary"] = {"soppa": {"sv": "Soppa äter man med sked."}}
    (file := tmp_path / "mat.yaml").write_text(yaml.safe_dump(topic))
    console.desk.open_lesson = lambda: load_lesson(file)


def begin(console, mode):
    plan = Plan((Learner({"name": NAME}), Learner()), mode=mode, seed=1)
    console.desk.room.start(Booking(plan))
    wait_until(lambda: console.head.texts and console.live, PATIENT_S)


def hears(console, act):
    """What the head says next."""
    before = len(console.head.texts)
    act()
    return wait_until(lambda: console.head.texts[before:], PATIENT_S)[0]


def reply(console):
    """After a pause, since a learner who speaks again at once is going on with the same turn."""
    console.headsets.say(1, np.concatenate([silence(1.0), said("Ja, ibland.")]))


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page, name):
    click(page, name)
    page.locator("dialog [value=yes]").click()


def chances_of_the_habit(lesson_id):
    return [
        score
        for _, decision in Archive().lesson(lesson_id).of(Decision)
        for option, score in zip(decision.situation.options, decision.scores, strict=True)
        if option.id.startswith("Köper")
    ]


@pytest.mark.usefixtures("forks")
def test_a_wizard_teaches_the_robot_a_habit(console, open_page):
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
        ids = console.live.spoken_ids if console.live.id != taught else ()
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

    stored = b"".join(file.read_bytes() for file in state_dir().rglob("*") if file.is_file())
    browser_holds = page.context.storage_state(indexed_db=True)
    assert (b"Zebulon" in stored, browser_holds["origins"]) == (False, [])
    assert [cookie["name"] for cookie in browser_holds["cookies"]] == ["prata"]

    page.goto(f"{console.origin}/records")
    page.get_by_label("Deltagarens kod").fill(code)
    confirm(page, "Radera")
    expect(page.locator("#erased")).to_contain_text("Träna igen")
    expect(page.locator("#lessons > li")).to_have_count(1)
    assert taught not in [header.id for header in Archive().headers()]


@pytest.mark.usefixtures("forks")
def test_a_wizard_types_overrules_and_accepts_by_keyboard(console, open_page, monkeypatch):
    monkeypatch.setattr("edge.dialogue.conversation.OVERRULE_S", 600)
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
    assert hears(console, lambda: page.keyboard.press("Enter")) == proposed
    page.get_by_label("Förslag").press("ArrowRight")
    expect(page.locator("[data-key=ja]")).to_be_disabled()
    confirm(page, "Avsluta")
    wait_until(lambda: console.live.finished, PATIENT_S)
    decisions = [decision for _, decision in Archive().lesson(console.live.id).of(Decision)]
    overruled = next(decision for decision in decisions if decision.chosen_id == chosen)
    assert (overruled.by, overruled.proposed_id) == (Decider.WIZARD, suggested)


@pytest.mark.usefixtures("forks")
def test_the_teachers_and_the_learners_buttons_reach_the_robot(console, open_page):
    teacher, screen = open_page("/", size=PHONE), open_page("/learners", Role.LEARNERS, PHONE)
    expect(screen.locator("#state")).to_have_text("Jag lyssnar inte än")
    assert "Jag är en robot" in hears(console, lambda: click(teacher, "Låt Prata förklara"))
    teacher.locator("#seat-2").get_by_label("Förnamn").fill(NAME)
    console.headsets.say(2, said("Hej hej, hörs jag?"))
    expect(teacher.locator("#start .gauge .lamp")).to_have_text(["Tyst", "Hörs bra", "Terminalen"])
    teacher.get_by_label("Jag styr").check()  # so that the robot says only what buttons ask for
    greeting = hears(console, lambda: click(teacher, "Starta lektionen"))
    teacher.wait_for_url("**/wizard")
    teacher.goto(console.origin)
    expect(screen.locator("#text")).to_have_text(greeting)
    expect(screen.locator("#state")).to_have_text("Jag lyssnar")
    console.headsets.say(2, said("Jag mår bra i dag, tack."))
    expect(teacher.locator(".talker .clock").nth(1)).not_to_have_text("0:00")
    expect(teacher.locator(".talker bdi")).to_have_text(["Plats 1", NAME])

    assert "du ost?" in hears(console, lambda: click(screen, "Hoppa över"))
    assert "du ost?" in hears(console, lambda: click(screen, "En gång till"))
    hears(console, lambda: click(screen, "Långsammare"))
    expect(teacher.locator("#slow")).to_have_attribute("aria-pressed", "true")
    click(teacher, "Långsamt")
    wait_until(lambda: not console.live.slow, PATIENT_S)
    click(teacher, "Pausa")
    expect(screen.locator("#state")).to_have_text("Paus. Jag lyssnar inte")
    assert "du ost?" in hears(console, lambda: click(teacher, "Fortsätt"))

    click(screen, "Sluta")
    screen.keyboard.press("Enter")  # a slip
    assert "människa" in hears(console, lambda: click(teacher, "Berätta vad som sparas"))
    assert "Hej då" in hears(console, lambda: confirm(screen, "Sluta"))
    expect(screen.locator("#screen")).to_have_attribute("data-state", "finished")


def test_the_library_is_chosen_in_the_form_and_brings_its_own_keys(console, open_page):
    console.desk.other_lessons = {"biblioteket": "På biblioteket"}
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
    live = Live("0", Plan(), Mode.WIZARD, turns=(LearnerTurn(3, 1, 0, 2, heard),))
    console.desk.room.board.change(lesson=live)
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
        console.desk.room.board.change(lesson=replace(live, finished=True))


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


def test_a_restart_does_not_hand_one_pairs_names_to_the_next(console, open_page):
    page, board = open_page("/"), console.desk.room.board
    name = page.locator("#seat-1").get_by_label("Förnamn")
    name.fill(NAME)
    wait_until(lambda: console.desk.drafts, PATIENT_S)
    board.change(lesson=Live("0", Plan(), Mode.WIZARD, finished=True))
    expect(name).to_have_value("")
    console.desk.drafts.clear()
    board.change(lesson=None)
    expect(page.locator("#last")).to_be_hidden()
    page.reload()
    expect(page.locator("#begin")).to_be_visible()
    assert name.input_value() == ""


def test_a_tablet_that_is_handed_to_learners_keeps_no_teachers_page(console, open_page):
    forgotten = open_page("/wizard")
    expect(forgotten.locator("#train")).to_have_text("Träna nu")
    forgotten.context.new_page().goto(
        pairing_link(console.origin, Role.LEARNERS), wait_until="commit"
    )
    expect(forgotten.locator("#state")).to_have_text("Jag lyssnar inte än")


def test_a_paired_tablet_shows_the_face_and_nothing_else(console, open_page, monkeypatch):
    monkeypatch.setattr(console.head, "name", "face")
    with closing(FaceHead(0, Mute())) as face:
        console.desk.face_port = int(face.url.strip("/").rpartition(":")[2])
        face.express(Led(color="#00c853"))
        page = open_page("/face/", Role.FACE)
        expect(page.locator("#status")).to_have_text("Jag lyssnar")
    expect(page.locator("#status")).to_have_text("Ingen kontakt med Prata")
    page.goto(f"{console.origin}/records")
    assert page.url == f"{console.origin}/face/"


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


@pytest.mark.parametrize(
    ("learners", "words"),
    [
        ([{"consent": ["audio"]}], "kräver en kod"),
        ([{"code": "a1"}, {"code": "A1 "}], "samma kod"),
        ([{"name": "Amir Ali", "code": "amir-2"}], "inte vara ett namn"),
        ([{"name": "Ali", "code": "ALI1"}], "inte vara ett namn"),
        ([{"name": "Amir"}, {"code": "sfiAmirK"}], "inte vara ett namn"),
        ([{"name": "A" * 61}], "'name' är för långt"),
        ([{}, {}, {}], "'learners' är för långt"),
    ],
)
def test_a_form_that_cannot_be_used_starts_nothing(console, learners, words):
    form = {"level": "B", "strategy": "narrator", "mode": "wizard", "minutes": 5}
    answer = console.client().post("/lesson", json=form | {"learners": learners})
    assert words in answer.json()["problem"]
    assert not console.desk.room.board.view.is_busy
