"""Weighing the network's opinion against the rules', and where to cut the resulting probability."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from nebmr.records import PM
from nebmr.scheme import ORGANISATION

# Towns and rivers stand for people far less often than countries do in the same sentence.
GROUPS = ("country", "other place", "organisation")


def group(pm: PM) -> str:
    if pm.base_class == ORGANISATION:
        return "organisation"
    return "country" if pm.name_class in ("country", "capital") else "other place"


class Evidence(NamedTuple):
    group: str
    network: float  # its probability of a non-literal reading
    rules: float  # 0 if they say literal, and more the surer they are of the opposite

    @property
    def log_odds(self) -> float:
        bounded = min(max(self.network, 1e-4), 1 - 1e-4)
        return math.log(bounded / (1 - bounded))


@dataclass(frozen=True)
class Calibration:
    """A logistic regression. As it starts, it takes the network at its word and ignores the rules."""

    network: float = 1.0
    rules: float = 0.0
    bias: dict[str, float] = field(default_factory=lambda: dict.fromkeys(GROUPS, 0.0))
    threshold: dict[str, float] = field(default_factory=lambda: dict.fromkeys(GROUPS, 0.5))

    def probability(self, evidence: Evidence) -> float:
        """That the reading is not literal."""
        total = self.network * evidence.log_odds + self.rules * evidence.rules + self.bias[evidence.group]
        return 1 / (1 + math.exp(-total))

    def for_counting(self, sample: Sequence[Evidence]) -> Calibration:
        """Cut where the share of these names called non-literal is within a point of what the probabilities expect.

        A cut at one half undercounts the rarer reading, and counting is the resolver's job. The last point is
        let go because most of the names that would make it up are literal.
        """
        thresholds = dict(self.threshold)
        for name in thresholds:
            if found := [self.probability(e) for e in sample if e.group == name]:
                thresholds[name] = float(np.quantile(found, min(1, 1.01 - np.mean(found))).clip(0.25, 0.5))
        return replace(self, threshold=thresholds)


def fit(evidence: Sequence[Evidence], is_figurative: Sequence[bool]) -> Calibration:
    """From labelled names that the network was not trained on. A weak prior keeps a few of them from misleading."""
    from scipy.optimize import minimize

    inputs = np.array([[e.log_odds, e.rules, *(e.group == name for name in GROUPS)] for e in evidence])
    signs, prior = np.where(is_figurative, 1, -1), np.array([1.0, 0, *[0] * len(GROUPS)])
    best = minimize(lambda w: np.logaddexp(0, -signs * (inputs @ w)).sum() + 0.1 * ((w - prior) ** 2).sum(), prior)
    network, rules, *biases = best.x.tolist()
    return Calibration(network, rules, dict(zip(GROUPS, biases, strict=True)))
