"""Raters and the handout get the words that were said, whatever is edited afterwards."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone

import pytest
import yaml
from playwright.sync_api import expect

from benchmarks.activities import open_cafe, open_library
from benchmarks.classroom import end_lesson
from edge.actions import Listen, RobotTurn
from edge.activities.library.roleplay import LIBRARY, load_role_play
from edge.decisions import Decision
from edge.events import LearnerStarted, LearnerTurn, RobotFinished, Tick
from edge.lesson.folder import PLAY
from edge.nlu_result import DialogueAct, Polarity
from edge.records.archive import Archive, open_archive
from edge.records.database import transaction
from edge.records.record import Header, Note
from edge.records.recorder import Recorder
from edge.runtime.robot import LessonRequest
from edge.runtime.session_events import Spoken
from edge.runtime.session_observer import SessionObserver
from edge.settings import Consent, Learner, Level, Plan
from edge.study.rating import settle_choices
from edge.study.scales import choices_in
from edge.transcript import Transcript
from edge.workspace import Workspace
from tests.brokers import wait_until
from tests.console.people import PATIENT_S
from tests.nlu.results import understood

WILLING = Consent(transcripts=True)
NAME, COUNTRY = "Zebulon", "Uruguay"
TOPIC = """
id: mat
title: Frukost
intros: [{id: in, text: Nu blir det frukost.}]
states:
  start:
  - {id: groet, text: 'Äter du gröt?', easy: 'Gröt?', asks: open, next: mer}
  mer:
  - {id: land, text: '{name}, vad äter man i {country}?', asks: open, prior: 1000, next: sist}
  - {id: te, text: 'Dricker du te?', asks: open, prior: 0.0001}
  - {id: ost, text: 'Vilken ost?', asks: open, mentions: [ost]}
  sist:
  - {id: smoer, text: 'Tar du smör, {name}?', asks: open, prior: 1000}
  - {id: sylt, text: 'Tar du sylt?', asks: open, prior: 0.0001}
glossary:
  gröt: {sv: Gröt kokar man på havre., en: porridge, es: gachas}
  smör: {sv: Smör har man på bröd.}
  sked: {sv: Med en sked äter man soppa.}
"""
EDITED = TOPIC.replace("Frukost", "Middag").replace("du gröt", "du fisk").replace("du te", "du öl")
EDITED = EDITED.replace("på havre", "på ris").replace("man soppa", "man glass")
OTHER = "{id: x, title: X, intros: [{id: a, text: A.}], states: {start: [{id: b, text: B.}]}}"
QUESTIONS = ["Äter du gröt?", "Vad äter man i ditt hemland?", "Tar du smör?"]


class ScriptedLesson:
    """A lesson without sound, written down as a live one is."""

    def __init__(self, cafe_activity):
        plan = cafe_activity.plan
        header = Header(
            "one", datetime.now(timezone.utc), cafe_activity.title, plan.strategy, plan.level
        )
        self._recorder = Recorder(
            replace(header, versions=cafe_activity.versions),
            plan,
            Archive(Workspace.from_environment()),
        )
        self._manager, self._at_s = cafe_activity.converse(), 0.0
        self._observer = SessionObserver(self._manager, self._recorder, cafe_activity)
        self._send(Tick, 0)

    def answer(self, after_s=20.0, **nlu):
        """Sooner than the robot's line is over, it cuts that line short."""
        if after_s >= 20:
            self._observer.observe(self._send(RobotFinished, after_s))
        self._send(lambda at_s: LearnerStarted(at_s, 1), min(after_s, 1))
        words, heard = Transcript.typed("ja visst"), understood(polarity=Polarity.YES, **nlu)
        turn = LearnerTurn(self._at_s + 1, 1, self._at_s, self._at_s + 0.6, words, heard)
        self._observer.observe(turn)
        self._send(lambda _: turn, 1)

    def close(self):
        self._observer.observe(RobotFinished(self._at_s + 20))
        self._recorder.close()

    def _send(self, make, after_s):
        self._at_s += after_s
        for each in self._manager.handle(event := make(self._at_s)):
            if not isinstance(each, Listen):
                self._observer.observe(
                    Spoken(each, None, []) if isinstance(each, RobotTurn) else each
                )
        return event


@pytest.fixture
def write_topic(console, tmp_path):
    def write(text):
        (file := tmp_path / "mat.yaml").write_text(text)
        console.offer(file)
        return console.state.lesson()

    return write


def plan_for(consent=WILLING, level=Level.C):
    learner = Learner({"name": NAME, "country": COUNTRY}, "A17", consent=consent)
    return Plan((learner,), level=level, seed=1, caption_language="es")


