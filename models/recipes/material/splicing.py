"""Cutting speech at word boundaries, to stand for a learner who stops to search for a word."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from edge.asr.whisper.spectrogram import HOP_SAMPLES, log_mel
from edge.audio.files import read_mono
from edge.audio.signal import FRAME_SAMPLES, RATE_HZ, Samples, pad_to_frames
from edge.model_store.installed import ModelStore
from edge.prosody.spectrum import is_open_vowel
from edge.text import words_of
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser
from edge.vad.detector import voiced_frames
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from models.recipes.material.corpora import half, read_table

SPEECH_SETS = "commonvoice_sv", "asterisk_sv"

SPEECH_LEVEL = 0.05

_FADE_SAMPLES = RATE_HZ // 40
_STRAY_GAP_FRAMES, _WORD_VOWELS = 8, 3
_DYING_DB = 15
_SNAP_HOPS = 4
_TELEPHONE_BANDS = slice(3, 56)
_CEPSTRA = 10
_ROOM_TONE_DB = -45


class Cut(NamedTuple):
    """A clip, parted after a word."""

    said: str
    before: Samples
    after: Samples
    """Empty where the clip ends."""

    @property
    def ends_sentence(self) -> bool:
        return self.said.endswith((".", "?", "!"))


def cuts(data: Path, name: str, tuning: bool) -> Iterator[list[Cut]]:
    """For each clip, a cut after each of its words. All are faded alike, the last one too."""
    silero = open_silero(ModelStore(Workspace.from_environment()))
    folder = data / "speech" / name
    for row in half(read_table(folder / "manifest.tsv"), tuning):
        yield _cuts(read_mono(folder / row["file"]), row["text"], silero)


def synthetic_cuts(texts: Iterable[str], voices: Iterable[Synthesiser]) -> Iterator[list[Cut]]:
    """Every third beginning is spoken by itself, so that its voice falls as if it were an end."""
    silero, rng = open_silero(ModelStore(Workspace.from_environment())), np.random.default_rng(0)
    for text, voice in zip(texts, cycle(voices)):
        say = partial(voice.render, pace=rng.uniform(0.75, 1))
        *inner, whole = _cuts(np.pad(say(f"{text}."), RATE_HZ), f"{text}.", silero)
        yield [
            *(
                cut._replace(before=faded(_spoken(np.pad(say(f"{cut.said}."), RATE_HZ), silero)))
                if rng.random() < 1 / 3
                else cut
                for cut in inner
            ),
            whole,
        ]


def faded(speech: Samples) -> Samples:
    ramp = np.minimum(np.arange(len(speech), dtype=np.float32) / _FADE_SAMPLES, 1)
    return np.asarray(speech * ramp * ramp[::-1])


def clipped(speech: Samples) -> Samples:
    """Without the dying away of its last sound, so that a true ending is as abrupt as a splice."""
    powers = speech[: len(speech) // HOP_SAMPLES * HOP_SAMPLES].reshape(-1, HOP_SAMPLES).var(axis=1)
    loud = np.flatnonzero(powers > np.percentile(powers, 90) * 10 ** (-_DYING_DB / 10))
    return faded(speech[: (loud[-1] + 1) * HOP_SAMPLES])


def room_tone(length: int, rng: np.random.Generator) -> Samples:
    return np.float32(SPEECH_LEVEL * 10 ** (_ROOM_TONE_DB / 20)) * rng.standard_normal(
        length, np.float32
    )


def in_room(samples: Samples, rng: np.random.Generator, babble: Samples | None = None) -> Samples:
    """With room tone, and with babble 10 dB under the speech while it lasts."""
    heard = samples + room_tone(len(samples), rng)
    if babble is not None:
        stretch = babble.take(np.arange(len(samples)) + rng.integers(len(babble)), mode="wrap")
        heard += stretch * (SPEECH_LEVEL / babble.std() / 10 ** (10 / 20))
    return heard


def _cuts(clip: Samples, text: str, silero: InferenceSession) -> list[Cut]:
    speech, words = _spoken(clip, silero), [word for word in text.split() if words_of(word)]
    return [
        Cut(" ".join(words[:count]), faded(speech[:end]), faded(speech[end:]))
        for count, end in enumerate([*_word_ends(speech, words), len(speech)], 1)
    ]


def _spoken(clip: Samples, silero: InferenceSession) -> Samples:
    """From the first word to the last, at the common level."""
    clip = pad_to_frames(clip)
    voiced = _spoken_frames(clip, voiced_frames(silero, clip))
    speech = clip[max(0, voiced[0] - 1) * FRAME_SAMPLES : (voiced[-1] + 1) * FRAME_SAMPLES]
    return speech * np.float32(SPEECH_LEVEL / speech.std())


def _spoken_frames(samples: Samples, is_voiced: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Not the breath before a recording's first word, nor the click of the mouse after its last."""
    frames, voiced = samples.reshape(-1, FRAME_SAMPLES), np.flatnonzero(is_voiced)
    runs = np.split(voiced, np.flatnonzero(np.diff(voiced) > _STRAY_GAP_FRAMES) + 1)
    words = [run for run in runs if sum(map(is_open_vowel, frames[run])) >= _WORD_VOWELS]
    return np.concatenate(words or runs)


