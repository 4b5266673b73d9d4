"""The form's checks through the server. test_pages.py fills the form in."""

import json
import re

import pytest

from edge.cli.options import open_lesson
from edge.console.handout import handout
from edge.lesson.lesson import own_topic_files
from edge.settings import Level, own_topics_dir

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
    assert open_lesson(None).topics["mat"].model_dump() == expected
    assert "Käk" in client.get("/").text
    client.request("DELETE", "/topics", json={"file": "mat.yaml"})
    assert "Käk" not in client.get("/").text


@pytest.mark.parametrize(
    "text", ["no", "{name}: *te* #1 </script>", "Klockan 12:30", "مرحبا 🍵", '- "a": [b']
)
def test_any_text_is_saved_as_it_was_typed(console, text):
    saved = submit(console, topic({"id": "e.te", "text": text}))
    assert open_lesson(None).topics[saved["saved_id"]].states["start"][0].text == text


def test_a_new_topic_never_takes_anothers_id_or_leaves_the_folder(console):
    written = topic(FINE, title="../Mat") | {"id": "../../utanför"}
    assert submit(console, written) == {"remarks": [], "saved_id": "mat-2"}
    assert own_topic_files() == [own_topics_dir() / "mat-2.yaml"]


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
        (topic(FINE | {"id": "mat.lagar"}), "", "is taken"),
        (topic(FINE) | {"glossary": {"te": {}}}, "glossary", "saknas en text"),
    ],
)
def test_a_problem_is_told_at_its_line_and_nothing_is_saved(console, written, about, words):
    verdict = submit(console, written)
    assert any(r["about"] == about and words in r["text"] for r in verdict["remarks"]), verdict
    assert (verdict["saved_id"], own_topic_files()) == (None, [])


def test_advice_does_not_hinder_saving(console):
    lines = {"id": "e.1", "text": "Gillar du rooibos?"}, {"id": "e.2", "text": "Nu", "asks": "open"}
    checked = submit(console, topic(*lines), save=False)
    said = " ".join(remark["text"] for remark in checked["remarks"])
    for words in "Ovanliga ord: rooibos", "ser ut som en fråga", "lättare version", "och du?":
        assert words in said
    assert not own_topic_files()
    assert submit(console, topic(*lines))["saved_id"] == "te"


def test_a_broken_file_is_named_and_can_be_removed(console):
    own_topics_dir().mkdir(parents=True)
    (own_topics_dir() / "trasig.yaml").write_text("title: [")
    client = console.client()
    for path in "/", "/topics":
        answer = client.get(path)
        assert (answer.status_code, "trasig.yaml:" in answer.text) == (200, True)
    client.request("DELETE", "/topics", json={"file": "trasig.yaml"})
    assert "trasig" not in client.get("/").text


def test_the_handout_has_the_wording_of_the_level_and_the_words_that_came_up(cafe):
    spoken = ["hej.namn", "mat.intro", "mat.kottbullar", "mat.land", "glossary.pålägg"]
    sheet = handout(cafe, spoken, Level.A)
    questions = ["Vilken sylt äter svenskar till köttbullar?", "Vilken mat från … är god?"]
    assert sheet.questions == {"Mat och matlagning": questions}
    assert {"sylt", "pålägg"} <= sheet.words.keys()
    assert "recept" not in sheet.words


def test_the_role_play_has_a_handout_too(cafe):
    sheet = handout(cafe, ["biblioteket.greeting", "biblioteket.confirm_book"], Level.C)
    assert sheet.questions == {"På biblioteket": ["Menar du …?"]}
    assert "bibliotekarie" in sheet.words
