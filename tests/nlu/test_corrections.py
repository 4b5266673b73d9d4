import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge.nlu.intonation import with_voice
from edge.nlu_result import DialogueAct, DialogueContext, NluResult
from edge.swedish.corrections import Dispute, dispute
from edge.text import words_of
from edge.transcript import Transcript

ASSUMES = DialogueContext(said="Hur ser naturen ut i Serbien?", asks="open")
GREETS = DialogueContext(said="Trevligt att träffas, Emil!")
ASKS = DialogueContext(said="Gillar du kaffe?", asks="yes_no")
CHECKS = DialogueContext(said="Sa du Serbien?", asks="yes_no")


@pytest.mark.parametrize(
    ("context", "text", "instead"),
    [
        (ASSUMES, "Nej, jag sa Syrien.", "syrien"),
        (ASSUMES, "jag sa Syrien, inte Serbien", "syrien"),
        (ASSUMES, "jag sa inte Serbien, jag sa Syrien", "syrien"),
        (ASSUMES, "inte Serbien utan Syrien", "syrien"),
        (ASSUMES, "Syrien, inte Serbien", "syrien"),
        (ASSUMES, "nej, jag kommer från Syrien", "jag kommer från syrien"),
        (GREETS, "jag heter inte Emil, jag heter Amir", "jag heter amir"),
        (ASSUMES, "Syrien, sa jag", "syrien"),
        (CHECKS, "nej, Sri Lanka", "sri lanka"),
        (CHECKS, "jag menar Syrien", "syrien"),
    ],
)
def test_a_correction_gives_the_words_that_replace_the_misheard_ones(context, text, instead):
    found = dispute(words_of(text), context)
    assert found.objects
    assert " ".join(words_of(text)[found.instead]) == instead


@pytest.mark.parametrize(
    "text",
    [
        "det var inte det jag sa",
        "jag kommer inte från Serbien",
        "jag heter inte Emil",
        "nej, fel",
        "nej, inte Serbien",
    ],
)
def test_an_objection_may_offer_nothing_instead(text):
    assert dispute(words_of(text), ASSUMES) == Dispute(objects=True)


@pytest.mark.parametrize(
    ("context", "text"),
    [
        (ASKS, "nej, jag gillar inte kaffe"),
        (ASKS, "inte kaffe men te"),
        (CHECKS, "nej"),
        (CHECKS, "nej tack"),
        (CHECKS, "ja, jag sa Serbien"),
        (ASSUMES, "jag sa till min chef att det är fint"),
        (ASSUMES, "jag gillar inte Serbien så mycket"),
        (ASSUMES, "jag menar bergen"),
        (ASSUMES, "jag tog fel buss"),
        (ASSUMES, "vad sa jag"),
        (ASKS, "nej, inte kaffe"),
        (ASSUMES, ""),
    ],
)
def test_an_answer_is_no_dispute(context, text):
    assert dispute(words_of(text), context) == Dispute()


@given(st.lists(st.sampled_from("nej jag sa inte från serbien syrien utan heter fel".split())))
def test_a_correction_always_points_at_some_words(words):
    for context in ASSUMES, CHECKS:
        found = dispute(words, context)
        assert not found.signal.corrects or words[found.instead]


EMPHATIC = {
    "energy_mean_db_vs_previous": 3.0,
    "tempo_syllables_s": 3.0,
    "tempo_syllables_s_vs_previous": -1.0,
}


def voiced(text, prosody, context=ASSUMES, act=DialogueAct.STATEMENT):
    previous = Transcript.typed("jag kommer från Serbien")
    return with_voice(NluResult(act), Transcript.typed(text), previous, prosody, context)


@pytest.mark.parametrize("text", ["jag kommer från Syrien", "Syrien"])
def test_a_repeat_corrects_only_if_it_is_louder_or_slower(text):
    assert voiced(text, EMPHATIC).repair.corrects
    assert not voiced(text, EMPHATIC | {"energy_mean_db_vs_previous": -3.0}).repair.corrects
    assert not voiced(text, {}).repair.corrects


@pytest.mark.parametrize("text", ["jag kommer från Polen", "Serbien har höga berg", "ja", ""])
def test_an_emphatic_turn_with_news_corrects_nothing(text):
    assert not voiced(text, EMPHATIC).repair.corrects


def test_a_loud_no_objects_unless_it_answers_a_question():
    loud = {"energy_max_db_vs_previous": 7.0}
    assert voiced("Nej, nej!", loud).repair.objects
    assert not voiced("Nej!", loud, ASKS).repair.objects
    assert not voiced("Nej.", {}).repair.objects
