"""What the voice is given, and what espeak-ng makes of it."""

import subprocess

import pytest

from edge.swedish.respelling import unsayable_words
from edge.tts.espeak import Espeak
from edge.tts.voice import Voice


def respelt(text, *pronunciations):
    return Voice(Espeak(), 1.0, dict(pronunciations), cache=None).respelt(text)


def sounds(text):
    command = ["espeak-ng", "-v", "sv", "-q", "--ipa", "--stdin"]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Hej, Trần och Đức!", "Hej, Tran och Duc!"),
        ("Олена, Юлія och Саша", "Olena, Julija och Sascha"),
        ("Ḥasan, Ayşe och Muñoz", "Hasan, Aysche och Munjoz"),
        ("Te, t.ex. grönt te för 25 kr 😀", "Te, till exempel grönt te för 25 kronor"),
        ("T.ex. Malmö, bl a.", "till exempel Malmö, bland annat."),
        ("Te, kaffe osv. Vad vill du ha?", "Te, kaffe och så vidare. Vad vill du ha?"),
        ("Vill du ha te, kaffe m.m.?", "Vill du ha te, kaffe med mera?"),
        ("Fr.o.m. kl. 8.30 kostar 2,5 dl 1 kr.", "Från och med klockan 8:30 kostar 2 komma 5 "
         "deciliter en krona."),
    ],
)  # fmt: skip
def test_names_and_abbreviations_sound_as_if_written_out(written, said):
    assert sounds(respelt(written)) == sounds(said)
    assert not unsayable_words(written)


@pytest.mark.parametrize(
    "text", ["Mm. Min tomma kl-lapp.", "A. A. Milne har 3 glas.", "José, Müller och Ελένη", "सीता"]
)
def test_what_the_voice_says_right_is_left_alone(text):
    assert (respelt(text), unsayable_words(text)) == (text, [])


def test_a_script_that_the_voice_cannot_read_needs_a_spelling():
    assert unsayable_words("Hej, مُحَمَّد, ሰላም och 明!") == ["مُحَمَّد", "ሰላም", "明"]
    assert respelt("Hej, محمدٌ!", ("محمدٌ", "Mohammed")) == "Hej, Mohammed!"
