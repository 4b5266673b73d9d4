"""Training the selector's networks, on words as they were logged, misheard and not heard at all."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from random import Random

import numpy as np

from edge.selection.features import bags_of
from edge.selection.fused import without_transcripts
from edge.selection.network import NetworkEnsemble, rows_of
from edge.training.asr_noise import WORD_ERROR_RATE, with_asr_noise
from edge.training.fused.descent import Bags, starts_of, train_network
from edge.training.fused.encoding import EncodedExamples, Indices

_UNITS, _RATE, _EPOCHS = 192, 0.015, 32
_INPUT_SPREAD, _OUTPUT_SPREAD = 0.01, 0.05
_FEATURE_DROPOUT, _UNIT_DROPOUT, _MASKS = 0.25, 0.4, 1024
_ERROR_RATES = WORD_ERROR_RATE / 2, WORD_ERROR_RATE, WORD_ERROR_RATE
# Indices into `NetworkFitter.variants`: the logged one half of the time, the others in turn.
VARIANT_CYCLE = 0, 1, 0, 2, 0, 3, 0, 4


class NetworkFitter:
    def __init__(self, encoded: EncodedExamples) -> None:
        self._line_ids, self._offers = encoded.line_ids, encoded.offers
        logged = [example.situation for example in encoded.examples]
        self.variants = [
            logged,
            *with_asr_noise(logged, _ERROR_RATES, Random(0)),
            list(map(without_transcripts, logged)),
        ]
        """Every situation as logged, with ASR noise at each rate, and with no words."""
        by_example = map(bags_of, zip(*self.variants, strict=True), encoded.repertoires)
        bags = [bag for variant in zip(*by_example, strict=True) for bag in variant]
        buckets, weights = (np.concatenate(part) for part in zip(*bags, strict=True))
        starts = starts_of([bag.buckets for bag in bags])
        self._recurring = np.flatnonzero(np.bincount(buckets[: starts[len(logged)]]) > 1)
        self._bags = Bags(starts, rows_of(self._recurring)[buckets], weights)

    def start(self, indices: Indices, count: int, pool: Executor) -> Callable[[], NetworkEnsemble]:
        """Start training `count` networks in the pool. Calling the result waits for them."""
        rng = np.random.default_rng(0)
        inputs, outputs = (
            spread * rng.standard_normal((count, len(rows), _UNITS), np.float32)
            for spread, rows in ((_INPUT_SPREAD, self._recurring), (_OUTPUT_SPREAD, self._line_ids))
        )
        kept = rng.random((_MASKS, _UNITS)) > _UNIT_DROPOUT
        masks = (kept / (1 - _UNIT_DROPOUT)).astype(np.float32)
        descents = []
        for seed, layers in enumerate(zip(inputs, outputs, strict=True)):
            order = np.concatenate([rng.permutation(indices) for _ in range(_EPOCHS)])
            order += len(self.variants[0]) * rng.choice(VARIANT_CYCLE, len(order))
            descend = partial(train_network, *layers, self._offers, self._bags, order)
            descents.append(pool.submit(descend, _RATE, _FEATURE_DROPOUT, masks, seed))

        def trained() -> NetworkEnsemble:
            for descent in descents:
                descent.result()
            return NetworkEnsemble(self._line_ids, self._recurring, inputs, outputs)

        return trained
