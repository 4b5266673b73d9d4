"""Training the act classifier."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.neural_network import MLPClassifier

from edge.language.acts import ACTS, BUCKETS, MAX_WORDS, WEIGHTS, features
from edge.language.bert import Bert
from edge.store.cache import cached_results
from edge.store.catalogue import Role
from edge.store.installed import find
from edge.training.act_examples import Example, act_examples

_HIDDEN_UNITS = 48
_EPOCHS = 6


def train_acts(data: Path) -> Path:
    fit(act_examples(data), WEIGHTS)
    return WEIGHTS


def fit(examples: Sequence[Example], path: Path) -> None:
    texts = [" ".join(text.split()[-MAX_WORDS:]) for text, _ in examples]
    model = find(Role.TWO_TOWER)
    embeddings = cached_results(f"training-{model.build}", texts, Bert(model.folder).run)
    rows = [features(text.split()) for text in texts]
    values = np.concatenate([np.full(len(row), len(row) ** -0.5, np.float32) for row in rows])
    starts = np.cumsum([0, *map(len, rows)])
    buckets = sparse.csr_matrix((values, np.concatenate(rows), starts), (len(rows), BUCKETS))
    inputs = sparse.hstack([buckets, embeddings], format="csr")
    labels = [ACTS.index(act) for _, act in examples]
    network = MLPClassifier((_HIDDEN_UNITS,), alpha=1e-3, learning_rate_init=3e-3, random_state=0)
    for _ in range(_EPOCHS):
        network.partial_fit(inputs, labels, classes=range(len(ACTS)))
    (hidden, output), (hidden_bias, output_bias) = network.coefs_, network.intercepts_
    scale = np.abs(hidden[:BUCKETS]).max() / 127
    np.savez_compressed(
        path,
        buckets=np.rint(hidden[:BUCKETS] / scale).astype(np.int8),
        bucket_scale=scale,
        embedding=hidden[BUCKETS:],
        hidden_bias=hidden_bias,
        output=output,
        output_bias=output_bias,
    )
