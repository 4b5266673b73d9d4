"""The percentile bootstrap of a ratio of sums."""

import numpy as np
from numpy.typing import ArrayLike


def interval(amounts: ArrayLike, totals: ArrayLike = 1, draws: int = 2000) -> tuple[float, float]:
    """The 95% interval of sum(amounts) / sum(totals), by resampling the items with a fixed seed."""
    amounts, totals = np.broadcast_arrays(np.asarray(amounts, float), totals)
    rng = np.random.default_rng(0)
    samples = (rng.integers(len(amounts), size=len(amounts)) for _ in range(draws))
    low, high = np.percentile([amounts[s].sum() / totals[s].sum() for s in samples], [2.5, 97.5])
    return float(low), float(high)
