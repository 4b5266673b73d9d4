"""A situation as a bag of hashed features, with words weighted by their ASR confidence.

A trained network knows features only by their buckets, so a change here is a new bundle format.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.nlu_result import NluResult
from edge.selection.repertoire import Repertoire
from edge.selection.statistical import OPENING
from edge.text import words_of
from edge.transcript import Transcript

# Words have buckets of their own, so that they can be removed from a trained network.
HISTORY_BUCKETS, _WORD_BUCKETS = 2**14, 2**15
BUCKETS = HISTORY_BUCKETS + _WORD_BUCKETS

_TOKEN = re.compile(r"[^\W_]+|\?")
_MAX_WORDS, _MAX_LETTERS, _STEM_LETTERS = 60, 100, 4
_ORDERED_LINES, _MAX_COUNTED = 4, 12


class FeatureBag(NamedTuple):
    buckets: NDArray[np.int32]
    weights: NDArray[np.float32]


def bags_of(variants: Sequence[Situation], repertoire: Repertoire) -> list[FeatureBag]:
    """A bag for each of `variants`, which are one situation with different transcripts."""
    history = _hashed(_history(variants[0], repertoire))
    return [_bag(history, situation) for situation in variants]


def tokens_of(transcript: Transcript) -> list[tuple[str, float]]:
    """The last words and question marks, each with its confidence."""
    return [
        (token, word.confidence)
        for word in transcript.words[-_MAX_WORDS:]
        for token in _TOKEN.findall(unicodedata.normalize("NFC", word.text[:_MAX_LETTERS]).lower())
    ]


def _bag(history: list[tuple[int, float]], situation: Situation) -> FeatureBag:
    turns = [(each, each.confidence) for each in (situation.transcript, *situation.earlier[::-1])]
    doubts = _hashed(
        (f"unheard {age}", 1 - turn_confidence) for age, (_, turn_confidence) in enumerate(turns)
    )
    speech = [
        (HISTORY_BUCKETS + crc32(name.encode()) % _WORD_BUCKETS, weight)
        for name, weight in _speech(situation.nlu, turns)
        if weight
    ]
    buckets, weights = zip(*history, *doubts, *speech, strict=True)
    return FeatureBag(np.array(buckets, np.int32), np.array(weights, np.float32))


def _hashed(features: Iterable[tuple[str, float]]) -> list[tuple[int, float]]:
    return [(crc32(name.encode()) % HISTORY_BUCKETS, weight) for name, weight in features]


def _history(situation: Situation, repertoire: Repertoire) -> Iterator[tuple[str, float]]:
    said = situation.said_ids
    before, last = [OPENING, OPENING, *said[-2:]][-2:]
    yield f"group {repertoire.group}", 1
    yield f"turn {min(len(said), _MAX_COUNTED)}", 1
    yield f"repeats {min(situation.repeats, _MAX_COUNTED)}", 1
    yield f"pair {before} {last}", 1
    yield f"in {repertoire.group} {last}", 1
    # What is learned of a line's wording also holds for a line that is new.
    wording = words_of(repertoire.texts.get(last, ""))
    for word in wording:
        yield f"wording {word}", 0.7 * len(wording) ** -0.5
    recency: dict[str, float] = {}
    for back, line_id in enumerate(reversed(said)):
        recency[line_id] = recency.get(line_id, 0) + 0.5 * 0.85**back
        if back < _ORDERED_LINES:
            yield f"said {back} {line_id}", 1 / (1 + back)
    for line_id, weight in recency.items():
        yield f"used {line_id}", 0.5
        yield f"lately {line_id}", weight
    for first, second in dict.fromkeys(pairwise(said)):
        yield f"used pair {first} {second}", 0.3


def _speech(
    nlu: NluResult, turns: Sequence[tuple[Transcript, float]]
) -> Iterator[tuple[str, float]]:
    """The turns come with their confidence, the latest first."""
    turn_confidence = turns[0][1]
    yield f"act {nlu.act}", turn_confidence * nlu.act_probability
    yield f"polarity {nlu.polarity}", turn_confidence
    # The robot is still answering the latest turn in which any words were recognised.
    is_latest = 1.0
    for age, (transcript, turn_confidence) in enumerate(turns):
        if not (tokens := tokens_of(transcript)):
            continue
        scale = len(tokens) ** -0.25
        for token, confidence in tokens:
            yield f"mentioned {token}", 0.7 * scale * confidence
        if is_latest:
            yield f"length {age} {len(tokens).bit_length()}", is_latest * turn_confidence
            yield from _latest_turn(tokens, is_latest * scale)
        is_latest *= 1 - turn_confidence


def _latest_turn(tokens: list[tuple[str, float]], scale: float) -> Iterator[tuple[str, float]]:
    for token, confidence in tokens:
        stem = len(token) if token[0].isdigit() else token[:_STEM_LETTERS]
        yield f"word {token}", scale * confidence
        yield f"stem {stem}", 0.7 * scale * confidence
    for (first, one), (second, other) in pairwise([("", 1.0), *tokens, ("", 1.0)]):
        yield f"words {first} {second}", 0.5 * scale * one * other