def _word_ends(speech: Samples, words: list[str]) -> list[int]:
    """Of all words but the last: found by warping espeak-ng's reading of them onto the speech."""
    rendered = [Espeak().render(word.strip(".,?!") + ",", 1.2) for word in words]
    trimmed = [each[: np.flatnonzero(np.abs(each) > 0.01)[-1]] for each in rendered]
    ours, theirs = _cepstra(np.concatenate(trimmed)), _cepstra(speech)
    reached = _warp(np.linalg.norm(ours[:, None] - theirs[None], axis=2))
    ends = []
    for boundary in np.cumsum([len(each) for each in trimmed[:-1]], dtype=int) // HOP_SAMPLES:
        first = max(reached[boundary] - _SNAP_HOPS, 2 * _SNAP_HOPS)
        nearby = theirs[first : first + 2 * _SNAP_HOPS + 1, 0]
        ends.append(int(first + (nearby.argmin() if nearby.size else 0)) * HOP_SAMPLES)
    return ends


def _cepstra(speech: Samples) -> NDArray[np.float64]:
    """The first is the loudness."""
    bands = log_mel(speech, len(speech) // HOP_SAMPLES + 1, 80)[_TELEPHONE_BANDS].T
    centres = (np.arange(bands.shape[1]) + 0.5) / bands.shape[1]
    cepstra = np.maximum(bands, bands.max() - 1.25) @ np.cos(
        np.pi * centres[:, None] * np.arange(_CEPSTRA)
    )
    weights = np.where(np.arange(_CEPSTRA) == 0, 2, 1)
    return np.asarray(weights * (cepstra - cepstra.mean(axis=0)) / cepstra.std(axis=0))


@njit(cache=True)
def _warp(distances: NDArray[np.float64]) -> NDArray[np.int64]:
    """Dynamic time warping: the first column that the cheapest path reaches in each row."""
    rows, columns = distances.shape
    cost = np.full((rows + 1, columns + 1), np.inf)
    cost[0, 0] = 0
    for row in range(rows):
        for column in range(columns):
            cheapest = min(cost[row, column], cost[row, column + 1] + 1, cost[row + 1, column] + 1)
            cost[row + 1, column + 1] = distances[row, column] + cheapest
    reached = np.zeros(rows, np.int64)
    row, column = rows, columns
    while row and column:
        reached[row - 1] = column - 1
        diagonal, up, left = (
            cost[row - 1, column - 1],
            cost[row - 1, column] + 1,
            cost[row, column - 1] + 1,
        )
        row, column = row - (min(diagonal, up) <= left), column - (min(diagonal, left) <= up)
    return reached
