"""Training the end-of-turn model: the words' network, and then the weights of all cues."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from edge import DATA_DIR
from edge.asr.engines import open_recogniser
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, pad_to_frames
from edge.endpointing.model import (
    STOCK_REPLIES,
    EndOfTurnCues,
    EndOfTurnModel,
)
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.prosody.boundary import BoundaryCues, boundary_cues
from edge.settings import Engine
from edge.stats import logistic
from edge.swedish.weights import END_OF_TURN_CUES, END_OF_TURN_WORDS
from edge.text import plain
from edge.transcript import Transcript
from edge.tts.espeak import Espeak
from edge.vad.detector import voiced_frames
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from models.recipes.material.corpora import (
    learner_sentences,
    noise,
    read_table,
    tatoeba,
    words_by_frequency,
)
from models.recipes.material.mishearing import Mishearing
from models.recipes.material.phrasings import Phrasings
from models.recipes.material.splicing import (
    SPEECH_SETS,
    Cut,
    clipped,
    cuts,
    in_room,
    synthetic_cuts,
)
from models.recipes.material.synthetic_asr import accented_voice

_EXAMPLES = 1_200_000
_REPLY_SHARE = 0.1
_FUNCTION_WORDS = 200
_OPENERS = frozenset("i på från med till om efter hos en ett två tre fem tio min mitt mina".split())
_CUTS_PER_CLIP = 4
_GROUP_WEIGHT = 25
"""About as many as there are true endings in a set, against the regression's ridge."""


def train_words(data: Path, out: Path) -> Path:
    """Whole sentences against their own beginnings, both sometimes misheard."""
    from models.recipes import char_cnn  # needs PyTorch, which the cues do not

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

    stock = STOCK_REPLIES.read_text(encoding="utf-8").splitlines()
    replies = (
        stock,
        [text for pool in pools for text in pool if text.count(" ") < 3],
        list(_fragments(pools[0] + pools[1], set(words_by_frequency(data)[:_FUNCTION_WORDS]))),
    )

    def draw(rng: Random) -> tuple[str, int]:
        if rng.random() < _REPLY_SHARE:
            text, finished = rng.choice(rng.choices(replies, [15, 30, 55])[0]), True
        else:
            words = rng.choice(rng.choices(pools, [60, 25, 15])[0]).split()
            finished = len(words) == 1 or rng.random() < 0.45
            text = " ".join(words if finished else words[: rng.randrange(1, len(words))])
            if not finished and text in stock and rng.random() < 0.8:
                return draw(rng)  # "jag vet inte" is oftener the whole reply in talk than in print
        if rng.random() < 0.2:
            text = f"{rng.choice(pools[1] if rng.random() < 0.7 else ('ja', 'nej'))} {text}"
        return mishearing.apply(text, rng) if rng.random() < 0.5 else text, int(finished)

    path = out / END_OF_TURN_WORDS.name
    char_cnn.train(draw, 2, _EXAMPLES, path)
    return path


def _fragments(sentences: list[str], function_words: set[str]) -> Iterator[str]:
    """Ends of sentences that could answer a question alone: "kaffe", "på kvällen", "två barn"."""
    for words in map(str.split, sentences):
        if len(words) > 2 and words[-1] not in function_words:
            yield words[-1]
            yield from (" ".join(words[-count:]) for count in (2, 3) if words[-count] in _OPENERS)


class PauseExample(NamedTuple):
    """What the live path has when a pause begins."""

    speech_set: str
    clip: int
    finished: bool
    in_babble: bool
    transcript: Transcript
    boundary: BoundaryCues
    continuation: float | None


def train_cues(data: Path, out: Path) -> Path:
    """On speech for tuning, cut after each word and really recognised.

    They weigh the words' network that is in models/weights, so remake that first.
    """
    weights = fit_cues(EndOfTurnModel(), list(heard_cuts(data)))
    path = out / END_OF_TURN_CUES.name
    path.write_text(json.dumps(weights._asdict(), indent=2) + "\n")
    return path


def fit_cues(model: EndOfTurnModel, examples: list[PauseExample]) -> EndOfTurnCues:
    """The sets count alike, and so do finished and unfinished speech. Babble counts half."""
    groups = [(each.speech_set, each.in_babble, each.finished) for each in examples]
    sizes = Counter(groups)
    fitted = logistic.fit_binary(
        np.array(
            [model.cues(each.transcript, each.boundary, each.continuation) for each in examples]
        ),
        np.array([each.finished for each in examples]),
        np.array([_GROUP_WEIGHT / sizes[group] / (1 + group[1]) for group in groups]),
    )
    return EndOfTurnCues(*fitted.round(4).tolist())


def _speech_sets(data: Path) -> dict[str, Iterator[list[Cut]]]:
    """The real speech is read aloud. The synthetic has the words of a conversation."""
    replies = [row["text"] for row in read_table(DATA_DIR / "learners.tsv")][::3]
    piper = accented_voice("ljspeech")
    voices = [voice for name in ("sv", "sv+m7", "sv+f2") for voice in (Espeak(name), piper)]
    real = {name: cuts(data, name, tuning=True) for name in SPEECH_SETS}
    return real | {"synthetic": synthetic_cuts(replies, voices)}


def heard_cuts(data: Path) -> Iterator[PauseExample]:
    """Each true ending comes both whole and clipped, so that abruptness tells little."""
    recogniser, silero = (
        open_recogniser(
            Engine.WHISPER, ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER).folder
        ),
        open_silero(ModelStore(Workspace.from_environment())),
    )
    babble = noise(data, "restaurant_babble", tuning=True)
    rng = np.random.default_rng(0)
    for name, clips in _speech_sets(data).items():
        for clip, (*inner, whole) in enumerate(clips):
            endings = [whole.before, clipped(whole.before)] * whole.ends_sentence
            inside = [cut.before for cut in inner if not cut.ends_sentence]
            for background, count in (None, _CUTS_PER_CLIP), (babble, 1):
                some = [inside[index] for index in rng.permutation(len(inside))[:count]]
                for index, speech in enumerate(endings + some):
                    samples = pad_to_frames(in_room(np.pad(speech, RATE_HZ), rng, background))
                    if len(voiced := np.flatnonzero(voiced_frames(silero, samples))):
                        heard = samples[RATE_HZ // 2 : (voiced[-1] + 4) * FRAME_SAMPLES]
                        stream = recogniser.begin()
                        stream.feed(heard)
                        yield PauseExample(
                            name,
                            clip,
                            finished=index < len(endings),
                            in_babble=background is not None,
                            transcript=stream.transcript(),
                            boundary=boundary_cues(heard[-3 * RATE_HZ :]),
                            continuation=stream.continuation,
                        )
