"""The form's checks through the server. test_editor.py fills the form in."""

import json
import re

import pytest

from edge.activities.registry import open_lesson
from edge.lesson.lesson import own_topic_files
from edge.workspace import Workspace

FINE = {"id": "e.te", "text": "Vad dricker du?", "easy": "Te?", "asks": "open", "answer": "Inget."}


def topic(*openers, title="Te", **states):
    intros = [{"id": "e.intro", "text": "Nu pratar vi om te."}]
    return {"title": title, "intros": intros, "states": {"start": list(openers), **states}}


def submit(console, written, save=True):
    return console.client().post("/topics", json={"topic": written, "save": save}).json()


def test_a_shipped_topic_is_replaced_unharmed_and_can_be_restored(console, cafe):
    client = console.client()
    page = client.get("/topics/edit?topic=mat").text
    written = json.loads(re.search(r'id="saved">(.*?)</script>', page)[1]) | {"title": "Käk"}
    assert submit(console, written)["saved_id"] == "mat"
    expected = cafe.topics["mat"].model_dump() | {"title": "Käk"}
    assert open_lesson(Workspace.from_environment()).topics["mat"].model_dump() == expected
    assert "Käk" in client.get("/").text
    client.request("DELETE", "/topics", json={"file": "mat.yaml"})
    assert "Käk" not in client.get("/").text


@pytest.mark.parametrize(
    "text", ["no", "{name}: *te* #1 </script>", "Klockan 12:30", "مرحبا 🍵", '- "a": [b']
)
def test_any_text_is_saved_as_it_was_typed(console, text):
    saved = submit(console, topic({"id": "e.te", "text": text}))
    assert (
        open_lesson(Workspace.from_environment()).topics[saved["saved_id"]].states["start"][0].text
        == text
    )


def test_a_new_topic_never_takes_anothers_id_or_leaves_the_folder(workspace, console):
    written = topic(FINE, title="../Mat") | {"id": "../../utanför"}
    assert submit(console, written) == {"remarks": [], "saved_id": "mat-2"}
    assert own_topic_files(workspace) == [workspace.own_topics / "mat-2.yaml"]


@pytest.mark.parametrize(
    ("written", "about", "words"),
    [
        (topic(FINE, title=""), "title", "saknas en text"),
        (topic(FINE | {"text": ""}), "e.te", "saknas en text"),
        (topic(FINE | {"text": "Hej {namn}"}), "e.te", "Inom klamrar"),
        (topic(FINE | {"answer": "{name}"}), "e.te", "inte att ha klamrar"),
        (topic(FINE | {"text": "a" * 401}), "e.te", "högst 400 tecken"),
        (topic(), "", "minst en replik"),
        (topic(FINE | {"assumes": "yes"}), "e.te", "första replik"),
        (topic(FINE, s=[FINE | {"id": "e.2"}]), "e.2", "kommer aldrig hit"),
        (topic(FINE | {"next": "s"}, s=[FINE | {"id": "e.2", "mentions": "te"}]), "e.te", "hör"),
        (topic(FINE | {"next": "s"}, s=[FINE | {"id": "e.2", "assumes": "no"}]), "e.2", "ja/nej"),
        (topic(*(FINE | {"id": f"e.{n}"} for n in range(9))), "e.0", "Högst 8"),
        (topic(*(FINE | {"id": f"e.{n}"} for n in range(500))), "", "högst 500 repliker"),
        (topic(*(FINE | {"id": f"e.{n}"} for n in range(501))), "", "högst 500 repliker"),
        (topic(FINE | {"id": "mat.lagar"}), "", "samma replik, mat.lagar"),
        (topic(FINE) | {"glossary": {"te": {}}}, "glossary", "te: Förklaringen saknas"),
        (topic(FINE, title="fika!"), "title", "heter också"),
        (topic(FINE | {"asks": "kanske"}), "e.te", "går inte att använda"),
        (topic(FINE) | {"glossary": {"": {"sv": "En dryck."}}}, "glossary", "Ett ord saknas"),
    ],
)
def test_a_problem_is_told_at_its_line_and_nothing_is_saved(
    workspace, console, written, about, words
):
    verdict = submit(console, written)
    assert any(r["about"] == about and words in r["text"] for r in verdict["remarks"]), verdict
    assert (verdict["saved_id"], own_topic_files(workspace)) == (None, [])


