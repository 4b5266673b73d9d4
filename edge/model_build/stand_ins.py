"""Clustering the padding positions of Whisper's encoder, so that one can stand in for many."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from edge.asr.whisper.network import encode
from edge.asr.whisper.window import MIN_LIVE_POSITIONS, StandIns, Window
from edge.audio.signal import RATE_HZ, Samples

_SPEECH_SAMPLES = 2 * RATE_HZ
_RESTARTS = 4
_ROUNDS = 25


def padding_distances(encoder: InferenceSession, speech: Sequence[Samples]) -> NDArray[np.float32]:
    """Squared distances between the padding positions' signatures, averaged over short speech."""
    full_window = Window(StandIns())
    total = sum(encode(encoder, clip[:_SPEECH_SAMPLES], full_window).vectors for clip in speech)
    signatures = np.asarray(total)[0, MIN_LIVE_POSITIONS:] / len(speech)
    signatures -= signatures.mean(axis=0)
    products = signatures @ signatures.T
    norms = products.diagonal()
    return np.asarray(np.maximum(norms[:, None] + norms - 2 * products, 0), np.float32)


def cluster(distances: NDArray[np.float32], count: int) -> tuple[tuple[int, ...], ...]:
    """k-means from the distances alone. Each kind lists its positions, nearest its centre first."""
    rng = np.random.default_rng(0)
    attempts = (_k_means(distances, count, rng) for _ in range(_RESTARTS))
    to_centres = min(attempts, key=lambda attempt: attempt.min(axis=1).sum())
    order = to_centres.min(axis=1).argsort()
    kind_of = to_centres.argmin(axis=1)[order]
    return tuple(
        tuple((order[kind_of == kind] + MIN_LIVE_POSITIONS).tolist()) for kind in np.unique(kind_of)
    )


def _k_means(
    distances: NDArray[np.float32], count: int, rng: np.random.Generator
) -> NDArray[np.float32]:
    """Each point's squared distance to each centre, seeded as in k-means++."""
    seeds = [int(rng.integers(len(distances)))]
    while len(seeds) < count:
        nearest = distances[seeds].min(axis=0).astype(np.float64)
        seeds.append(rng.choice(len(distances), p=nearest / nearest.sum()))
    to_centres = distances[:, seeds]
    for _ in range(_ROUNDS):
        kind_of = to_centres.argmin(axis=1)
        members = (kind_of[:, None] == np.unique(kind_of)).astype(np.float32)
        members /= members.sum(axis=0)
        to_members = distances @ members
        to_centres = to_members - (to_members * members).sum(axis=0) / 2
    return to_centres
