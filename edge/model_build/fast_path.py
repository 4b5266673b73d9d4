"""Choosing stand-ins for Whisper's padding that give the same output as the full window."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge.asr.whisper.greedy import greedy
from edge.asr.whisper.recogniser import Whisper
from edge.asr.whisper.window import StandIns, Window
from edge.audio.signal import Samples, duration_s
from edge.model_build.stand_ins import cluster

MAX_DIVERGENCE = 0.08
"""Mean KL divergence of the next token, in nats. Unlike WER it is steady on a few sentences."""

_SIZES = (64, 15), (128, 30), (256, 60)
"""Kinds of padding and positions of margin, the cheapest first."""


class _Reference(NamedTuple):
    samples: Samples
    tokens: list[int]
    candidates: NDArray[np.int64]
    log_probs: NDArray[np.float32]


def choose_stand_ins(
    whisper: Whisper,
    distances: NDArray[np.float32],
    speech_by_condition: Mapping[str, Sequence[Samples]],
    max_divergence: float = MAX_DIVERGENCE,
) -> tuple[StandIns, str]:
    """The cheapest stand-ins that match the full window in every condition, and the evidence."""
    references = {
        condition: [_through_full_window(whisper, samples) for samples in speech]
        for condition, speech in speech_by_condition.items()
    }
    for count, margin_positions in _SIZES:
        stand_ins = StandIns(cluster(distances, count), margin_positions)
        window = Window(stand_ins)
        divergences = {
            condition: fmean(_divergence(whisper, window, reference) for reference in group)
            for condition, group in references.items()
        }
        figures = " and ".join(
            f"{value:.3f} {condition}" for condition, value in divergences.items()
        )
        evidence = f"{count} stand-ins differ from the full window by {figures} (nats a token)"
        if max(divergences.values()) <= max_divergence:
            return stand_ins, f"{evidence}."
    return StandIns(), f"Even {evidence}, so the full window is used."


def _through_full_window(whisper: Whisper, samples: Samples) -> _Reference:
    prompt, end_token = whisper.config.prompt, whisper.config.end_token
    decoding = whisper.decoding(samples, Window(StandIns()))
    tokens = [*prompt, *greedy(decoding, prompt, end_token, duration_s(samples)).tokens]
    return _Reference(samples, tokens, *decoding.rewound().advance(tokens))


def _divergence(whisper: Whisper, window: Window, reference: _Reference) -> float:
    candidates, log_probs = whisper.decoding(reference.samples, window).advance(reference.tokens)
    # A token that is missing from the shortlist is at most as likely as the last one on it.
    same = reference.candidates[:, :, None] == candidates[:, None, :]
    least = log_probs.min(axis=1)[:, None, None]
    matched = np.where(same, log_probs[:, None, :], least).max(axis=2)
    by_step = (np.exp(reference.log_probs) * (reference.log_probs - matched)).sum(axis=1)
    return float(by_step[len(whisper.config.prompt) - 1 :].mean())
