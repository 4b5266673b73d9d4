"""Where the talk in a recording turns to a new topic: by pauses, pitch reset and words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge.nlu.embeddings import Embedder
from edge.swedish.speech import TOPIC_ANNOUNCEMENT
from edge.text import plain
from edge.transcript import Transcript

_WINDOW_PASSAGES = 4
_MIN_PASSAGES = 3
_OTHER_VOICE_SEMITONES = 7.0
_CHANCE_NOVELTY = 0.07
"""As much as this turns up within a topic."""


class Passage(NamedTuple):
    """Speech from one pause to another."""

    start_s: float
    end_s: float
    transcript: Transcript
    prosody: Mapping[str, float]


class TopicShiftCues(NamedTuple):
    """At a pause. Each is 0 where nothing speaks for or against a new topic."""

    pause_doublings: float
    """Of the recording's median pause."""
    reset_semitones: float
    novelty: float
    """How much more alike in meaning passages are on each side than across."""
    announced: float


WEIGHTS, THRESHOLD = TopicShiftCues(1.1, 0.5, 20.0, 1.2), 1.5


def topic_starts(
    passages: Sequence[Passage], embedder: Embedder, weights: TopicShiftCues = WEIGHTS
) -> list[int]:
    """The index of each topic's first passage."""
    if len(passages) < 2 * _MIN_PASSAGES:
        return [0][: len(passages)]
    scores = _cues(passages, embedder) @ weights
    is_free = np.ones(len(passages), bool)
    is_free[:_MIN_PASSAGES] = is_free[1 - _MIN_PASSAGES :] = False
    starts = [0]
    for start in (np.argsort(-scores)[: (scores >= THRESHOLD).sum()] + 1).tolist():
        if is_free[start]:
            starts.append(start)
            is_free[start - _MIN_PASSAGES + 1 : start + _MIN_PASSAGES] = False
    return sorted(starts)


def _cues(passages: Sequence[Passage], embedder: Embedder) -> NDArray[np.float64]:
    """A row of `TopicShiftCues` before each passage but the first."""
    texts = [plain(passage.transcript.text) for passage in passages]
    meanings = np.array([embedder.heard(text) for text in texts])
    pauses_s = np.array([passage.prosody["pause_s"] for passage in passages[1:]])
    pitches_hz = [passage.prosody.get("pitch_median_hz", np.nan) for passage in passages]
    resets = 12 * np.diff(np.log2(pitches_hz))
    return np.column_stack(
        [
            np.log2(pauses_s / np.median(pauses_s)).clip(-1, 2),
            np.where(np.abs(resets) < _OTHER_VOICE_SEMITONES, resets, 0),
            [_novelty(meanings, start) for start in range(1, len(passages))],
            [bool(TOPIC_ANNOUNCEMENT.match(text)) for text in texts[1:]],
        ]
    )


def _novelty(meanings: NDArray[np.float32], start: int) -> float:
    window = np.arange(len(meanings))[max(0, start - _WINDOW_PASSAGES) : start + _WINDOW_PASSAGES]
    likeness = meanings[window] @ meanings[window].T
    is_across = (window[:, None] < start) != (window < start)
    is_within = ~is_across & (window[:, None] != window)
    return max(
        0.0, float(likeness[is_within].mean() - likeness[is_across].mean()) - _CHANCE_NOVELTY
    )
