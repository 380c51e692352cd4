"""Intervals for a share whose names come in clusters.

The variance is the delete-one-cluster jackknife's. It gives an effective number of names for Wilson's interval
(after Korn and Graubard 1998), with Student's t on Kish's effective number of clusters.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

Floats = NDArray[np.float64]
FEWEST_NAMES, FEWEST_CLUSTERS = 30, 8


def wilson(share: Any, size: Any, freedom: Any) -> tuple[Floats, Floats]:
    """95%. `size` need not be whole."""
    squared = stdtrit(freedom, 0.975) ** 2 / size
    half = np.sqrt(squared * share * (1 - share) + squared**2 / 4)
    low, high = ((share + squared / 2 + sign * half) / (1 + squared) for sign in (-1, 1))
    return np.where(share == 0, 0, low).clip(0, 1), np.where(share == 1, 1, high).clip(0, 1)


def clustered(share: Any, names: Any, variance: Any, clusters: Any) -> tuple[Floats, Floats]:
    """`clusters` is the effective number. With one there is nothing to tell how texts vary, and the ends are NaN."""
    with np.errstate(divide="ignore", invalid="ignore"):
        # At 0 or 1 the data do not show how alike a cluster's names are, so each cluster counts once.
        size = np.where(share * (1 - share) > 0, np.minimum(names, share * (1 - share) / variance), clusters)
        low, high = wilson(share, size, np.maximum(clusters - 1, 1))
    return np.where(clusters > 1, low, np.nan), np.where(clusters > 1, high, np.nan)


def is_small(names: Any, clusters: Any) -> Any:
    return (names < FEWEST_NAMES) | (clusters < FEWEST_CLUSTERS)


def difference(hits: Floats, names: Floats) -> tuple[float, float, float]:
    """Of two shares, each a row of counts by cluster. A cluster may be in both.

    The two intervals are combined as by Newcombe (1998), with the correlation of the jackknife's deviations.
    """
    totals = names.sum(1, keepdims=True)
    shares, counts = hits.sum(1, keepdims=True) / totals, (names > 0).sum(1, keepdims=True)
    with np.errstate(divide="ignore", invalid="ignore"):
        deviations = np.nan_to_num((hits - shares * names) / (totals - names)) * np.sqrt((counts - 1) / counts)
    covariance, (a, b) = deviations @ deviations.T, shares[:, 0]
    low, high = clustered(shares[:, 0], totals[:, 0], covariance.diagonal(), totals[:, 0] ** 2 / (names**2).sum(1))
    correlation = covariance[0, 1] / np.sqrt(covariance.diagonal().prod()) if covariance.diagonal().all() else 0

    def combined(one: float, other: float) -> float:
        return float(np.sqrt(np.maximum(0, one**2 + other**2 - 2 * correlation * one * other)))

    return (
        float(a - b),
        float(a - b) - combined(a - low[0], high[1] - b),
        float(a - b) + combined(high[0] - a, b - low[1]),
    )
