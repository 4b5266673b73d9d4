import math

import numpy as np
import parselmouth
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.turn_taking import filler
from edge.audio.files import read_mono
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, pad_to_frames, silence
from edge.prosody.boundary import boundary_cues, hesitates
from edge.prosody.extractor import ProsodyExtractor, SpeakerBaseline
from edge.tts.espeak import Espeak
from edge.vad.detector import voiced_frames
from models.recipes.material.corpora import read_table
from tests.sounds import cough, said, tone


def measured(sound, text=""):
    mono = pad_to_frames(sound)
    return ProsodyExtractor.of(mono, mono.reshape(-1, FRAME_SAMPLES).any(axis=1)).measure(text)


@pytest.mark.parametrize("name", ["commonvoice_sv", "asterisk_sv"])
def test_median_pitch_is_within_three_percent_of_praats(data, silero, name):
    """On a few clips Praat takes a hiss for a pitch. -s prints the reporting half's figures."""
    errors = []
    for row in read_table(data / "speech" / name / "manifest.tsv"):
        mono = pad_to_frames(read_mono(data / "speech" / name / row["file"]))
        praats_hz = parselmouth.Sound(mono, RATE_HZ).to_pitch().selected_array["frequency"]
        ours_hz = ProsodyExtractor.of(mono, voiced_frames(silero, mono)).measure("")[
            "pitch_median_hz"
        ]
        errors.append(abs(ours_hz / np.median(praats_hz[praats_hz > 0]) - 1))
    errors = np.array(errors)
    print(f"{name}: median {np.median(errors[1::2]):.1%}, {(errors[1::2] > 0.03).sum()} over 3%")
    assert np.median(errors) < 0.01
    assert np.mean(errors <= 0.03) >= 0.85


@pytest.mark.parametrize("hz", [80, 113, 220, 400])
def test_a_steady_tone_has_its_pitch_and_no_slope(hz):
    prosody = measured(tone(1, hz, 2 * hz, 3 * hz))
    assert prosody["pitch_mean_hz"] == pytest.approx(hz, rel=0.005)
    assert abs(prosody["pitch_slope_st_s"]) < 0.5


@pytest.mark.parametrize("semitones_s", [-6, 9])
def test_a_glide_has_its_range_and_slope(semitones_s):
    hz = 160 * 2 ** (semitones_s * np.arange(RATE_HZ) / RATE_HZ / 12)
    prosody = measured((0.1 * np.sin(2 * np.pi * hz.cumsum() / RATE_HZ)).astype(np.float32))
    assert prosody["pitch_slope_st_s"] == pytest.approx(semitones_s, abs=1.5)
    assert prosody["pitch_range_st"] == pytest.approx(abs(semitones_s), abs=0.8)
    assert prosody["pitch_max_hz"] == pytest.approx(hz.max(), rel=0.03)


def test_a_turn_runs_from_its_first_voice_to_its_last():
    parts = silence(2), tone(1, 150), silence(0.5), tone(0.5, 150), silence(3)
    prosody = measured(np.concatenate(parts), "jag talar svenska")
    assert prosody["duration_s"] == pytest.approx(2, abs=0.07)
    assert prosody["silence_share"] == pytest.approx(0.25, abs=0.03)
    assert prosody["tempo_syllables_s"] == pytest.approx(2.5, abs=0.1)
    assert prosody["energy_max_db"] == pytest.approx(20 * math.log10(0.1 / 2**0.5), abs=0.3)


def test_gain_moves_the_energy_and_nothing_else():
    speech = said("Jag kommer från Syrien.")
    loud, soft = measured(speech), measured(speech / 10)
    for name in "energy_max_db", "energy_mean_db":
        assert loud[name] - soft[name] == pytest.approx(20, abs=0.01)
    assert loud["pitch_mean_hz"] == pytest.approx(soft["pitch_mean_hz"], rel=0.001)


def test_measuring_at_each_pause_gives_what_measuring_once_does():
    mono = pad_to_frames(said("Jag tycker om att laga mat."))
    extractor, voiced = ProsodyExtractor(), np.arange(len(mono) // FRAME_SAMPLES) % 9 < 7
    for frame, is_voice in zip(mono.reshape(-1, FRAME_SAMPLES), voiced, strict=True):
        extractor.add(frame, is_voice)
        latest = extractor.measure("mat")
    assert latest == pytest.approx(ProsodyExtractor.of(mono, voiced).measure("mat"), rel=1e-3)


def test_what_cannot_be_measured_is_left_out():
    assert measured(silence(1)) == {}
    assert not any("pitch" in name or name == "pause_s" for name in measured(cough()))


@given(st.lists(st.sampled_from([0, 90, 200, 440, 3000]), min_size=1, max_size=12), st.text())
def test_any_run_of_frames_gives_finite_numbers(pitches_hz, text):
    mono = np.concatenate([tone(FRAME_SAMPLES / RATE_HZ, hz) for hz in pitches_hz])
    prosody = ProsodyExtractor.of(mono, np.ones(len(pitches_hz), bool)).measure(text)
    assert np.isfinite(list(prosody.values())).all()


def test_a_turn_is_compared_with_the_first_the_previous_and_all_before():
    habit = SpeakerBaseline()
    assert habit.compare({"duration_s": 1}) == {"duration_s": 1}
    for duration_s in 1, 3, 2:
        assert "duration_s_z" not in habit.compare({"duration_s": duration_s})
        habit = habit.after({"duration_s": duration_s})
    assert habit.compare({"duration_s": 5, "pause_s": 1}) == {
        "duration_s": 5,
        "duration_s_vs_first": 4,
        "duration_s_vs_previous": 3,
        "duration_s_z": 3,
        "pause_s": 1,
    }


def test_the_voice_falls_further_at_the_end_of_a_sentence_than_in_its_middle():
    speech = Espeak().render("Jag bor i en liten lägenhet i Malmö.")
    assert boundary_cues(speech).fall > max(boundary_cues(speech[: len(speech) // 2]).fall, 0) + 0.2


def test_a_held_vowel_is_a_hesitation():
    speech = Espeak().render("Jag bor i en liten stad.")
    assert hesitates(np.concatenate([speech, 3 * filler(np.random.default_rng(0))]))
    assert not hesitates(speech)
