import io
from dataclasses import replace
from zipfile import ZipFile

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from edge.console.pairing import ClientRole
from edge.records.archive import open_archive
from edge.records.record import Note
from edge.settings import Consent
from edge.study.data.adequacy import rated_choices
from edge.study.scales import choices_in, ratings_in
from edge.workspace import Workspace
from tests.console.test_records import erase
from tests.records.stores import stored
from tests.study.lessons import FIRST_ANSWER, FIRST_CHOICE, UNRECOGNISED, WHOLE_ANSWER, lesson

PATH = "/records/one/ratings"
FORMATS = "jsonl", "csv", "zip"
SETTLED = [
    Note(f"choice:{method}", line, FIRST_CHOICE, 1)
    for method, line in {
        "wizard": "mat.frukost",
        "statistical": "mat.frukost",
        "random": "mm",
    }.items()
]


def with_sound(record, *numbers):
    open_archive(Workspace.from_environment()).add([record])
    soundfile.write(flac := io.BytesIO(), np.zeros(1600), 16_000, format="FLAC")
    open_archive(Workspace.from_environment()).append(
        "one", 2, record.entries, dict.fromkeys(numbers, flac.getvalue())
    )


def corrections():
    notes = open_archive(Workspace.from_environment()).lesson("one").notes
    return {(note.author, note.entry): note.value for note in notes if note.name == "transcript"}


def begin(page, rater, task, again=False):
    page.fill("[name=rater]", rater)
    page.check(f"[value={task}]")
    page.keyboard.press("Enter")
    if again:
        page.locator("dialog [value=yes]").click()
    expect(page.locator("#asked")).to_be_visible()


def test_a_rater_chooses_and_then_rates_by_keyboard_and_can_stop_at_any_time(workspace, open_page):
    open_archive(workspace).add([lesson(notes=SETTLED)])
    page = open_page(PATH)
    begin(page, "Eva", "choose")
    expect(page.locator("#turns li")).to_have_text(
        ["PrataGillar du mat?", "Plats 1ja jag gillar mat"]
    )
    page.keyboard.press("2")
    expect(page.locator("#asked")).to_contain_text("Klart")

    page.reload()
    begin(page, "Eva", "rate", again=True)
    page.keyboard.press("3")
    for number in 1, 2:
        expect(page.locator("#step")).to_contain_text(f"Replik {number} av 2")
        assert "frukost" not in page.inner_text("#turns")
        page.keyboard.type("3" if "frukost" in page.inner_text("blockquote") else "08")
    expect(page.locator("blockquote")).to_have_text("jag äter två ägg")

    page.reload()
    begin(page, " EVA", "rate", again=True)
    expect(page.locator("#progress")).to_have_text("3 av 5 sparade")
    page.keyboard.type("21")
    expect(page.locator("#asked")).to_contain_text("Klart")
    record = open_archive(workspace).lesson("one")
    marks = list(ratings_in(record))
    assert [mark.value for mark in marks if mark.scale == "understandability"] == [3, 2, 1]
    assert {
        v.method: (v.adequacy, v.error) for v in rated_choices(list(choices_in(record)), marks)
    } == {
        "wizard": (3, None),
        "statistical": (3, None),
        "random": (0, "social"),
        "manual": (0, "social"),
    }


def test_stepping_ahead_does_not_tell_which_line_was_said(workspace, open_page):
    open_archive(workspace).add([lesson(notes=SETTLED)])
    page = open_page(PATH)
    begin(page, "Eva", "rate")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.locator("blockquote")).to_have_text("jag äter två ägg")
    assert "frukost" not in page.inner_text("#turns")


@pytest.mark.parametrize("audible", [[], [FIRST_ANSWER]])
def test_the_key_that_plays_is_offered_only_where_there_is_sound(open_page, audible):
    with_sound(lesson(notes=SETTLED), *audible)
    page = open_page(PATH)
    begin(page, "Eva", "rate")
    page.keyboard.press("3")
    expect(page.locator("#step")).to_contain_text("Replik 1 av 2")
    assert ("P spelar upp" in page.inner_text("#step")) is bool(audible)


