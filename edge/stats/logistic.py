"""Logistic regression, of a yes or no or of a choice among options, by Newton's method."""

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Mask = NDArray[np.bool_]
Numbers = NDArray[np.int64]
_STEPS = 30


def log_softmax(logits: Matrix, permitted: Mask) -> Matrix:
    logits = np.where(permitted, logits, -np.inf)
    logits -= logits.max(axis=1, keepdims=True)
    return np.asarray(logits - np.log(np.exp(logits).sum(axis=1, keepdims=True)))


def fit(
    features: Matrix,
    permitted: Mask,
    chosen: Numbers,
    penalty: float = 1.0,
    counts: Matrix | float = 1.0,
    tolerance: float = 1e-5,
) -> Matrix:
    """A column of weights for each option, from a row of features for each choice.

    With a row for each option of each choice, the options share one column instead.
    `counts` is how much each choice counts.
    """
    (choices, options), shared = permitted.shape, features.ndim == 3
    counts = np.broadcast_to(counts, choices)[:, None]
    weights = np.zeros(features.shape[-1] if shared else (features.shape[1], options))

    def loss(weights: Matrix) -> tuple[float, Matrix]:
        logs = log_softmax(features @ weights, permitted)
        cost = penalty / 2 * (weights**2).sum() - (counts * logs)[np.arange(choices), chosen].sum()
        return cost, np.exp(logs)

    cost, probabilities = loss(weights)
    for _ in range(_STEPS):
        errors = counts * (probabilities - np.eye(options)[chosen])
        gradient, curvature = (_shared if shared else _separate)(
            features, counts, probabilities, errors
        )
        slope = (gradient + penalty * weights).ravel()
        step = np.linalg.solve(curvature + penalty * np.eye(len(slope)), slope)
        if slope @ step < tolerance * choices:
            break
        step = step.reshape(weights.shape)
        while (tried := loss(weights - step))[0] > cost:
            step /= 2
        weights, (cost, probabilities) = weights - step, tried
    return weights


def fit_binary(features: Matrix, labels: Mask, counts: Matrix | float = 1.0) -> Matrix:
    """The weights of the log odds. The penalty keeps them finite when all cases are alike."""
    no_or_yes = np.stack([np.zeros_like(features), features], axis=1)
    both = np.ones((len(features), 2), bool)
    return fit(no_or_yes, both, labels.astype(np.int64), counts=counts, tolerance=1e-14)


def _shared(
    features: Matrix, counts: Matrix, probabilities: Matrix, errors: Matrix
) -> tuple[Matrix, Matrix]:
    centred = features - np.einsum("co,cof->cf", probabilities, features)[:, None]
    return (
        np.einsum("co,cof->f", errors, features),
        np.einsum("co,cof,cog->fg", counts * probabilities, centred, centred),
    )


def _separate(
    features: Matrix, counts: Matrix, probabilities: Matrix, errors: Matrix
) -> tuple[Matrix, Matrix]:
    options = probabilities.shape[1]
    spread = (features[:, :, None] * probabilities[:, None, :]).reshape(len(features), -1)
    curvature = -(counts * spread).T @ spread
    for option in range(options):
        curvature[option::options, option::options] += spread[:, option::options].T @ (
            counts * features
        )
    return features.T @ errors, curvature