def teach(lesson, **plan):
    """Every line that was on offer is one that some method chose."""
    with closing(ScriptedLesson(open_cafe(lesson, plan_for(**plan)))) as scripted:
        scripted.answer()
        scripted.answer(act=DialogueAct.EXPLAIN, headword="sked")
        scripted.answer()
        scripted.answer()
    notes = [
        Note(f"choice:{option.id}", option.id, number, decision.seat)
        for number, decision in open_archive(Workspace.from_environment())
        .lesson("one")
        .of(Decision)
        for option in decision.situation.options
    ]
    open_archive(Workspace.from_environment()).annotate("one", *notes)


def stored():
    with transaction(Workspace.from_environment().records) as database:
        return " ".join(body for (body,) in database.execute("SELECT body FROM entries"))


def as_0_3_0_wrote_it():
    with transaction(Workspace.from_environment().records) as database:
        database.execute("DELETE FROM entries WHERE type = 'excerpt'")
        for row, body in database.execute("SELECT rowid, body FROM entries").fetchall():
            older = re.sub(r',"template":"[^"]*"', "", body)
            database.execute("UPDATE entries SET body = ? WHERE rowid = ?", [older, row])
        (header,) = database.execute("SELECT header FROM lessons").fetchone()
        older = {name: value for name, value in json.loads(header).items() if name != "activity"}
        database.execute("UPDATE lessons SET header = ?", [json.dumps(older)])


def sheet(console, task="rate"):
    work = {"rater": "eva", "task": task}
    return console.client().post("/records/one/ratings/sheet", json=work).json()


def asked(sheet):
    return {line["text"] for step in sheet["steps"] for line in step["lines"]}


@pytest.fixture
def printed(open_page):
    """The texts of these elements, as the handout comes out of the printer."""

    def printed(tag):
        page = open_page("/records/one")
        page.emulate_media(media="print")
        return page.locator(f"article {tag}:visible").all_inner_texts()

    return printed


@pytest.mark.parametrize("later", [EDITED, OTHER], ids=["edited", "removed"])
def test_raters_and_the_handout_keep_to_the_lesson_as_it_was(write_topic, open_page, later):
    teach(write_topic(TOPIC))
    write_topic(later)
    page = open_page("/records/one/ratings")
    page.fill("[name=rater]", "Eva")
    page.check("[value=choose]")
    page.keyboard.press("Enter")
    expect(page.locator("#asked")).to_be_visible()
    offered = page.locator("#answers span").all_inner_texts()
    assert offered == ["[namn], vad äter man i [land]?", "Dricker du te?"]

    page = open_page("/records/one")
    assert page.locator("article h2").all_inner_texts() == ["Frukost", "Ord"]
    assert page.locator("article li").all_inner_texts() == QUESTIONS
    assert page.locator("article dd").all_inner_texts() == [
        "Gröt kokar man på havre.",
        "Med en sked äter man soppa.",
        "Smör har man på bröd.",
    ]


def test_a_line_is_rated_and_printed_in_the_wording_of_the_level(console, printed, write_topic):
    teach(write_topic(TOPIC.replace("du te?',", "du te?', easy: 'Te?',")), level=Level.A)
    assert {"Te?", "Tar du smör, [namn]?"} <= asked(sheet(console))
    assert printed("li")[0] == "Gröt?"


def test_the_methods_choose_among_the_lines_as_they_were(workspace, write_topic):
    def choices(lesson):
        with transaction(workspace.records) as database:
            database.execute("DELETE FROM notes")
        settle_choices(workspace, "one", lesson)
        chosen = choices_in(open_archive(workspace).lesson("one"))
        return {(each.method, each.item) for each in chosen if "learner" in each.method}

    plain = TOPIC.replace("Tar du smör, {name}?", "Bor du här?")
    swapped = TOPIC.replace("Tar du sylt?", "Bor du här?")
    teach(lesson := write_topic(plain))
    assert (before := choices(lesson))
    assert choices(write_topic(swapped.replace("Tar du smör, {name}?", "Tar du sylt?"))) == before


def test_a_lesson_is_first_opened_for_rating_after_its_topic_is_removed(
    workspace, console, write_topic
):
    teach(write_topic(TOPIC))
    with transaction(workspace.records) as database:
        database.execute("DELETE FROM notes")
    settle_choices(workspace, "one", write_topic(OTHER))
    assert {"[namn], vad äter man i [land]?", "Tar du smör, [namn]?"} <= asked(sheet(console))


