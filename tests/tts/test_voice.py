import numpy as np
import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from edge.actions import Phrase
from edge.audio.signal import duration_s
from edge.model_build.fetch import fetch
from edge.model_store.installed import ModelStore
from edge.tts.engines import open_synthesiser
from edge.tts.espeak import Espeak
from edge.tts.voice import Voice
from models.recipes.material.synthetic_asr import accented_voice, voice_folder
from tests.brokers import wait_until


class Counting:
    name = "counting"

    def __init__(self):
        self.texts = []

    def render(self, text, pace=1.0):
        self.texts.append(text)
        return Espeak().render(text, pace)


def test_lines_are_kept_on_disk_but_names_are_not(workspace, no_models):
    line, named = Phrase("a", "Vad gör du?"), Phrase("b", "Nu du, Amir.", personal=True)
    for rendered in [named.text, line.text], [named.text]:
        Voice(synthesiser := Counting(), 1.0, {}, cache=workspace.cache).say(
            [named, line], slowness=0
        )
        assert synthesiser.texts == rendered
    assert len(list(no_models.rglob("*.npy"))) == 1


def test_a_prepared_line_is_not_rendered_again(no_models):
    voice = Voice(synthesiser := Counting(), 1.0, {}, cache=None)
    voice.prepare([Phrase("a", "Hej!")], slowness=0)
    wait_until(lambda: synthesiser.texts)
    voice.close()
    voice.say([Phrase("a", "Hej!")], slowness=0)
    assert synthesiser.texts == ["Hej!"]


def test_a_name_is_respelt_for_the_voice():
    Voice(synthesiser := Counting(), 1.0, {"José-Luis": "Chosé"}, False).say(
        [Phrase("a", "Hej, José-Luis!")], False
    )
    assert synthesiser.texts == ["Hej, Chosé!"]


def steady_piper():
    piper = accented_voice("john")
    piper._voice.config.noise_w_scale = 0  # or each phoneme's length is drawn at random
    return piper


@pytest.mark.parametrize("synthesiser", [Espeak, steady_piper], ids=["espeak", "piper"])
def test_slow_speech_is_slower(synthesiser):
    voice = Voice(synthesiser(), 1.0, {}, cache=None)
    line = [Phrase("a", "Vad tycker du om att göra på fritiden?")]
    usual_s, slow_s, very_slow_s = (duration_s(voice.say(line, slowness)) for slowness in range(3))
    assert 1.07 * usual_s < slow_s < very_slow_s / 1.07


def test_text_is_never_an_option_or_phonemes_to_espeak():
    assert duration_s(Espeak().render("--version")) > 0.3
    assert np.array_equal(Espeak().render("[[hej]]"), Espeak().render("  hej]]"))


def test_an_installed_piper_voice_takes_over_from_espeak(workspace, no_models):
    assert isinstance(open_synthesiser(ModelStore(workspace)), Espeak)
    fetch(ModelStore(workspace), str(voice_folder("john")))
    assert open_synthesiser(ModelStore(workspace)).name.startswith("piper")


def test_the_phonemes_of_words_with_sj_sounds_and_retroflexes_are_as_they_were():
    """A snapshot of Piper's phonemiser. No Swedish speaker has approved it."""
    snapshot = {
        "skjorta": "ɧˈuːta",
        "stjärna": "ɧˈɛːɳa",
        "sjuk": "ɧˈʉːk",
        "schema": "ʃˈɛma",
        "barn": "bˈɑːɳ",
        "bord": "bˈuːɖ",
        "först": "fˈœʂt",
    }
    (phonemes,) = EspeakPhonemizer().phonemize("sv", " ".join(snapshot))
    assert dict(zip(snapshot, "".join(phonemes).split(), strict=True)) == snapshot
