"""A teacher's glossary and cues against the café's, which has "recept" under Mat."""

import pytest

from benchmarks.activities import open_cafe
from edge.actions import Phrase
from edge.activities.cafe.loader import cafe_text
from edge.lesson.lesson import load_lesson
from edge.settings import Level, Plan
from tests.dialogue.classroom import ALONE
from tests.dialogue.talk import Talk
from tests.lessons import TOPIC

HERS = "Ett recept är ett papper från läkaren."


@pytest.fixture(params=["recept", "Recept"])
def lesson(request, tmp_path):
    text = TOPIC.replace("[te, teet]", "[soppa]") + f"  {request.param}:\n    sv: {HERS}\n"
    (file := tmp_path / "te.yaml").write_text(text)
    return load_lesson(more_topics=[file])


def talk_about(lesson, *topic_ids):
    cafe_activity = open_cafe(lesson, Plan(ALONE, topic_ids=topic_ids, seed=1))
    talk = Talk(cafe_activity.converse(), cafe_activity.nlu)
    talk.says("bra tack")
    return talk


def test_her_explanation_is_the_one_that_is_said(lesson):
    assert HERS in talk_about(lesson, "te", "mat").says("vad betyder receptet")


def test_a_word_means_what_the_topic_at_hand_says(lesson, cafe):
    assert cafe.glossary["recept"].sv in talk_about(lesson, "mat").says("vad betyder recept")
    word = lesson.headwords["recept"]
    assert lesson.gloss(word, lesson.topics["mat"]) == cafe.topics["mat"].glossary["recept"]
    assert lesson.gloss(word, lesson.topics["sport"]).sv == HERS


def test_her_cue_leads_to_her_topic(lesson):
    talk = talk_about(lesson, "sport", "te", "mat")
    assert "dricka te" in talk.says("kan vi prata om soppa")


def test_the_handout_gets_the_meaning_that_the_word_had(lesson, cafe):
    book, word = cafe_text(lesson, Level.C), lesson.headwords["recept"]
    cooking = cafe.glossary["recept"]
    for phrase, meaning in [
        (Phrase("mat.lagar", "Har du ett recept?"), cooking.sv),
        (cooking.phrase(word), cooking.sv),
        (Phrase("te.dricker", "Har du ett recept?"), HERS),
    ]:
        assert book.excerpt(0, [phrase.id], [phrase]).words[word].sv == meaning
