from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge.asr.confidence import ConfidenceEstimator
from edge.model_build.calibration import right_words
from edge.pipeline.models import InputModels
from edge.pipeline.transcriber import Transcriber, joined
from edge.transcript import Transcript, Word
from models.recipes.confidence import fit
from models.recipes.material.misrecognitions import RecognisedTurn, Recording

transcripts = st.lists(st.builds(Word, st.text(), st.floats(0, 1))).map(tuple).map(Transcript)
prosodies = st.dictionaries(st.sampled_from(["tempo_syllables_s", "periodicity"]), st.floats(0, 99))


@given(transcripts, prosodies)
def test_the_words_stay_and_another_kind_of_recogniser_never_gains(transcript, prosody):
    estimator = ConfidenceEstimator.load()
    judged = estimator.estimate(transcript, prosody)
    assert judged.text == transcript.text
    assert all(0 < word.confidence < 1 for word in judged.words)
    lowered = replace(estimator, may_raise=False).estimate(transcript, prosody)
    assert lowered.confidence <= transcript.confidence


def test_a_word_that_swedish_lacks_and_a_noisy_voice_are_trusted_less():
    def confidence(text, **prosody):
        return ConfidenceEstimator.load().estimate(Transcript.typed(text, 0.7), prosody).confidence

    assert confidence("en mörk pandra") < confidence("en mörk panter")
    assert confidence("en panda", periodicity=0.6) < confidence("en panda", periodicity=0.9)


def test_a_slow_learner_is_not_trusted_less():
    heard, estimator = Transcript.typed("jag bor i en stad", 0.8), ConfidenceEstimator.load()
    slow, usual = (estimator.estimate(heard, {"tempo_syllables_s": tempo}) for tempo in (0.8, 4.5))
    assert slow.confidence >= usual.confidence


@pytest.mark.parametrize(
    ("heard", "said", "right"),
    [
        ("Tryck 1.", "Tryck ett", [True, True]),
        ("en gäst talare", "en gästtalare", [True, True, True]),
        ("jag ju nu är", "jag är", [True, False, False, True]),
        ("jag hör", "jag är här", [True, False]),
    ],
)
def test_only_a_difference_in_sound_is_an_error(heard, said, right):
    assert right_words(Transcript.typed(heard).words, said) == right


def test_training_finds_the_cue_that_tells_the_errors():
    def turn(said, tempo):
        recording = Recording("", "", "", said, np.zeros(0))
        return RecognisedTurn(recording, Transcript.typed("hej", 0.5), {"tempo_syllables_s": tempo})

    right, wrong = turn("hej", 3), turn("nej", 6)
    estimator = fit([right, wrong] * 50)
    assert (
        estimator.estimate(*right[1:]).confidence
        > 0.9
        > 0.1
        > estimator.estimate(*wrong[1:]).confidence
    )


def test_on_real_speech_confidence_is_the_share_of_words_that_are_right(whisper, silero, clips):
    transcriber = Transcriber(InputModels.load(whisper, silero))
    heard = [(joined(transcriber.passages(samples)).words, text) for samples, text in clips]
    confidences = np.array([word.confidence for words, _ in heard for word in words])
    right = np.concatenate([right_words(words, text) for words, text in heard])
    assert confidences.mean() == pytest.approx(right.mean(), abs=0.08)
    assert np.mean(confidences[right, None] > confidences[~right]) > 0.85
