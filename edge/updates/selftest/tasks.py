"""For each role, a few tasks whose right answers are known, on synthesised speech and plain text.

They tell a working model from a broken one. They are too few to rank two working ones.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from edge.asr.engines import open_recogniser
from edge.audio.signal import FRAME_SAMPLES, duration_s, pad_to_frames
from edge.model_build.synthetic import ProofClip, utterances
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model
from edge.model_store.sessions import open_graph
from edge.nlu.bert import Bert
from edge.settings import Engine
from edge.text import plain
from edge.tts.piper import Piper
from edge.vad import silero

Task = Callable[[], float]
"""Runs the model once or a few times, and returns the share that it got right."""

_FOLLOW_UPS = (
    ("Jag har en hund och två katter.", "Vad heter din hund?"),
    ("I går lagade jag soppa till middag.", "Vilken soppa lagade du?"),
    ("Min syster arbetar på ett sjukhus.", "Trivs hon på sjukhuset?"),
    ("Vi åkte tåg till Malmö i somras.", "Hur lång tid tog resan med tåg?"),
    ("Jag spelar gitarr varje kväll.", "Hur länge har du spelat gitarr?"),
    ("Det snöar och är kallt ute.", "Tycker du om snö och vinter?"),
)
_LETTERS_PER_S = 5, 30


class RoleTest(NamedTuple):
    tasks: Callable[[Model], Sequence[Task]]
    pass_mark: float


@cache
def speech() -> list[ProofClip]:
    return utterances(8)


def _asr_tasks(model: Model) -> list[Task]:
    recogniser = open_recogniser(Engine(model.role.value), model.folder, model.workspace.provider)

    def letters_right(clip: ProofClip) -> float:
        stream = recogniser.begin()
        stream.feed(clip.samples)
        hypothesis = plain(stream.transcript().text)
        return Levenshtein.normalized_similarity(hypothesis, plain(clip.text))

    return [partial(letters_right, clip) for clip in speech()]


def _vad_tasks(model: Model) -> list[Task]:
    graph = open_graph(model.folder / silero.GRAPH, threads=1)

    def tells_speech_from_hiss(clip: ProofClip) -> float:
        voice = pad_to_frames(clip.samples)
        hiss = np.random.default_rng(0).normal(0, 0.02, len(voice)).astype(np.float32)
        probabilities = silero.Silero(graph, channels=2).probabilities(np.stack([voice, hiss]))
        in_voice, in_hiss = (probabilities > 0.5).mean(axis=0)
        return float(in_voice > 0.5 and in_hiss < 0.1)

    return [partial(tells_speech_from_hiss, clip) for clip in speech()]


def _next_sentence_tasks(model: Model) -> list[Task]:
    bert, lines = Bert(model.folder), [line for _, line in _FOLLOW_UPS]

    def rank_share(right: int) -> float:
        """The share of the wrong lines that score lower than the right one."""
        said = _FOLLOW_UPS[right][0]
        if model.role is ModelRole.BERT:
            scores = bert.run([(said, line) for line in lines])
        else:
            vectors = bert.run([said, *lines])
            scores = vectors[1:] @ vectors[0]
        return float(np.sum(scores < scores[right]) / (len(lines) - 1))

    return [partial(rank_share, right) for right in range(len(lines))]


def _tts_tasks(model: Model) -> list[Task]:
    voice = Piper(model.folder)

    def sounds_like_speech(text: str) -> float:
        """It takes about as long as speech, and rises and falls as noise or a tone does not."""
        samples = voice.render(text)
        levels = pad_to_frames(samples).reshape(-1, FRAME_SAMPLES).std(axis=1)
        soft, loud = np.percentile(levels, [10, 90])
        slowest, quickest = _LETTERS_PER_S
        is_paced = slowest < len(text) / duration_s(samples) < quickest
        return float(is_paced and loud > max(0.01, 3 * soft))

    return [partial(sounds_like_speech, said) for said, _ in _FOLLOW_UPS[:4]]


TESTS = {
    ModelRole.VAD: RoleTest(_vad_tasks, 0.85),
    # Whisper's tiny and base get 60% of espeak-ng's letters, and another sentence matches 25%.
    ModelRole.WHISPER: RoleTest(_asr_tasks, 0.4),
    ModelRole.VOSK: RoleTest(_asr_tasks, 0.4),
    ModelRole.TWO_TOWER: RoleTest(_next_sentence_tasks, 0.85),
    ModelRole.BERT: RoleTest(_next_sentence_tasks, 0.75),
    ModelRole.VOICE: RoleTest(_tts_tasks, 0.75),
}
