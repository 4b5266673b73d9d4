"""Training the end-of-turn model: the words' network, and then the weights of all cues."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from edge.audio.files import read_mono
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, pad_to_frames
from edge.events import Transcript
from edge.export.calibration import logistic_regression
from edge.language.completeness import CUE_WEIGHTS, WORD_WEIGHTS, Completeness
from edge.lesson.lesson import load_lesson
from edge.settings import Engine
from edge.speech.activity import voiced_frames
from edge.speech.engines import open_recogniser, open_silero
from edge.speech.prosody import Ending, ending
from edge.store.catalogue import Role
from edge.store.installed import find
from edge.text import plain
from edge.training import letter_network
from edge.training.corpora import learner_sentences, tatoeba
from edge.training.mishearing import Mishearing
from edge.training.phrasings import Phrasings
from edge.training.splicing import SPEECH_SETS, Cut, cuts, in_room

_EXAMPLES = 1_200_000
_CUTS_PER_CLIP = 4


def train_words(data: Path) -> Path:
    """Whole sentences against their own beginnings, both sometimes misheard."""
    lesson = load_lesson()
    phrasings = Phrasings(lesson)
    mishearing = Mishearing((example.text, heard) for example, heard in phrasings.recognised())
    pools = (
        [plain(row["sv"]) for row in tatoeba(data)],
        [phrasings.filled(text, Random(text)) for text, _ in phrasings.templates],
        [plain(line.answer) for line in lesson.lines.values() if line.answer]
        + [plain(gloss.sv) for gloss in lesson.glossary.values()]
        + [plain(text) for text in learner_sentences(data, tuning=True)],
    )

    def draw(rng: Random) -> tuple[str, int]:
        words = rng.choice(rng.choices(pools, [60, 25, 15])[0]).split()
        finished = len(words) == 1 or rng.random() < 0.5
        said = words if finished else words[: rng.randrange(1, len(words))]
        earlier = rng.choice(pools[1]).split() if rng.random() < 0.15 else []
        text = " ".join(earlier + said)
        return mishearing.apply(text, rng) if rng.random() < 0.5 else text, int(finished)

    letter_network.train(draw, 2, _EXAMPLES, WORD_WEIGHTS)
    return WORD_WEIGHTS


def train_cues(data: Path) -> Path:
    """On the tuning half of the real speech, cut after each word and really recognised."""
    model = Completeness()
    rows, labels, weights = [], [], []
    for group in heard_cuts(data):
        finished = np.array([cut.ends_sentence for cut, _, _ in group])
        rows += [model.cues(transcript, ending(speech)) for _, transcript, speech in group]
        labels += finished.tolist()
        # Each set and condition counts alike, and so do finished and unfinished speech.
        weights += np.where(finished, 25 / finished.sum(), 25 / (~finished).sum()).tolist()
    fitted = logistic_regression(np.array(rows), np.array(labels), np.array(weights)).round(4)
    names = "words_log_odds", *Ending._fields, "constant"
    CUE_WEIGHTS.write_text(
        json.dumps(dict(zip(names, fitted.tolist(), strict=True)), indent=2) + "\n"
    )
    return CUE_WEIGHTS


def heard_cuts(data: Path) -> Iterator[list[tuple[Cut, Transcript, Samples]]]:
    """For each set, in quiet and in babble: what the live path has when a pause begins."""
    recogniser, silero = open_recogniser(Engine.WHISPER, find(Role.WHISPER).folder), open_silero()
    babble = np.array_split(read_mono(data / "speech/noise/restaurant_babble.flac"), 2)[0]
    rng = np.random.default_rng(0)
    for name, background in product(SPEECH_SETS, (None, babble)):
        group = []
        for *inner, whole in cuts(data, name, tuning=True):
            some = [
                cut
                for cut in inner
                if cut.ends_sentence or rng.random() < _CUTS_PER_CLIP / len(inner)
            ]
            for cut in some + [whole] * whole.ends_sentence:
                samples = pad_to_frames(in_room(np.pad(cut.before, RATE_HZ), rng, background))
                if len(voiced := np.flatnonzero(voiced_frames(silero, samples))):
                    speech = samples[RATE_HZ // 2 : (voiced[-1] + 4) * FRAME_SAMPLES]
                    dictation = recogniser.begin()
                    dictation.feed(speech)
                    group.append((cut, dictation.transcript(), speech[-3 * RATE_HZ :]))
        yield group
