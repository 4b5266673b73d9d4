"""Turns with the errors that the recogniser really makes on them, and with their prosody."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from edge.audio.files import read_mono
from edge.audio.signal import RATE_HZ, Samples, add_noise, pad_to_frames
from edge.lesson.lesson import load_lesson
from edge.model_build.calibration import right_words, spelling
from edge.model_store.cache import digest
from edge.model_store.installed import ModelStore
from edge.nlu_result import DialogueContext
from edge.pipeline.hotwords import expected_words
from edge.prosody.extractor import Prosody, ProsodyExtractor, SpeakerBaseline
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.vad.detector import voiced_frames
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from models.recipes.material.corpora import half, noise, read_table
from models.recipes.material.phrasings import Phrasings
from models.recipes.material.synthetic_asr import SWEDISH_VOICES, SyntheticSound, recognise, spoken

SYNTHESISED = "synthesised"
SLOT_ANSWERS = {
    "country": ("{}.", "Från {}.", "Jag kommer från {}."),
    "language": ("{}.", "Jag talar {}.", "Mitt modersmål är {}."),
    "interest": ("{}.", "Jag gillar {}.", "Jag tycker om {}."),
}

_SNR_DB = 10
_REVERBERATION_S, _ECHO_DB = 0.6, -6
_NAMES = "Anna Ali Maria Omar Sara Amir Elena Hassan Fatima David Nadia Ivan".split()


class Recording(NamedTuple):
    source: str
    condition: str
    speaker: str
    text: str
    samples: Samples
    expected: Mapping[str, float] | None = None


class RecognisedTurn(NamedTuple):
    recording: Recording
    transcript: Transcript
    """With the recogniser's own confidence."""
    prosody: Prosody

    @property
    def right_words(self) -> list[bool]:
        return right_words(self.transcript.words, self.recording.text)

    @property
    def is_misrecognised(self) -> bool:
        return spelling(self.transcript.text) != spelling(self.recording.text)


def recognised(
    recordings: Sequence[Recording], model_id: str | None = None
) -> list[RecognisedTurn]:
    """Those that gave any words. Each speaker in each condition stands for a seat."""
    sounds = [
        SyntheticSound(digest(each[:4]), each.samples.view, each.expected) for each in recordings
    ]
    silero, turns = open_silero(ModelStore(Workspace.from_environment())), []
    habits: defaultdict[tuple[str, str], SpeakerBaseline] = defaultdict(SpeakerBaseline)
    for recording, transcript in zip(recordings, recognise(sounds, model_id), strict=True):
        if transcript.words:
            mono, seat = pad_to_frames(recording.samples), (recording.speaker, recording.condition)
            raw = ProsodyExtractor.of(mono, voiced_frames(silero, mono)).measure(transcript.text)
            turns.append(RecognisedTurn(recording, transcript, habits[seat].compare(raw)))
            habits[seat] = habits[seat].after(raw)
    return turns


def real_speech(data: Path, source: str, tuning: bool) -> Iterator[Recording]:
    """Each clip of a set, clean and as a classroom may spoil it."""
    babble, dishes = (noise(data, name, tuning) for name in ("restaurant_babble", "kitchen_dishes"))
    folder, rng = data / "speech" / source, np.random.default_rng(0)
    for row in half(read_table(folder / "manifest.tsv"), tuning):
        clean = read_mono(folder / row["file"])
        versions = {
            "clean": clean,
            f"babble at {_SNR_DB} dB": add_noise(clean, babble, _SNR_DB, rng),
            f"dishes at {_SNR_DB} dB": add_noise(clean, dishes, _SNR_DB, rng),
            "echoing room": _reverberated(clean, rng),
        }
        for condition, samples in versions.items():
            yield Recording(source, condition, row["speaker"], row["text"], samples)


def synthetic_learners() -> Iterator[Recording]:
    """What read speech lacks: single words, names, and a slow pace that is no sign of an error."""
    lesson, rng = load_lesson(), Random(0)
    phrasings = Phrasings(lesson)
    texts = [phrasings.filled(text, rng) for text, _ in rng.sample(phrasings.templates, 130)]
    texts += ["Ja.", "Nej.", "Jo.", "Kanske.", "Ibland.", "Ja, lite.", "Nej, aldrig."] * 3
    texts += [f"Jag heter {name}." for name in _NAMES] * 2
    asked: list[tuple[str, str | None]] = [(text, None) for text in texts]
    for slot, answers in SLOT_ANSWERS.items():
        values = rng.sample(sorted(getattr(lesson.vocabulary, slot)), 30)
        asked += [(rng.choice(answers).format(value), slot) for value in values]
    for text, wants in asked:
        voice, pace = rng.choice(SWEDISH_VOICES), rng.choice((0.6, 0.75, 0.9, 1.05))
        samples = spoken(Espeak(voice), text, pace) / np.float32(2)
        samples += np.random.default_rng(0).standard_normal(len(samples), np.float32) / 3000
        expected = expected_words(lesson.vocabulary, DialogueContext(wants=wants))
        yield Recording(SYNTHESISED, f"pace {pace}", voice, text, samples, expected)


def _reverberated(speech: Samples, rng: np.random.Generator) -> Samples:
    length = round(_REVERBERATION_S * RATE_HZ)
    response = rng.standard_normal(length) * np.geomspace(1, 1e-3, length)
    response *= 10 ** (_ECHO_DB / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(speech) + length).bit_length()
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))
    return heard[: len(speech)].astype(np.float32)
