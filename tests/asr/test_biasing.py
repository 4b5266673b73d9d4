from unittest.mock import Mock

import pytest

from edge.asr.recogniser import transcribe
from edge.asr.whisper.biasing import ContextualBiasing
from edge.nlu_result import DialogueContext
from edge.pipeline.hotwords import MAX_ALTERNATIVES, expected_words, shares
from edge.text import plain
from edge.transcript import Word
from tests.sounds import said, track

COUNTRIES = ContextualBiasing(dict.fromkeys(["Tyskland", "Syrien", "Serbien", "Sri Lanka"], 0.01))


def words(text, confidence=0.2):
    return [Word(each, confidence) for each in text.split()]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("från tisk land, tack", "från Tyskland, tack"),
        ("Syrjen?", "Syrien?"),
        ("i skrilanka", "i Sri Lanka"),
    ],
)
def test_a_near_miss_that_the_sound_supports_is_put_right(written, meant):
    heard = COUNTRIES.rescore(words(written), lambda miss: 0.0)
    assert " ".join(word.text for word in heard) == meant
    assert 0.7 <= max(word.confidence for word in heard) < 1


def test_a_near_miss_that_the_sound_speaks_against_stays():
    assert COUNTRIES.rescore(words("Syrjen"), lambda miss: -10.0) == words("Syrjen")


@pytest.mark.parametrize(
    "heard", [words("från Serbien"), words("syrener", 0.95), words("jag vet inte"), []]
)
def test_what_is_expected_sure_or_unlike_costs_no_second_hearing(heard):
    support = Mock()
    assert COUNTRIES.rescore(heard, support) == heard
    support.assert_not_called()


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("inte så bra", "Sara"),
        ("Jag Mår Inte Så Bra!", "sara"),
        ("med mina barn", "Amina"),
        ("jag vill resa", "Reza"),
        ("kan du ha med", "Ahmed"),
        ("det är han spuk", "Hans"),
    ],
)
def test_a_name_never_takes_the_place_of_an_ordinary_word(written, name):
    assert ContextualBiasing({name: 0.5}).rescore(words(written), lambda miss: 1.0) == words(
        written
    )


@pytest.mark.parametrize(
    ("written", "expected", "meant"),
    [("som umar", "Omar", "som Omar"), ("från kana", "Kanada", "från Kanada")],
)
def test_a_name_mends_a_made_up_word_and_a_country_any_word(written, expected, meant):
    heard = ContextualBiasing({expected: 0.5}).rescore(words(written), lambda miss: 0.0)
    assert " ".join(word.text for word in heard) == meant


def test_the_lexicon_has_the_names_and_only_the_slot_that_was_asked_for(cafe):
    lexicon = expected_words(
        cafe.vocabulary, DialogueContext(wants="country", names={1: "Amir", 2: "?"})
    )
    assert lexicon["Amir"] > lexicon["Syrien"] == lexicon["vitryssland"]
    assert not {"arabiska", "?"} & lexicon.keys()
    assert not expected_words(cafe.vocabulary, DialogueContext(wants="format"))
    assert not shares([f"ord{n}" for n in range(MAX_ALTERNATIVES + 1)])


def test_whisper_hears_more_countries_when_it_expects_one_and_invents_none(whisper, silero, cafe):
    lexicon = expected_words(cafe.vocabulary, DialogueContext(wants="country"))

    def heard(text, expected):
        return plain(transcribe(whisper, silero, track(0.3, said(text), 0.3), expected).text)

    # Which ones are mended depends on the processor's arithmetic, but some of so many always are.
    countries = [name for name in sorted(cafe.vocabulary.country) if len(name) >= 7][::5]
    without, helped = (
        sum(plain(name) in heard(f"Från {name}.", expected) for name in countries)
        for expected in (None, lexicon)
    )
    assert helped > without
    for text in "Det vet jag inte.", "Jag kommer från en liten stad.":
        assert heard(text, lexicon) == heard(text, None)
