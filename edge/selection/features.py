"""A situation as a bag of hashed features, each weighted by how far it can be trusted."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.events import Transcript

# Words have buckets of their own, so that they can be struck from a trained network.
HISTORY_BUCKETS = 2**14
BUCKETS = HISTORY_BUCKETS + 2**15

_TOKEN = re.compile(r"[^\W_]+|\?")
_MAX_WORDS = 60
_ORDERED_LINES = 4
_MAX_COUNTED = 12
_WORDS_WEIGHT = 1.0
_USED_WEIGHT = 0.5


class Bag(NamedTuple):
    buckets: NDArray[np.int32]
    weights: NDArray[np.float32]


def bag_of(situation: Situation, group: str) -> Bag:
    """Words of no confidence give the same bag as no words."""
    features = [
        (crc32(name.encode()) % HISTORY_BUCKETS, weight)
        for name, weight in _history(situation, group)
    ] + [
        (HISTORY_BUCKETS + crc32(name.encode()) % (BUCKETS - HISTORY_BUCKETS), weight)
        for name, weight in _speech(situation)
    ]
    buckets, weights = np.array(features).T
    return Bag(buckets.astype(np.int32), weights.astype(np.float32))


def tokens_of(transcript: Transcript) -> list[tuple[str, float]]:
    """The last words and question marks, each with its confidence."""
    return [
        (token, word.confidence)
        for word in transcript.words[-_MAX_WORDS:]
        for token in _split(word.text)
    ]


def _split(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFC", text).lower())


def _history(situation: Situation, group: str) -> Iterator[tuple[str, float]]:
    said = situation.said_ids
    recent = ["", "", *said[-_ORDERED_LINES:]]
    yield f"group {group}", 1
    yield f"turn {min(len(said), _MAX_COUNTED)}", 1
    yield f"repeats {min(situation.repeats, _MAX_COUNTED)}", 1
    yield f"pair {recent[-2]} {recent[-1]}", 1
    yield f"in {group} {recent[-1]}", 1
    for back, line_id in enumerate(reversed(recent[2:])):
        yield f"said {back} {line_id}", 1
    for line_id in dict.fromkeys(said):
        yield f"used {line_id}", _USED_WEIGHT
    for age, transcript in enumerate([situation.transcript, *reversed(situation.earlier)]):
        yield f"unheard {age}", 1 - transcript.confidence


def _speech(situation: Situation) -> Iterator[tuple[str, float]]:
    reading, trust = situation.reading, situation.transcript.confidence
    yield f"act {reading.act}", trust * reading.act_probability
    yield f"polarity {reading.polarity}", trust
    none_since = 1.0
    for age, transcript in enumerate([situation.transcript, *reversed(situation.earlier)]):
        if not (tokens := tokens_of(transcript)):
            continue
        # The latest turn that was heard at all is what the robot is still answering.
        latest, scale = none_since, _WORDS_WEIGHT * len(tokens) ** -0.25
        none_since *= 1 - transcript.confidence
        for token, confidence in tokens:
            if latest:
                yield f"word {token}", latest * scale * confidence
            if latest < 1:
                yield f"earlier {token}", (1 - latest) * scale * confidence / 2
        if latest:
            yield f"length {age} {len(tokens).bit_length()}", latest * transcript.confidence
            for (first, one), (second, other) in pairwise([("", 1.0), *tokens, ("", 1.0)]):
                yield f"words {first} {second}", latest * scale * one * other
