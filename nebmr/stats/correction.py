"""The true rate from a labelled sample and the resolver's rate: prediction-powered inference with a tuned weight
(PPI++; Angelopoulos, Duchi and Zrnic 2023), with design weights, and with noise taken out of the denominator.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from nebmr.stats import intervals
from nebmr.stats.intervals import Floats


class Estimate(NamedTuple):
    share: float
    low: float
    high: float


def estimate(truth: Floats, is_real: Floats, called: Floats, weights: Floats, rate: float | None) -> Estimate | None:
    """`truth` and `called` are 1 for non-literal, and `rate` is the mean of `called` over the whole group.

    With no `rate`, this is the sample's own estimate. The interval is for the names of this corpus.
    """
    share_of = weights / weights.sum()
    real, size = share_of @ is_real, 1 / (share_of @ share_of)
    if not real:
        return None
    share = share_of @ (truth * is_real) / real
    centred, trust = called - share_of @ called, 0.0
    if rate is not None and centred.any():
        trust = float(
            np.clip((share_of**2 * centred) @ (is_real * (truth - share)) / ((share_of**2 * centred) @ centred), 0, 1)
        )
        share = float(np.clip(share + trust * (rate - share_of @ called) / real, 0, 1))
    residuals = is_real * (truth - share) - trust * called
    unsampled = np.maximum(0, 1 - 1 / weights)  # A census has no error.
    variance = (
        (share_of**2 * unsampled) @ (residuals - share_of @ residuals) ** 2 * size / max(size - 1 - (trust > 0), 1)
    )
    # A small sample may happen to hold none of the resolver's errors, so one is allowed for.
    variance = (variance + (trust > 0) * (share_of @ unsampled) / size**2) / real**2
    if not unsampled.any():
        return Estimate(float(share), float(share), float(share))
    names = share * (1 - share) / variance if 0 < share < 1 and variance else size * real
    low, high = intervals.wilson(share, names, max(size - 1, 1))
    return Estimate(float(share), float(low), float(high))