def test_advice_does_not_hinder_saving(workspace, console):
    lines = {"id": "e.1", "text": "Gillar du rooibos?"}, {"id": "e.2", "text": "Nu", "asks": "open"}
    checked = submit(console, topic(*lines), save=False)
    said = " ".join(remark["text"] for remark in checked["remarks"])
    for words in "Ovanliga ord: rooibos", "ser ut som en fråga", "lättare version", "och du?":
        assert words in said
    assert not own_topic_files(workspace)
    assert submit(console, topic(*lines))["saved_id"] == "te"


@pytest.mark.parametrize("content", ["title: [", json.dumps(topic(FINE) | {"id": "te"})])
def test_a_file_with_the_topics_name_and_other_content_is_not_overwritten(
    workspace, console, cafe, content
):
    workspace.own_topics.mkdir(parents=True)
    (by_hand := workspace.own_topics / "mat.yaml").write_text(content)
    assert submit(console, cafe.topics["mat"].model_dump(mode="json"))["saved_id"] == "mat"
    assert (by_hand.read_text(), len(own_topic_files(workspace))) == (content, 2)


def test_invisible_letters_and_a_last_comma_do_no_harm(console):
    line = {"id": "e.te", "text": "Vård\u00adcentral", "mentions": "te, kaffe,"}
    glossary = {"dricka": {"sv": "Man dricker te.", "fa": "می\u200cنوشد"}}
    submit(console, topic(line) | {"glossary": glossary})
    saved = open_lesson(Workspace.from_environment()).topics["te"]
    assert (saved.lines[1].text, saved.lines[1].mentions) == ("Vårdcentral", ("te", "kaffe"))
    assert saved.glossary["dricka"].translation("fa") == glossary["dricka"]["fa"]


def test_what_the_robot_would_pass_over_is_pointed_out(console, cafe):
    remarks = submit(console, topic(FINE | {"text": "Vad dricker du, {name}?"}), False)["remarks"]
    assert [(each["about"], each["advice"]) for each in remarks] == [("e.te", True)]


def test_a_stored_topic_with_anothers_title_opens_and_is_told_apart(workspace, console):
    workspace.own_topics.mkdir(parents=True)
    written = topic(FINE, title="Fika") | {"id": "fika-2"}
    (workspace.own_topics / "fika-2.yaml").write_text(json.dumps(written))
    assert "Ett annat ämne heter också Fika" in console.client().get("/topics").text
    assert 'value="fika-2" data-title="Fika (2)"' in console.client().get("/").text
    assert submit(console, written)["saved_id"] == "fika-2"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "ett fel. Den är tom"),
        (b"title: Te\xe5", "rad 1. Den ska sparas som ren text"),
        (b"bara text", "rad 1. Gör indrag"),
        (b"intros: [{id: a, text: Hej, du}]", "rad 1. Sätt citattecken"),
        (b"id: te\ntitel: Te", "rad 2. ”titel” är felstavat"),
        (
            json.dumps(topic(FINE) | {"id": "x", "glossary": {"te": {"en": "tea"}}}).encode(),
            "”te: sv” saknas",
        ),
        (json.dumps(topic(FINE) | {"id": "te"}).encode(), "samma id som a.yaml"),
    ],
)
def test_a_mistake_in_a_file_is_told_in_swedish(workspace, console, content, words):
    workspace.own_topics.mkdir(parents=True)
    (workspace.own_topics / "a.yaml").write_text(json.dumps(topic(FINE) | {"id": "te"}))
    (workspace.own_topics / "b.yaml").write_bytes(content)
    page = console.client().get("/topics").text
    assert (words in page, "På engelska" in page) == (True, False)


def test_a_file_that_does_not_go_with_the_rest_is_named(workspace, console):
    workspace.own_topics.mkdir(parents=True)
    written = topic(FINE | {"next": "ingenstans"}) | {"id": "te"}
    (workspace.own_topics / "te.yaml").write_text(json.dumps(written))
    assert "te.yaml har ett fel på rad 1" in console.client().get("/topics").text


def test_a_broken_file_is_named_and_can_be_removed(workspace, console):
    workspace.own_topics.mkdir(parents=True)
    (workspace.own_topics / "trasig.yaml").write_text("title: [")
    client = console.client()
    for path in "/", "/topics":
        answer = client.get(path)
        assert (answer.status_code, "trasig.yaml har ett fel på rad" in answer.text) == (200, True)
    form = {"learners": [{}], "level": "C", "strategy": "narrator", "mode": "wizard", "minutes": 5}
    assert "Gör indrag" in client.post("/lesson", json=form).text
    client.request("DELETE", "/topics", json={"file": "trasig.yaml"})
    assert "trasig" not in client.get("/").text