def test_an_answer_that_is_not_saved_is_asked_for_again(workspace, open_page):
    open_archive(workspace).add([lesson(notes=SETTLED)])
    page = open_page(PATH)
    page.route("**/answer", lambda route: route.abort())
    begin(page, "Eva", "rate")
    page.keyboard.press("3")
    expect(page.locator("#toast")).to_contain_text("Ingen kontakt")
    page.unroute("**/answer")
    page.keyboard.press("1")
    expect(page.locator("#progress")).to_have_text("1 av 5 sparade")
    assert [(m.item.turn, m.value) for m in ratings_in(open_archive(workspace).lesson("one"))] == [
        (FIRST_ANSWER, 1)
    ]


def test_transcripts_are_corrected_to_the_sound(open_page):
    with_sound(lesson(consent=Consent()), FIRST_ANSWER, WHOLE_ANSWER, 17, UNRECOGNISED)
    page = open_page(PATH)
    with page.expect_response(f"**/sound/{FIRST_ANSWER}") as sound:
        begin(page, "Eva", "transcribe")
    assert sound.value.ok
    page.keyboard.type(" <b>0</b>\n")
    expect(page.locator("textarea")).to_have_value("en gång till")
    page.keyboard.press("Enter")
    expect(page.locator("#turns")).to_contain_text("Rättat: ja jag gillar mat <b>0</b>")
    expect(page.locator("textarea")).to_have_value("")
    page.keyboard.type("nej\n")
    expect(page.locator("#asked")).to_contain_text("Klart")
    assert corrections() == {
        ("eva", FIRST_ANSWER): "ja jag gillar mat <b>0</b>",
        ("eva", 17): "en gång till",
        ("eva", UNRECOGNISED): "nej",
    }


@pytest.mark.parametrize("task", ["choose", "rate", "transcribe"])
def test_a_rater_is_sent_nothing_of_anothers_work(workspace, console, task):
    evas = [
        Note("transcript", "jag gillar Evas rättning", FIRST_ANSWER, 1, "eva"),
        Note("understandability", 2, FIRST_ANSWER, 1, "eva"),
        Note("adequacy:mm", 0, FIRST_CHOICE, 1, "eva"),
        Note("error:mm", "social", FIRST_CHOICE, 1, "eva"),
        Note("choice:manual", "mm", FIRST_CHOICE, 1, "eva"),
    ]
    with_sound(lesson(notes=SETTLED), FIRST_ANSWER)

    def sheet(rater):
        return console.client().post(f"{PATH}/sheet", json={"rater": rater, "task": task}).json()

    before = sheet("bo")
    open_archive(workspace).annotate("one", *evas)
    assert sheet("bo") == before
    assert any(step["answer"] is not None for step in sheet("eva")["steps"])


def test_the_next_rater_starts_under_their_own_name(open_page):
    with_sound(lesson(), FIRST_ANSWER)
    page = open_page(PATH)
    begin(page, "Eva", "transcribe")
    page.keyboard.type(" och glass\n")
    expect(page.locator("#turns")).to_contain_text("Rättat: ja jag gillar mat och glass")

    page.locator("#leave").click()
    expect(page.locator("#start")).to_be_visible()
    page.wait_for_load_state()
    assert page.input_value("[name=rater]") == ""
    page.fill("[name=rater]", "eva")
    page.check("[value=transcribe]")
    page.keyboard.press("Enter")
    expect(page.locator("#question")).to_contain_text("eva har redan svar")
    page.keyboard.press("Escape")
    assert "glass" not in page.content()

    begin(page, "Eva B", "transcribe")
    expect(page.locator("#work")).to_contain_text("Bedömare: Eva B")
    expect(page.locator("textarea")).to_have_value("ja jag gillar mat")
    assert "glass" not in page.content()


def test_a_rater_who_stopped_after_a_zero_is_asked_what_was_wrong(workspace, open_page):
    open_archive(workspace).add([lesson(notes=SETTLED)])
    page = open_page(PATH)
    begin(page, "Eva", "rate")
    page.keyboard.type("30")
    expect(page.locator("#asked")).to_contain_text("Vad är fel?")
    line = page.inner_text("blockquote")

    page.reload()
    page.fill("[name=rater]", "Eva")
    page.keyboard.press("Enter")
    page.locator("dialog [value=yes]").click()
    expect(page.locator("#progress")).to_have_text("1 av 5 sparade")
    expect(page.locator("#asked")).to_contain_text("Vad är fel?")
    assert page.inner_text("blockquote") == line
    page.keyboard.press("2")
    expect(page.locator("#progress")).to_have_text("2 av 5 sparade")
    assert "ignored_question" in [
        mark.value for mark in ratings_in(open_archive(workspace).lesson("one"))
    ]