def test_without_consent_the_wording_is_kept_and_nothing_of_the_learner(
    console, printed, write_topic
):
    teach(write_topic(TOPIC), consent=Consent())
    assert printed("li") == QUESTIONS
    assert [word for word in (NAME, COUNTRY, "visst", "gachas") if word in stored()] == []
    assert stored().count("Dricker du te?") == 1
    assert "Vilken ost?" in stored()  # whether or not it was on offer, which tells what was heard
    assert "Tar du smör, [namn]?" in [said["text"] for said in sheet(console)["turns"]]


@pytest.mark.parametrize(("after_s", "is_listed"), [(0.07, False), (1.0, True)])
def test_a_line_is_printed_only_if_most_of_it_was_heard(
    console, printed, write_topic, after_s, is_listed
):
    with closing(
        ScriptedLesson(
            open_cafe(
                write_topic(TOPIC.replace("{name}, vad äter man i {country}", "Och ägg")),
                plan_for(),
            )
        )
    ) as scripted:
        scripted.answer()
        scripted.answer()
        scripted.answer(after_s)
    assert ("Och ägg?" in printed("li")) is is_listed
    assert [
        said["text"] for said in sheet(console, "choose")["turns"] if said["was_cut_short"]
    ] == ["Och ägg?"]


@pytest.mark.parametrize("is_old", [False, True])
def test_an_edited_role_play_is_printed_in_the_teachers_words(workspace, printed, tmp_path, is_old):
    play = yaml.load((LIBRARY / PLAY).read_text(), yaml.BaseLoader)
    play["lines"]["ask_card"] = {"text": "Har du ditt lånekort med dig?"}
    (tmp_path / PLAY).write_text(yaml.safe_dump(play))
    ScriptedLesson(open_library(load_role_play(tmp_path), plan_for())).close()
    if is_old:
        as_0_3_0_wrote_it()
    assert printed("li") == ["Har du ditt lånekort med dig?"]
    assert "En bibliotekarie arbetar på ett bibliotek." in printed("dd")
    assert not is_old or open_archive(workspace).header("one").activity == "library"


def test_an_old_record_goes_by_its_own_words_and_says_what_is_todays(console, printed, write_topic):
    teach(write_topic(TOPIC))
    as_0_3_0_wrote_it()
    assert printed("li") == QUESTIONS
    write_topic(EDITED.replace("Tar du smör", "Tar du salt"))
    assert printed("li") == QUESTIONS[:2]
    assert "Med en sked äter man soppa." in printed("dd")
    work = sheet(console)
    assert {f"Tar du smör, {NAME}?", "Dricker du öl?"} <= asked(work)
    assert (work["is_restored"], work["lost_steps"]) == (True, 0)


def test_an_old_record_of_a_removed_topic_shows_no_ids(console, printed, write_topic, open_page):
    teach(write_topic(TOPIC))
    as_0_3_0_wrote_it()
    write_topic(OTHER)
    assert printed("li") == ["Äter du gröt?"]
    assert asked(sheet(console)) == {
        f"{NAME}, vad äter man i {COUNTRY}?",
        f"Tar du smör, {NAME}?",
    }
    page = open_page("/records/one/ratings")
    page.fill("[name=rater]", "Eva")
    page.keyboard.press("Enter")
    expect(page.locator("#wording")).to_contain_text("en replik har tagits bort: 2")


def test_an_old_record_without_a_lines_words_does_not_guess_them(console, printed, write_topic):
    teach(write_topic(TOPIC), consent=Consent())
    as_0_3_0_wrote_it()
    assert printed("li") == ["Äter du gröt?"]
    assert "kan saknas" in console.client().get("/records/one").text


def hold_role_play(console):
    console.state.robot.start(LessonRequest(plan_for(), lesson="biblioteket"))
    wait_until(
        lambda: console.head.texts and console.live and not console.live.robot_is_speaking,
        PATIENT_S,
    )
    end_lesson(console.state.robot)
    return f"/records/{console.live.id}"


def test_the_last_lessons_handout_goes_with_its_learners(workspace, console):
    path, client = hold_role_play(console), console.client()
    assert "ditt lånekort?" in client.get(path).text
    assert open_archive(workspace).header(console.live.id).activity == "library"
    open_archive(workspace).erase("A17")  # as the command does, of which the console is not told
    assert "finns inte i arkivet" in client.get(path).text


def test_a_full_disk_does_not_take_the_handout_away(console, monkeypatch):
    def refuse(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(sqlite3, "connect", refuse)
    assert "ditt lånekort?" in console.client().get(hold_role_play(console)).text
