"""The real models, on a few plain cases. benchmarks/listening.py measures them on many."""

from dataclasses import replace

import pytest

from edge.endpointing.model import EndOfTurnModel
from edge.nlu_result import ActSubtype, Addressee, DialogueAct, DialogueContext, Polarity
from edge.prosody.boundary import BoundaryCues
from edge.transcript import Transcript, Word

COOKING = DialogueContext(
    "mat.lagar", said="Brukar du laga mat hemma?", names={1: "Amir", 2: "Sara"}
)


@pytest.fixture
def read(cafe_activity):
    return lambda text, context=COOKING, confidence=1.0: cafe_activity.nlu.understand(
        Transcript.typed(text, confidence), 1, context
    )


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Va?", DialogueAct.AGAIN),
        ("en gång till", DialogueAct.AGAIN),
        ("Eh, LÅNGSAMMARE tack!", DialogueAct.SLOWER),
        ("jag inte förstår", DialogueAct.NOT_UNDERSTOOD),
        ("vad betyder brukar", DialogueAct.EXPLAIN),
        ("pass", DialogueAct.PASS),
        ("kan vi prata om något annat", DialogueAct.PASS),
        ("hej då", DialogueAct.GOODBYE),
        ("jag lagar mat ibland och du", DialogueAct.AND_YOU),
        ("var du bor", DialogueAct.QUESTION),
        ("Jag vill åka dit en gång till.", DialogueAct.STATEMENT),
        ("bussen går långsamt", DialogueAct.STATEMENT),
        ("nej de pratar för snabbt", DialogueAct.STATEMENT),
        ("de pratar för fort prata långsammare", DialogueAct.SLOWER),  # "du" is often heard as "de"
        ("ris med kyckling och vad heter det på svenska", DialogueAct.STATEMENT),
        ("jag lärde mig hur man säger tack på svenska", DialogueAct.STATEMENT),
        ("vad heter ditt land på svenska", DialogueAct.QUESTION),
        ("förlåt hur säger man quokka på svenska", DialogueAct.EXPLAIN),
        ("oj vad intressant", DialogueAct.STATEMENT),
        ("berätta mer", DialogueAct.STATEMENT),
        ("Frågar du mig?", DialogueAct.AGAIN),
        ("hej", DialogueAct.STATEMENT),
        ("jag vet inte", DialogueAct.STATEMENT),
        ("", DialogueAct.STATEMENT),
        (
            f"m{'h' * 60}x jag bor i Lund",
            DialogueAct.STATEMENT,
        ),  # a drawn-out hum, read in linear time
        ("?! 🙂", DialogueAct.STATEMENT),
    ],
)
def test_acts(read, text, act):
    assert read(text).act is act


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("Ja.", Polarity.YES),
        ("eh ja varje dag", Polarity.YES),
        ("ja men inte på helgen", Polarity.YES),
        ("det gör jag", Polarity.YES),
        ("jag brukar laga mat hemma", Polarity.YES),
        ("nej", Polarity.NO),
        ("nej men jag vill lära mig", Polarity.NO),
        ("det gör jag inte", Polarity.NO),
        ("absolut inte", Polarity.NO),
        ("jag vet inte", Polarity.DONT_KNOW),
        ("ja kanske", Polarity.DONT_KNOW),
        ("ja eller nej", None),
        ("jag lagar inte fisk jag lagar mat", None),
        ("inte bara hemma", None),
        ("jag gärna äter ute", None),
        ("inte så dåligt faktiskt", None),
        ("jag har en katt", None),
    ],
)
def test_yes_and_no(read, text, polarity):
    assert read(text).polarity is polarity


def test_asking_for_time_or_for_speed_takes_the_whole_turn(read):
    assert read("Eh, vänta lite, jag måste tänka.").subtype is ActSubtype.WAIT
    assert read("vänta lite, jo det var i augusti").subtype is not ActSubtype.WAIT
    assert read("kan du prata lite snabbare").subtype is ActSubtype.FASTER
    assert read("kan du inte prata långsammare").subtype is not ActSubtype.FASTER


def test_a_set_phrase_may_be_the_word_to_explain(read):
    assert read("vänta", context=replace(COOKING, expects_word=True)).entities.headword == "vänta"


def test_a_word_may_be_asked_of_the_partner(read):
    assert read("Sara, hur säger man spice på svenska?").addressee is Addressee.PARTNER