def test_a_page_from_before_an_erasure_cannot_put_the_name_back(workspace, open_page):
    with_sound(lesson(), FIRST_ANSWER)
    page = open_page(PATH)
    begin(page, "Eva", "transcribe")
    page.keyboard.type(" med Zebulon")
    open_archive(workspace).erase("one-b")
    with page.expect_response("**/answer"):
        page.keyboard.press("Enter")
    assert corrections() == {}
    expect(page.locator("#toast")).to_contain_text("Ladda om sidan")


def test_an_erasure_takes_the_name_out_of_a_correction_of_the_partners_turn(open_page):
    with_sound(lesson(), FIRST_ANSWER)
    page, arkiv = open_page(PATH), open_page("/records")

    def exports_with_the_name():
        files = [arkiv.request.get(f"{arkiv.url.split('?')[0]}/export.{x}") for x in FORMATS]
        with ZipFile(io.BytesIO(files.pop().body())) as elan:
            contents = [*(file.body() for file in files), b"".join(map(elan.read, elan.namelist()))]
        return [b"Zebulon" in content for content in contents]

    begin(page, "Eva", "transcribe")
    page.keyboard.type(" med Zebulon\n")
    expect(page.locator("#asked")).to_contain_text("Klart")
    assert (exports_with_the_name(), b"zebulon" in stored()) == ([True] * 3, True)

    erase(arkiv, "ONE-B")
    assert (exports_with_the_name(), b"zebulon" in stored()) == ([False] * 3, False)
    page.reload()
    begin(page, "Eva", "transcribe")
    expect(page.locator("textarea")).to_have_value("ja jag gillar mat")
    assert "Zebulon" not in page.content()


@pytest.mark.parametrize("is_withheld", [True, False])
def test_both_pages_say_why_a_turn_whose_seat_is_in_doubt_has_no_words(
    workspace, open_page, is_withheld
):
    record = lesson(consent=Consent(transcripts=not is_withheld))
    doubted = replace(record.entries[FIRST_ANSWER], seat_in_doubt=True)
    open_archive(workspace).add([replace(record, entries=record.entries | {FIRST_ANSWER: doubted})])
    listed = open_page("/records").inner_text("#lessons")
    assert ("Svar som saknar ord: 1. Det kan vara den andra" in listed) is is_withheld

    page = open_page(PATH)
    begin(page, "Eva", "transcribe")
    (told,) = page.locator("#turns li", has_text="den andra deltagaren").all_inner_texts()
    assert ("bara om båda har sagt ja" in told) is is_withheld
    assert ("ja jag gillar mat" in told) is not is_withheld


def test_every_method_is_rated_and_none_is_named(workspace, console):
    open_archive(workspace).add([lesson(), lesson("other")])
    sheet = console.client().post(f"{PATH}/sheet", json={"rater": "eva", "task": "rate"})
    choices = list(choices_in(open_archive(workspace).lesson("one")))
    assert len(methods := {choice.method for choice in choices}) == 7
    assert not any(method in sheet.text for method in methods)
    asked = [line["id"] for step in sheet.json()["steps"] for line in step["lines"]]
    assert sorted(asked) == sorted({choice.item.line for choice in choices})


@pytest.mark.parametrize(
    ("role", "task", "entry", "name", "value", "status"),
    [
        (ClientRole.LEARNERS, "rate", FIRST_ANSWER, "understandability", 3, 401),
        (ClientRole.TEACHER, "rate", FIRST_ANSWER, "understandability", 4, 409),
        (ClientRole.TEACHER, "transcribe", WHOLE_ANSWER, "transcript", "utan samtycke", 409),
        (ClientRole.TEACHER, "choose", FIRST_CHOICE, "choice:manual", "not on offer", 409),
    ],
)
def test_only_what_is_asked_is_kept(workspace, console, role, task, entry, name, value, status):
    open_archive(workspace).add([lesson(consent=Consent(audio=True))])
    answer = {"rater": "eva", "task": task, "entry": entry, "name": name, "value": value}
    assert console.client(role).put(f"{PATH}/answer", json=answer).status_code == status
    assert open_archive(workspace).lesson("one").notes == ()
