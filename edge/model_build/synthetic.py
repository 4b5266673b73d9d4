"""Synthesised speech for checking and calibrating a recogniser on the machine that runs it."""

from itertools import cycle
from typing import NamedTuple

import numpy as np

from edge import DATA_DIR
from edge.audio.signal import RATE_HZ, Samples, add_noise
from edge.tts.espeak import Espeak

_VOICES = "sv", "sv+m3", "sv+f2", "sv+m7", "sv+m1"
_BABBLERS = 8


class ProofClip(NamedTuple):
    text: str
    samples: Samples


def utterances(count: int | None = None) -> list[ProofClip]:
    """All of them, or the first `count`. The first eight are short."""
    sentences = (DATA_DIR / "proof_sentences.txt").read_text(encoding="utf-8").splitlines()
    return [
        ProofClip(text, np.pad(Espeak(voice).render(text) / 2, RATE_HZ // 5))
        for text, voice in zip(sentences[:count], cycle(_VOICES))
    ]


def in_babble(clean: list[ProofClip], snr_db: float) -> list[ProofClip]:
    """The same utterances, with all of them talking at once in the background."""
    rng = np.random.default_rng(0)
    stream = np.concatenate([samples for _, samples in clean])
    babble = np.sum(
        [np.roll(stream, shift) for shift in rng.integers(len(stream), size=_BABBLERS)], 0
    )
    return [ProofClip(text, add_noise(samples, babble, snr_db, rng)) for text, samples in clean]