def test_a_bare_stop_or_leaving_soon_is_only_a_hint_of_a_goodbye(read):
    assert read("jag måste gå nu").subtype is ActSubtype.FAREWELL
    assert read("jag måste gå snart").subtype is not ActSubtype.FAREWELL
    assert read("jag måste gå och handla").subtype is not ActSubtype.FAREWELL
    assert (read("Stopp!").act, read("Stopp!").act_probability) == (DialogueAct.GOODBYE, 0.5)


def test_an_unsure_yes_is_no_yes(read):
    assert read("ja", confidence=0.3).polarity is None


def test_what_is_denied_is_not_affirmed_and_draws_no_topic(read):
    nlu = read("jag gillar inte fotboll men jag lyssnar på musik")
    assert "fotboll" not in nlu.entities.affirmed
    assert nlu.entities.topic_ids == ("musik",)


def test_slots_are_taken_only_when_they_are_the_learners_own_and_well_heard(read, cafe_activity):
    assert read("jag heter Lina och jag kommer från Syrien").entities.slots == {
        "name": "Lina",
        "country": "Syrien",
    }
    assert read("jag vill resa till Japan").entities.slots == {}
    assert read("jag kommer inte från Japan").entities.slots == {}
    assert read("jag kommer från Syrien", confidence=0.4).entities.slots == {}
    asking = DialogueContext(
        next(line.id for line in cafe_activity.lesson.lines.values() if line.hears == "language")
    )
    assert read("farsi", asking).entities.slots == {"language": "persiska"}
    assert read("dari och arabiska", asking).entities.slots == {}


@pytest.mark.parametrize(
    ("text", "headword"),
    [
        ("vad betyder kryddor", "krydda"),
        ("vad betyder kridor", "krydda"),
        ("vad betyder det ordet", "krydda"),
        ("vad betyder sur strömming", "surströmming"),
        ("hur säger man spice på svenska", "krydda"),
        ("jag gillar mat med hur säger man spice på svenska", "krydda"),
        ("vad betyder fotosyntes", "fotosyntes"),
    ],
)
def test_the_word_that_is_asked_about(read, text, headword):
    assert (
        read(text, DialogueContext(said="Vilka kryddor gillar du?")).entities.headword == headword
    )


def test_after_which_word_the_bare_word_is_enough(read):
    assert read("pålägg", DialogueContext(expects_word=True)).entities.headword == "pålägg"


def test_questions_are_answered_from_the_persona_and_the_lesson_or_not_at_all(read):
    assert read("vad är det du heter").entities.answer_id == "persona.namn"
    assert read("brukar du laga mat").entities.answer_id == "mat.lagar"
    assert read("vem vann fotbollsmatchen mellan Chile och Peru").entities.answer_id is None


def test_a_fact_about_sweden_is_no_answer_about_another_country(read):
    assert read("vad heter huvudstaden i Sverige").entities.answer_id == "persona.sverige-huvudstad"
    assert read("vad heter huvudstaden i Finland").entities.answer_id is None


def test_an_answer_that_only_sounds_like_a_request_is_a_statement(read):
    assert (
        read("långsamt", DialogueContext(said="Går du helst fort eller långsamt?")).act
        is DialogueAct.STATEMENT
    )
    assert read("tack hej då", DialogueContext("vanner.rollspel")).act is DialogueAct.STATEMENT
    assert read("robot hej då", DialogueContext("vanner.rollspel")).act is DialogueAct.GOODBYE


def test_an_adverb_is_no_name(read):
    assert read("jag heter egentligen Mohammed").entities.slots == {}


def test_talk_for_the_partner_is_noticed(read):
    assert read("vad tycker du Sara").addressee is Addressee.PARTNER
    assert read("den frågar om du lagar mat").addressee is Addressee.PARTNER
    assert read("Sara vad betyder krydda").addressee is Addressee.PARTNER
    assert not read("Sara lagar god mat").addressee


def test_the_line_that_suits_the_answer_scores_highest(read):
    options = "mat.favorit-pizza", "mat.favorit-ris", "mat.frukost-brod"
    fits = read(
        "jag äter gärna margherita med mozzarella", DialogueContext(candidate_ids=options)
    ).line_scores
    assert max(options, key=fits.get) == "mat.favorit-pizza"


def test_completeness_comes_from_the_words_and_not_from_a_full_stop():
    def completeness(text):
        return EndOfTurnModel().probability(
            Transcript(tuple(Word(w, 1) for w in text.split())), BoundaryCues()
        )

    assert completeness("Jag bor i en.") == completeness("jag bor i en") < 0.3
    assert completeness("jag bor i en liten lägenhet") > 0.5
