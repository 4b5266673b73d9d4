"""Training the selector's networks, on words as they were logged, misheard and not heard at all."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from edge.decisions import Situation
from edge.selection.features import bag_of
from edge.selection.fused import unheard
from edge.selection.network import Networks, rows_of
from edge.selection.repertoire import Repertoire
from edge.training.examples import Example
from edge.training.fused.descent import Bags, Offers, starts_of, train_network
from edge.training.word_errors import RATE, misheard

_UNITS, _RATE, _EPOCHS = 192, 0.015, 32
_INPUT_SPREAD, _OUTPUT_SPREAD = 0.01, 0.05
_FEATURE_DROPOUT, _UNIT_DROPOUT, _MASKS = 0.25, 0.4, 1024
_ERROR_RATES = RATE / 2, RATE, RATE
# Among `NetworkFitter.ways`: half of the time as logged, and an eighth in each other way.
WAYS_IN_TURN = 0, 1, 0, 2, 0, 3, 0, 4


class NetworkFitter:
    def __init__(
        self,
        examples: Sequence[Example],
        repertoires: Mapping[str, Repertoire],
        line_ids: Sequence[str],
        offers: Offers,
    ) -> None:
        self._line_ids, self._offers = line_ids, offers
        logged, rng = [example.situation for example in examples], Random(0)
        noisy = [misheard(logged, rate, rng) for rate in _ERROR_RATES]
        self.ways: list[list[Situation]] = [logged, *noisy, list(map(unheard, logged))]
        """Every situation in each way of hearing it."""
        theirs = [repertoires[example.group] for example in examples]
        bags = [bag for way in self.ways for bag in map(bag_of, way, theirs)]
        buckets, weights = (np.concatenate(part) for part in zip(*bags, strict=True))
        starts = starts_of([bag.buckets for bag in bags])
        self._recurring = np.flatnonzero(np.bincount(buckets[: starts[len(examples)]]) > 1)
        self._bags = Bags(starts, rows_of(self._recurring)[buckets], weights)

    def fit(self, members: NDArray[np.int64], count: int) -> Networks:
        """`count` networks that differ by chance, from the examples numbered in `members`."""
        rng = np.random.default_rng(0)
        inputs, outputs = (
            spread * rng.standard_normal((count, len(rows), _UNITS), np.float32)
            for spread, rows in ((_INPUT_SPREAD, self._recurring), (_OUTPUT_SPREAD, self._line_ids))
        )
        kept = rng.random((_MASKS, _UNITS)) > _UNIT_DROPOUT
        masks = (kept / (1 - _UNIT_DROPOUT)).astype(np.float32)
        for seed, layers in enumerate(zip(inputs, outputs, strict=True)):
            order = np.concatenate([rng.permutation(members) for _ in range(_EPOCHS)])
            order += len(self.ways[0]) * rng.choice(WAYS_IN_TURN, len(order))
            train_network(
                *layers, self._offers, self._bags, order, _RATE, _FEATURE_DROPOUT, masks, seed
            )
        return Networks(self._line_ids, self._recurring, inputs, outputs)
