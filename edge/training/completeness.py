"""Training the end-of-turn model: the words' network, and then the weights of all cues."""

import json
from pathlib import Path
from random import Random

import numpy as np

from edge.audio.signal import RATE_HZ
from edge.export.calibration import logistic_regression
from edge.language.completeness import CUE_WEIGHTS, WORD_WEIGHTS, Completeness
from edge.lesson.lesson import load_lesson
from edge.settings import Engine
from edge.speech.engines import open_recogniser
from edge.speech.prosody import Ending, ending
from edge.store.catalogue import Role
from edge.store.installed import find
from edge.text import plain
from edge.training import letter_network
from edge.training.corpora import learner_sentences, tatoeba
from edge.training.mishearing import Mishearing
from edge.training.phrasings import Phrasings
from edge.training.splicing import SPEECH_SETS, cuts, room_tone

_EXAMPLES = 1_200_000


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
    recogniser = open_recogniser(Engine.WHISPER, find(Role.WHISPER).folder)
    model, rng = Completeness(), np.random.default_rng(0)
    rows, labels, weights = [], [], []
    for name in SPEECH_SETS:
        in_set = [
            cut
            for clip in cuts(data, name, tuning=True)
            for cut in clip
            if cut.ends_sentence or len(cut.after)
        ]
        finished = np.array([cut.ends_sentence for cut in in_set])
        for cut in in_set:
            samples = np.pad(cut.before, (RATE_HZ // 2, RATE_HZ // 10))
            samples += room_tone(len(samples), rng)
            dictation = recogniser.begin()
            dictation.feed(samples)
            rows.append(model.cues(dictation.transcript(), ending(samples[-3 * RATE_HZ :])))
        labels += finished.tolist()
        # Each set counts alike, and so do finished and unfinished speech.
        weights += np.where(finished, 50 / finished.sum(), 50 / (~finished).sum()).tolist()
    fitted = logistic_regression(np.array(rows), np.array(labels), np.array(weights))
    names = "words_log_odds", *Ending._fields, "constant"
    CUE_WEIGHTS.write_text(
        json.dumps(dict(zip(names, fitted.round(4).tolist(), strict=True)), indent=2) + "\n"
    )
    return CUE_WEIGHTS
