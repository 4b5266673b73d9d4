"""Between probabilities and log odds, for numbers and arrays alike."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def probability(log_odds: ArrayLike) -> NDArray[np.float64]:
    """The logistic function, in a form that cannot overflow."""
    return np.asarray(np.exp(-np.logaddexp(0, np.negative(log_odds))))


def log_odds(probability: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(np.log(probability) - np.log1p(np.negative(probability)))
